"""What translates into English on a machine with no collection, where no dictionary does."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from priora.lexicon.entries import Entry
from priora.lexicon.induction import Targets, general_forms
from priora.lexicon.tables import Table, Weighted, table
from priora.pretrained.encoder import MULTILINGUAL, Encoder, load
from priora.progress import Progress
from priora.search.translation.direction import Direction


@dataclass(frozen=True)
class GeneralEnglish:
    """A word's nearest among the common English words, under the pretrained encoder."""

    dictionary: Table
    direction: Direction
    progress: Progress

    def __call__(self, text: str) -> Weighted:
        if not (word := self.direction.single_word(text)) or self.dictionary(text):
            return {}
        entry = self._targets.induce(self._encoder, {word: Entry()}, [word]).get(word, Entry())
        stems = entry.translations
        return {form: stems[stem] for stem in stems for form in self._spellings(stem)}

    @cached_property
    def _encoder(self) -> Encoder:
        return load(MULTILINGUAL, self.progress)

    @cached_property
    def _targets(self) -> Targets:
        return Targets.build(self._encoder, Counter(), self.progress)

    @cached_property
    def _spellings(self) -> Table:
        def make() -> dict[str, Weighted]:
            return {stem: {form: 1} for stem, form in general_forms().items()}

        return table(self._encoder.folder / "spellings", "en", make)
