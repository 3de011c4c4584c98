"""The EP full-text TSV: a row for each part and language, whose last cell is a piece of XML."""

import csv
import html
import io
import re
from collections.abc import Iterator
from itertools import groupby

from lxml import etree

from priora.documents.typed import fold
from priora.errors import InputError
from priora.readers.encodings import decoded
from priora.readers.hints import Hints, Item
from priora.readers.limits import LARGEST_RECORD
from priora.readers.streams import Stream, at_line, split
from priora.readers.xml.epo import FULL_TEXT_ROWS
from priora.readers.xml.files import parse
from priora.readers.xml.front import read_document
from priora.readers.xml.markup import Element

Row = tuple[int, list[str]]

# A spreadsheet or a data frame may have saved it again, with quotes and another separator.
_START = re.compile(r'"?[Ee][Pp][" ]*([\t,;|])[" ]*\d')
_ROW = rb"""(?=(?:\xef\xbb\xbf)?[" ]{0,4}[Ee][Pp][" ]{0,4}[\t,;|])"""
_COLUMNS = 7
# The rest are a link to the PDF, and the applicant's remarks on amended claims.
_ELEMENTS = {
    "ABSTR": "abstract",
    "DESCR": "description",
    "CLAIM": "claims",
    "AMEND": "amended-claims",
    "SREPT": "search-report-data",
}


def read_rows(stream: Stream, hints: Hints) -> Iterator[Item]:
    for publication, group in groupby(_rows(stream, hints), _publication):
        rows = list(group)
        yield from (row for row in rows if isinstance(row, InputError))
        if publication:
            try:
                yield _document([row for row in rows if not isinstance(row, InputError)])
            except InputError as error:
                yield error


def _rows(stream: Stream, hints: Hints) -> Iterator[Row | InputError]:
    csv.field_size_limit(LARGEST_RECORD)
    # One line end is found several times quicker than either of two.
    line_end = b"\n" if b"\n" in (head := stream.peek()) or b"\r" not in head else b"\r"
    for piece in split(stream, re.compile(line_end + _ROW)):
        if isinstance(piece, InputError):
            yield piece
        elif start := _START.match(text := decoded(piece[1], hints.encoding).rstrip("\r\n")):
            *labels, content = _cells(text, start[1])
            if len(labels) == _COLUMNS - 1:
                yield piece[0], [*map(fold, labels), content]
            else:
                yield at_line(piece[0], f"the row has {len(labels) + 1} of {_COLUMNS} columns")


def _cells(row: str, separator: str) -> list[str]:
    """The EPO escapes nothing, so its last cell may begin with a quote that is part of the text."""
    cells = row.split(separator, _COLUMNS - 1)
    is_quoted = cells[-1].startswith('"') and (separator != "\t" or '""' in cells[-1])
    if is_quoted or row.startswith('"'):
        return next(csv.reader(io.StringIO(row, None), delimiter=separator))[:_COLUMNS]
    return cells


def _publication(row: Row | InputError) -> list[str]:
    return [] if isinstance(row, InputError) else row[1][:3]


def _document(rows: list[Row]) -> Item:
    line, cells = rows[0]
    root = etree.Element("ep-patent-document")
    root.extend(part for row in rows if (part := _part(*row)) is not None)
    try:
        for name, value in zip(("country", "doc-number", "kind", "date-publ"), cells, strict=False):
            root.set(name, value)
        return read_document(root, FULL_TEXT_ROWS)
    except ValueError as error:
        return at_line(line, error)


def _part(line: int, cells: list[str]) -> Element | None:
    lang, part, content = cells[4:]
    name = _ELEMENTS.get(part)
    if part == "TITLE":  # It may be plain text, with a bare ampersand.
        words = html.unescape(re.sub(r"</?[a-z]+/?>", "", content))
        name, content = "invention-title", html.escape(words)
    return parse(f'<{name} lang="{lang}">{content}</{name}>'.encode(), line) if name else None
