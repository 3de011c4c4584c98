"""The methods that translate with what a generation has learned from its collection."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from priora.arrays import Floats, find, largest, unit
from priora.bags import term_hash
from priora.language.words import split_word, words
from priora.lexicon.entries import own_term
from priora.lexicon.tables import Table, Weighted, heaviest, table
from priora.pretrained.encoder import MULTILINGUAL
from priora.search.snapshot import Snapshot
from priora.search.translation.direction import Direction

_ALL_WORDS = ""
"""The key under which a table lists one form of each of its language's stems."""
_MOST_WORDS, _NEIGHBOURS = 12, 5
_LEAST_COSINE, _SHARPNESS = 0.4, 4


@dataclass(frozen=True)
class Learned:
    snapshot: Snapshot
    folder: Path
    direction: Direction
    spelled: Callable[[str], str | None]
    """An English stem as the collection most often writes it."""

    def by_lexicon(self, text: str) -> Weighted:
        """The entries that the ranked search uses, with what was induced and learned."""
        if not (word := self._single(text)):
            return {}
        if not self.direction.into_english:
            return self._table(own_term(word))
        generation = self.snapshot.generation
        entries = generation.lexicon.entries([word])
        is_bare = not any(entry.translations for entry in entries.values())
        if is_bare and generation.targets and (encoder := self.snapshot.encoders.get(MULTILINGUAL)):
            entries |= generation.targets.induce(encoder, entries, [word])
        return self._written(entries[word].translations)

    def by_neighbours(self, text: str) -> Weighted:
        """The words of the other language whose learned vectors are nearest."""
        model = self.snapshot.generation.model
        if not (model and (word := self._single(text))):
            return {}
        _, own = find(np.array([term_hash(own_term(word))]), model.terms)
        names, vectors = self._candidates
        if not len(own):
            return {}
        cosines = vectors @ unit(model.vectors[own[0]])
        best = [at for at in largest(cosines, _NEIGHBOURS).tolist() if cosines[at] >= _LEAST_COSINE]
        found = {names[at]: float(cosines[at]) ** _SHARPNESS for at in best}
        found = {name: weight / max(1, sum(found.values())) for name, weight in found.items()}
        return self._written(found) if self.direction.into_english else found

    def _single(self, text: str) -> str | None:
        found = list(words(text, self.direction.source))
        is_own = len(found) == 1 and split_word(found[0])[0] == self.direction.source
        return found[0] if is_own else None

    def _written(self, stems: Weighted) -> Weighted:
        return {form: weight for stem, weight in stems.items() if (form := self.spelled(stem))}

    @cached_property
    def _candidates(self) -> tuple[list[str], Floats]:
        generation, lang = self.snapshot.generation, self.direction.target
        assert generation.model is not None
        if self.direction.into_english:
            terms = names = list(generation.lexicon.english)
        else:
            names = list(self._table(_ALL_WORDS))
            terms = [own_term(f"{lang}:{form}") for form in names]
        found, rows = find(np.array(list(map(term_hash, terms)), np.int64), generation.model.terms)
        return [names[at] for at in found.tolist()], unit(generation.model.vectors[rows])

    @cached_property
    def _table(self) -> Table:
        coverage = self.snapshot.manifest.coverage.get(lang := self.direction.target)
        return table(self.folder / lang, f"{coverage.words if coverage else 0}", self._reversed)

    def _reversed(self) -> dict[str, Weighted]:
        """A word's chance of being what an English stem came from grows with its frequency."""
        known, prefix = self.snapshot.generation.known, f"{self.direction.target}:"
        shortest = sorted(
            (word for word in known if word.startswith(prefix)), key=len, reverse=True
        )
        by_term = {own_term(word): word for word in shortest}
        rarity = self.snapshot.index.rarity(np.array(list(map(term_hash, by_term)), np.int64))
        usual = dict(zip(by_term.values(), np.exp(-rarity / 2).tolist(), strict=True))
        odds: dict[str, dict[str, float]] = defaultdict(dict)
        for word in usual:
            for stem, weight in known[word].translations.items():
                odds[stem][word] = weight
        entries: dict[str, Weighted] = {_ALL_WORDS: {split_word(word)[1]: 1 for word in usual}}
        for stem, weights in odds.items():
            kept = heaviest({word: w * w * usual[word] for word, w in weights.items()}, _MOST_WORDS)
            scale = max(weights[word] for word in kept) / sum(kept.values())
            entries[stem] = {split_word(word)[1]: round(w * scale, 4) for word, w in kept.items()}
        return entries
