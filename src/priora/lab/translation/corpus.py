"""Translations beside their references, checked for shape."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from priora.arrays import Integers
from priora.documents.languages import stated_language
from priora.errors import InputError
from priora.lab.translation.tokens import numbered

LONGEST = 200_000
"""Characters in a segment: a whole patent fits."""
_SAMPLE_LINES, _SAMPLE_WIDTH = 500, 200
_ASIAN_SHARE, _KANA_SHARE = 0.2, 0.1
"""Chemistry in Chinese is full of Latin letters, and a Chinese text may quote a Japanese name."""


@dataclass(frozen=True, eq=False)
class Corpus:
    texts: list[str]
    """Each distinct text once: systems share their references, and often their output."""
    rows: Integers
    """For each segment, the place in `texts` of its translation and then of each reference."""
    lang: str | None
    """As stated, or else as far as the references' script tells."""

    @staticmethod
    def of(
        outputs: Sequence[Sequence[str]], references: Sequence[Sequence[str]], lang: str | None
    ) -> "Corpus":
        """The segments of the first system, then those of the second, and so on."""
        if not outputs or not references:
            raise InputError("give at least one system's output and one reference")
        size = len(references[0])
        for role, streams in (("reference", references), ("output", outputs)):
            for number, stream in enumerate(streams, 1):
                check_texts(f"{role} {number}", stream)
                if len(stream) != size:
                    counts = f"{len(stream):,} segments, and reference 1 has {size:,}"
                    raise InputError(f"wrong shape: {role} {number} has {counts}")
        if not size:
            raise InputError("there are no segments to score")
        ids, texts = numbered(chain(*outputs, *references))
        if (longest := max(map(len, texts))) > LONGEST:
            raise InputError(f"a segment has {longest:,} characters, and the limit is {LONGEST:,}")
        split = len(outputs) * size
        columns = np.tile(ids[split:].reshape(-1, size), len(outputs))
        lang = stated_language(lang) if lang else script_language(references[0])
        return Corpus(texts, np.column_stack([ids[:split], *columns]), lang)

    @property
    def references(self) -> int:
        return int(self.rows.shape[1]) - 1

    def pairs(self) -> list[Integers]:
        """The rows again for each reference, with that reference alone."""
        return [self.rows[:, [0, side]] for side in range(1, self.references + 1)]

    def with_references(self, change: Callable[[list[str]], list[str]]) -> "Corpus":
        places, rows = np.unique(self.rows[:, 1:], return_inverse=True)
        texts = self.texts + change([self.texts[place] for place in places])
        moved = np.column_stack([self.rows[:, 0], rows + len(self.texts)])
        return replace(self, texts=texts, rows=moved)


def script_language(texts: Sequence[str]) -> str | None:
    """The language, if it is one of those whose words cannot be found by spaces."""
    spread = texts[:: len(texts) // _SAMPLE_LINES + 1]
    sample = "".join("".join(text[:_SAMPLE_WIDTH] for text in spread).split())
    foreign = re.sub(r"[\0-\u0dff]+", "", sample)
    if len(foreign) <= _ASIAN_SHARE * len(sample):
        return None
    from priora.language.words import HAN, HANGUL, KANA

    scripts = {"zh": HAN, "ja": KANA, "ko": HANGUL, "th": "\u0e01-\u0e7f"}
    counts = {lang: len(re.findall(f"[{script}]", foreign)) for lang, script in scripts.items()}
    if (asian := sum(counts.values())) <= _ASIAN_SHARE * len(sample):
        return None
    return "ja" if counts["ja"] > _KANA_SHARE * asian else max(counts, key=counts.__getitem__)


def check_texts(name: str, texts: Sequence[object]) -> None:
    if isinstance(texts, str) or not all(issubclass(kind, str) for kind in set(map(type, texts))):
        raise InputError(
            f"wrong shape: {name} must be a flat list with one string for each segment. "
            "Give each further reference as a list of its own"
        )
