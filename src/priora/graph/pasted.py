"""A text as a user pastes it: one claim, a set of claims, or something else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from priora.documents.document import Field, Passage
from priora.graph.graph import Graph
from priora.graph.parsing import Tokeniser, parse
from priora.language.claims import claim_number, references, speaks_of_claims
from priora.language.sentences import Span, whole_sentences

_PLACES = re.compile(r"(?:\A|(?<=[.。．:：\n])|(?=【))\s*+(?=\S)")
"""Where a claim might begin."""
_LONGEST_HEADING = 200
_WIDEST_STEP = 30
_SHORTEST_CLAIM = len("Claim 12. ")
_LIST_MARKER = re.compile(r"[(\[]?\d+[)\]]")
_PARAGRAPH = re.compile(r"(?<=[.。．])[^\S\n]*+\n\s*")


@dataclass(frozen=True, slots=True)
class Pasted:
    text: str
    graph: Graph
    offsets: list[int]
    """Where each of the graph's passages begins in the text."""

    @staticmethod
    def of(text: str, lang: str, tokens: Tokeniser, *, as_claims: bool = False) -> "Pasted":
        """`as_claims` reads even prose as a claim, whose elements are its clauses."""
        starts = list(_numbered(text)) or _unnumbered(text)
        if not starts and (as_claims or _is_one_sentence(text, lang)):
            starts = [0]
        prose = [(0, starts[0] if starts else len(text))]
        claims = list(pairwise([*starts, len(text)]))
        spans: list[tuple[Field, list[Span]]] = [("abstract", prose), ("claims", claims)]
        groups = [
            (lang, [Passage(text[a:b], field, index) for index, (a, b) in enumerate(each)])
            for field, each in spans
            if each
        ]
        return Pasted(text, parse(groups, tokens), [start for start, _ in prose + claims])


def _is_one_sentence(text: str, lang: str) -> bool:
    return sum(any(map(str.isalpha, text[a:b])) for a, b in whole_sentences(text, lang)) == 1


def _numbered(text: str) -> Iterator[int]:
    """The places of rising claim numbers, each after the end of a sentence or of a line."""
    last, last_start = 0, -_SHORTEST_CLAIM
    for place in _PLACES.finditer(text):
        start = place.end()
        opening = text[start : start + 60]
        number = claim_number(opening) or claim_number(opening.partition("\n")[0])
        if not number or start - last_start < _SHORTEST_CLAIM:
            continue
        mark = text[max(0, start - _LONGEST_HEADING) : start].rstrip()[-1:]
        is_apart = "\n" in text[place.start() - 1 : start] or opening.startswith("【")
        if not last:
            begins = _is_heading(text[:start], number, is_apart)
        elif mark in ".。．" and (place[0] or mark != "."):
            begins = last < number <= last + _WIDEST_STEP or (is_apart and opening[0] != "(")
            begins &= not re.search(r"(?i)\b(?:figs?|nos?)\.\s*$", text[start - 8 : start])
        else:
            is_item = mark in ":;,：；，、" or _LIST_MARKER.match(opening)
            begins = is_apart and number == last + 1 and not is_item
            begins &= not speaks_of_claims(text[start - 16 : start])  # "of claim", then a break
        if begins:
            yield start
            last, last_start = number, start


def _is_heading(before: str, number: int, is_apart: bool) -> bool:
    """True of "I claim:" and of a title, but not of a preamble that leads up to a list."""
    heading = before.strip()
    if not heading:
        return True
    if number != 1 or len(heading) > _LONGEST_HEADING or references(heading, 2):
        return False
    return speaks_of_claims(heading) or (is_apart and heading[-1] not in ":：")


def _unnumbered(text: str) -> list[int]:
    """Paragraphs are claims if one of them refers to an earlier one."""
    starts = [0, *(gap.end() for gap in _PARAGRAPH.finditer(text.rstrip()))]
    paragraphs = (text[a:b] for a, b in pairwise([*starts, len(text)]))
    refers = any(min(references(each, n), default=n) < n for n, each in enumerate(paragraphs, 1))
    return starts if refers else []
