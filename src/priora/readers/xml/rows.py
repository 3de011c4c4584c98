"""The EP full-text TSV: a row for each part and language, whose last cell is a piece of XML."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from lxml import etree

from priora.errors import InputError
from priora.readers.hints import Hints, Item
from priora.readers.streams import Stream, at_line, decoded, split
from priora.readers.xml.epo import FULL_TEXT_ROWS
from priora.readers.xml.files import parse
from priora.readers.xml.front import read_document
from priora.readers.xml.markup import Element

Row = tuple[int, list[bytes]]

_ROW = re.compile(rb"EP\t(?<=[\r\n\xbf]EP\t)")
_COLUMNS = 7
# The rest are a link to the PDF, and the applicant's remarks on amended claims.
_ELEMENTS = {
    b"ABSTR": b"abstract",
    b"DESCR": b"description",
    b"CLAIM": b"claims",
    b"AMEND": b"amended-claims",
    b"SREPT": b"search-report-data",
}


def read_rows(stream: Stream, hints: Hints) -> Iterator[Item]:
    for publication, group in groupby(_rows(stream), _publication):
        rows = list(group)
        yield from (row for row in rows if isinstance(row, InputError))
        if publication:
            try:
                yield _document([row for row in rows if not isinstance(row, InputError)])
            except InputError as error:
                yield error


def _rows(stream: Stream) -> Iterator[Row | InputError]:
    for piece in split(stream, _ROW):
        if isinstance(piece, InputError):
            yield piece
        elif len(cells := piece[1].split(b"\t", _COLUMNS - 1)) == _COLUMNS:
            yield piece[0], cells
        elif cells[0] == b"EP":
            yield at_line(piece[0], f"the row has {len(cells)} of {_COLUMNS} columns")


def _publication(row: Row | InputError) -> list[bytes]:
    return [] if isinstance(row, InputError) else row[1][:3]


def _document(rows: list[Row]) -> Item:
    line, cells = rows[0]
    root = etree.Element("ep-patent-document")
    root.extend(part for row in rows if (part := _part(*row)) is not None)
    try:
        for name, value in zip(("country", "doc-number", "kind", "date-publ"), cells, strict=False):
            root.set(name, decoded(value))
        return read_document(root, FULL_TEXT_ROWS)
    except ValueError as error:
        return at_line(line, error)


def _part(line: int, cells: list[bytes]) -> Element | None:
    lang, part, content = (cell.strip() for cell in cells[4:])
    name = _ELEMENTS.get(part)
    if content.startswith(b'"') and content.endswith(b'"') and b'""' in content:
        content = content[1:-1].replace(b'""', b'"')  # A data frame has quoted it.
    if part == b"TITLE":  # It may be plain text, with a bare ampersand.
        words = html.unescape(re.sub(r"</?[a-z]+/?>", "", decoded(content)))
        name, content = b"invention-title", html.escape(words).encode()
    return parse(b'<%s lang="%s">%s</%s>' % (name, lang, content, name), line) if name else None
