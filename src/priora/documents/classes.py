"""IPC and CPC symbols, written as `B65D 83/04`."""

import re
from functools import lru_cache

from priora.documents.typed import fold
from priora.errors import InputError

_SYMBOL = re.compile(
    r"(?P<section>[A-HY]) ?(?:(?P<class>\d\d) ?(?:(?P<subclass>[A-Z])[- ]?"
    r"(?:(?P<padded>\d{10})|(?P<group>\d{1,4})(?: ?[/:] ?(?P<subgroup>\d{1,6}))?|/)?)?)?"
    # The edition in brackets, or the version date and flags of a WIPO ST.8 record.
    r"(?: ?\([\d.]+\)| \d{8}(?:[A-Z ].*)?)?",
    re.ASCII,
)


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
