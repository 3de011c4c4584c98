"""Fields between white space, cut out a column at a time: runs have millions of lines."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from priora.arrays import Floats, Integers
from priora.lab.files import AnyPath, at_line, read_bytes

Column = NDArray[np.bytes_]

_BLOCK = 1 << 19
"""Bytes at a time, so that the arrays stay in the processor's cache."""
_LONGEST_FIELD = 255
_NUMERALS = list(b"-0123456789")
_MIXER = 0x2545F4914F6CDD1D
_MOST_DIGITS = 18
"""What a 64-bit integer holds."""
_TENS = np.array([float(10**power) for power in range(_MOST_DIGITS + 1)])


def read_columns(
    path: AnyPath, wanted: Sequence[int], form: str
) -> Iterator[tuple[Integers, list[Column]]]:
    """Blocks of line numbers and columns. Blank lines and those that begin with # are skipped."""
    data, start, before = read_bytes(path), 0, 0
    while start < len(data):
        end = data.find(b"\n", start + _BLOCK) + 1 or len(data)
        text = np.frombuffer(b"\n%b\n%b" % (data[start:end], b" " * _LONGEST_FIELD), np.uint8)
        is_space = text <= ord(" ")
        starts, ends = (np.flatnonzero(is_space[1:] != is_space[:-1]) + 1).reshape(-1, 2).T
        firsts = np.searchsorted(starts, np.flatnonzero(text == ord("\n")))
        lines = np.flatnonzero(counts := np.diff(firsts))
        lines = lines[text[starts[firsts[lines]]] != ord("#")]
        for line in lines[counts[lines] <= max(wanted)][:1]:
            raise at_line(path, before + line + 1, f"{counts[line]} fields, where {form}")
        # Remarks may follow the next field, but a number there means that a space has shifted them.
        long = lines[counts[lines] > max(wanted) + 2]
        for line in long[np.isin(text[starts[firsts[long] + max(wanted) + 1]], _NUMERALS)][:1]:
            cause = f"{counts[line]} fields, where {form}: does an id hold a space?"
            raise at_line(path, before + line + 1, cause)
        columns = []
        for fields in (firsts[lines] + place for place in wanted):
            sizes = ends[fields] - starts[fields]
            for line in lines[sizes > _LONGEST_FIELD][:1]:
                raise at_line(path, before + line + 1, f"a field is over {_LONGEST_FIELD} bytes")
            columns.append(_cut(text, starts[fields], sizes))
        yield before + lines + 1, columns
        start, before = end, before + len(counts) - 1


def as_numbers(column: Column) -> Floats:
    """NaN for what is no number. Plain decimals are worked out here, five times as fast."""
    letters = _letters(column)[:, : _MOST_DIGITS + 2].T.copy()
    is_digit, is_point = letters - ord("0") < 10, letters == ord(".")
    whole = np.zeros(len(column), np.int64)
    decimals, points = np.zeros((2, len(column)), np.uint8)
    for value, counts, point in zip(
        (letters - ord("0")) * is_digit, is_digit, is_point, strict=True
    ):
        whole *= counts * np.uint8(9) + 1
        whole += value
        decimals += counts * points
        points += point
    digits, is_negative = is_digit.sum(axis=0, dtype=np.uint8), letters[0] == ord("-")
    is_plain = digits + points + is_negative == np.strings.str_len(column)
    is_plain &= (digits > 0) & (digits <= _MOST_DIGITS) & (points <= 1)
    numbers = _quotient(whole * is_plain, _TENS.take(decimals, mode="clip"))
    numbers[is_negative] *= -1
    try:
        numbers[~is_plain] = column[~is_plain].astype(float)
    except ValueError:
        numbers[~is_plain] = list(map(_number, column[~is_plain]))
    return numbers


def as_strings(column: Column) -> list[str]:
    ended = np.column_stack([_letters(column), np.full(len(column), ord("\n"), np.uint8)])
    return ended.tobytes().replace(b"\0", b"").decode().split("\n")[:-1]


def as_column(texts: Iterable[str]) -> Column:
    return np.array(list(map(str.encode, texts)), "S")


def fingerprints(column: Column) -> Integers:
    """Equal texts get equal numbers, however wide their columns are. Others almost never do."""
    width = -(-column.itemsize // 8)
    words = column.astype(f"S{8 * width}").view(np.int64).reshape(-1, width)
    prints: Integers = words @ _MIXER ** np.arange(width)
    return prints


def stretches(column: Column | Integers) -> list[slice]:
    """Where one value is repeated."""
    edges = (np.flatnonzero(column[1:] != column[:-1]) + 1).tolist()
    return [slice(*ends) for ends in pairwise([0, *edges, len(column)]) if len(column)]


def _quotient(whole: Integers, ten: Floats) -> Floats:
    """Rounded once, as `float` would: Dekker's exact product (1971) gives the remainder."""

    def halves(value: Floats) -> tuple[Floats, Floats]:
        spread = value * (2**27 + 1)
        high = spread - (spread - value)
        return high, value - high

    rounded = whole.astype(float)
    first = rounded / ten
    (a, b), (c, d), product = halves(first), halves(ten), first * ten
    excess = (a * c - product) + a * d + b * c + b * d
    exact: Floats = first + (rounded - product - excess + (whole - rounded.astype(int))) / ten
    return exact


def _cut(text: NDArray[np.uint8], starts: Integers, sizes: Integers) -> Column:
    width = int(sizes.max(initial=1))
    column: Column = np.ndarray(len(text) - width, f"S{width}", text, strides=(1,))[starts]
    _letters(column)[:] *= np.tri(width + 1, width, -1, np.uint8).take(sizes, axis=0)
    return column


def _letters(column: Column) -> NDArray[np.uint8]:
    return np.ascontiguousarray(column).view(np.uint8).reshape(-1, column.itemsize)


def _number(text: bytes) -> float:
    with suppress(ValueError):
        return float(text)
    return np.nan
