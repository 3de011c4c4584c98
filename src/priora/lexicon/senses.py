"""A dictionary's entries as weighted translations, into English and out of it."""

import re
from collections import defaultdict
from functools import lru_cache

from priora.language.languages import PIVOT, language
from priora.language.words import words
from priora.lexicon.dictionary import Dictionary
from priora.lexicon.entries import own_term
from priora.lexicon.tables import Table, Weighted, heaviest, mixed, shares, table
from priora.progress import Progress

_LONGEST_GLOSS, _MOST_HEADWORDS = 4, 24
_AS_SPELLED = "="
_PADDING = re.compile(r"^(?:(?:to|be|an?|the) )+|\s*\b(?:sb|sth|so)\b[./']*(?:s\b)?")
_WITH_PARTICLE, _INSIDE_A_GLOSS = 0.3, 0.05
"""What `to close down`, and `safety valve`, say for the translation of `close` and `valve`."""


def english_key(text: str) -> str:
    return " ".join(map(own_term, words(text, PIVOT)))


def into_english(glosses: list[str]) -> Weighted:
    """A sense counts more the earlier it is listed, and the more often."""
    senses: dict[str, float] = defaultdict(float)
    for place, gloss in enumerate(glosses):
        text, key, weight = _sense(gloss)
        if key:
            senses[text] += weight / (place + 2) ** 0.5
    return shares(senses)


def out_of_english(dictionary: Dictionary, progress: Progress) -> Table:
    """Headwords by their glosses. `exchanger` has those of `exchange` too, but its own first."""

    def make() -> dict[str, Weighted]:
        with progress.task(f"Preparing {dictionary.info.name} for queries in English"):
            return _reversed(dictionary)

    def headwords(text: str) -> Weighted:
        by_stem, own = entries(english_key(text)), entries(_AS_SPELLED + text.lower())
        return mixed([own, own, by_stem]) if by_stem else {}

    entries = table(dictionary.path, dictionary.edition, make)
    return headwords


def _reversed(dictionary: Dictionary) -> dict[str, Weighted]:
    """No dictionary says which word is usual. But the usual word for a valve is also the one that
    most entries for kinds of valve are made with.
    """
    odds: dict[str, dict[str, float]] = defaultdict(dict)
    spellings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    uses: dict[str, list[str]] = defaultdict(list)
    has_characters = language(dictionary.info.lang).script == "cjk"
    for headword, glosses in dictionary.articles():
        senses = [sense for sense in map(_sense, glosses) if sense[1]]
        for place, (text, key, weight) in enumerate(senses):
            odd = weight / ((place + 1) * len(senses)) ** 0.25
            odds[key][headword] = odds[key].get(headword, 0) + odd
            if " " not in key:
                spellings[key][text.lower()].add(headword)
                continue
            for stem in () if dictionary.info.is_glossary else key.split():
                uses[stem].append(headword)
                if has_characters and len(headword) <= 3:
                    odds[stem][headword] = odds[stem].get(headword, 0) + _INSIDE_A_GLOSS
    entries: dict[str, Weighted] = {}
    for key, headwords in odds.items():
        if key in uses and len(headwords) > 1:
            compounds = " ".join(uses[key]).lower()
            for headword in headwords:
                headwords[headword] *= (1 + compounds.count(headword.lower())) ** 0.5
        entries[key] = _kept(headwords)
    for key, by_spelling in spellings.items():
        for text, own in by_spelling.items() if len(by_spelling) > 1 else ():
            if " " not in text:
                entries[_AS_SPELLED + text] = _kept({each: odds[key][each] for each in own})
    return entries


def _kept(headwords: Weighted) -> Weighted:
    if len(headwords) == 1:
        return dict.fromkeys(headwords, 1)
    return {text: round(w, 4) for text, w in shares(heaviest(headwords, _MOST_HEADWORDS)).items()}


@lru_cache(maxsize=1 << 16)
def _sense(gloss: str) -> tuple[str, str, float]:
    """Its text, its key, and its weight. One that explains rather than translates has no key."""
    text = " ".join(_PADDING.sub("", gloss).split()) if " " in gloss else gloss
    if (length := text.count(" ") + 1) > _LONGEST_GLOSS:
        return text, "", 0
    key = english_key(text)
    return text, key, _WITH_PARTICLE if " " not in key and length > 1 else 1
