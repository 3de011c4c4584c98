"""United States grants and applications since 2005 (XML versions 4.0 to 4.7)."""

from priora.readers.st36 import Dialect

_PUBLICATION = "*/publication-reference/document-id"
_APPLICANT = "(parties/applicants/applicant | us-parties/us-applicants/us-applicant)"

VERSION_4 = Dialect(
    office="US",
    bibliography="us-bibliographic-data-grant | us-bibliographic-data-application",
    number=f"concat({_PUBLICATION}/country, {_PUBLICATION}/doc-number, {_PUBLICATION}/kind)",
    claims="claims",
    titles="invention-title",
    published="publication-reference/document-id/date",
    filed="application-reference/document-id/date",
    priorities="""
        priority-claims/priority-claim/date
        | us-related-documents/us-provisional-application/document-id/date
        | us-related-documents/*/relation/parent-doc/document-id/date
    """,
    ipc="""
        classifications-ipcr/classification-ipcr
        | classification-ipc/main-classification
        | classification-ipc/further-classification
    """,
    cpc="classifications-cpc//classification-cpc",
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
