from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora.documents.dates import PartialDate
from priora.errors import InputError

SPELLINGS = {
    "2001-01-03": [
        *("20010103", "2001/1/3", "2001.01.03", "03.01.2001", "3. 1. 2001", " 2001-01-03 "),
        *("2001-01-03T23:59:59.5+09:00", "2001-01-03 00:00:00", "20010103T120000Z"),
        *("3 January 2001", "Jan. 3, 2001", "03-JAN-2001", "3rd of January, 2001", "2001 Jan 3"),
        *("2001年1月3日", "２００１年１月３日", "平成13年1月3日", "H13.1.3", "2001년 1월 3일"),
    ],
    "2008-12-25": ["25/12/2008", "12/25/2008", "25-12-2008", "12/25/2008 1:30 PM"],
    "2008-05-05": ["05/05/2008"],
    "2019-05-01": ["令和元年5月1日"],
    "2010-03": ["20100300", "201003", "2010-03-00", "03/2010", "March 2010", "2010年3月"],
    "1988": ["1988", "19880000", "昭和63年"],
}


@pytest.mark.parametrize(
    ("typed", "iso"), [(typed, iso) for iso, forms in SPELLINGS.items() for typed in forms]
)
def test_spellings(typed, iso):
    assert str(PartialDate.parse(typed)) == iso


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2021-02-30", "2021-02 has 28 days"),
        ("2021-13-01", "no month 13"),
        ("20210005", "no month 0"),
        ("13/13/2008", "no month 13"),
        ("07/01/2008", "ambiguous: write 2008-01-07 or 2008-07-01"),
        ("0000", "the year must be"),
        ("25/12/08", "not a date"),
        ("Smarch 2001", "not a date"),
        ("", "not a date"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        PartialDate.parse(typed)


def test_a_partial_date_is_an_interval():
    assert (PartialDate(2020).first, PartialDate(2020).last) == (
        date(2020, 1, 1),
        date(2020, 12, 31),
    )
    assert PartialDate(2020, 2).last == date(2020, 2, 29)


@given(
    st.dates(date(1790, 1, 1), date(2100, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%d.%m.%Y", "%d %B %Y", "%b %d, %Y", "%Y年%m月%d日"]),
)
def test_any_day(day, layout):
    parsed = PartialDate.parse(day.strftime(layout))
    assert parsed.first == parsed.last == day


@given(st.text("0123456789-/. 年月H元", max_size=12))
def test_anything_is_a_date_or_is_refused(text):
    try:
        parsed = PartialDate.parse(text)
    except InputError as error:
        assert repr(text) in str(error)
    else:
        assert PartialDate.parse(str(parsed)) == parsed
