"""What the lexicon knows of one word, and the terms that follow from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from priora.language.languages import PIVOT, language
from priora.language.words import split_word

Source = Literal["glossary", "dictionary", "induced", "learned"]
Translations = Mapping[str, float]
"""English stems with weights. One that is certain has the weight 1."""

_MOST_TRANSLATIONS = 8
_FAINTEST = 0.05
_WHOLE_OVER_PARTS = 0.5
_BIGRAM = 0.5


@dataclass(frozen=True, slots=True)
class Entry:
    translations: Translations = field(default_factory=dict)
    parts: tuple[str, ...] = ()
    """The words that a compound is made of."""
    sources: tuple[Source, ...] = ()

    def joined_by(self, found: Translations, source: Source, share: float) -> "Entry":
        """The entry with another source's translations blended in. A glossary's word is final."""
        if "glossary" in self.sources:
            return self
        blended = _blend(self.translations, found, share)
        return replace(self, translations=blended, sources=(*self.sources, source))


def translations(word: str, entries: Mapping[str, Entry]) -> Translations:
    """A word's own translations, blended with those of its parts."""
    entry = entries[word]
    if not entry.parts:
        return entry.translations
    of_parts: dict[str, float] = {}
    for part in entry.parts:
        for stem, weight in entries[part].translations.items():
            of_parts[stem] = of_parts.get(stem, 0) + weight
    return _blend(of_parts, entry.translations, _WHOLE_OVER_PARTS)


class Meaning(NamedTuple):
    terms: Mapping[str, float]
    is_guessed: bool
    """True of a foreign word that no glossary or dictionary has, whole or in parts."""


def meaning(word: str, entries: Mapping[str, Entry]) -> Meaning:
    pieces = entries[word].parts or (word,) if word in entries else ()
    listed = all({"glossary", "dictionary"}.intersection(entries[each].sources) for each in pieces)
    return Meaning(terms(word, entries), not listed)


def terms(word: str, entries: Mapping[str, Entry]) -> dict[str, float]:
    """What a word adds to its text's bag: its own stem, its parts' stems and its translations."""
    lang, form = split_word(word)
    if lang == PIVOT:
        return {own_term(word): 1.0}
    found = dict(translations(word, entries))
    if "learned" not in entries[word].sources:
        # Until the collection has settled a word's sense, it is good evidence of each. Roots beat
        # plain shares by .02 of reciprocal rank on nine small cross-language sets.
        found = {stem: share**0.5 for stem, share in found.items()}
    if language(lang).script == "cjk" and len(form) > 2:
        # Segmenters draw a word's borders differently in different sentences.
        found |= {f"{lang}:{form[at : at + 2]}": _BIGRAM for at in range(len(form) - 1)}
    elif not found and language(lang).script != "cjk":
        found[own_term(f"{PIVOT}:{form}")] = 1.0  # Names and acronyms are spelled alike.
    return found | dict.fromkeys(map(own_term, (word, *entries[word].parts)), 1.0)


@lru_cache(maxsize=1 << 17)
def own_term(word: str) -> str:
    lang, form = split_word(word)
    stem = language(lang).stem(form)
    return stem if lang == PIVOT else f"{lang}:{stem}"


def strongest(weights: Translations) -> dict[str, float]:
    kept = Counter(weights).most_common(_MOST_TRANSLATIONS)
    return {stem: round(weight, 3) for stem, weight in kept if weight >= _FAINTEST}


def _blend(old: Translations, new: Translations, share: float) -> Translations:
    """`new` takes up to `share` of the weight: less, as far as its own weights show doubt."""
    if not (old and new):
        return old or new
    kept = 1 - share * min(1, sum(new.values()))
    return strongest({s: kept * old.get(s, 0) + share * new.get(s, 0) for s in {**old, **new}})
