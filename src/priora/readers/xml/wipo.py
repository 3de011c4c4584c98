"""WIPO's two standards, and the MAREC collection, which keeps to the older."""

from priora.documents.origins import DATABASE, OFFICE
from priora.readers.xml.dialect import IGNORED, NUMBER, OWN_NUMBER, Dialect

_APPLICANT_INVENTOR = "translate(@app-type, '-', '') = 'applicantinventor'"

ST36 = Dialect(
    origin=f"{OFFICE} st36",
    retagged={"description[count(*) = 1]/p": "pre"},  # OCR may give one paragraph for all.
    numbers=(
        "concat(@country, @doc-number | @docnumber, @kind)",
        OWN_NUMBER.format("*/publication-reference/document-id"),
    ),
    bibliography="*[contains(name(), 'bibliographic-data')]",
    abstracts="abstract | application-body/abstract",
    claims="claims | application-body/claims",
    descriptions="description | application-body/description",
    published="""
        ancestor-or-self::*/@*[starts-with(name(), 'date-publ')]
        | publication-reference/document-id/date
    """,
    applicants=f"parties//applicant[not({_APPLICANT_INVENTOR})]",
    inventors=f"parties//inventor | parties//applicant[{_APPLICANT_INVENTOR}]",
)

MAREC = Dialect(
    origin=f"{DATABASE} marec",
    retagged={"description/p[pre]": "pre"},
    numbers=("concat(@country, @doc-number, @kind)", "@ucid"),
    lumps_claims="true()",
    titles="technical-data/invention-title",
    published="ancestor-or-self::*/@date | publication-reference/document-id/date",
    priorities="priority-claims/priority-claim/document-id[1]",
    ipc=(
        "technical-data/classifications-ipcr/classification-ipcr",
        "technical-data/classification-ipc/*[not(self::edition)]",
    ),
    cpc="technical-data//classification-cpc",
    family="international-convention-data/pct-or-regional-publishing-data/document-id[1]",
    family_id="../@family-id[. != '-1']",
    citations="technical-data/citations/patent-citations/patcit",
)
"""Also CLEF-IP, and IFI's other deliveries."""

_TEXT_NAMES = {
    "Abstract": "abstract",
    "Description": "description",
    "Claims": "claims",
    "P": "p",
    "Heading": "heading",
    "Claim": "claim",
    "ClaimText": "claim-text",
    "Br": "br",
    "Sup": "sup",
    "LI": "li",
    "DT": "dt",
    "DD": "dd",
    "Table": "table",
    "Math": "maths",
    "ChemicalFormulae": "chemistry",
    "ClaimNumber": NUMBER,
    **dict.fromkeys(("Image", "Del", "ClaimTypeCategory", "ClaimStatusCategory"), IGNORED),
}
_ATTRIBUTES = {"pNumber": "num", "languageCode": "lang"}
_PUBLICATION = "*[contains(name(), 'PublicationIdentification') or name() = 'GrantIdentification']"
_DESIGNATION = f"""
    translate(
        *[not({_PUBLICATION}/kind)]/PlainLanguageDesignationText, '（）ＡＢＵＹ１２', '()ABUY12'
    )
"""

ST96 = Dialect(
    origin=f"{OFFICE} st96",
    names={
        **_TEXT_NAMES,
        "IPOfficeCode": "country",
        "PatentDocumentKindCode": "kind",
        **dict.fromkeys(("PublicationNumber", "PatentNumber", "DocumentNumber"), "doc-number"),
        "ApplicationNumberText": "doc-number",
        "ST13ApplicationNumber": "doc-number",
        **dict.fromkeys(("PublicationDate", "FilingDate", "GrantDate"), "date"),
        "PatentDocumentDate": "date",
        "PatentGrantIdentification": "GrantIdentification",
        "CitedPatentDocumentIdentification": "document-id",
        "PatentCitation": "patcit",
        "CitationCategoryCode": "category",
        "PatentCitationText": "text",
        **dict.fromkeys(("EntityName", "PersonFullName", "OrganizationStandardName"), "name"),
        "LastName": "last-name",
        "FirstName": "first-name",
        "MiddleName": "middle-name",
        "Section": "section",
        "Class": "class",
        "Subclass": "subclass",
        "CPCSection": "section",
        "MainGroup": "main-group",
        "Subgroup": "subgroup",
    },
    attributes=_ATTRIBUTES,
    # The JPO gives the kind in words alone: 公開特許公報(A).
    numbers=(
        f"""concat(
            (country | */country | */{_PUBLICATION}/country)[1],
            */{_PUBLICATION}/doc-number,
            */{_PUBLICATION}/kind,
            substring-before(substring-after({_DESIGNATION}, '('), ')')
        )""",
    ),
    bibliography="*[contains(name(), 'BibliographicData')]",
    abstracts="abstract | AbstractBag/abstract",
    claims="""
        claims[normalize-space()]
        | self::*[not(normalize-space(claims))]/descendant::claims[last()]
    """,
    descriptions="description | WrittenAmendmentBag//AmendmentContentsBag/*[.//p or claim]",
    titles=".//InventionTitle",
    published=f"{_PUBLICATION}/date",
    filed="ApplicationIdentification/date",
    application="concat('|', ApplicationIdentification//doc-number)",
    priorities=".//PriorityClaim",
    ipc=(".//IPCRClassification", ".//IPCClassification/*[not(self::Edition)]"),
    cpc=".//CPCClassification",
    applicants=".//Applicant | .//Assignee | .//Grantee",
    inventors=".//Inventor",
    family="InternationalPublishingData//*[doc-number] | PreviousPublishedDocument//*[doc-number]",
    citations=".//ReferenceCitation[.//patcit] | .//ReferenceCitationFreeFormat",
)

_APPLICATION = ".//ApplicationNumber"

APPLICATION_PART = Dialect(
    origin=f"{OFFICE} xml4ip",
    names={**_TEXT_NAMES, "ClaimList": "claims", "BoundaryData": IGNORED},
    attributes=_ATTRIBUTES,
    retagged={
        # The heading of the first page, which OCR took for a claim.
        ".//claim[1][not(num and claim-text/text()[normalize-space()])][../claim/num]": IGNORED,
        "self::*[DocumentCode = 'ABST']//heading": IGNORED,
        "self::*[DocumentCode = 'ABST']/Specification": "abstract",
        "Specification": "description",
    },
    edition="MailRoomDate",
    numbers=(
        f"""concat(
            'US', substring({_APPLICATION}, 1, 2), '/',
            substring({_APPLICATION}, 3, 3), ',', substring({_APPLICATION}, 6)
        )""",
    ),
    lang="'en'",
    claims=".//claims",
    application=f"concat('|', {_APPLICATION})",
)
"""XML4IP: the claims, specification or abstract of a US application, as OCR read them."""
