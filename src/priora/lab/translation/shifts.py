"""The search for TER's edits (Snover et al., 2006), with the limits and tie-breaks of sacrebleu.

These are plain loops that allocate nothing, so they run as they are and compile quickly.
"""

import math

from priora.arrays import Integers

_LONGEST_BLOCK, _FARTHEST, _BEAM, _MOST_TRIALS = 10, 50, 25, 1000
_UNREACHED = 1 << 29

# The rows of `work`. For each word of the translation, as the shifts so far have left it:
WORD, ORIGIN, SHIFT, PARTNER = range(4)
# Those again after one more shift. For each word of the reference, the word at or before it and
# whether it is missed. For each row of the cost tables, the band of columns that is searched.
_TRIAL, _FACING, _MISSED, _LOW, _HIGH = range(4, 9)
WORK_ROWS = 9


def align_all(
    ids: Integers,
    pairs: Integers,
    costs: Integers,
    work: Integers,
    counts: Integers,
    traces: Integers,
) -> None:
    """A pair is two starts in `ids` and two lengths. Its counts are all edits, and the shifts."""
    done = 0
    for pair in range(len(pairs)):
        n, m = pairs[pair, 2], pairs[pair, 3]
        reference = ids[pairs[pair, 1] : pairs[pair, 1] + m]
        for i in range(n):
            work[WORD, i], work[ORIGIN, i], work[SHIFT, i] = ids[pairs[pair, 0] + i], i, 0
        _lay_band(costs, work, n, m)
        shifts = trials = 0
        while True:
            distance = _distance(costs, work, reference, n, 0, False)
            _trace(costs, work, reference, n)
            start, size, place, trials = _best_shift(costs, work, reference, n, distance, trials)
            if size == 0:
                break
            shifts += 1
            for i in range(start, start + size):
                work[SHIFT, i] = shifts
            for row in range(PARTNER):
                _move(work, row, n, start, size, place)
                for i in range(n):
                    work[row, i] = work[_TRIAL, i]
        counts[pair, 0], counts[pair, 1] = distance + shifts, shifts
        for i in range(n):
            for row in range(ORIGIN, PARTNER + 1):
                traces[row - ORIGIN, done + i] = work[row, i]
        done += n


def _lay_band(costs: Integers, work: Integers, n: int, m: int) -> None:
    slope = m / max(n, 1)
    beam = math.ceil(slope / 2 + _BEAM) if slope / 2 > _BEAM else _BEAM
    for i in range(n + 2):
        work[_LOW, i] = max(int(i * slope) - beam, 0)
        work[_HIGH, i] = min(int(i * slope) + beam, m + 1)
    for j in range(m + 1):
        costs[0, 0, j] = j
    for i in range(1, n + 1):
        for j in range(max(work[_LOW, i] - 1, 0), work[_HIGH, i + 1]):
            costs[0, i, j] = costs[1, i, j] = _UNREACHED


def _distance(
    costs: Integers, work: Integers, reference: Integers, n: int, same: int, is_trial: bool
) -> int:
    """Levenshtein's, inside the band. A trial reuses the costs of its first, unchanged words."""
    above, table, words = 0, 1 if is_trial else 0, _TRIAL if is_trial else WORD
    for i in range(same + 1, n + 1):
        word, low, cost = work[words, i - 1], work[_LOW, i], _UNREACHED
        if low == 0:
            costs[table, i, 0] = cost = i
        for j in range(max(low, 1), work[_HIGH, i]):
            facing = costs[above, i - 1, j - 1] + (word != reference[j - 1])
            costs[table, i, j] = cost = min(min(facing, costs[above, i - 1, j] + 1), cost + 1)
        above = table
    return int(costs[above, n, len(reference)])


def _trace(costs: Integers, work: Integers, reference: Integers, n: int) -> None:
    i, j = n, len(reference)
    while i > 0 or j > 0:
        differs = i == 0 or j == 0 or work[WORD, i - 1] != reference[j - 1]
        if i > 0 and j > 0 and costs[0, i, j] == costs[0, i - 1, j - 1] + differs:
            i, j = i - 1, j - 1
            work[PARTNER, i], work[_FACING, j], work[_MISSED, j] = j, i, differs
        elif i > 0 and costs[0, i, j] == costs[0, i - 1, j] + 1:
            i -= 1
            work[PARTNER, i] = -1
        else:
            j -= 1
            work[_FACING, j], work[_MISSED, j] = i - 1, 1


def _best_shift(
    costs: Integers, work: Integers, reference: Integers, n: int, distance: int, trials: int
) -> tuple[int, int, int, int]:
    """The block that saves most; of equals the longest, then the first, moved least far right."""
    best, best_place = (0, _LONGEST_BLOCK + 1, 0, 0), 0
    for start in range(n):
        for goal in range(max(start - _FARTHEST, 0), min(start + _FARTHEST + 1, len(reference))):
            size, is_wrong, is_missed = 0, False, False
            room = min(_LONGEST_BLOCK, n - start, len(reference) - goal)
            while size < room and work[WORD, start + size] == reference[goal + size]:
                partner = work[PARTNER, start + size]
                is_wrong = is_wrong or partner < 0 or work[_MISSED, partner] == 1
                is_missed = is_missed or work[_MISSED, goal + size] == 1
                size += 1
                if not (is_wrong and is_missed) or start <= work[_FACING, goal] < start + size:
                    continue
                tried = -1
                for j in range(goal - 1, goal + size):
                    gap = work[_FACING, j] + 1 if j >= 0 else 0
                    if gap == tried:
                        continue
                    tried, trials = gap, trials + 1
                    if trials >= _MOST_TRIALS:
                        return 0, 0, 0, trials
                    place = gap - size if gap > start + size else min(gap, n - size)
                    _move(work, WORD, n, start, size, place)
                    left = _distance(costs, work, reference, n, min(start, place), True)
                    if (distance - left, size, -start, -gap) > best:
                        best, best_place = (distance - left, size, -start, -gap), place
    return -best[2], best[1] if best[0] > 0 else 0, best_place, trials


def _move(work: Integers, row: int, n: int, start: int, size: int, place: int) -> None:
    """Makes the trial a copy of the row in which the block at `start` stands at `place`."""
    for i in range(n - size):
        work[_TRIAL, i if i < place else i + size] = work[row, i if i < start else i + size]
    for i in range(size):
        work[_TRIAL, place + i] = work[row, start + i]


STEPS = (_lay_band, _distance, _trace, _best_shift, _move)
