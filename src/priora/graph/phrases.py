"""A passage as phrases: runs of the very words that rank it, and what stands between them."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import zip_longest
from operator import attrgetter
from typing import Literal

from priora.graph.conventions import Conventions, compiled, conventions
from priora.language.words import Token

Link = Literal["has", "of", "also", "other"]
Article = Literal["new", "said"] | None
Stance = Literal["article", "of", "auxiliary", "free"]
"""What a run follows. "Moving" is a verb in "for moving air", but not in "of moving parts"."""

_LONGEST_PHRASE = 7
_LONGEST_GAP = 120
"""Of a longer one, which is a table or a formula, only the end is read."""
_SIGN = re.compile(r" ?(?:\( ?(\d{1,4}[a-z]?'*)[^()]{0,40}\)|(\d{1,4}[a-z]?'*)(?![\d.,]\d| ?[%°]))")
_SENTENCE = re.compile(r"[。!?]|\.(?!\d| \d)")


class Pause(IntEnum):
    NONE = 0
    CLAUSE = 1
    SENTENCE = 2


@dataclass(frozen=True, slots=True)
class Gap:
    """The stop words, signs and punctuation between two words."""

    joins: bool
    pause: Pause
    link: Link
    article: Article
    label: str
    """Its prepositions or particles."""
    sign: str
    """The reference sign of the phrase before it."""
    ordinal: str
    """The end of it that belongs to the phrase after it, as `第１` does."""
    stance: Stance
    after_verb: bool
    marks_topic: bool
    opens_attribute: bool


@dataclass(slots=True)
class Phrase:
    start: int
    end: int
    words: list[str]
    is_verb: bool
    before: Gap
    after: Gap
    node: int = -1
    riders: tuple[str, ...] = ()
    """Words that count with it, but are no part of its name."""


def phrases(text: str, lang: str, tokens: Iterable[Token]) -> list[Phrase]:
    """Each token is in exactly one phrase."""
    return _reader(lang).phrases(text, tokens)


class _Reader:
    def __init__(self, usage: Conventions) -> None:
        def of_word(name: str) -> Callable[[str], object]:
            return lru_cache(1 << 16)(compiled(usage.raw(name)).fullmatch)

        names = ("has", "of", "also", "new", "said", "characterising", "wherein", "attribute")
        self._cue = {name: compiled(usage.word(name)) for name in names}
        self._joins, self._topic = compiled(usage.raw("joins")), compiled(usage.raw("topic"))
        self._clause = compiled(f"[;:]|{usage.raw('clause')}|{usage.raw('opening')}")
        self._before_verb = compiled(f"{usage.word('before_verb')} $")
        self._after_verb = compiled(usage.raw("after_verb"))
        self._ordinal = compiled(f"{usage.raw('ordinal')}$")
        self._gap = lru_cache(1 << 16)(self._read_gap)
        self._is_verb, self._verb_leads = of_word("verb"), usage.verb_leads
        self._closes = of_word("closes") if usage.has("closes") else None
        self._compounds = of_word("compounds") if usage.has("compounds") else None
        self._cuts = lru_cache(1 << 17)(self._find_cuts)
        self._joint = self._gap("")

    def phrases(self, text: str, tokens: Iterable[Token]) -> list[Phrase]:
        found: list[Phrase] = []
        run, gap_of, closes, end = None, self._gap, self._closes, 0
        written: list[str] = []
        riders: list[tuple[int, str]] = []
        for start, stop, word in tokens:
            if start < end:
                riders.append((start, word))
                continue
            gap = gap_of(text[end:start])
            if (
                run
                and gap.joins
                and len(written) < _LONGEST_PHRASE
                and not (closes and text[end] == " " and closes(written[-1]))
            ):
                run.words.append(word)
                run.end = stop
                written.append(text[start:stop])
            else:
                if run:
                    self._close(run, written, gap, text, found)
                run = Phrase(start - len(gap.ordinal), stop, [word], False, gap, gap)
                written = [text[start:stop]]
            end = stop
        if run:
            self._close(run, written, gap_of(text[end:]), text, found)
        for start, word in riders:  # A glossary's phrase goes with the first of its words.
            found[bisect_right(found, start, key=attrgetter("start")) - 1].riders += (word,)
        return found

    def _close(
        self, run: Phrase, written: list[str], after: Gap, text: str, found: list[Phrase]
    ) -> None:
        """Adds a run of words to `found`, cut where its noun phrases and verbs meet."""
        run.after = after
        run.is_verb, cuts = self._cuts(tuple(written), run.before.stance, after.after_verb)
        found.append(run)
        done = 0
        for cut in cuts:
            end = run.start
            for word in written[done:cut]:
                end = text.index(word, end) + len(word)
            start, rest = text.index(written[cut], end), run.words[cut - done :]
            found.append(Phrase(start, run.end, rest, not run.is_verb, self._joint, after))
            run.end, run.after, run.words = end, self._joint, run.words[: cut - done]
            run, done = found[-1], cut

    def _find_cuts(
        self, written: tuple[str, ...], stance: Stance, ends_in_verb: bool
    ) -> tuple[bool, tuple[int, ...]]:
        """Whether a run begins with a verb, and the words at which that changes."""
        is_verb, last = self._is_verb, len(written)
        floor = 1 if stance == "article" else 0
        if compounds := self._compounds:
            pairs = zip_longest(written, written[1:], fillvalue="")
            verbs = [bool(is_verb(word)) and not compounds(following) for word, following in pairs]
            verbs[:floor] = [False] * floor
        else:
            last -= ends_in_verb and last > floor
            while last > floor and is_verb(written[last - 1]):
                last -= 1
            verbs = [False] * last + [True] * (len(written) - last)
            leads = stance == "free" and self._verb_leads and bool(is_verb(written[0]))
            verbs[0] |= leads or stance == "auxiliary"
        return verbs[0], tuple(at for at in range(1, len(verbs)) if verbs[at] != verbs[at - 1])

    def _read_gap(self, written: str) -> Gap:
        ordinal = self._ordinal.search(written[-_LONGEST_GAP:])
        text = re.sub(r"\s+", " ", unicodedata.normalize("NFKC", written[-_LONGEST_GAP:]))
        sign = _SIGN.match(text)
        rest = text[sign.end() :] if sign else text
        has = {name for name, cue in self._cue.items() if cue.search(rest)}
        links: list[Link] = [name for name in ("has", "of", "also") if name in has]
        pause = Pause.NONE
        if _SENTENCE.search(rest):
            pause = Pause.SENTENCE
        elif self._clause.search(rest) or has & {"characterising", "wherein"}:
            pause = Pause.CLAUSE
        article = self._article(rest)
        stance: Stance = "article" if article else "of" if "of" in has else "free"
        if stance == "free" and self._before_verb.search(rest):
            stance = "auxiliary"
        bare = self._cue["said"].sub("", self._cue["new"].sub("", rest))
        return Gap(
            joins=bool(self._joins.fullmatch(text)),
            pause=pause,
            link=links[0] if links else "also" if rest.strip() == "," else "other",
            article=article,
            label=" ".join(re.findall(r"[^\W\d_]+", bare)[-2:]).lower(),
            sign=(sign[1] or sign[2]) if sign else "",
            ordinal=ordinal[0] if ordinal else "",
            stance=stance,
            after_verb=bool(self._after_verb.fullmatch(text)),
            marks_topic=bool(self._topic.match(rest)),
            opens_attribute="attribute" in has,
        )

    def _article(self, gap: str) -> Article:
        """The last one decides: "the use of a"."""
        new, said = (
            max((cue.end() for cue in self._cue[name].finditer(gap)), default=0)
            for name in ("new", "said")
        )
        return "new" if new > said else "said" if said else None


@cache
def _reader(lang: str) -> _Reader:
    return _Reader(conventions(lang))
