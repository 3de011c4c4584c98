"""The sorted words and keys of one volume, and the patterns that choose among them."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property, lru_cache
from operator import methodcaller

import numpy as np

from priora.errors import InputError

FULL_STOP = "."
"""Closes each sentence. It sorts after the keys, and before the words."""
MOST_EXPANSIONS = 50_000
_WILDCARDS = re.compile(r"[*?#]")
_LAST = "\U0010ffff"


class Vocabulary:
    def __init__(self, lines: bytes) -> None:
        self._lines = lines
        self.entries = lines.decode().split("\n")
        self.full_stop = bisect_left(self.entries, FULL_STOP)

    def starting(self, prefix: str) -> range:
        first = bisect_left(self.entries, prefix) if prefix else self.full_stop + 1
        return range(first, bisect_left(self.entries, prefix + _LAST, first))

    def spelled(self, entry: str) -> list[int]:
        place = bisect_left(self.entries, entry)
        return [place] if place < len(self.entries) and self.entries[place] == entry else []

    def matching(self, pattern: str) -> list[int]:
        """The places of all entries that fit, in order."""
        prefix, *others = _WILDCARDS.split(pattern)
        if not others:
            return self.spelled(pattern)
        candidates = self.starting(prefix) if prefix else self._holding(max(others, key=len))
        if pattern in (f"{prefix}*", f"*{others[0]}*"):  # These need no expression compiled.
            return list(candidates)
        if pattern.rstrip("?") == prefix:
            return [place for place in candidates if len(self.entries[place]) <= len(pattern)]
        fits = _compiled(pattern).fullmatch
        return [place for place in candidates if fits(self.entries[place])]

    def _holding(self, piece: str) -> list[int]:
        wanted, places = piece.encode(), []
        at = self._lines.find(wanted, self._line_ends[self.full_stop] + 1)
        while at >= 0:
            places.append(place := bisect_left(self._line_ends, at))
            at = self._lines.find(wanted, self._line_ends[place] + 1)
        return places

    @cached_property
    def _line_ends(self) -> memoryview:
        return np.flatnonzero(np.frombuffer(self._lines + b"\n", np.uint8) == ord("\n")).data


def words_of(pattern: str) -> Callable[[Vocabulary], list[int]]:
    """What finds a pattern's words in any volume."""

    def expanded(vocabulary: Vocabulary) -> list[int]:
        if len(found := vocabulary.matching(pattern)) > MOST_EXPANSIONS:
            raise InputError(
                f"{pattern} stands for more than {MOST_EXPANSIONS:,} words, which is the limit: "
                "spell more of it"
            )
        return found

    return expanded if _WILDCARDS.search(pattern) else methodcaller("spelled", pattern)


@lru_cache(maxsize=1 << 10)
def _compiled(pattern: str) -> re.Pattern[str]:
    """A piece between stars is taken at its earliest place for good, so time stays linear."""

    def spelled(piece: str) -> str:
        runs = re.findall(r"[?#]+|[^?#]+", piece)
        return "".join(
            f".{{{run.count('#')},{len(run)}}}?" if run[0] in "?#" else re.escape(run)
            for run in runs
        )

    first, *rest = map(spelled, pattern.split("*"))
    middle = "".join(f"(?>.*?{piece})" for piece in rest[:-1])
    return re.compile(f"(?>{first}){middle}.*{rest[-1]}" if rest else first)
