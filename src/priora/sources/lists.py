"""Publication numbers out of a list as people paste it."""

import re
from collections.abc import Iterator

from priora.documents.numbers import office_of, tidy

_BETWEEN = re.compile(r"[\r\n\t;|、]|,(?!\d{3}(?!\d))| (?:and|or|AND|OR) ")
_BULLET = re.compile(r"^\s*(?:[-*•]|\(?D?\d{1,3}[.):])\s+")
_MOST_WORDS = 8
_LONGEST_GROUP = 4
"""Of a word that may continue a number that is already whole: three digits, or `(B1)`."""


def numbers_in(text: str) -> list[str]:
    """Each number once, tidy. What is no number is kept as written, so that it can be reported."""
    pieces = (_BULLET.sub("", piece).strip("\"' ") for piece in _BETWEEN.split(text))
    return list(dict.fromkeys(number for piece in pieces for number in _numbers(piece.split())))


def _numbers(words: list[str]) -> Iterator[str]:
    others: list[str] = []
    start = 0
    while start < len(words):
        if length := _length(words[start : start + _MOST_WORDS]):
            yield from filter(
                None, [" ".join(others), tidy(" ".join(words[start : start + length]))]
            )
            others = []
        else:
            others.append(words[start])
        start += length or 1
    if others:
        yield " ".join(others)


def _length(words: list[str]) -> int:
    """How many of these words make up a number."""
    longest = 0
    for count, word in enumerate(words, 1):
        if longest and len(word) > _LONGEST_GROUP and not (word.isdecimal() and word[0] == "0"):
            break
        if office_of(" ".join(words[:count])):
            longest = count
    return longest
