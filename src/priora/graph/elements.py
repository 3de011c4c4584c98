"""A claim, cut into the elements that a searcher ticks off one by one.

Only words and punctuation decide, so a claim splits alike on one line and on ten.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from priora.graph.conventions import Conventions, compiled, conventions
from priora.graph.results import Part
from priora.language.claims import body_start, speaks_of_claims
from priora.language.sentences import Span, sentences
from priora.language.words import words

_ASIDE = re.compile(r"(?<=[(（\[])[^()（）\[\]]{3,80}(?=[)）\]])")
_MARKER = r"(?:\(?(?:[a-z]|[ivx]{2,4}|\d\d?)\)|[-–—•·*]) "
_STOP = r"[;；]|(?<!\d)[:：]|[:：](?! ?\d)"
_AFTER_REFERENCE = r"(?:(?<=\d)|(?<=claims)|(?<=sprüche)|(?<=dentes)),(?= [^\W\d])"
_SPACES = re.compile(r"\s\s+")
_EDGE = " ,，、.。．"
_ONE_LINE = str.maketrans("\n", " ")
_OPEN_CLAUSES = ("wherein", "characterising")
_LONGEST_FORMULA = 20
_SUBJECT = 80
"""The most characters in which a head-last claim names what is claimed."""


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


_Pieces = Iterator[tuple[int, int, Part | Literal["transition"]]]


def layout(claim: str, lang: str) -> Layout:
    rules = _rules(lang)
    text, places = _plain(claim)
    elements, transition, done = [], None, 0
    for start, end, role in rules.pieces(text):
        if role == "transition":
            transition = transition or (places[start], places[end - 1] + 1)
            continue
        start, end = rules.trimmed(text, start, end)
        if start < end:
            first, closes = places[start], bool(rules.also.search(text, done, start))
            spans = sentences(claim[first : places[end - 1] + 1].translate(_ONE_LINE), lang)
            elements += [Element(first + a, first + b, role, closes) for a, b in spans]
            done = end
    said = (each for each in elements if _says_something(claim[each.start : each.end], lang))
    return Layout(tuple(said), transition)


def _says_something(piece: str, lang: str) -> bool:
    return len(piece) > _LONGEST_FORMULA or any(words(piece, lang))


def _plain(claim: str) -> tuple[str, list[int]]:
    """The claim's body with single spaces and blank brackets, and where each character stood."""
    masked = _ASIDE.sub(lambda aside: "0" * len(aside[0]), claim)
    start = body_start(claim)
    places = list(range(start, len(claim)))
    for spaces in reversed(list(_SPACES.finditer(masked, start))):
        del places[spaces.start() + 1 - start : spaces.end() - start]
    return re.sub(r"\s+", " ", masked[start:]), places


class _Rules:
    def __init__(self, usage: Conventions) -> None:
        word, raw = usage.word, usage.raw
        self.pieces = self._head_last if usage.order == "head last" else self._head_first
        self.also = compiled(word("also"))
        self._cut = compiled(
            f"(?P<characterising>{word('characterising')})|(?P<transition>{word('transition')})"
            f"|(?P<opening>{raw('opening')})|(?P<stop>{_STOP})|(?P<wherein>{word('wherein')})"
            f"|(?P<clause>{raw('clause')}|(?:,| {word('also')}) (?={_MARKER}))"
            f"|(?P<item>{raw('item')}| (?=[-–•*] {word('new')})|{_AFTER_REFERENCE})"
        )
        self._binds, self._has, self._leads = map(compiled, map(word, ("binds", "has", "leads")))
        self._restatement = compiled(rf" ?{word('said')} ?(?:\w+ ){{0,3}}?(\w+)(?: \(\w+\))? ?")
        self._topic = compiled(f"\\w{raw('topic')}")
        self._lead = compiled(f"(?:[{_EDGE}]|{word('also')}(?=[ ,，、])|{_MARKER})*")
        self._tail = compiled(f"[ ,，、]{word('also')}$")

    def trimmed(self, text: str, start: int, end: int) -> Span:
        """Without the punctuation, list marker and conjunction around it."""
        lead = self._lead.match(text, start, end)
        start = lead.end() if lead else start
        body = self._tail.sub("", text[start:end].rstrip(_EDGE)).rstrip(_EDGE)
        return start, start + len(body)

    def _head_first(self, text: str) -> _Pieces:
        part: Part = "preamble"
        start, subject, is_listing = 0, "", False
        has_semicolons = bool(re.search("[;；]", text))
        for cut in self._cut.finditer(text):
            kind, end = cut.lastgroup, cut.start()
            if kind == "transition":
                if self._restates(text[start:end], subject):
                    end = start
                elif part != "preamble":
                    continue  # A part's own parts stay with it.
                yield *cut.span(), "transition"
            elif kind == "characterising" and self._restates(text[start:end], subject):
                end = start
            elif kind == "item" and part == "preamble":
                if not speaks_of_claims(text[start:end]):
                    continue
            elif kind == "item":
                if not is_listing or has_semicolons or self._holds_on(text[start:end], cut[0]):
                    continue
            elif kind == "clause" and self._leads.match(text[start:end].lstrip(_EDGE)):
                continue
            yield start, end, part
            subject = subject or text[start:end]
            if kind == "characterising":
                part = "characterising"
            elif part == "preamble" and subject:
                part = "body"
            is_listing = kind == "transition" or (is_listing and kind not in _OPEN_CLAUSES)
            start = cut.end()
        yield start, len(text), part

    def _restates(self, piece: str, subject: str) -> bool:
        """True of the second pump in "A pump for oil, the pump comprising", and of nothing."""
        again = self._restatement.fullmatch(piece)
        if again and compiled(rf"\b{again[1]}\b").search(subject):
            return True
        return bool(subject) and not any(map(str.isalnum, piece))

    def _holds_on(self, item: str, separator: str) -> bool:
        """In "a housing having an inlet and an outlet", the "and" parts no elements."""
        is_comma = separator[0] in ",，"
        return bool(self._binds.search(item) or (not is_comma and self._has.search(item)))

    def _head_last(self, text: str) -> _Pieces:
        """Such a claim lists its elements first, and ends with what is claimed."""
        cuts = list(self._cut.finditer(text))
        kinds = [cut.lastgroup for cut in cuts]
        part: Part = "preamble" if kinds[:1] == ["opening"] else "body"
        start = 0
        for cut in cuts:
            if cut.lastgroup == "transition":
                if self._topic.search(text, start, cut.start()) or not self._is_main(text, cut):
                    continue  # A part's own parts stay with it.
                yield *cut.span(), "transition"
            yield start, cut.start(), part
            if cut.lastgroup == "opening":
                part = "characterising" if "characterising" in kinds else "body"
            start = cut.end()
        yield start, len(text), "preamble" if start and len(text) - start <= _SUBJECT else part

    def _is_main(self, text: str, transition: re.Match[str]) -> bool:
        """The claim's own transition is followed by a comma, a closing formula or the subject."""
        following = self._cut.search(text, transition.end())
        rest = text[transition.end() : following.start() if following else None].strip()
        return rest[:1] in ("", *",，、") or (not following and len(rest) <= _SUBJECT)


@cache
def _rules(lang: str) -> _Rules:
    return _Rules(conventions(lang))
