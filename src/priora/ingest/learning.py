"""What a collection teaches by itself: translations, and the vectors of its terms."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from scipy.sparse import csr_array

from priora.analysis.counts import Counts
from priora.arrays import Floats, Integers, find, largest
from priora.bags import Bags, term_hash
from priora.language.languages import PIVOT
from priora.language.words import split_word
from priora.lexicon.entries import Entry
from priora.lexicon.estimation import FEWEST_DOCUMENTS, correlate, with_learned
from priora.model.encoder import GraphEncoder
from priora.model.latent import latent_vectors
from priora.model.neighbours import across
from priora.model.training import train
from priora.progress import Progress

_DRAFT_DIMENSIONS = 128
_FEWEST_TO_LEARN_FROM = 200
_MOST_DOCUMENTS, _MOST_WORDS, _MOST_STEMS = 6000, 6000, 4000
_NEIGHBOURS = 8


def fit(
    counts: Counts,
    given: dict[str, Entry],
    english: Counter[str],
    citations: Integers,
    progress: Progress,
) -> tuple[dict[str, Entry], GraphEncoder | None]:
    """The entries and the model, each improved with the help of the other."""
    entries, rounds = given, _rounds(counts, given)
    with progress.task("Learning the collection's terms", len(rounds) + 1) as advance:
        meanings = counts.meanings(entries)
        bags = meanings.combined(counts.in_documents)
        for langs in rounds:
            if (draft := latent_vectors(bags, counts.langs, _DRAFT_DIMENSIONS)) is None:
                break
            vectors = draft.pool(draft.flat_features(bags), counts.langs)
            entries = given | _learned_entries(counts, langs, given, english, bags, vectors)
            meanings = counts.meanings(entries)
            bags = meanings.combined(counts.in_documents)
            advance(1)
        model = latent_vectors(bags, counts.langs)
    return entries, model and train(model, counts.texts(meanings), citations, progress)


def _rounds(counts: Counts, entries: Mapping[str, Entry]) -> list[list[str]]:
    """The languages to learn entries for. One with no dictionary needs a round of its own first."""
    langs = [
        lang
        for lang, size in Counter(counts.langs).items()
        if lang != PIVOT and min(size, len(counts.langs) - size) >= _FEWEST_TO_LEARN_FROM
    ]
    served = {split_word(word)[0] for word in entries if "dictionary" in entries[word].sources}
    return list(filter(None, [[lang for lang in langs if lang not in served], langs]))


def _learned_entries(
    counts: Counts,
    langs: list[str],
    entries: Mapping[str, Entry],
    english: Counter[str],
    bags: Bags,
    vectors: Floats,
) -> dict[str, Entry]:
    """The entries that the documents' neighbours in other languages have something to add to."""
    stems, columns = _candidate_stems(entries, english, bags)
    holds_stem = bags.counts[:, columns].minimum(1)
    words, holds_word = _words_and_parts(counts, entries)
    word_langs = np.array([split_word(word)[0] for word in words])
    learned = {}
    for lang in langs:
        is_own = np.array(counts.langs) == lang
        own, others = _thinned(np.flatnonzero(is_own)), np.flatnonzero(~is_own)
        neighbours = others[across(vectors[own], vectors[others], _NEIGHBOURS)]
        around = sum(holds_stem[column] for column in neighbours.T) / _NEIGHBOURS
        spread = holds_word[own].sum(axis=0) * (word_langs == lang)
        common = largest(spread, min(_MOST_WORDS, int(np.sum(spread >= FEWEST_DOCUMENTS))))
        if len(common) and stems:
            for column, found in correlate(holds_word[own][:, common], around, stems):
                word = words[common[column]]
                learned[word] = with_learned(entries[word], found)
    return learned


def _candidate_stems(
    entries: Mapping[str, Entry], english: Counter[str], bags: Bags
) -> tuple[list[str], Integers]:
    """The stems of the collection's own English first, then those of its commonest glosses."""
    glossed = (stem for entry in entries.values() for stem in entry.translations)
    stems = sorted(filter(str.isalpha, {*english, *glossed}))
    found, columns = find(np.array([term_hash(stem) for stem in stems], np.int64), bags.terms)
    spread = bags.spread()[columns]
    written = np.array([english[stems[place]] for place in found])
    count = min(_MOST_STEMS, int(np.sum(spread >= FEWEST_DOCUMENTS)))
    best = largest(
        (spread >= FEWEST_DOCUMENTS) * (written + spread / len(bags.counts.indptr)), count
    )
    return [stems[place] for place in found[best]], columns[best]


def _words_and_parts(counts: Counts, entries: Mapping[str, Entry]) -> tuple[list[str], csr_array]:
    """Which documents hold each word that has an entry, alone or inside a compound."""
    column = {word: place for place, word in enumerate(entries)}
    inside = [
        (row, column[part])
        for row, word in enumerate(counts.words)
        if word in entries
        for part in (word, *entries[word].parts)
    ]
    ones = np.ones(len(inside), np.float32)
    contains = csr_array((ones, tuple(np.transpose(inside))), (len(counts.words), len(column)))
    return list(column), (counts.in_documents @ contains).minimum(1)


def _thinned(rows: Integers) -> Integers:
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), _MOST_DOCUMENTS), dtype=int)]
