"""Fictional publications, one in each format that has a reader of its own."""

import csv
import io
import json

import pytest

from priora.documents.classes import ClassEntry
from priora.documents.document import Citation
from priora.documents.record import to_record

GRANT_2 = """<!DOCTYPE PATDOC SYSTEM "ST32-US-Grant-025xml.dtd" []><PATDOC><SDOBI>
<B100><B110><DNUM><PDAT>06400001</PDAT></DNUM></B110><B130><PDAT>B1</PDAT></B130>
<B140><DATE><PDAT>20020604</PDAT></DATE></B140></B100>
<B300><B310><DNUM><PDAT>971</PDAT></DNUM></B310><B320><DATE><PDAT>19970408</PDAT></DATE></B320>
<B330><CTRY><PDAT>NO</PDAT></CTRY></B330></B300>
<B500><B510><B511><PDAT>A61K  9127</PDAT></B511><B516><PDAT>7</PDAT></B516></B510>
<B540><STEXT><PDAT>A 5 &mgr;m &ldquo;shell&rdquo; &OHgr; &Dotlhalfcircle;</PDAT></STEXT></B540>
<B560><B561><PCIT><DOC><DNUM><PDAT>D. 271298</PDAT></DNUM></DOC></PCIT><CITED-BY-EXAMINER/></B561>
</B560></B500></SDOBI>
<SDOCL><CL><CLM><PARA><PTEXT><PDAT>1. 10</PDAT><HIL><SP><PDAT>5</PDAT></SP></HIL>
<PDAT>shells:</PDAT></PTEXT></PARA>
<CLMSTEP><PTEXT><PDAT>a wall.</PDAT></PTEXT></CLMSTEP></CLM></CL></SDOCL></PATDOC>"""

APPLICATION_1 = """<patent-application-publication><subdoc-bibliographic-information>
<document-id><doc-number>20020000001</doc-number><kind-code>A1</kind-code></document-id>
<inventors><first-named-inventor><name><given-name>Ann</given-name><family-name>Ex</family-name>
</name></first-named-inventor></inventors></subdoc-bibliographic-information>
<subdoc-description><section><heading>FIELD</heading>
<paragraph><number>&lsqb;0001&rsqb;</number> At 4&deg; C. <![CDATA[&deg;]]></paragraph></section>
</subdoc-description><subdoc-claims><claim><claim-text>2. The pump of <dependent-claim-reference>
<claim-text>claim 1</claim-text></dependent-claim-reference>, dry.</claim-text></claim>
</subdoc-claims></patent-application-publication>"""

APS = """HHHHHT APS1
PATN
WKU  040000012
TTL  Gate valve
ISD  19770104
NCL  2
PRIR
CNT  DTX
APD  19750101
APN  2500001
CLAS
ICL  F16K  312
FREF
PNO  123456
CNT  UKX
BSUM
PAR  A gap of 10.sup.-5 .mu.m holds H.sub.2 O at 20.degree.
      C. ##STR1##
PA1  and more.
CLMS
STM  I claim:
NUM  1.
PAR  1. A valve:
PA1  a gate.
NUM  2.
PAR  2. The valve of claim 1.
"""

ROWS = (
    "EP\t0700001\tB1\t1999-01-20\tde\tTITLE\tVentil & Sitz\n"
    "EP\t0700001\tB1\t1999-01-20\ten\tCLAIM\t<claim><claim-text>A valve.</claim-text></claim>\n"
    "EP\t0700001\tB1\t1999-01-20\ten\tPDFEP\tlink\n"
)

OPS_CLAIMS = """<ops:world-patent-data xmlns:ops="o" xmlns="e" xmlns:ftxt="f">
<ftxt:fulltext-document><bibliographic-data><publication-reference><document-id><country>EP
</country><doc-number>700001</doc-number><kind>A1</kind></document-id></publication-reference>
</bibliographic-data><claims lang="EN"><claim><claim-text>Claims
1. A valve with
3. a list.
2. The valve of claim 1.</claim-text><claim-text>3. A seat.</claim-text></claim></claims>
</ftxt:fulltext-document></ops:world-patent-data>"""

