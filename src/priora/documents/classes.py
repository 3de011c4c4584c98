"""IPC and CPC symbols, written as `B65D 83/04`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from priora.documents.typed import fold
from priora.errors import InputError

_SYMBOL = re.compile(
    r"(?P<section>[A-HY]) ?(?:(?P<class>\d\d) ?(?:(?P<subclass>[A-Z])[- ]?"
    r"(?:(?P<padded>\d{10})|(?P<group>\d{1,4})(?: ?[/:] ?(?P<subgroup>\d{1,6}))?|/)?)?)?"
    # The edition or the classifying offices in brackets, or what follows in a WIPO ST.8 record.
    r"(?:(?: ?\([A-Z\d., ]+\))+| \d{8}(?:[A-Z ].*)?|(?<=\d\d) [ACS] ?[FL]? ?[IN])?",
    re.ASCII,
)

SchemeName = Literal["ipc", "cpc"]


@dataclass(frozen=True, slots=True)
class ClassEntry:
    """One line of a classification scheme."""

    symbol: str
    scheme: SchemeName
    lang: str
    title: str
    parent: str | None = None
    """The group above a subgroup, if the scheme says: its dots tell, and its digits do not."""


@lru_cache(maxsize=1 << 15)
def tidy_class(text: str) -> str:
    """The usual form of a symbol. One that stops at its section, class or subclass stays so."""
    match = _SYMBOL.fullmatch(fold(text))
    if match is None:
        raise InputError(f"{text!r} is not an IPC or CPC class such as B65D 83/04")
    part = match.groupdict("")
    subclass = part["section"] + part["class"] + part["subclass"]
    group = (part["group"] or part["padded"][:4]).lstrip("0")
    subgroup = (part["subgroup"] or part["padded"][4:]).rstrip("0")
    return f"{subclass} {group}/{subgroup:0<2}" if group else subclass


def class_order(symbol: str) -> tuple[str, int, str]:
    """A sort key for tidy symbols. Subgroups are decimals, so 10/0525 comes before 10/06."""
    subclass, _, rest = symbol.partition(" ")
    group, _, subgroup = rest.partition("/")
    return subclass, int(group or 0), subgroup


def enclosing(symbol: str) -> list[str]:
    """The section, class, subclass and main group that a tidy symbol lies in, by its spelling."""
    levels = [symbol[:1], symbol[:3], symbol[:4]]
    if "/" in symbol:
        levels.append(symbol.partition("/")[0] + "/00")
    return [level for level in dict.fromkeys(levels) if level != symbol]
