"""A claim or question, made ready for each channel."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers
from priora.bags import Bags, is_native, term_hash
from priora.documents.document import Document
from priora.errors import InputError
from priora.language.words import split_word
from priora.lexicon.entries import Entry, Meaning, meaning, translations
from priora.pretrained.encoder import MULTILINGUAL
from priora.search.reading import query_language
from priora.search.snapshot import Snapshot

LONGEST = 200_000
"""Characters: a whole patent fits."""
_REPETITION = 3.0
"""BM25's k3: a claim repeats its nouns for form's sake, so repeats count less and less."""
_NATIVE = 0.15
"""A word's own stem adds precision to its translations, but favours the query's language."""
_UNTRANSLATED_SHARE = 0.1
"""From this share of words with no translation, it is worth starting the encoder for them."""
_MOST_INDUCED = 200
_MOST_LISTED = 8


@dataclass(frozen=True)
class Query:
    text: str
    lang: str
    words: Mapping[str, Meaning]
    bag: Bags
    weights: Floats
    """What each of the bag's terms counts for in BM25."""
    notes: tuple[str, ...]

    @property
    def terms(self) -> Integers:
        return self.bag.terms

    @staticmethod
    def of(text: str, lang: str | None, snapshot: Snapshot) -> "Query":
        lang = lang or query_language(text, snapshot)
        counted = Counter(snapshot.generation.phrases.words(text, lang))
        entries = _entries(counted, snapshot)
        meanings = {word: meaning(word, entries) for word in counted}
        amounts = csr_array(np.array([list(counted.values())], np.float32))
        bag = Bags.of([each.terms for each in meanings.values()]).combined(amounts)
        counts = bag.counts.toarray()[0]
        weights = counts * (_REPETITION + 1) / (counts + _REPETITION)
        weights *= snapshot.index.rarity(bag.terms) * np.where(is_native(bag.terms), _NATIVE, 1)
        notes = _notes(meanings, snapshot, held=set(bag.terms[weights > 0].tolist()))
        return Query(text, lang, meanings, bag, weights.astype(np.float32), tuple(notes))


def check_text(text: str, name: str = "the query") -> None:
    if len(text) > LONGEST:
        raise InputError(f"{name} has {len(text):,} characters, and the limit is {LONGEST:,}")
    if not any(map(str.isalnum, text)):
        raise InputError(f"{name} is empty: give a claim, a question or some words")
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"{name} is not valid UTF-8")


def text_of(document: Document) -> str:
    """What stands for a document as a query: what it claims or, failing that, describes."""
    for text in (document.text, *document.versions.values()):
        body = [text.abstract, *text.claims] if text.abstract or text.claims else text.description
        if whole := "\n".join([text.title, *body]).strip():
            return whole[:LONGEST]
    raise InputError(f"{document.id} has no text to search with")


def _entries(counted: Counter[str], snapshot: Snapshot) -> dict[str, Entry]:
    generation = snapshot.generation
    entries = generation.lexicon.entries(word for word, _ in counted.most_common())
    bare = [word for word in entries if not translations(word, entries)]
    if snapshot.manifest.pretrained == MULTILINGUAL:  # The encoder is running anyway.
        chosen = [word for word in entries if word not in generation.known]
    else:
        chosen = bare if len(bare) >= _UNTRANSLATED_SHARE * len(counted) else []
    if chosen and generation.targets and (encoder := snapshot.encoders.get(MULTILINGUAL)):
        entries |= generation.targets.induce(encoder, entries, chosen[:_MOST_INDUCED])
    return entries


def _notes(meanings: Mapping[str, Meaning], snapshot: Snapshot, held: set[int]) -> Iterator[str]:
    """`held` has the terms that stand in some document."""
    if not meanings:
        yield "The query holds only stop words and reference signs."
    unheld = [w for w in meanings if held.isdisjoint(map(term_hash, meanings[w].terms))]
    if unheld:
        yield f"No document has {_listed(unheld)}."
    others = snapshot.manifest.trained_on.keys()
    guessed = [w for w in meanings if meanings[w].is_guessed and others - {split_word(w)[0]}]
    if guessed:
        yield f"No dictionary has {_listed(guessed)}: any translation is a guess."


def _listed(words: list[str]) -> str:
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(split_word(word)[1] for word in words[:_MOST_LISTED]) + more