JPO_GRANT = """<jp-official-gazette kind-of-st16="B2" lang="ja" xmlns:jp="j"><bibliographic-data>
<publication-reference><document-id><doc-number>0005000001</doc-number><kind>特許公報(B2)</kind>
</document-id></publication-reference><references-cited>
<citation><patcit><text>特開平９－１２３４５６（ＪＰ，Ａ）</text></patcit></citation>
<citation><patcit><text>米国特許第５１２３４５６（ＵＳ，Ａ）</text></patcit></citation>
</references-cited></bibliographic-data></jp-official-gazette>"""

ST96 = """<pat:PatentPublication xmlns:pat="p" xmlns:com="c" com:languageCode="ru">
<pat:BibliographicData><pat:PatentPublicationIdentification><com:IPOfficeCode>RU</com:IPOfficeCode>
<pat:PublicationNumber>2700001</pat:PublicationNumber>
<com:PatentDocumentKindCode>C1</com:PatentDocumentKindCode></pat:PatentPublicationIdentification>
<pat:InventionTitleBag><pat:InventionTitle com:languageCode="en">Valve</pat:InventionTitle>
<pat:InventionTitle>Клапан</pat:InventionTitle></pat:InventionTitleBag>
<pat:ReferenceCitationBag><pat:ReferenceCitation><com:PatentCitation>
<com:CitedPatentDocumentIdentification><com:IPOfficeCode>SU</com:IPOfficeCode>
<com:DocumentNumber>900001</com:DocumentNumber></com:CitedPatentDocumentIdentification>
</com:PatentCitation></pat:ReferenceCitation></pat:ReferenceCitationBag></pat:BibliographicData>
<pat:Description><com:P com:pNumber="0001">Седло.</com:P></pat:Description><pat:Claims><pat:Claim>
<pat:ClaimNumber>1</pat:ClaimNumber><pat:ClaimText>Клапан.</pat:ClaimText></pat:Claim></pat:Claims>
</pat:PatentPublication>"""

CNIPA = """<b:PatentDocumentAndRelated xmlns:b="b" lang="zh" country="CN" docNumber="100000001"
kind="A"><b:BibliographicData><b:PriorityDetails><b:Priority dataFormat="original">
<b:WIPOST3Code>KR</b:WIPOST3Code><b:DocNumber>10-1</b:DocNumber><b:Date>20220810</b:Date>
</b:Priority></b:PriorityDetails></b:BibliographicData><b:Claims><b:Claim num="1">
<b:ClaimText>1.一种阀门。</b:ClaimText></b:Claim></b:Claims></b:PatentDocumentAndRelated>"""

KIPRIS = """<response><body><item><biblioSummaryInfoArray><biblioSummaryInfo>
<inventionTitle>밸브</inventionTitle><openDate>2021.09.10</openDate>
<openNumber>10-2021-0000001</openNumber><registerNumber>10-2000001-0000</registerNumber>
</biblioSummaryInfo></biblioSummaryInfoArray>
<claimInfoArray><claimInfo><claim>1. 밸브.</claim></claimInfo></claimInfoArray></item></body>
</response>"""

BIGQUERY = json.dumps(
    {
        "publication_number": "US-2017000001-A1",
        "family_id": "-1",
        "title_localized": [{"text": "O&#39;ring", "language": "en"}],
        "claims_localized": [
            {"text": "What is claimed is:\n1. A ring.\n2. Two.", "language": "en"}
        ],
        "publication_date": "20170105",
        "filing_date": 0,
        "assignee_harmonized": [{"name": "EXAMPLE INC"}],
        "cpc": [{"code": "F16J15/02"}],
        "citation": [{"publication_number": "EP-0700001-B1", "type": "X"}, {"npl_text": "A book"}],
    }
)


