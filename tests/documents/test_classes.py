import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora.documents.classes import class_order, tidy_class
from priora.errors import InputError


@pytest.mark.parametrize(
    "typed",
    [
        *("H01M 10/0525", "h01m10/0525", "H01M 010/0525 (2010.01)", "H01M0010052500"),
        *("Ｈ０１Ｍ　１０／０５２５", "H01M  10/0525      20100101AFI20191003BHEP  "),
    ],
)
def test_spellings(typed):
    assert tidy_class(typed) == "H01M 10/0525"


def test_symbols_above_the_subgroup():
    assert [tidy_class(s) for s in ("h01", "H01M/", "H01M 10")] == ["H01", "H01M", "H01M 10/00"]


@pytest.mark.parametrize("typed", ["", "battery", "429/231", "Z01M 10/05", "H01M 10/05 H01M 4/13"])
def test_anything_else_is_refused(typed):
    with pytest.raises(InputError, match="not an IPC or CPC class"):
        tidy_class(typed)


def test_subgroups_sort_as_decimals():
    ordered = ["H01M", "H01M 4/13", "H01M 10/05", "H01M 10/0525", "H01M 10/06", "H01M 10/36"]
    backwards = ordered[::-1]
    assert sorted(backwards, key=class_order) == ordered


@given(
    st.from_regex(r"[A-HY][0-9]{2}[A-Z]", fullmatch=True),
    st.integers(1, 9999),
    st.from_regex(r"[0-9]{2}([0-9]{0,3}[1-9])?", fullmatch=True),
)
def test_any_symbol(subclass, group, subgroup):
    usual = f"{subclass} {group}/{subgroup}"
    padded = f"{subclass}{group:04}{subgroup:0<6}"
    assert {tidy_class(s) for s in (usual, padded, usual.lower().replace(" ", ""))} == {usual}
