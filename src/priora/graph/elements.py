"""A claim, cut into the elements that a searcher ticks off one by one.

Only words and punctuation decide, so a claim splits alike on one line and on ten.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from priora.graph.conventions import compiled, conventions
from priora.graph.cuts import EDGE, MARKER, pieces
from priora.graph.results import Part
from priora.language.claims import UNSPACED, body_start
from priora.language.sentences import Span, sentences
from priora.language.words import words

_ASIDE = re.compile(r"(?<=[(（\[])[^()（）\[\]]{3,80}(?=[)）\]])")
_LAYOUT = re.compile(
    rf"\s(?:(?<={UNSPACED}\s)\s*+(?={UNSPACED})|(?P<spaces>\s+))|-(?<=[a-z]-)\r?\n\s*+(?=[a-z])"
)
"""What only the page's width put there: more than one space, or a break inside a word."""
_ONE_LINE = str.maketrans("\n", " ")
_LONGEST_FORMULA = 20


class Element(NamedTuple):
    start: int
    end: int
    part: Part
    closes_list: bool
    """Whether an "and" stands before it."""


@dataclass(frozen=True, slots=True)
class Layout:
    elements: tuple[Element, ...]
    transition: Span | None


def layout(claim: str, lang: str) -> Layout:
    joints = _joints(lang)
    text, places = _plain(claim)
    elements, transition, done = [], None, 0
    for start, end, role in pieces(text, lang):
        if role == "transition":
            transition = transition or (places[start], places[end - 1] + 1)
            continue
        start, end = joints.trimmed(text, start, end)
        if start < end:
            first, closes = places[start], bool(joints.also.search(text, done, start))
            spans = sentences(claim[first : places[end - 1] + 1].translate(_ONE_LINE), lang)
            elements += [Element(first + a, first + b, role, closes) for a, b in spans]
            done = end
    said = (each for each in elements if _says_something(claim[each.start : each.end], lang))
    return Layout(tuple(said), transition)


def _says_something(piece: str, lang: str) -> bool:
    return len(piece) > _LONGEST_FORMULA or any(words(piece, lang))


def _plain(claim: str) -> tuple[str, list[int]]:
    """The claim's body on one line and with blank brackets, and where each character stood."""
    masked = _ASIDE.sub(lambda aside: "0" * len(aside[0]), claim)
    start, kept = body_start(claim), []
    for gap in _LAYOUT.finditer(masked, start):
        kept.append((start, gap.start() + bool(gap["spaces"])))
        start = gap.end()
    kept.append((start, len(claim)))
    text = "".join(masked[a:b] for a, b in kept)
    places: list[int] = []
    for span in kept:
        places += range(*span)
    return re.sub(r"[^\S ]", " ", text), places


class _Joints:
    """The punctuation, list markers and conjunctions that stand between elements."""

    def __init__(self, also: str) -> None:
        self.also = compiled(also)
        self._lead = compiled(f"(?:[{EDGE}\\]］]|{also}(?=[ ,，、])|以及|{MARKER})*")
        self._tail = compiled(f"[ ,，、]{also}$")

    def trimmed(self, text: str, start: int, end: int) -> Span:
        lead = self._lead.match(text, start, end)
        start = lead.end() if lead else start
        body = self._tail.sub("", text[start:end].rstrip(EDGE)).rstrip(EDGE)
        return start, start + len(body)


@cache
def _joints(lang: str) -> _Joints:
    return _Joints(conventions(lang).word("also"))
