import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora.documents.numbers import Identity, identity, tidy


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("7,654,321", "US7654321"),
        ("US 7654321 B2", "US7654321B2"),
        ("us7654321b2", "US7654321B2"),
        ("US07654321", "US7654321"),
        ("U.S. Pat. No. 7,654,321", "US7654321"),
        ("US Patent 10,333,749 (B2)", "US10333749B2"),
        ("US-A- 4 710 026", "US4710026A"),
        ("USD0701016S1", "USD701016S1"),
        ("US D612,345 S", "USD612345S"),
        ("D612,345", "USD612345"),
        ("Des. 612,345", "USD612345"),
        ("RE33,590", "USRE33590"),
        ("US PP12,345 P2", "USPP12345P2"),
        ("US 2017/0152638 A1", "US20170152638A1"),
        ("2017/0152638", "US20170152638"),
        ("US2017152638A1", "US20170152638A1"),
        ("EP 0 712 345 B1", "EP0712345B1"),
        ("EP712345", "EP0712345"),
        ("EP-0712345-B1", "EP0712345B1"),
        ("EP\u00a00712345\u2011B1", "EP0712345B1"),
        ("EP-A- 0 460 575", "EP0460575A"),
        ("WO 99/12345", "WO9912345"),
        ("WO2003/045678", "WO2003045678"),
        ("WO-A-95/34526", "WO9534526A"),
        ("特開平9-123456", "JPH09123456A"),
        ("特開平９－１２３４５６号公報", "JPH09123456A"),
        ("特開昭63-1234", "JPS631234A"),
        ("特開2017-25737", "JP2017025737A"),
        ("JP-A-9-123456", "JPH09123456A"),
        ("JP H09-123456 A", "JPH09123456A"),
        ("特許第3456789号", "JP3456789B"),
        ("実用新案登録第3214781号", "JP3214781U"),
        ("再表2019/123512", "JPWO2019123512A1"),
        ("CN 101234567 A", "CN101234567A"),
        ("10-2015-0012345", "KR1020150012345"),
        ("KR 10-1803492 B1", "KR101803492B1"),
        ("DE 199 12 345 A1", "DE19912345A1"),
        ("DE000019912345A1", "DE19912345A1"),
        ("DE 199 12 345.2", "DE19912345"),
        ("DE 10 2015 110 049 A1", "DE102015110049A1"),
        ("EA 032663 B1", "EA032663B1"),
    ],
)
def test_spellings_give_the_id(typed, expected):
    assert tidy(typed) == expected
    assert identity(typed) == identity(expected)


@pytest.mark.parametrize(
    "spellings",
    [
        ("WO 99/12345", "WO1999012345", "WO9912345", "WO 1999/12345"),
        ("WO2003/045678", "WO03/045678", "WO0345678"),
        ("10-2015-0012345", "KR1020150012345A", "KR20150012345A"),
        ("20-2013-0001087", "KR20130001087U"),
        ("KR100295225B1", "KR0295225B1"),
        ("特開平9-12345", "JPH0912345A", "JPH09012345A", "JP1997012345A", "JP09012345A"),
        ("特許第3456789号", "JP3456789B2", "JP3456789B1"),
        ("USR41552", "US RE41,552"),
        ("USD701016S", "USD0701016S1"),
    ],
)
def test_one_publication_has_one_identity(spellings):
    assert len({identity(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("USD612345", "US612345"),
        ("12/345,678", "US12345678"),
        ("US 12/345,678", "US12345678"),
        ("EP00712345", "EP0712345"),
        ("特開平9-123456", "特公平9-123456"),
        ("特許第3214781号", "JP3214781U"),
        ("10-2015-0012345", "20-2015-0012345"),
    ],
)
def test_look_alikes_stay_apart(one, other):
    assert identity(one) != identity(other)


@pytest.mark.parametrize(
    "text",
    [
        *("EP-0", "EP-1000", "doc 7", "p12", "de-17", "xq-1234567", "7654321", "1,000", ""),
        *("12/345,678", "US 12/345,678", "EP 96939832", "EP96939832.0", "特願平9-123456"),
        *("ZL200810123456.7", "CN200810123456.7", "PCT/US2021/013511", "10.1000/182"),
        *("en-2020-01-15", "de-doc-123456", "no 123456", "id_0001234", "it-000123"),
    ],
)
def test_what_is_no_publication_stays_as_given(text):
    assert tidy(text) == text
    assert identity(text) == Identity(text, "")


@given(st.integers(1_000_000, 12_999_999), st.sampled_from(["", "A", "B1", "B2"]))
def test_any_us_grant(number, kind):
    for typed in (f"{number:,} {kind}", f"US{number:08}{kind}", f"U.S. Pat. No. {number:,} {kind}"):
        assert identity(typed) == (f"US{number}", kind)


@given(
    st.from_regex(
        r"(US|EP|WO|JP|KR|DE|GB)[- ]?(D|H|S|WO)?[0-9]{1,7}[-/ ]?[0-9]{1,7} ?([ABU][12]?)?",
        fullmatch=True,
    )
    | st.text()
)
def test_an_id_is_stable_and_names_the_same_publication(text):
    assert tidy(tidy(text)) == tidy(text)
    assert identity(tidy(text)) == identity(text)
