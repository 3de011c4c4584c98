import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from priora.arrays import find, largest


@given(st.integers(1, 700), st.integers(0, 9), st.integers(0, 99))
def test_largest_agrees_with_a_full_sort(width, count, seed):
    values = np.random.default_rng(seed).integers(0, 500, (3, width)).astype(np.float32)
    found = np.take_along_axis(values, largest(values, count), 1)
    assert np.array_equal(found, -np.sort(-values)[:, :count])


@given(st.lists(st.integers(-9, 9)), st.sets(st.integers(-9, 9)))
def test_find_pairs_the_values_that_both_hold(wanted, held):
    ordered = sorted(held)
    found, places = find(np.array(wanted, int), np.array(ordered, int))
    expected = [(at, ordered.index(value)) for at, value in enumerate(wanted) if value in held]
    assert list(zip(found, places, strict=True)) == expected
