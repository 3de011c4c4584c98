"""A text as a user pastes it: one claim, a set of claims, or something else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from priora.documents.document import Field, Passage
from priora.graph.graph import Graph
from priora.graph.parsing import Tokeniser, parse
from priora.language.claims import awaits_number, references, speaks_of_claims, stated_numbers
from priora.language.sentences import Span, whole_sentences

_PLACES = re.compile(r"(?:\A|(?<=[.。．:：\n])|(?<=ed\))|(?=【))\s*+(?=\S)")
"""Where a claim might begin."""
_HEADING = re.compile(
    r"(?i)\ufeff?(?:\s*+【?(?:what (?:is claimed|(?:i|we) claim) is|the invention claimed is"
    r"|(?:i|we) claim|claims|(?:patent|schutz)?ansprüche|revendications|[权權]利要求[书書]"
    r"|(?:特許)?請求の範囲|(?:특허)? ?청구의? ?범위)(?: \(\d+\))?[^\S\n]*+[:：】\n](?=\s*+\S))*"
)
_FIGURE = re.compile(r"(?i)\b(?:figs?|nos?)\.$")
_LONGEST_HEADING = 200
_WIDEST_STEP = 30
_SHORTEST_CLAIM = len("2.(删除)")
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
        heading = _HEADING.match(text)
        first = heading.end() if heading else 0
        starts = [first + start for start in _claim_starts(text[first:], lang, as_claims)]
        prose = [(first, starts[0] if starts else len(text))]
        claims = list(pairwise([*starts, len(text)]))
        spans: list[tuple[Field, list[Span]]] = [("abstract", prose), ("claims", claims)]
        groups = [
            (lang, [Passage(text[a:b], field, index) for index, (a, b) in enumerate(each)])
            for field, each in spans
            if each
        ]
        return Pasted(text, parse(groups, tokens), [start for start, _ in prose + claims])


def _claim_starts(text: str, lang: str, as_claims: bool) -> list[int]:
    starts = list(_numbered(text)) or _unnumbered(text)
    return starts or ([0] if as_claims or _is_one_sentence(text, lang) else [])


def _is_one_sentence(text: str, lang: str) -> bool:
    return sum(any(map(str.isalpha, text[a:b])) for a, b in whole_sentences(text, lang)) == 1


def _numbered(text: str) -> Iterator[int]:
    """The places of rising claim numbers, each after the end of a sentence or of a line."""
    last, last_start = 0, -_SHORTEST_CLAIM
    for place in _PLACES.finditer(text):
        start = place.end()
        opening = text[start : start + 60]
        stated = stated_numbers(opening) or stated_numbers(opening.partition("\n")[0])
        if not any(stated) or start - last_start < _SHORTEST_CLAIM:
            continue
        before = text[max(0, start - 2 * _LONGEST_HEADING) : start]
        is_apart = "\n" in before[len(before.rstrip()) :] or opening.startswith("【")
        if (
            _follows(before, opening, stated[0] - last, is_apart)
            if last
            else _is_heading(before, stated[0], is_apart)
        ):
            yield start
            last, last_start = max(stated), start


def _follows(before: str, opening: str, step: int, is_apart: bool) -> bool:
    """Whether a number that is `step` more than the last claim's begins a claim of its own."""
    end = before.rstrip()[-16:]
    if end.endswith(("。", "．", "ed)")) or (end.endswith(".") and before[-1].isspace()):
        is_likely = 0 < step <= _WIDEST_STEP or (is_apart and opening[0] != "(")
        return is_likely and not _FIGURE.search(end)
    is_item = end.endswith(tuple(":;,：；，、")) or _LIST_MARKER.match(opening)
    return is_apart and step == 1 and not is_item and not awaits_number(end)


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
