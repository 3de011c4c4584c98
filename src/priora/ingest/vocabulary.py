"""The words of a batch of documents: which are English, which need the encoder, what is covered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from priora.analysis.counts import Counts
from priora.language.languages import PIVOT
from priora.language.words import split_word
from priora.lexicon.entries import Entry, own_term, translations
from priora.lexicon.shelf import Shelf
from priora.store.manifest import Coverage

_ALREADY_TRANSLATED = 0.1
"""How much a word that has a translation gains from the encoder, against one that has none."""
_FEWEST_WORDS_OF_A_LANGUAGE = 30


def english_stems(spread: Counter[str]) -> Counter[str]:
    """In about how many documents each English stem stands."""
    stems: Counter[str] = Counter()
    for word, documents in spread.items():
        if split_word(word)[0] == PIVOT:
            stems[own_term(word)] += documents
    return stems


def languages_of(counts: Counts) -> set[str]:
    """Those that are really written here, and not just lend a symbol or a name."""
    sizes = Counter(split_word(word)[0] for word in counts.words)
    return {*counts.langs, *(lang for lang, n in sizes.items() if n >= _FEWEST_WORDS_OF_A_LANGUAGE)}


def worth_inducing(
    counts: Counts, entries: Mapping[str, Entry], known: Mapping[str, Entry]
) -> list[str]:
    """The new words, by what they gain from the encoder. A small language is not crowded out."""
    spread = counts.spread()
    for word, documents in list(spread.items()):
        if word in entries:
            spread.update(dict.fromkeys(entries[word].parts, documents))
    sizes = Counter(counts.langs)

    def gain(word: str) -> float:
        need = _ALREADY_TRANSLATED if translations(word, entries) else 1
        return float(need * spread[word] / (1 + sizes[split_word(word)[0]]) ** 0.5)

    return sorted((word for word in entries if word not in known), key=gain, reverse=True)


def covering(
    coverage: Mapping[str, Coverage], new: Mapping[str, Entry], langs: set[str], shelf: Shelf
) -> dict[str, Coverage]:
    """The coverage of each language, once the new entries are counted too."""
    tally = Counter(
        (split_word(word)[0], what) for word, entry in new.items() for what in ("", *entry.sources)
    )
    met = {lang: Coverage(tuple(shelf.names(lang))) for lang in langs - {PIVOT}} | dict(coverage)
    return {
        lang: replace(
            has,
            words=has.words + tally[lang, ""],
            induced=has.induced + tally[lang, "induced"],
            learned=has.learned + tally[lang, "learned"],
        )
        for lang, has in sorted(met.items())
    }
