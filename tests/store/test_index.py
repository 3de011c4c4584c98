import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora.bags import Bags, term_hash
from priora.store.index import Index
from priora.store.segment import ROW, Segment

TERMS = ["valv", "seat", "pump", "de:ventil", "rotor"]
BAG = st.dictionaries(st.sampled_from(TERMS), st.sampled_from([0.25, 1.0, 3.0]), min_size=1)


def segment(bags, first_seq):
    rows = np.zeros(len(bags), ROW)
    rows["seq"] = np.arange(len(bags)) + first_seq
    rows["length"] = [len(bag) for bag in bags]
    vectors = rows["seq"][:, None] * np.ones(2)
    outlines = [np.full(seq % 3, seq, np.int32) for seq in rows["seq"]]
    sketches = [bytes([seq] * (seq % 2)) for seq in rows["seq"]]
    return Segment.of(rows, Bags.of(bags), vectors, vectors[:, :0], outlines, sketches)


def scores(index):
    terms = np.array([term_hash(term) for term in TERMS])
    return index.bm25(terms, index.rarity(terms), 1.2)


def textbook(bags):
    usual = sum(map(len, bags)) / len(bags)
    for bag in bags:
        score = 0
        for term, count in bag.items():
            spread = sum(min(1, other.get(term, 0)) for other in bags)
            rarity = math.log(1 + (len(bags) - spread + 0.5) / (spread + 0.5))
            score += rarity * count / (count + 1.2 * (0.1 + 0.9 * len(bag) / usual))
        yield score


@given(st.lists(BAG, min_size=1, max_size=5), st.lists(BAG, min_size=1, max_size=5))
def test_bm25_is_the_textbook_formula_however_the_rows_are_split(first, second):
    index = Index([segment(first, 1), segment(second, 10)], [])
    assert scores(index) == pytest.approx(list(textbook(first + second)), rel=1e-4)


@given(st.lists(BAG, min_size=2, max_size=5), st.lists(BAG, min_size=1, max_size=5))
def test_a_merge_keeps_all_but_the_dead_rows(first, second):
    merged = Index([Segment.merged([segment(first, 1), segment(second, 10)], dead=[1])], [])
    apart = Index([segment(first[1:], 2), segment(second, 10)], [])
    assert np.array_equal(merged.rows, apart.rows)
    assert scores(merged) == pytest.approx(scores(apart))
    assert np.array_equal(*(index.cosines("learned", np.ones(2)) for index in (merged, apart)))
    for row in range(len(apart.rows)):
        assert np.array_equal(merged.outline(row), apart.outline(row))
        assert merged.sketch(row) == apart.sketch(row)
