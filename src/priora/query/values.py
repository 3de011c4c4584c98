"""One typed value and its field, as a leaf of the tree.

A variable is filled in here, after the query has been cut into tokens. So its value can never be
an operator, a bracket, a field or a wildcard.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from priora.documents.classes import class_order, tidy_class
from priora.documents.dates import PartialDate
from priora.documents.languages import stated_language
from priora.documents.numbers import tidy
from priora.documents.offices import OFFICES
from priora.errors import InputError
from priora.query.errors import LONGEST_TRUNCATION, MOST_WILDCARDS
from priora.query.tree import FILINGS, Classes, ClassRange, Dates, Event, Node, Role, Scheme

VARIABLE = re.compile(r"(?<!\\)\$\{(\w+)\}")
SET_NAME = re.compile(r"[SL]\d+")
"""A result set with such a name needs no field."""
_PIECE = re.compile(r'\\(?P<escaped>["$*?#\\])|\$\{(?P<name>\w+)\}|(?P<unclosed>\$\{)|\$\d*|[*?#]')
_WILDCARDS = re.compile(r"[*?#]+")
_DAY_FIRST = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})")
_RANGE = re.compile(r"(?P<first>.*/)(?P<from>\d+)-(?P<last>.+)")
_DAY = timedelta(days=1)


class UnfilledError(Exception):
    """A query is being checked before its variables have values."""


@dataclass(frozen=True)
class Values:
    variables: Mapping[str, str] | None
    wildcard: Callable[[str], str]
    """Spells one of the dialect's wildcards as the tree does."""

    def literal(self, typed: str) -> str:
        return _PIECE.sub(lambda piece: self._given(piece) or piece[0], typed).strip()

    def pattern(self, typed: str) -> str:
        def spelled(piece: re.Match[str]) -> str:
            given = self._given(piece)
            return _without_wildcards(given) if given else self.wildcard(piece[0])

        words = _PIECE.sub(spelled, typed).split()
        if not any(map(str.isalnum, "".join(words))):
            raise InputError(f"{self.literal(typed)!r} holds no letter or digit to search for")
        for runs in map(_WILDCARDS.findall, words):
            if len(runs) > MOST_WILDCARDS:
                raise InputError(f"a word may have wildcards at {MOST_WILDCARDS} places at most")
            if any(len(run) > LONGEST_TRUNCATION for run in runs):
                raise InputError(f"the limit is {LONGEST_TRUNCATION} wildcards in a row: use *")
        return " ".join(words)

    def language(self, typed: str) -> str:
        return stated_language(self.literal(typed))

    def number(self, typed: str, role: Role) -> str:
        """A pattern of numbers. An office's code stands for all of its numbers."""
        if (pattern := self.pattern(typed)).upper() in OFFICES:
            return f"{pattern.upper()}*"
        return pattern if role in FILINGS or _WILDCARDS.search(pattern) else tidy(pattern)

    def classes(self, schemes: frozenset[Scheme], typed: str, *, descend: bool, low: bool) -> Node:
        pattern = self.pattern(typed).upper()
        if _WILDCARDS.search(pattern):
            return Classes(schemes, pattern.replace(" ", ""))
        if "-" in typed and (ends := _RANGE.fullmatch(pattern)):
            last = ends["last"] if "/" in ends["last"] else ends["first"] + ends["last"]
            return _class_range(schemes, ends["first"] + ends["from"], last)
        symbol = tidy_class(pattern).replace(" ", "")
        if "/" in symbol and not symbol.endswith("/00"):
            return Classes(schemes, symbol, low)
        return Classes(schemes, re.sub("(?<=/)00$", "", symbol) + "*" if descend else symbol)

    def dates(self, event: Event, bounds: list[tuple[str, str]]) -> Dates:
        """The days that satisfy each of the relations, such as `(">=", "2005")`."""
        first, last = date.min, date.max
        for relation, typed in bounds:
            when = self._date(typed)
            if relation in ("=", ">=", ">"):
                first = max(first, when.last + _DAY if relation == ">" else when.first)
            if relation in ("=", "<=", "<"):
                last = min(last, when.first - _DAY if relation == "<" else when.last)
        if first > last:
            raise InputError(f"no day lies from {first} to {last}: put the earlier date first")
        return Dates(event, first, last)

    def _date(self, typed: str) -> PartialDate:
        """CQL settles the order of `07/01/2008`, but only where it is typed in the query."""
        if day_first := _DAY_FIRST.fullmatch(typed):
            typed = ".".join(day_first.groups())
        when = PartialDate.parse(self.literal(typed))
        if when.year < 1000:
            raise InputError(f"{typed!r} is too early to be a patent's date")
        return when

    def _given(self, piece: re.Match[str]) -> str | None:
        if piece["unclosed"]:
            raise InputError("a variable is written ${name}")
        if not (name := piece["name"]):
            return piece["escaped"]
        if self.variables is None:
            raise UnfilledError
        if not self.variables.get(name, "").strip():
            raise InputError(f"the variable {name} has no value: give it with --var {name}=VALUE")
        return self.variables[name]


def _without_wildcards(value: str) -> str:
    """Words are matched in their normal form, in which a full-width `＊` would be a wildcard."""
    return "".join(" " if _WILDCARDS.search(unicodedata.normalize("NFKC", c)) else c for c in value)


def _class_range(schemes: frozenset[Scheme], *typed: str) -> ClassRange:
    first, last = map(tidy_class, typed)
    if class_order(first) > class_order(last):
        raise InputError(f"{first} comes after {last} in the scheme")
    return ClassRange(schemes, first, last)
