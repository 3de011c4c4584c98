"""European publications (ep-patent-document 1.0 to 1.5.1), tagged with WIPO ST.32 codes."""

from priora.readers.st36 import Dialect

PUBLICATION = Dialect(
    office="EP",
    bibliography="SDOBI",
    number="concat(@country, @doc-number, @kind)",
    claims="claims | amended-claims",
    titles="B500/B540/B542",
    published="../@date-publ | B100/B140/date",
    filed="B200/B220/date",
    priorities="B300/B320/date",
    ipc="B500/B510EP/classification-ipcr | B500/B510/*[not(self::B516)]",
    cpc="B500/B520EP//classification-cpc",
    applicants="B700/B710/B711 | B700/B730/B731",
    inventors="B700/B720/B721",
    # Parent and divisional applications, and the international publication.
    family="B600//pnum | B800/B870/B871/dnum/pnum",
    citations="B500/B560/B561 | ../search-report-data//citation[patcit]",
    # A title's language stands in the element before it.
    language="self::B542/preceding-sibling::B541[1] | @lang",
)
