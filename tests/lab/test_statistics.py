import numpy as np
import pytest
from scipy import stats

from priora import lab
from priora.lab.significance import holm

A, B = np.random.default_rng(3).random((2, 12)) + np.array([[0.15], [0]])


@pytest.mark.parametrize("test", ["bootstrap", "randomisation", "t"])
def test_a_system_does_not_differ_from_its_copy(test):
    assert lab.p_values([lab.Score.mean_of(A)] * 2, test).tolist() == [[1, 1], [1, 1]]


def test_paired_tests_against_scipy():
    scores = [lab.Score.mean_of(A), lab.Score.mean_of(B)]
    assert lab.p_values(scores, "t")[0, 1] == pytest.approx(stats.ttest_rel(A, B).pvalue)
    exact = stats.permutation_test([A - B], np.mean, permutation_type="samples").pvalue
    assert lab.p_values(scores)[1, 0] == pytest.approx(exact, abs=0.015)


def test_holm():
    table = np.array([[1, 0.04, 0.01], [0.04, 1, 0.03], [0.01, 0.03, 1]])
    assert holm(table)[np.triu_indices(3, 1)] == pytest.approx([0.06, 0.03, 0.06])


def test_correlation_leaves_out_what_is_unrated():
    found = lab.correlate([1, 2, 3, 4, 5], [1, 3, 2, np.nan, 9])
    assert (found.pairs, found.spearman, found.kendall) == pytest.approx((4, 0.8, 2 / 3))
    assert lab.correlate([1, 2, 3], [5, 5, 5]) == lab.Correlation(3)
    assert lab.correlate([], []) == lab.Correlation(0)
