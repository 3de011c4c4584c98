"""A table of publications or of class titles, wherever on its sheet it begins."""

import reprlib
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from priora.errors import InputError
from priora.readers.hints import Hints, Item
from priora.readers.tables.dates import DateColumns, UnsettledError
from priora.readers.tables.headers import Header, Row, header_of
from priora.readers.tables.rows import RowReader
from priora.readers.tables.titles import TitleList

Rows = Callable[[], Iterator[Row]]
"""Gives the rows from the top, as often as it is called."""

_ROWS_ABOVE = 50
"""How far down the header may stand."""


def top(rows: Iterable[Row]) -> list[list[str]]:
    return [cells if isinstance(cells, list) else [] for _, cells in islice(rows, _ROWS_ABOVE)]


def best_header(rows: list[list[str]], hints: Hints) -> Header:
    headers = (header_of(cells, hints.columns) for cells in rows or [[]])
    return max(headers, key=lambda header: (header.is_usable, len(header.places)))


def read_table(rows: Rows, hints: Hints) -> Iterator[Item]:
    first = top(rows())
    header = best_header(first, hints)
    if titles := TitleList.of(first, header):
        return titles.read(rows(), hints)
    if missing := [name for f, name in hints.columns.items() if (f, None) not in header.places]:
        raise InputError(f"the table has no column {missing[0]!r}. {_columns(first)}")
    if not header.is_usable:
        lacking = "but the numbers" if ("id", None) in header.places else "of publication numbers"
        raise InputError(
            f"no column {lacking} was recognised in this table. {_columns(first)}. Name them as in "
            "--map id='Our number' --map title=Subject"
        )
    skipped = first.index(list(header.cells)) + 1
    return _publications(lambda: islice(rows(), skipped, None), header, hints)


def _columns(rows: list[list[str]]) -> str:
    widest = max(rows, key=lambda cells: sum(map(bool, cells)), default=[])
    return f"Its columns are {', '.join(map(reprlib.repr, filter(None, widest[:30])))}"


def _publications(rows: Rows, header: Header, hints: Hints) -> Iterator[Item]:
    reader = RowReader(header, DateColumns(hints.date_order))
    widths: list[int] = []
    last = ""
    for place, cells in rows():
        if isinstance(cells, list) and not reader.is_remark(cells):
            reader.learn(cells)
            widths, last = [min(widths, default=len(header.cells)), len(cells)], place
    if not last:
        yield InputError("the table has a header and no rows")
    unsettled: list[str] = []
    for place, cells in rows():
        try:
            if isinstance(cells, InputError):
                raise cells
            if reader.is_remark(cells):
                continue
            if any(map(str.strip, cells[len(header.cells) :])):
                raise InputError("the row has more cells than the header: is a quote missing?")
            if place == last and len(cells) < widths[0] - 1 and widths[0] == len(header.cells):
                raise InputError("the last row is cut short")
            yield reader.document(cells)
        except UnsettledError as error:
            unsettled.append(f"{place}: {error}" if not unsettled else "")
        except InputError as error:
            yield InputError(f"{place}: {error}")
    if unsettled:
        yield InputError(f"{unsettled[0]}. Rows left out for this: {len(unsettled):,}")
