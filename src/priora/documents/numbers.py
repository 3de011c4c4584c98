"""Publication numbers, however they are spelled. What is no patent number is left alone."""

import re
from functools import lru_cache
from typing import NamedTuple

from priora.documents.offices import OFFICES, Written, reading
from priora.documents.typed import fold

_COMPACT = re.compile(r"([A-Z]{2})([A-Z]{0,2})([0-9]+)([A-Z][0-9]?)?")
_SPACED = re.compile(
    r"(?P<office>[A-Z]{2})"
    r"(?:[- ](?P<early_kind>[ABCETUY][0-9]?)(?=[- ]))?"  # EP-A-0 712 345
    r"[-_ ]*(?P<series>DES|[A-Z]{0,2})[-_. ]*"
    r"(?P<digits>[0-9]+(?:(?:[-/,' ]+|\.(?=[0-9]{3}))[0-9]+)*)"
    r"(?P<check_digit>\.[0-9X])?"
    r"(?:[-_. ]*\(?(?P<kind>[A-Z][0-9]?)\)?)?\.?"
)
_WITHOUT_WORDS = re.compile(r"[A-Z]{2} ?[0-9][-/0-9]*(?:[A-Z][0-9]?)?")
_US_APPLICATION = re.compile(r"[0-9]{2}/.*")

# Spellings that name their office in words, or only by their shape.
_PHRASES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:U\. ?S\.?|UNITED STATES)", "US"),
        (r"^EUROPEAN\b", "EP"),
        (r"(?<=^[A-Z]{2})(?: ?(?:PATENT|PAT|APPL?(?:ICATION)?|PUBL?(?:ICATION)?|NO|#)\.?)+ ?", " "),
        (r"^(?=(?:\d\d?,|D ?)\d{3},\d{3}(?!\d)|(?:RE|PP|DES)\.? ?\d\d\d?,\d)", "US "),
        (r"^(?=20\d\d/\d{7}(?!\d))", "US "),
        (r"^(?=[12]0-(?:\d{4}-)?\d{7}(?!\d))", "KR "),
        (r"(?<=\d) ?号?(?:公報)?$", ""),
        (r"^特[開表]", "JP-A-"),
        (r"^(?:特公|特許第?)", "JP-B-"),
        (r"^(?:実開|実登|実用新案登録|登録実用新案)第?", "JP-U-"),
        (r"^実公", "JP-Y-"),
        (r"^再公?表(?:特許)?(?:WO)?", "JP-A1-WO"),
        (r"(?<=^JP)(.*?)(?:平成?|HEI)", r"\1H"),
        (r"(?<=^JP)(.*?)(?:昭和?|SHO)", r"\1S"),
    )
)

# Short ids such as `de-17` or `EP-100` are people's own labels far more often than old patents.
_FEWEST_DIGITS = 6
_FEWEST_DIGITS_WITH_LETTERS = 4
_LONGEST_SPELLING = 80
# So are these beginnings, unless a kind follows: `id_0001234`, `No 123456`, `de-000017`.
_LABEL = re.compile(r"(?i:ID|NO)|(?!us|ep|wo)[a-z]{2}[-_]")


class Identity(NamedTuple):
    """What all spellings of one publication share. The kind is "" where none was given."""

    stem: str
    kind: str


def tidy(text: str) -> str:
    """The id of a publication: office, number and kind, as in `US8672134B2`."""
    return _read(text)[0]


def identity(text: str) -> Identity:
    """The key under which a publication is found, whatever the spelling."""
    return _read(text)[1]


def office_of(text: str) -> str | None:
    """The office that published this number, or None if it is no publication's number."""
    return _read(text)[2]


@lru_cache(maxsize=1 << 12)
def _read(text: str) -> tuple[str, Identity, str | None]:
    number = _take_apart(text)
    if number and number.office in OFFICES and (read := reading(number)):
        printed = number.office + read.printed + number.kind
        if printed == text or not _may_be_label(text, number):
            office = number.office if number.kind or len(number.digits) > 3 else None
            return printed, Identity(number.office + read.common, read.kind), office
    return text, Identity(text, ""), None


def _may_be_label(text: str, number: Written) -> bool:
    if not number.digits.strip("0") or (not number.kind and _LABEL.match(text)):
        return True
    lettered = number.kind or (number.series and number.office in ("US", "JP"))
    return len(number.digits) < (_FEWEST_DIGITS_WITH_LETTERS if lettered else _FEWEST_DIGITS)


def _take_apart(text: str) -> Written | None:
    if len(text) > _LONGEST_SPELLING:
        return None
    if compact := _COMPACT.fullmatch(text):
        office, series, digits, kind = compact.groups("")
        return Written(office, series, [digits], kind)
    plain = text
    if not _WITHOUT_WORDS.fullmatch(text):
        plain = fold(text)
        for phrase, replacement in _PHRASES:
            plain = phrase.sub(replacement, plain)
    match = _SPACED.fullmatch(plain)
    if match is None:
        return None
    office, series, digits = match["office"], match["series"], match["digits"]
    # A check digit marks an application. Only Germany publishes under the same number.
    if match["check_digit"] and office != "DE":
        return None
    if office == "US" and _US_APPLICATION.fullmatch(digits):
        return None
    kind = match["kind"] or match["early_kind"] or ""
    return Written(office, series, re.findall("[0-9]+", digits), kind)
