"""A graph as it is handed out, with every node's place in the text."""

from dataclasses import dataclass
from typing import Literal

from priora.documents.document import Field

Kind = Literal["feature", "relation", "sentence"]
Part = Literal["preamble", "body", "characterising"]


@dataclass(frozen=True, slots=True)
class Place:
    """Characters of a document, counted as evidence is. The field `text` is what was pasted."""

    field: Field | Literal["text"]
    index: int | None
    version: str | None
    paragraph: str | None
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class GraphNode(Place):
    """A feature or relation, at its first mention."""

    id: int
    parent: int | None
    kind: Kind
    references: tuple[Place, ...]
    """Where it is named again: "said shaft", or "the shaft (12)"."""


@dataclass(frozen=True, slots=True)
class GraphEdge:
    source: int
    target: int
    label: str


@dataclass(frozen=True, slots=True)
class ClaimElement(Place):
    label: str
    part: Part
    nodes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GraphClaim:
    number: int
    depends_on: tuple[int, ...]
    transition: str | None
    elements: tuple[ClaimElement, ...]


@dataclass(frozen=True, slots=True)
class TextGraph:
    claims: tuple[GraphClaim, ...]
    nodes: tuple[GraphNode, ...]
    edges: tuple[GraphEdge, ...]
    notes: tuple[str, ...]
