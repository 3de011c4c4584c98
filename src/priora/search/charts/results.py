"""What a chart holds. It proposes, and the searcher decides."""

from dataclasses import dataclass
from typing import Literal

from priora.graph.results import Part
from priora.search.results import Evidence

Verdict = Literal["found", "partial", "not_found"]

PRODUCT = "product"
"""The one column of a reversed chart."""

WORDING: dict[Verdict, str] = {"found": "found", "partial": "partial", "not_found": "not found"}


@dataclass(frozen=True, slots=True)
class Cell:
    id: str
    verdict: Verdict
    score: float
    """How much of the element its quotations show, from 0 to 1."""
    evidence: tuple[Evidence, ...]
    missing: tuple[str, ...]
    """The element's words that they lack."""


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    text: str
    part: Part
    weight: float
    cells: tuple[Cell, ...]
    of: str | None = None
    """The document whose claim this is, in a reversed chart."""


@dataclass(frozen=True, slots=True)
class Column:
    id: str
    title: str
    published: str | None


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One document, or a pair, set against one claim with all that it inherits."""

    claim: int
    documents: tuple[str, ...]
    verdict: Verdict
    """That of its weakest element."""
    score: float
    """The weighted mean of its elements' scores."""
    elements: int
    lacking: tuple[str, ...]
    """The labels of those that are not found, weakest first."""
    of: str | None = None


@dataclass(frozen=True, slots=True)
class Chart:
    elements: tuple[Row, ...]
    documents: tuple[Column, ...]
    suggestions: tuple[Suggestion, ...]
    notes: tuple[str, ...]
