"""What can be wrong with a query, and how large one may be."""

import unicodedata

from priora.errors import InputError

LONGEST_QUERY = 100_000
DEEPEST = 60
FARTHEST = 450
"""Words, sentences or paragraphs, in one proximity."""
MOST_WILDCARDS, LONGEST_TRUNCATION = 4, 30
"""Runs of wildcards in one word, and `n` in `$n`. They bound the time that a pattern can take."""
_SHOWN = 40


class QueryError(InputError):
    """A query cannot be read. `column` counts characters from 1."""

    def __init__(self, cause: str, query: str, place: int) -> None:
        self.cause, self.column = cause, place + 1
        line = "".join(c if c.isprintable() else " " for c in query[: place + _SHOWN])
        before = line[max(0, place - _SHOWN) : place]
        width = sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in before)
        super().__init__(
            f"column {self.column}: {cause}\n  {before}{line[place:]}\n  {' ' * width}^"
        )


class InexpressibleError(InputError):
    """A dialect has no way to say part of a query."""
