"""The way in and out of the tree."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from priora.errors import InputError
from priora.query.cql import Cql
from priora.query.errors import LONGEST_QUERY
from priora.query.parser import Parser
from priora.query.printing import as_cql, as_uspto
from priora.query.tree import Node
from priora.query.uspto import Uspto
from priora.query.values import VARIABLE


class _Dialect(NamedTuple):
    parser: type[Parser]
    printer: Callable[[Node], str]


_DIALECTS = {"cql": _Dialect(Cql, as_cql), "uspto": _Dialect(Uspto, as_uspto)}


def parse(query: str, syntax: str = "cql", variables: Mapping[str, object] | None = None) -> Node:
    values = {name: str(value) for name, value in (variables or {}).items() if value is not None}
    _check_text("".join([query, *values.values()]))
    return _dialect(syntax).parser(query, values).parse()


def variables_of(query: str, syntax: str = "cql") -> tuple[str, ...]:
    """The names of a query's variables. All else in it is checked as `parse` would."""
    _check_text(query)
    _dialect(syntax).parser(query, None).parse()
    return tuple(dict.fromkeys(VARIABLE.findall(query)))


def write(tree: Node, syntax: str = "cql") -> str:
    return _dialect(syntax).printer(tree)


def _dialect(syntax: str) -> _Dialect:
    if syntax not in _DIALECTS:
        raise InputError(f"there is no syntax {syntax!r}: choose {' or '.join(_DIALECTS)}")
    return _DIALECTS[syntax]


def _check_text(text: str) -> None:
    if not text.strip():
        raise InputError("the query is empty")
    if len(text) > LONGEST_QUERY:
        raise InputError(f"the query has {len(text):,} characters: the limit is {LONGEST_QUERY:,}")
    if re.search("[\ud800-\udfff]", text):
        raise InputError("the query is not valid UTF-8")
