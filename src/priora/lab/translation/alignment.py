"""Translations aligned to their references by the fewest edits that TER's search finds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from priora.arrays import Integers
from priora.errors import InputError
from priora.lab.translation import shifts
from priora.lab.translation.tokens import Tokens

LONGEST = 5000
"""Words in a segment."""
_WORTH_COMPILING = 100_000
"""The sum of the segments' cubed lengths that Python does in the time that Numba takes to start."""


@dataclass(frozen=True, eq=False)
class Alignments:
    edits: Integers
    """Of each pair, shifts included."""
    offsets: Integers
    """Where each pair's stretch of `traces` begins."""
    traces: Integers
    """A column for each word of the translation, in the order that the shifts leave.

    It holds the word's first place, the number of the last shift that moved it or 0, and the place
    of the reference's word that it faces or -1.
    """
    shifts: Integers


def align(tokens: Tokens, pairs: Integers) -> Alignments:
    lengths = tokens.lengths[pairs]
    if (longest := int(lengths.max())) > LONGEST:
        raise InputError(f"a segment has {longest:,} words, and TER's limit is {LONGEST:,}")
    offsets = np.append(0, np.cumsum(lengths[:, 0]))
    counts, traces = np.empty((len(pairs), 2), np.int64), np.empty((3, offsets[-1]), np.int64)
    costs = np.empty((2, *(lengths.max(axis=0) + 1)), np.int32)
    work = np.empty((shifts.WORK_ROWS, longest + 2), np.int64)
    places = np.ascontiguousarray(np.hstack([tokens.offsets[pairs], lengths]))
    is_small = (lengths.max(axis=1) ** 3).sum() < _WORTH_COMPILING
    search = shifts.align_all if is_small else _compiled()
    search(tokens.ids.astype(np.int64), places, costs, work, counts, traces)
    return Alignments(counts[:, 0], offsets, traces, counts[:, 1])


@cache
def _compiled() -> Callable[..., None]:
    from numba import extending, njit

    for step in shifts.STEPS:
        extending.register_jitable(step)
    compiled: Callable[..., None] = njit(cache=True, nogil=True)(shifts.align_all)
    return compiled
