"""The gazettes of Japan and China, and the replies of Korea's KIPRIS Plus.

Japan's gazettes since 2022 are WIPO ST.96.
"""

from priora.documents.origins import DATABASE, OFFICE
from priora.readers.xml.dialect import IGNORED, OWN_NUMBER, Dialect

JPO = Dialect(
    origin=f"{OFFICE} jpo",
    office="JP",
    # The kind beside the number is prose.
    numbers=("concat('JP', */publication-reference/document-id/doc-number, @kind-of-st16)",),
    # Amendments are printed after the text as filed. They stand in for claims that were blank.
    claims="""
        claims[normalize-space()]
        | self::*[not(normalize-space(claims))]/descendant::claims[last()]
    """,
    descriptions="description | written-amendment-group//contents-of-amendment",
    family="pct-or-regional-publishing-data/document-id | previously-published-document/*",
    citations=".//patcit",
)

_ORIGINAL = "[@dataFormat = 'original' or not(../*[@dataFormat = 'original'])]"
_APPLICATION = "ApplicationReference[@dataFormat = 'original' or last() = 1]"

CNIPA = Dialect(
    origin=f"{OFFICE} cnipa",
    office="CN",
    names={
        "Abstract": "abstract",
        "Description": "description",
        "Claims": "claims",
        "Paragraphs": "p",
        "Heading": "heading",
        "Claim": "claim",
        "ClaimText": "claim-text",
        "Br": "br",
        "Sup": "sup",
        "Maths": "maths",
        "AbstractFigure": IGNORED,
        "DocumentID": "document-id",
        "WIPOST3Code": "country",
        "DocNumber": "doc-number",
        "Kind": "kind",
        "Date": "date",
        "Name": "name",
        "OrganizationName": "orgname",
        "Section": "section",
        "MainClass": "class",
        "Subclass": "subclass",
        "MainGroup": "main-group",
        "Subgroup": "subgroup",
    },
    attributes={"dataFormat": "data-format"},
    numbers=(
        "concat(@country, @docNumber, @kind)",
        OWN_NUMBER.format("*/PublicationReference/document-id"),
    ),
    bibliography="BibliographicData",
    titles="InventionTitle",
    published="ancestor-or-self::*/@datePublication | PublicationReference/document-id/date",
    filed="ApplicationReference/document-id/date",
    application=f"concat('|', {_APPLICATION}/document-id/doc-number)",
    priorities=f"PriorityDetails/Priority{_ORIGINAL}",
    ipc=(
        "ClassificationIPCRDetails/ClassificationIPCR[section]"
        " | ClassificationIPCRDetails/ClassificationIPCR[not(section)]/Text",
        "ClassificationIPC/*[contains(name(), 'Classification')]",
    ),
    applicants=".//Applicant | .//Assignee",
    inventors=".//Inventor",
    family="PCTOrRegionalPublishingData//document-id",
    citations=f"ReferencesCited/Citation[.//doc-number]{_ORIGINAL}",
)

_OPENED = "translate(.//OpeningNumber, '-', '')"
_REGISTERED = "translate(.//RegistrationNumber, '-', '')"
# A registration number begins with 10 for a patent or 20 for a utility model, and ends in 0000.
_GRANT = f"""concat(
    'KR', substring({_REGISTERED}, 1, 9), translate(substring({_REGISTERED}, 1, 1), '12', 'BY'), '1'
)"""

KIPRIS = Dialect(
    origin=f"{DATABASE} kipris",
    office="KR",
    # The newer services have other names for the same facts.
    names={
        "inventionTitle": "InventionName",
        "astrtCont": "Abstract",
        "openNumber": "OpeningNumber",
        "openDate": "OpeningDate",
        "registerNumber": "RegistrationNumber",
        "publicationDate": "PublicDate",
        "applicationNumber": "ApplicationNumber",
        "applicationDate": "ApplicationDate",
        "ipcNumber": "InternationalpatentclassificationNumber",
        "applicantName": "Applicant",
        "priorityApplicationNumber": "doc-number",
        "priorityApplicationDate": "date",
    },
    numbers=(
        f"concat('KR', {_OPENED})",
        _GRANT,
        # Its digits would pass for the publication number of some other invention.
        "concat('KR-application-', translate(.//ApplicationNumber, '-', ''))",
    ),
    lang="'ko'",
    bibliography=".",
    abstracts=".//Abstract",
    claims="claimInfoArray",
    titles=".//InventionName",
    published="""
        .//OpeningDate[normalize-space()] | .//PublicDate[not(normalize-space(../OpeningDate))]
    """,
    filed=".//ApplicationDate",
    application="concat('|', .//ApplicationNumber)",
    priorities=".//priorityInfo[date]",
    priority_number="concat(priorityApplicationCountry, '|', doc-number)",
    ipc=(".//InternationalpatentclassificationNumber",),
    applicants=".//Applicant | .//applicantInfo[name]",
    inventors=".//inventorInfo",
    sibling=_GRANT,
    citations=".//priorArtDocumentsInfo/documentsNumber",
)
