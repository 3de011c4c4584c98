"""The publications that a pasted description names, as most do in their account of the art."""

import re
import unicodedata

from priora.documents.numbers import office_of
from priora.store.records import Records

_NUMBER = re.compile(
    r"(?<![\w,./-])(?:[A-Z]{2}[ -]?(?:[A-CU]\d?[ -]|[HS](?=\d))?"
    r"|(?=\d\d?,\d{3},\d{3}|20\d\d/\d{7}))"
    r"\d(?:[ ,./-]?\d){4,12}(?: ?[ABCU]\d?\b)?"
    r"|(?:特[開表公]|特許第|実[開公])[平昭]?\d[\d-]{4,12}"
)
_OFFICE_IN_WORDS = re.compile(r"\bU\.? ?S\.? (?:[Pp]at(?:ent|\.)?) (?:[Nn]o\.? )?")


def mentioned(text: str, records: Records) -> list[int]:
    plain = _OFFICE_IN_WORDS.sub("US ", " ".join(unicodedata.normalize("NFKC", text).split()))
    found = []
    for written in set(_NUMBER.findall(plain)):
        # A number written in groups may have run on into the next one: "EP 0 712 345 12".
        spellings = (written, written.rpartition(" ")[0])
        found += next(filter(None, (records.fitting(s) for s in spellings if office_of(s))), [])
    return found
