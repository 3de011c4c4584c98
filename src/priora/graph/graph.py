"""The graph of a text. Each feature is one node, however often the text names it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from priora.documents.document import Passage
from priora.graph.elements import Layout
from priora.graph.phrases import Phrase
from priora.graph.results import Kind

PART_OF, REFERS_TO, RELATED = "part of", "refers to", "related to"


@dataclass(slots=True)
class Node:
    kind: Kind
    passage: int
    start: int
    end: int
    """Of its first mention."""
    parent: int | None = None


class Edge(NamedTuple):
    source: int
    target: int
    label: str


@dataclass(frozen=True, slots=True)
class Claim:
    number: int
    depends_on: tuple[int, ...]
    passage: int
    layout: Layout


@dataclass(frozen=True, slots=True)
class Graph:
    passages: list[Passage] = field(default_factory=list)
    langs: list[str] = field(default_factory=list)
    phrases: list[list[Phrase]] = field(default_factory=list)
    """Of each passage. Each phrase is a mention of one node."""
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)

    def text(self, node: int) -> str:
        at = self.nodes[node]
        return self.passages[at.passage].text[at.start : at.end]

    def with_context(self, chosen: Iterable[int]) -> set[int]:
        """These nodes, those that they refer to, and the parents of both up to the root."""
        named = set(chosen)
        named |= {to for node, to, label in self.edges if label == REFERS_TO and node in named}
        kept: set[int] = set()
        for start in named:
            node: int | None = start
            while node is not None and node not in kept:
                kept.add(node)
                node = self.nodes[node].parent
        return kept
