"""What a query asks for, whichever dialect it was written in.

Patterns are spelled as CQL spells them: `*` is any characters, `?` one or none, `#` exactly one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

Part = Literal["title", "abstract", "claims", "description", "applicants", "inventors"]
Scheme = Literal["ipc", "cpc"]
Operator = Literal["and", "or", "not", "xor"]
Unit = Literal["word", "sentence", "paragraph"]
Event = Literal["published", "filed", "priority"]
Role = Literal["publication", "application", "priority", "cites", "cited by"]
Medium = Literal["text", "image"]

EVERYWHERE: frozenset[Part] = frozenset(get_args(Part))
NAMES: frozenset[Part] = frozenset({"applicants", "inventors"})
FILINGS: frozenset[Role] = frozenset({"application", "priority"})
"""Numbers that are no publication's."""
USUAL_TOP = 100


@dataclass(frozen=True, slots=True)
class Words:
    """A word, or a phrase inside one sentence. Each word is a pattern."""

    text: str
    parts: frozenset[Part] = EVERYWHERE


@dataclass(frozen=True, slots=True)
class Near:
    """Neighbouring words are at distance 1, and so is all of one sentence or paragraph."""

    left: "Node"
    right: "Node"
    unit: Unit = "word"
    distance: int = 1
    ordered: bool = False
    negated: bool = False
    """Whether it asks for the left where the right is not near."""


@dataclass(frozen=True, slots=True)
class Boolean:
    """Two or more operands, taken from left to right."""

    operator: Operator
    operands: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Dates:
    event: Event
    first: date = date.min
    last: date = date.max


@dataclass(frozen=True, slots=True)
class Classes:
    schemes: frozenset[Scheme]
    pattern: str
    """Of symbols with no space: `H01M10/0525`, or `H01M10/*` for a whole main group."""
    low: bool = False
    """Whether a subgroup brings the subgroups that the scheme puts beneath it."""


@dataclass(frozen=True, slots=True)
class ClassRange:
    schemes: frozenset[Scheme]
    first: str
    last: str


@dataclass(frozen=True, slots=True)
class Number:
    role: Role
    pattern: str


@dataclass(frozen=True, slots=True)
class Language:
    code: str


@dataclass(frozen=True, slots=True)
class Saved:
    """The documents of an earlier result set, or those that cite them or are cited by them."""

    name: str
    role: Role = "publication"


@dataclass(frozen=True, slots=True)
class Like:
    """The documents nearest to a text or a drawing, among those that the exact terms allow."""

    medium: Medium
    subject: str
    top: int = USUAL_TOP


Node = Words | Near | Boolean | Dates | Classes | ClassRange | Number | Language | Saved | Like


def joined(operator: Operator, first: Node, *others: Node) -> Node:
    """`a or b or c` is one node, however long the list."""
    if not others:
        return first
    if isinstance(first, Boolean) and first.operator == operator:
        return Boolean(operator, (*first.operands, *others))
    return Boolean(operator, (first, *others))


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Near):
        return node.left, node.right
    return node.operands if isinstance(node, Boolean) else ()


def levels(tree: Node) -> Iterator[list[Node]]:
    """The root, then its children, and so on down."""
    level = [tree]
    while level:
        yield level
        level = [child for node in level for child in children(node)]


def nodes(tree: Node) -> Iterator[Node]:
    return (node for level in levels(tree) for node in level)


def has_places(node: Node) -> bool:
    """Whether it stands at places in a text, as the operands of a proximity must."""
    if isinstance(node, Boolean):
        return node.operator == "or" and all(map(has_places, node.operands))
    return isinstance(node, Words | Near)
