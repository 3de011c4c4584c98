"""Word boundaries in the scripts that mark few or none.

Each segmenter yields `(start, end, dictionary form)` for the content words of a run of its script.
Their dictionaries load on first use.
"""

import threading
from collections.abc import Iterator
from functools import cache
from typing import Any

Segment = tuple[int, int, str]

_JAPANESE_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "接頭辞", "接尾辞"})
_KOREAN_NOUNS = frozenset({"NNG", "NNP", "XR", "XPN"})
_KOREAN_PREDICATES = frozenset({"VV", "VA"})
_parsing = threading.Lock()  # Sudachi and MeCab each reuse one lattice.


def chinese(run: str) -> Iterator[Segment]:
    import rjieba

    start = 0
    for word in rjieba.cut(run):
        yield start, (start := start + len(word)), word


def japanese(run: str) -> Iterator[Segment]:
    sudachi, is_content = _sudachi()
    with _parsing:
        morphemes = sudachi.tokenize(run)
    for morpheme in filter(is_content, morphemes):
        yield morpheme.begin(), morpheme.end(), morpheme.normalized_form()


def korean(text: str) -> Iterator[Segment]:
    """Neighbouring nouns stay one word: MeCab cuts technical compounds at the wrong syllable."""
    with _parsing:
        lines = _mecab().parse(text.replace("\0", " ")).split("\n")[:-2]
    noun_start = noun_end = end = 0
    for line in lines:
        surface, _, features = line.partition("\t")
        tags = features.partition(",")[0]
        start = text.find(surface, end)
        end = start + len(surface)
        if tags in _KOREAN_NOUNS and "가" <= surface[0] <= "힣":
            if start != noun_end:
                if noun_start < noun_end:
                    yield noun_start, noun_end, text[noun_start:noun_end]
                noun_start = start
            noun_end = end
        elif tags[:2] in _KOREAN_PREDICATES:
            analysis = features.rpartition(",")[2]
            yield start, end, (surface if analysis == "*" else analysis.partition("/")[0]) + "다"
    if noun_start < noun_end:
        yield noun_start, noun_end, text[noun_start:noun_end]


def trigrams(run: str) -> Iterator[Segment]:
    """Overlapping pieces, for Thai, Lao, Khmer and Burmese, which have no segmenter here."""
    for start in range(max(1, len(run) - 2)):
        piece = run[start : start + 3]
        yield start, start + len(piece), piece


@cache
def _sudachi() -> tuple[Any, Any]:
    from sudachipy import Dictionary

    dictionary = Dictionary()
    is_content = dictionary.pos_matcher(
        lambda pos: pos[0] in _JAPANESE_CONTENT and pos[1] != "数詞"
    )
    return dictionary.tokenizer(), is_content


@cache
def _mecab() -> Any:
    from mecab_ko import Tagger

    return Tagger()
