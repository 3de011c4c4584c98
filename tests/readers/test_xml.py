import pytest

from priora.documents.dates import PartialDate
from priora.documents.document import Citation, Document, Text
from priora.readers import Failure, read


def test_a_united_states_grant(sample, load):
    [document], _ = load(sample("grant.xml"))
    assert document == Document(
        id="US9000001B2",
        lang="en",
        text=Text(
            title="Pump for H2O",
            abstract="A pump that stays tight at 450 °C.",
            claims=("1. A pump:\na rotor;\nand a seal.", "2. The pump of claim 1, made of steel."),
            description=("FIELD", "The rotor 12 turns in a housing.", "FIG. 1 shows the pump."),
            paragraph_numbers=("", "0001", "0002"),
        ),
        ipc=("F04D 29/10",),
        cpc=("F04D 29/106", "F04D 1/00", "F16J 15/34", "Y10T 29/49243"),
        published=PartialDate(2015, 4, 7),
        filed=PartialDate(2012, 3, 1),
        priority=PartialDate(2011, 3, 2),
        applicants=("Example Pumps & Seals",),
        inventors=("Muster, Erika",),
        family=("US20120000001A1",),
        cites=(
            Citation("USD612345S", "cited by examiner", PartialDate(2010, 3)),
            Citation("WO9912345"),
        ),
        application_number="US13000001",
    )


def test_a_european_patent(sample, load):
    [document], _ = load(sample("european.xml"))
    assert document == Document(
        id="EP0700001B1",
        lang="de",
        text=Text(
            title="Rückschlagventil",
            claims=("Ventil mit Feder.",),
            description=("Die Größe des Ventils ist frei.",),
            paragraph_numbers=("0001",),
        ),
        versions={"en": Text(title="Check valve", claims=("A valve with a spring.",))},
        ipc=("F16K 15/02",),
        published=PartialDate(1999, 1, 20),
        filed=PartialDate(1995, 1, 16),
        priority=PartialDate(1994, 1, 18),
        applicants=("Beispiel GmbH",),
        family=("WO1995000001",),
        cites=(Citation("DE3000001A"), Citation("US4000001A", "X,Y")),
    )


def test_both_names_for_the_cited_references(sample, load):
    grant = sample("grant.xml")
    older = grant.replace(b"us-references", b"references").replace(b"us-citation", b"citation")
    assert load(older) == load(grant)


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
def test_the_declared_encoding_is_obeyed(sample, load, encoding):
    european = sample("european.xml")
    assert load(european.decode().replace("UTF-8", encoding).encode(encoding)) == load(european)


def test_a_second_set_of_claims_keeps_its_numbers(sample, load):
    [document], _ = load(sample("european.xml").replace(b'claims lang="en"', b'claims lang="de"'))
    assert document.text.claims == ("1. Ventil mit Feder.", "1. A valve with a spring.")


def test_a_bulk_file_survives_a_truncated_document_and_a_sequence_listing(sample, load):
    grant = sample("grant.xml")
    cut = b"".join(grant.splitlines(keepends=True)[:4]) + b"<a & b\n"
    listing = b'<?xml version="1.0"?>\n<sequence-cwu/>\n'
    documents, [reason] = load(grant + cut + listing + sample("european.xml"))
    assert [document.id for document in documents] == ["US9000001B2", "EP0700001B1"]
    assert reason.startswith(f"line {len(grant.splitlines()) + 5}: malformed XML")


def test_a_document_without_a_number_is_refused(sample, load):
    _, reasons = load(sample("european.xml").replace(b'doc-number="0700001"', b""))
    assert reasons == ["line 1: the document has no publication number"]


@pytest.mark.parametrize(
    "doctype",
    [
        '[<!ENTITY word SYSTEM "{text}">]',
        'SYSTEM "{dtd}"',
        '[<!ENTITY % outside SYSTEM "{dtd}"> %outside;]',
    ],
)
def test_nothing_outside_the_file_is_read(sample, load, tmp_path, doctype):
    text, dtd = tmp_path / "outside.txt", tmp_path / "outside.dtd"
    text.write_text("private")
    dtd.write_text('<!ENTITY word "private">')
    declared = f"?><!DOCTYPE ep-patent-document {doctype}>".format(text=text, dtd=dtd).encode()
    documents, [reason] = load(
        sample("european.xml").replace(b"?>", declared).replace(b"Feder", b"&word;")
    )
    assert not documents
    assert "private" not in reason


def test_entities_cannot_expand_without_bound(load):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    _, [reason] = load(f'<!DOCTYPE a [<!ENTITY e0 "word">{levels}]><a>&e10;</a>'.encode())
    assert "malformed XML" in reason


def test_malformed_real_files_are_named_with_their_line(shared):
    items = list(read(sorted((shared / "formats" / "epo_ep_xml").glob("*.xml"))))
    places = {
        item.path.rpartition("/")[2]: item.reason.partition(":")[0]
        for item in items
        if isinstance(item, Failure)
    }
    assert len(items) == 23
    assert places == {
        "v1-2-A1.xml": "line 93",
        "v1-4-A1.xml": "line 96",
        "v1-4-A1-1.xml": "line 118",
        "v1-5-1-A1-2.xml": "line 308",
    }