def docdb(*numbers):
    records = "".join(
        f'\n<exch:exchange-document country="DE" doc-number="{number}" kind="B" family-id="7">'
        '<exch:bibliographic-data><exch:invention-title lang="de">T&UUML;R</exch:invention-title>'
        "</exch:bibliographic-data></exch:exchange-document>"
        for number in numbers
    )
    return f'<exch:exchange-documents xmlns:exch="e">{records}\n</exch:exchange-documents>'


def text(title="", claims=()):
    empty = {"abstract": "", "description": [], "paragraph_numbers": []}
    return {"title": title, "claims": list(claims), **empty}


CASES = {
    GRANT_2: {
        "id": "US6400001B1",
        "title": "A 5 μm “shell” Ω &Dotlhalfcircle;",
        "claims": ["1. 10⁵ shells:\na wall."],
        "ipc": ["A61K 9/127"],
        "priority_claims": [{"id": "NO971", "filed": "1997-04-08"}],
        "cites": [{"id": "USD271298", "category": "cited by examiner"}],
    },
    APPLICATION_1: {
        "id": "US20020000001A1",
        "inventors": ["Ex, Ann"],
        "description": ["FIELD", "At 4° C. &deg;"],
        "paragraph_numbers": ["", "0001"],
        "claims": ["2. The pump of claim 1, dry."],
    },
    APS: {
        "id": "US4000001",
        "description": ["A gap of 10⁻⁵ μm holds H2 O at 20° C.\nand more."],
        "claims": ["1. A valve:\na gate.", "2. The valve of claim 1."],
        "ipc": ["F16K 3/12"],
        "priority_claims": [{"id": "DE2500001", "filed": "1975-01-01"}],
        "cites": [{"id": "GB123456", "category": None}],
    },
    ROWS: {
        "id": "EP0700001B1",
        "published": "1999-01-20",
        "versions": {"de": text("Ventil & Sitz"), "en": text(claims=["A valve."])},
    },
    OPS_CLAIMS: {
        "id": "EP0700001A1",
        "versions": {
            "en": text(
                claims=["1. A valve with\n3. a list.", "2. The valve of claim 1.", "3. A seat."]
            )
        },
    },
    docdb(1200001): {"id": "DE1200001B", "family_id": "7", "versions": {"de": text("TÜR")}},
    JPO_GRANT: {
        "id": "JP5000001B2",
        "cites": [{"id": "JPH09123456A", "category": None}, {"id": "US5123456A", "category": None}],
    },
    ST96: {
        "id": "RU2700001C1",
        "title": "Клапан",
        "claims": ["Клапан."],
        "paragraph_numbers": ["0001"],
        "versions": {"en": text("Valve")},
        "cites": [{"id": "SU900001", "category": None}],
    },
    CNIPA: {"id": "CN100000001A", "claims": ["1.一种阀门。"], "priority": "2022-08-10"},
    KIPRIS: {
        "id": "KR1020210000001",
        "published": "2021-09-10",
        "claims": ["1. 밸브."],
        "family": ["KR102000001B1"],
    },
    BIGQUERY: {
        "id": "US20170000001A1",
        "published": "2017-01-05",
        "filed": None,
        "family_id": None,
        "applicants": ["EXAMPLE INC"],
        "cpc": ["F16J 15/02"],
        "cites": [{"id": "EP0700001B1", "category": "X"}],
        "versions": {"en": text("O'ring", ["1. A ring.", "2. Two."])},
    },
}
each_case = pytest.mark.parametrize("data", CASES, ids=[facts["id"] for facts in CASES.values()])


@each_case
def test_what_a_format_gives(load, data):
    [document], failures = load(data)
    record = to_record(document)
    assert ({name: record[name] for name in CASES[data]}, failures) == (CASES[data], [])


