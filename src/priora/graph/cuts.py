"""Where a claim's elements end: a language's cues propose cuts, and their context decides."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from priora.graph.conventions import Conventions, compiled, conventions
from priora.graph.results import Part
from priora.language.claims import speaks_of_claims
from priora.language.languages import language
from priora.language.words import words

Pieces = Iterator[tuple[int, int, Part | Literal["transition"]]]

EDGE = " ,，、.。．"
MARKER = r"(?:\(?(?:[a-z]|[ivx]{2,4}|\d\d?)\)|[-–—•·*]) "
_STOP = r"[;；]|(?<!\d)[:：]|[:：](?! ?\d)"
_AFTER_REFERENCE = r"(?:(?<=\d)|(?<=claim)|(?<=claims)|(?<=sprüche)|(?<=dentes))"
_TWO_SIGNS = compiled(r"\(\d\d?\),? (?:\w+ )?\(\d|\([a-z]\),? (?:\w+ )?\([a-z]\)")
"""As in "the formulas (2) and (3)", which is no list of elements."""
_WORDED = ("characterising", "transition", "loose", "wherein", "relative")
_AFTER_FORMULA = ("transition", "characterising", "stop", "marker")
_SUBJECT = 80
"""The most characters in which a claim names what is claimed, and refers to another."""
_CONTEXT = 400
"""How far a rule looks back, so that no claim takes quadratic time."""


def pieces(text: str, lang: str) -> Pieces:
    """Of a claim on one line. What lies between them is punctuation or formula."""
    return _cutter(lang).pieces(text)


def _cues(usage: Conventions) -> re.Pattern[str]:
    word, raw = usage.word, usage.raw
    worded = {kind: word(kind) for kind in _WORDED} | {"opening": raw("opening")}
    punctuated = {
        "stop": _STOP,
        "marker": f"(?:,| {word('also')}) (?={MARKER})| (?=[-–•*] {word('new')})",
        "clause": raw("clause"),
        "item": raw("item"),
        "step": f"(?:,|,? {word('also')}) (?={word('step')})",
        "reference": rf"{_AFTER_REFERENCE}(?:,(?= [^\W\d])| (?={word('limits')}))",
    }
    at_word, at_mark = (
        "|".join(f"(?P<{kind}>{cue})" for kind, cue in kinds.items())
        for kinds in (worded, punctuated)
    )
    if language(usage.lang).script == "cjk":
        return compiled(f"{at_word}|{at_mark}")
    # Trying no cue inside a word makes this several times quicker.
    return compiled(rf"(?=[ ,;:；：])(?:{at_mark})|(?<![^\W\d])(?:{at_word})")


class _HeadFirst:
    """Such a claim names what is claimed, and then lists its elements."""

    def __init__(self, usage: Conventions) -> None:
        word = usage.word
        self._lang, self._cut = usage.lang, _cues(usage)
        self._binds = compiled(f"{word('binds')}(?!.* {word('also')} )")
        self._has = compiled(word("has"))
        self._leads, self._step = compiled(word("leads")), compiled(word("step"))
        self._predicate = compiled(word("predicate")) if usage.has("predicate") else None
        self._finite, self._new = compiled(word("finite")), compiled(word("new"))
        self._formula = compiled(word("formula"))
        self._awaits = compiled(f"{word('awaits')}$")
        self._by = compiled(f"{word('by')}$")
        self._name_ends = compiled(f",|(?<=.){word('name_ends')}")
        self._preamble_ends = compiled(f"[;:]|{word('wherein')}|{word('characterising')}")
        self._set_off = compiled(
            rf", (?:{word('said')} (?:\w+ ){{1,3}})?{word('transition')}"
            f"|{word('transition')} ?:|, {word('said')} \\w+ {word('loose')}"
        )

    def pieces(self, text: str) -> Pieces:
        part: Part = "preamble"
        start, subject, is_listing = 0, "", False
        has_semicolons = ";" in text or "；" in text
        has_transition = cache(lambda: self._has_transition(text))
        for cut in self._cut.finditer(text):
            kind, end = cut.lastgroup or "", cut.start()
            piece = text[max(start, end - _CONTEXT) : end].lstrip(EDGE)
            if self._is_false(kind, piece, cut):
                continue
            if kind == "loose" and not (part == "preamble" and has_transition()):
                kind = "transition"
            if kind in _AFTER_FORMULA and self._restates(piece, subject):
                end = start
            elif not (
                self._ends_preamble(kind, piece, cut)
                if part == "preamble"
                else self._ends_element(kind, piece, cut, is_listing and not has_semicolons)
            ):
                continue
            if kind == "transition":
                yield *cut.span(), "transition"
            yield start, end, part
            subject = subject or text[start:end][:_CONTEXT]
            if kind == "characterising":
                part, is_listing = "characterising", bool(self._by.search(cut[0]))
            elif kind in ("transition", "wherein", "relative"):
                is_listing = kind == "transition"
            if part == "preamble" and subject:
                part = "body"
            start = cut.end()
        yield start, len(text), part

    def _has_transition(self, text: str) -> bool:
        """True of "A pump with a rotor, comprising", whose "with" is part of the preamble."""
        end = self._preamble_ends.search(text)
        return bool(self._set_off.search(text, 0, end.end() if end else len(text)))

    def _is_false(self, kind: str, piece: str, cut: re.Match[str]) -> bool:
        if kind == "marker":
            return bool(_TWO_SIGNS.search(cut.string, max(0, cut.start() - 4), cut.end() + 3))
        return kind in ("item", "clause") and bool(self._awaits.search(piece[-_SUBJECT:]))

    def _ends_preamble(self, kind: str, piece: str, cut: re.Match[str]) -> bool:
        if kind in ("item", "step", "reference"):
            return speaks_of_claims(piece[-_SUBJECT:])
        if kind == "clause":
            return cut[0][:1] != " " and not self._leads.match(piece)
        return kind != "loose"

    def _ends_element(self, kind: str, piece: str, cut: re.Match[str], is_listing: bool) -> bool:
        match kind:
            case "transition" | "relative" | "reference":
                return False  # A part's own parts stay with it.
            case "item":
                return is_listing and not self._holds_on(piece, cut[0])
            case "step":
                return is_listing and bool(self._step.match(piece))
            case "clause":
                return self._is_whole(piece, cut[0])
        return True

    def _is_whole(self, piece: str, separator: str) -> bool:
        """False of "when it is hot", and of the rotor in "the rotor and the lid are red"."""
        if self._leads.match(piece) and ", " not in piece:
            return False
        if separator[:1] == " ":
            return bool(self._finite.search(piece)) and not self._binds.search(piece[-_SUBJECT:])
        return not self._predicate or bool(self._predicate.search(piece))

    def _holds_on(self, item: str, separator: str) -> bool:
        """In "a housing having an inlet and an outlet", the "and" parts no elements."""
        is_comma = separator[0] in ",，"
        if self._binds.search(item[-_SUBJECT // 2 :] if is_comma else item):
            return True
        return not is_comma and bool(self._has.search(item))

    def _restates(self, piece: str, subject: str) -> bool:
        """True of "the steps", and of the second pump in "A pump for oil, the pump having"."""
        if not subject or len(piece) > _SUBJECT or self._new.match(piece):
            return False
        said = set(words(self._formula.sub(" ", piece), self._lang))
        if not said:
            return not any(map(str.isdigit, piece))
        name = words(self._name_ends.split(subject, 1)[0], self._lang)
        return not said.isdisjoint(name) and said.issubset(words(subject, self._lang))


class _HeadLast:
    """Such a claim lists its elements first, and ends with what is claimed."""

    def __init__(self, usage: Conventions) -> None:
        self._cut, self._topic = _cues(usage), compiled(f"\\w{usage.raw('topic')}")

    def pieces(self, text: str) -> Pieces:
        cuts = list(self._cut.finditer(text))
        kinds = {cut.lastgroup for cut in cuts}
        part: Part = "preamble" if cuts and cuts[0].lastgroup == "opening" else "body"
        start = 0
        for cut in cuts:
            if cut.lastgroup == "transition":
                if self._has_topic(text, start, cut.start()) or not self._is_main(text, cut):
                    continue  # A part's own parts stay with it.
                yield *cut.span(), "transition"
            yield start, cut.start(), part
            if cut.lastgroup == "opening":
                part = "characterising" if "characterising" in kinds else "body"
            start = cut.end()
        is_subject = start and len(text) - start <= _SUBJECT
        if is_subject and not self._has_topic(text, start, len(text)):
            part = "preamble"
        yield start, len(text), part

    def _has_topic(self, text: str, start: int, end: int) -> bool:
        return bool(self._topic.search(text, max(start, end - _CONTEXT), end))

    def _is_main(self, text: str, transition: re.Match[str]) -> bool:
        """The claim's own transition is followed by a comma, a closing formula or the subject."""
        following = self._cut.search(text, transition.end())
        rest = text[transition.end() : following.start() if following else None].strip()
        return rest[:1] in ("", *",，、") or (not following and len(rest) <= _SUBJECT)


@cache
def _cutter(lang: str) -> _HeadFirst | _HeadLast:
    usage = conventions(lang)
    return _HeadLast(usage) if usage.order == "head last" else _HeadFirst(usage)
