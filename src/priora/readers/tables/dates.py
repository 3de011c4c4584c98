"""Dates in a table, where the other rows can settle what one cell leaves open."""

import re
from collections import defaultdict
from datetime import date, timedelta

from priora.documents.dates import PartialDate
from priora.documents.typed import fold
from priora.errors import InputError
from priora.readers.hints import DateOrder

_DAY_AND_MONTH = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?:,? \d\d?:.*)?")
_NAMED_MONTH = re.compile(r"(\d\d?[- ][A-Z]{3,9}[- ])(\d\d)")
_NUMBER = re.compile(r"\d\d(?:[. ']\d{3}){2}|\d[\d,]*(?:\.0+)?|\d\.\d+E\+?0?7")
_THOUSANDS = re.compile(r"[, ']|(?<=\d\d)\.(?=\d{3}\.)|(?<=\.\d{3})\.")
_SERIAL_EPOCH = date(1899, 12, 30)
_SERIALS = range(3000, 80000)
"""Days since the epoch, as a spreadsheet counts them: from 1908, and too many for a year."""


class UnsettledError(InputError):
    """Nothing says which of two numbers is the month."""


class DateColumns:
    """Is shown every date first, and can then read each."""

    def __init__(self, stated: DateOrder | None) -> None:
        self._stated = stated
        self._orders: dict[int, set[DateOrder]] = defaultdict(set)

    def see(self, column: int, text: str) -> None:
        if match := _DAY_AND_MONTH.fullmatch(fold(text)):
            first, second = int(match[1]), int(match[3])
            if min(first, second) <= 12 < max(first, second):
                self._orders[column].add("dmy" if first > 12 else "mdy")

    def read(self, column: int, text: str, latest_year: int) -> PartialDate:
        """A year of two digits is the last such year up to `latest_year`."""

        def in_full(year: str) -> int:
            return int(year) if len(year) == 4 else latest_year - (latest_year - int(year)) % 100

        plain = fold(text)
        if _NUMBER.fullmatch(plain):
            number = int(float(_THOUSANDS.sub("", plain)))
            plain = str(_SERIAL_EPOCH + timedelta(number) if number in _SERIALS else number)
        elif match := _NAMED_MONTH.fullmatch(plain):
            plain = f"{match[1]}{in_full(match[2])}"
        elif match := _DAY_AND_MONTH.fullmatch(plain):
            day, month = int(match[1]), int(match[3])
            is_open = day != month and max(day, month) <= 12
            if month > 12 or (is_open and self._order(column, text, match[2]) == "mdy"):
                day, month = month, day
            plain = f"{in_full(match[4])}-{month:02}-{day:02}"
        return PartialDate.parse(plain)

    def _order(self, column: int, text: str, separator: str) -> DateOrder:
        if self._stated:
            return self._stated
        seen = self._orders[column] or set().union(*self._orders.values())
        if len(seen) == 1:
            return next(iter(seen))
        if separator == "." and not seen:
            return "dmy"
        evidence = "the table has dates in both orders" if seen else "no date in the table says"
        raise UnsettledError(
            f"the date {text!r} is ambiguous: the day or the month may come first, and "
            f"{evidence}. Give --date-order dmy or --date-order mdy"
        )
