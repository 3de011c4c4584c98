"""What an exact query returns."""

from collections.abc import Mapping
from dataclasses import dataclass

from priora.search.translation.choices import Expansion


@dataclass(frozen=True, slots=True)
class Facet:
    counts: Mapping[str, int]
    """Of documents, most first. Years are in their order."""
    unlisted: int
    """How many rarer values there are."""
    without: int
    """How many documents have no value."""


@dataclass(frozen=True, slots=True)
class Matches:
    parsed: str
    """The query as it was understood, fully bracketed."""
    count: int
    ids: tuple[str, ...]
    """In the order of their numbers or, if the query ranks by a text or a drawing, best first."""
    documents: int
    facets: Mapping[str, Facet]
    translations: tuple[Expansion, ...]
    notes: tuple[str, ...]