@each_case
def test_windows_changes_nothing(load, data):
    windows = data.replace("\n", "\r\n")
    assert load(windows.encode("utf-8-sig")) == load(windows.encode("utf-16")) == load(data)


@each_case
def test_a_file_cut_anywhere_raises_nothing(load, data):
    for length in range(1, len(data), 7):
        documents, reasons = load(data[:length])
        assert documents or reasons


def test_damage_stays_in_its_record(load):
    documents, [reason] = load(docdb(1200001, "1<2", 1200003))
    assert [each.id for each in documents] == ["DE1200001B", "DE1200003B"]
    assert reason.startswith("line 3: malformed XML")


@pytest.mark.parametrize(("cut", "kept"), [(28, 2), (60, 1)])
def test_a_container_that_is_cut_short_says_so(load, cut, kept):
    documents, [reason] = load(docdb(1200001, 1200002)[: -cut + 1])
    assert (len(documents), reason.startswith("line 3"), "cut short" in reason) == (
        kept,
        True,
        True,
    )


def test_documents_may_stand_in_a_root_of_the_users_own(load):
    assert load(f"<mine>{APPLICATION_1}{APPLICATION_1}</mine>")[0] == load(APPLICATION_1)[0] * 2


def test_an_aps_patent_that_is_cut_short_is_named(load):
    documents, [reason] = load(APS[: APS.index("a gate")] + "\n" + APS)
    assert (len(documents), reason) == (
        1,
        "line 2: US4000001 is cut short: it has 1 of its 2 claims",
    )


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_rows_that_a_spreadsheet_saved_again(load, separator, quoting):
    rows = ROWS.replace("<claim>", '<claim num="1">').replace("A valve", "A valve, a seat; a lid")
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=separator, quoting=quoting)
    writer.writerows([["EP texts"], [], *(row.split("\t") for row in rows.splitlines())])
    assert load(saved.getvalue(), "ep.txt") == load(rows)


def test_aps_escapes_its_angle_brackets(load):
    [patent], _ = load("PATN\nWKU  040000011\nTTL  Gap of a &lt; b\n")
    assert patent.text.title == "Gap of a < b"


def test_a_damaged_row_spoils_only_its_publication(load):
    documents, [reason] = load(ROWS.replace("</claim>", "") + ROWS.replace("0700001", "0700002"))
    assert ([each.id for each in documents], reason[:7]) == (["EP0700002B1"], "line 2:")


def test_ops_gives_the_cited_number_with_its_kind(load):
    cited = """<references-cited><citation><patcit><document-id><doc-number>WO02054790</doc-number>
    </document-id><document-id><country>WO</country><doc-number>02054790</doc-number><kind>A2</kind>
    </document-id></patcit><category>X</category></citation></references-cited></exch:bib"""
    [document], _ = load(docdb(1200001).replace("</exch:bib", cited))
    assert document.cites == (Citation("WO02054790A2", "X"),)


def test_the_ipc_master_file(load):
    def entry(kind, symbol, title, inner=""):
        body = f"<textBody><title><titlePart>{title}</titlePart></title></textBody>"
        return f'<ipcEntry kind="{kind}" symbol="{symbol}">{body}{inner}</ipcEntry>'

    reference = (
        '<text>Gates</text><entryReference>taps <sref ref="F16K0005000000"/></entryReference>'
    )
    wedges = entry(1, "F16K0003020000", "Flat", entry(2, "F16K0003120000", "Wedges"))
    groups = entry("g", "F16K0003000000", "Heading") + entry(
        "m", "F16K0003000000", reference, wedges
    )
    assert load(f'<IPCScheme xmlns="w" lang="EN">{groups}</IPCScheme>')[0] == [
        ClassEntry("F16K 3/00", "ipc", "en", "Gates (taps F16K 5/00)"),
        ClassEntry("F16K 3/02", "ipc", "en", "Flat", "F16K 3/00"),
        ClassEntry("F16K 3/12", "ipc", "en", "Wedges", "F16K 3/02"),
    ]
