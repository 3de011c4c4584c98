from hypothesis import given
from hypothesis import strategies as st

from priora.sources.lists import numbers_in

SPELLINGS = {
    "U.S. Pat. No. 7,654,321": "US7654321",
    "US 2017/0152638 A1": "US20170152638A1",
    "EP 0 712 345 B1": "EP0712345B1",
    "EP1000000": "EP1000000",
    "WO 99/12345": "WO9912345",
    "DE 10 2014 219 223 A1": "DE102014219223A1",
    "KR20150000637 (U)": "KR20150000637U",
    "特開平9-123456": "JPH09123456A",
}


@given(
    st.lists(st.sampled_from(sorted(SPELLINGS)), unique=True),
    st.sampled_from(["\n", "\r\n\r\n", ", ", ",", "; ", "\t", " ", " OR ", "\n- ", "\nD1: "]),
)
def test_any_separator(typed, separator):
    assert numbers_in(separator.join(typed)) == [SPELLINGS[each] for each in typed]


def test_what_is_no_number_is_kept_for_the_report():
    assert numbers_in("see also EP1000000 7,654,321 EP1000000") == [
        "see also",
        "EP1000000",
        "US7654321",
    ]
