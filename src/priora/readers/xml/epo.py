"""The EPO's own publications, and the two forms of its worldwide database."""

from dataclasses import replace

from priora.documents.origins import DATABASE, OFFICE
from priora.readers.xml.dialect import IGNORED, OWN_NUMBER, Dialect

_IN_ATTRIBUTES = "concat(@country, @doc-number, @kind)"

PUBLICATION = Dialect(
    origin=f"{OFFICE} epo",
    office="EP",
    bibliography="SDOBI",
    numbers=(_IN_ATTRIBUTES,),
    claims="claims | amended-claims",
    titles="B500/B540/B542",
    published="ancestor-or-self::*/@date-publ | B100/B140/date",
    filed="B200/B220/date",
    application="concat('|', B200/B210)",
    priorities="B300/B320",
    priority_number="concat(following-sibling::B330[1], '|', preceding-sibling::B310[1])",
    ipc=("B500/B510EP/classification-ipcr | B500/B510/*[not(self::B516)]",),
    cpc="B500/B520EP//classification-cpc",
    applicants="B700/B710/B711 | B700/B730/B731",
    inventors="B700/B720/B721",
    # Parent and divisional applications, and the international publication.
    family="B600//pnum | B800/B870/B871/dnum/pnum",
    citations="B500/B560/B561 | ../search-report-data//citation[patcit]",
    # A title's language stands in the element before it.
    language="self::B542/preceding-sibling::B541[1] | @lang",
)
"""ep-patent-document 1.0 to 1.5.1, tagged with WIPO ST.32 codes."""

FULL_TEXT_ROWS = replace(
    PUBLICATION,
    origin=f"{DATABASE} ep-full-text",
    titles="invention-title",
    citations="search-report-data//citation[patcit]",
)

_CPC = "patent-classifications/*[starts-with(classification-scheme/@scheme, 'CPC')]"

DOCDB = Dialect(
    origin=f"{DATABASE} docdb",
    retagged={
        # A citation's own category sums up those of its passages.
        "*/references-cited/citation[category]/rel-passage": IGNORED,
        "*/references-cited//srchdate | */references-cited//corresponding-docs": IGNORED,
        # OPS gives each cited number twice, and only one spelling has the kind.
        "*/references-cited/*/patcit[*/country]/document-id[not(country)]": IGNORED,
    },
    numbers=(_IN_ATTRIBUTES,),
    withdrawn="@status = 'D' or @status = 'DV' or @status = 'not found'",
    lang="*/publication-reference/document-id/@lang",
    published="publication-reference/document-id/date | ../@date-publ",
    priorities="priority-claims/priority-claim[@data-format = 'docdb']",
    cpc=f"{_CPC}[section] | {_CPC}/classification-symbol",
    family="../patent-family/*/publication-reference[@data-format = 'docdb']/document-id",
)

OPS = replace(
    DOCDB,
    origin=f"{DATABASE} ops",
    priorities="priority-claims/priority-claim/document-id[date][1]",
)
"""A bibliography from Open Patent Services."""

OPS_TEXT = Dialect(
    origin=OPS.origin,
    retagged={"description[count(*) = 1]/p": "pre"},
    lumps_claims="true()",
)

OPS_REFERENCE = Dialect(
    origin=f"{OPS.origin} reference",
    numbers=(OWN_NUMBER.format("descendant-or-self::publication-reference/document-id"),),
    bibliography=".",
    priorities="priority-claim/document-id[date][1]",
    family_id="@family-id",
)
"""A hit or a family member that came without its bibliography."""
