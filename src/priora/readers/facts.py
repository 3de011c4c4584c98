"""Classes, dates and names as offices and vendors write them.

Their slip in one class or cited date is no reason to lose the whole document.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from priora.documents.classes import tidy_class
from priora.documents.dates import PartialDate
from priora.errors import InputError

# Before 2006 the edition came first and the section stood apart: ` 7B 60L   7/26   A`.
_OLD_RECORD = re.compile(r"\s*\d ?([A-H] \d\d[A-Z] *\d+[/:]\d+).*", re.DOTALL)
# Until 2004 the USPTO wrote the main group in three columns, with no slash: `C12Q  168`.
_IN_COLUMNS = re.compile(r"\s*([A-H]\d\d[A-Z])([ \d]{2}\d)(\d{2,5})\s*")
_PADDED = re.compile(r"[A-H]\d\d[A-Z]\d{10}", re.ASCII)
_RESIDENCE = re.compile(r"\[[A-Z]{2}\]")


def classes(symbols: Iterable[str]) -> tuple[str, ...]:
    """The readable ones, tidy and each once."""
    return tuple(dict.fromkeys(filter(None, map(_class, symbols))))


def class_title(text: str) -> str:
    """With the classes that it refers to in their usual form."""
    return " ".join(_PADDED.sub(lambda symbol: tidy_class(symbol[0]), text).split())


def lenient_date(text: str | None) -> PartialDate | None:
    try:
        return PartialDate.parse(text) if text else None
    except InputError:
        return None


def earliest(dates: Iterable[PartialDate | None]) -> PartialDate | None:
    return min(filter(None, dates), key=lambda date: date.first, default=None)


def party_name(text: str) -> str:
    """Without the country of residence that the EPO appends."""
    return " ".join(_RESIDENCE.sub("", text).split()).strip(", ")


@lru_cache(maxsize=1 << 15)
def _class(text: str) -> str | None:
    if old := _OLD_RECORD.fullmatch(text):
        text = old[1]
    elif columns := _IN_COLUMNS.fullmatch(text):
        text = "{}{}/{}".format(*columns.groups())
    try:
        return tidy_class(text)
    except InputError:
        return None
