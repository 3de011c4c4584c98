"""The facts of each language, as `languages.toml` states them."""

import re
import threading
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from types import MappingProxyType

import Stemmer

from priora.language.spelling import fold, normalise

PIVOT = "en"
"""The language into which every other one is translated for matching."""

ANALYSIS = f"2-{Stemmer.version()}"
"""Raise this with any change to the terms or the graph of a text: the index is then rebuilt."""

_stemming = threading.Lock()  # A Snowball stemmer keeps its word in shared state.


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    freedict: str | None = None
    script: str = "latin"
    stemmer: str | None = None
    needs_accents: bool = False
    stem_again: bool = False
    endings: Sequence[Sequence[str]] = ()
    shortest_part: int | None = None
    links: Sequence[str] = ()
    stop: str = ""
    abbreviations: str = ""

    def is_stop_word(self, form: str) -> bool:
        return fold(form) in self._stop_words

    def stem(self, form: str) -> str:
        """What the inflections of a normalised word share, however its accents were typed."""
        if self.stemmer is None:
            return fold(form)
        if not self.needs_accents:
            form = fold(form)
        for ending, replacement in self.endings:
            form = re.sub(ending, replacement, form)
        with _stemming:
            while (stem := self._snowball.stemWord(form)) != form and self.stem_again:
                form = stem
        return fold(stem)

    @cached_property
    def _stop_words(self) -> frozenset[str]:
        return frozenset(fold(normalise(self.stop)).split())

    @cached_property
    def _snowball(self) -> Stemmer.Stemmer:
        return Stemmer.Stemmer(self.stemmer, 0)


@cache
def known_languages() -> Mapping[str, Language]:
    table = tomllib.loads(files(__package__).joinpath("languages.toml").read_text("utf-8"))
    return MappingProxyType({code: Language(code, **facts) for code, facts in table.items()})


@cache
def language(code: str) -> Language:
    """The language with this ISO 639-1 code; plain defaults for one that is not listed."""
    return known_languages().get(code) or Language(code, name=code, script="any")
