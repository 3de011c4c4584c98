"""The USPTO's grants and applications, in each generation of their XML."""

from priora.documents.origins import OFFICE
from priora.readers.xml.dialect import IGNORED, NUMBER, UNWRAPPED, Dialect

_ORIGIN = f"{OFFICE} uspto"
_APPLICANT = "(parties/applicants/applicant | us-parties/us-applicants/us-applicant)"

VERSION_4 = Dialect(
    origin=_ORIGIN,
    office="US",
    bibliography="us-bibliographic-data-grant | us-bibliographic-data-application",
    priorities="""
        priority-claims/priority-claim
        | us-related-documents/us-provisional-application/document-id
        | us-related-documents/*/relation/parent-doc/document-id
    """,
    # Until 2012 the inventors had to be the applicants, and the company is the assignee.
    applicants=f"{_APPLICANT}[not(@app-type = 'applicant-inventor')] | assignees/assignee",
    inventors=f"{_APPLICANT}[@app-type = 'applicant-inventor'] | */inventors/inventor",
    # A continuation in part adds matter, so it is another invention than its parent.
    family="""
        us-related-documents/related-publication/document-id
        | us-related-documents/*[self::continuation or self::division or self::reissue]
            /relation/parent-doc/parent-grant-document/document-id
        | pct-or-regional-publishing-data/document-id
    """,
    citations="references-cited/citation[patcit] | us-references-cited/us-citation[patcit]",
)
"""Grants and applications since 2005: versions 4.0 to 4.7."""

GRANT_2 = Dialect(
    origin=_ORIGIN,
    office="US",
    names={
        **dict.fromkeys(("PDAT", "STEXT", "PTEXT", "HIL"), UNWRAPPED),
        "SDOAB": "abstract",
        "SDODE": "description",
        "CL": "claims",
        "CLM": "claim",
        "PARA": "p",
        "H": "heading",
        "CLMSTEP": "claim-text",
        "SP": "sup",
        "CWU": "maths",
        "DOC": "document-id",
        "DNUM": "doc-number",
        "CTRY": "country",
        "KIND": "kind",
        "DATE": "date",
        "ONM": "orgname",
        "SNM": "snm",
        "FNM": "fnm",
    },
    numbers=("concat('US', SDOBI/B100/B110, SDOBI/B100/B130)",),
    lang="'en'",
    bibliography="SDOBI",
    claims="SDOCL/claims",
    titles="B500/B540",
    published="B100/B140",
    filed="B200/B220",
    application="concat('|', B200/B210)",
    priorities="B300 | B600//PDOC | B600/B680US",
    ipc=("B500/B510/*[not(self::B516)]",),
    applicants="B700/B730/B731",
    inventors="B700/B720/B721",
    family="B600/*[not(self::B630)]//PPUB/* | B600/B630/B631//PPUB/* | B800/B870/B871/*",
    citations="B500/B560/B561",
)
"""Grants of 2001 to 2004: versions 2.4 and 2.5, tagged with WIPO ST.32 codes."""

APPLICATION_1 = Dialect(
    origin=_ORIGIN,
    office="US",
    names={
        "subdoc-abstract": "abstract",
        "subdoc-description": "description",
        "subdoc-claims": "claims",
        "paragraph": "p",
        "superscript": "sup",
        "highlight": UNWRAPPED,
        "math-cwu": "maths",
        "chemistry-cwu": "chemistry",
        "kind-code": "kind",
        "country-code": "country",
        "document-date": "date",
        "filing-date": "date",
        "name": "person",
        "organization-name": "orgname",
        "family-name": "last-name",
        "given-name": "first-name",
    },
    retagged={
        ".//p/number": NUMBER,
        ".//number | abstract//heading": IGNORED,
        "claims//dependent-claim-reference/claim-text": UNWRAPPED,
    },
    numbers=("concat('US', */document-id/doc-number, */document-id/kind)",),
    lang="'en'",
    bibliography="subdoc-bibliographic-information",
    titles="technical-information/title-of-invention",
    published="document-id/date",
    filed="domestic-filing-data/date",
    application="concat('|', domestic-filing-data//doc-number)",
    priorities="""
        foreign-priority-data
        | continuity-data//parent/document-id
        | continuity-data/non-provisional-of-provisional/document-id
    """,
    ipc=("technical-information/classification-ipc//ipc",),
    applicants="assignee",
    inventors="inventors/*",
    family="""
        continuity-data//*[self::continuation-of or self::division-of]//parent-patent/document-id
    """,
)
"""Applications of 2001 to 2004: versions 1.5 and 1.6."""
