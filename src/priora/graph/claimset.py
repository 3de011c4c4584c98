"""A graph's claims as a searcher handles them: numbered elements, inheritance, and faults."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from priora.errors import InputError
from priora.graph.elements import Element
from priora.graph.graph import Claim, Graph
from priora.graph.phrases import Phrase
from priora.language.claims import claim_number, references

_HEAVIEST = 100


@dataclass(frozen=True, slots=True)
class Numbered:
    label: str
    """`4.2` is the second element of claim 4."""
    claim: Claim
    element: Element
    text: str
    phrases: list[Phrase]


def numbered(graph: Graph) -> list[Numbered]:
    return [
        Numbered(
            f"{claim.number}.{place}",
            claim,
            element,
            graph.passages[claim.passage].text[element.start : element.end],
            _within(graph.phrases[claim.passage], element),
        )
        for claim in graph.claims
        for place, element in enumerate(claim.layout.elements, 1)
    ]


def _within(phrases: list[Phrase], element: Element) -> list[Phrase]:
    first, last = (bisect_left(phrases, at, key=attrgetter("start")) for at in element[:2])
    return phrases[first:last]


def lineages(claims: Sequence[Claim]) -> dict[int, tuple[Claim, ...]]:
    """Each claim after those whose elements it carries.

    Of several parents, the one with the fewest elements counts: the claim is that broad.
    """
    found: dict[int, tuple[Claim, ...]] = {}
    for claim in claims:
        choices = (found[number] for number in claim.depends_on if number in found)
        above = min(choices, key=lambda line: sum(len(c.layout.elements) for c in line), default=())
        found.setdefault(claim.number, (*above, claim))
    return found


def faults(graph: Graph) -> Iterator[str]:
    present = Counter(claim.number for claim in graph.claims)
    yield from (f"{n} claims have the number {number}." for number, n in present.items() if n > 1)
    worded = {claim.number for claim in graph.claims if claim.layout.elements}
    for claim in graph.claims:
        text = graph.passages[claim.passage].text
        named = references(text, claim.number)
        absent = named - worded
        if later := [n for n in claim.depends_on if n > claim.number]:
            yield f"Claim {claim.number} inherits nothing from the later claim {later[0]}."
        if claim.number in named and claim_number(text):
            yield f"Claim {claim.number} depends on itself. That dependency is passed over."
        elif claim.number in named:
            absent.add(claim.number)
        if absent:
            listed = ", ".join(map(str, sorted(absent)[:10])) + " …" * (len(absent) > 10)
            yield f"A claim depends on claim {listed}, whose elements are not in the text."


@dataclass(frozen=True)
class Focus:
    """Which elements a searcher cares about, and how much."""

    claim: int | None = None
    """That claim alone, with what it inherits."""
    elements: Sequence[str] = ()
    weights: Mapping[str, float] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.is_narrow or bool(self.weights)

    @property
    def is_narrow(self) -> bool:
        return self.claim is not None or bool(self.elements)

    def applied(self, graph: Graph) -> list[tuple[Numbered, float]]:
        """The elements that count, each with its weight."""
        every, lines = numbered(graph), lineages(graph.claims)
        if self.claim is not None and self.claim not in lines:
            raise InputError(f"there is no claim {self.claim}: {_span(list(map(str, lines)))}")
        labels = [each.label for each in every]
        chosen = {self._label(given, labels) for given in self.elements}
        weights = {self._label(given, labels): _weight(w) for given, w in self.weights.items()}
        kept = [
            (each, weights.get(each.label, 1.0))
            for each in every
            if (self.claim is None or each.claim in lines[self.claim])
            and (not chosen or each.label in chosen)
            and weights.get(each.label) != 0
        ]
        if not kept:
            raise InputError("no element is left" if every else "the text holds no claim elements")
        return kept

    def _label(self, given: object, labels: list[str]) -> str:
        """A bare number is an element of the chosen claim, or else of the first."""
        label = str(given).strip()
        if re.fullmatch(r"\d+", label) and labels:
            label = f"{self.claim or labels[0].partition('.')[0]}.{label}"
        if label not in labels:
            raise InputError(f"there is no element {given}: {_span(labels)}")
        return label


EVERYTHING = Focus()


def _weight(given: float) -> float:
    if not (isinstance(given, int | float) and math.isfinite(given) and 0 <= given <= _HEAVIEST):
        raise InputError(f"a weight is a number from 0 to {_HEAVIEST}, not {given!r}")
    return float(given)


def _span(labels: list[str]) -> str:
    has = f"{labels[0]} to {labels[-1]}" if labels else "none"
    return f"the text has {has}, as `priora graph` shows"
