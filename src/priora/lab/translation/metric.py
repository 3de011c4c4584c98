"""What all translation metrics have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from priora.arrays import Floats
from priora.errors import InputError
from priora.lab.scores import Score
from priora.lab.translation.corpus import Corpus

_UNSPACED = {"zh": "zh", "ja": "ja-mecab", "th": "char", "lo": "char", "km": "char", "my": "char"}
_HIGHEST_ORDER = 20


class Metric(ABC):
    """A frozen dataclass of settings. It gives each segment statistics, and totals a figure."""

    name: ClassVar[str]
    higher_is_better: ClassVar[bool] = True

    def score(self, corpus: Corpus) -> Score:
        statistics = self.statistics(corpus)
        return Score(statistics, self.figure, self.signature(corpus), self.segment_figure)

    def signature(self, corpus: Corpus) -> str:
        settings = {"nrefs": corpus.references, **self.settings(corpus.lang)}
        return "|".join([self.name, *(f"{key}:{value}" for key, value in settings.items())])

    @abstractmethod
    def settings(self, lang: str | None) -> Mapping[str, object]: ...

    @abstractmethod
    def statistics(self, corpus: Corpus) -> Floats: ...

    @abstractmethod
    def figure(self, totals: Floats) -> Floats: ...

    def segment_figure(self, statistics: Floats) -> Floats:
        return self.figure(statistics)

    def best(self, against_each: list[Floats]) -> Floats:
        """Each segment's statistics against the reference that suits it best."""
        stacked = np.array(against_each)
        chosen: Floats = stacked[self.figure(stacked).argmax(axis=0), np.arange(stacked.shape[1])]
        return chosen


def usual_tokeniser(lang: str | None, spaced: str = "13a") -> str:
    return _UNSPACED.get(lang or "", "ko-mecab" if (lang, spaced) == ("ko", "13a") else spaced)


def check_order(order: int, lowest: int = 1) -> None:
    if not lowest <= order <= _HIGHEST_ORDER:
        raise InputError(f"an n-gram order must be from {lowest} to {_HIGHEST_ORDER}, not {order}")
