"""TER, WER and CER: edits for each hundred words or characters of the reference."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from priora.arrays import Floats, Integers
from priora.lab.scores import ratio
from priora.lab.translation.alignment import align
from priora.lab.translation.corpus import Corpus
from priora.lab.translation.metric import Metric, usual_tokeniser
from priora.lab.translation.tokenisers import ASIAN_MARKS, Case, tokeniser
from priora.lab.translation.tokens import Tokens


class EditRate(Metric):
    """Statistics: the edits to the nearest reference, and the references' mean length."""

    higher_is_better = False
    lowercase: bool

    @property
    def case(self) -> Case:
        return "lc" if self.lowercase else "mixed"

    @abstractmethod
    def units(self, corpus: Corpus) -> tuple[Corpus, Tokens]: ...

    def edits(self, tokens: Tokens, pairs: Integers) -> Integers:
        from rapidfuzz.distance import Levenshtein
        from rapidfuzz.process import cpdist

        texts = tokens.sequences()
        own, theirs = ([texts[place] for place in side] for side in pairs.T.tolist())
        return np.asarray(cpdist(own, theirs, scorer=Levenshtein.distance))

    def statistics(self, corpus: Corpus) -> Floats:
        corpus, tokens = self.units(corpus)
        edits = self.edits(tokens, np.vstack(corpus.pairs())).reshape(corpus.references, -1)
        return np.column_stack([edits.min(0), tokens.lengths[corpus.rows[:, 1:]].mean(1)])

    def figure(self, totals: Floats) -> Floats:
        edits, length = totals[..., 0], totals[..., 1]
        return 100 * np.where(length > 0, ratio(edits, length), edits > 0)


@dataclass(frozen=True)
class Ter(EditRate):
    """Moving a block of words is one edit. Against a post-edit, this is HTER."""

    name = "TER"
    split: str | None = None
    """A tokeniser. `tercom` is sacrebleu's `normalized`; `tercom-asian` adds `asian_support`."""
    lowercase: bool = True
    punctuation: bool = True

    def splitter(self, lang: str | None) -> str:
        usual = "tercom-asian" if lang in ("zh", "ja") else usual_tokeniser(lang, "none")
        return self.split or usual

    def settings(self, lang: str | None) -> Mapping[str, object]:
        punctuation = "yes" if self.punctuation else "no"
        return {"case": self.case, "tok": self.splitter(lang), "punct": punctuation}

    def units(self, corpus: Corpus) -> tuple[Corpus, Tokens]:
        name = self.splitter(corpus.lang)
        if name.startswith("tercom"):  # sacrebleu splits references twice, which shows in "pump's."
            corpus = corpus.with_references(lambda texts: self._tokens(name, texts).lines())
        return corpus, self._tokens(name, corpus.texts)

    def edits(self, tokens: Tokens, pairs: Integers) -> Integers:
        return align(tokens, pairs).edits

    def _tokens(self, name: str, texts: Sequence[str]) -> Tokens:
        tokens = tokeniser(name)(texts, self.case)
        marks = '.,?:;!"()' + (ASIAN_MARKS if name == "tercom-asian" else "")
        return tokens if self.punctuation else tokens.refined(lambda t: re.sub(f"[{marks}]", "", t))


@dataclass(frozen=True)
class Wer(EditRate):
    name = "WER"
    split: str | None = None
    lowercase: bool = False

    def settings(self, lang: str | None) -> Mapping[str, object]:
        return {"case": self.case, "tok": self.split or usual_tokeniser(lang, "none")}

    def units(self, corpus: Corpus) -> tuple[Corpus, Tokens]:
        split = tokeniser(self.split or usual_tokeniser(corpus.lang, "none"))
        return corpus, split(corpus.texts, self.case)


@dataclass(frozen=True)
class Cer(EditRate):
    """Spaces count, but for those around the segment."""

    name = "CER"
    lowercase: bool = False

    def settings(self, lang: str | None) -> Mapping[str, object]:
        return {"case": self.case}

    def units(self, corpus: Corpus) -> tuple[Corpus, Tokens]:
        texts = map(str.lower, corpus.texts) if self.lowercase else corpus.texts
        return corpus, Tokens.of_characters(list(map(str.strip, texts)))
