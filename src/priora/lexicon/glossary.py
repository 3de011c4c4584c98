"""A user's table of terms, as a spreadsheet or an editor saves it."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from priora.documents.languages import language_code
from priora.errors import InputError
from priora.language.languages import PIVOT, known_languages
from priora.lexicon.formats import Article

_ROLES = {"term": "source", "source": "source", "translation": PIVOT, "target": PIVOT}
_OTHER_NAMES = {"englisch": PIVOT, "anglais": PIVOT, "inglés": PIVOT, "英语": PIVOT, "英語": PIVOT}


def read_glossary(path: Path, lang: str) -> Iterator[Article]:
    for line, term, english in read_columns(path, lang):
        glosses = [gloss for piece in english.split(";") if (gloss := piece.strip())]
        if term and not glosses:
            raise InputError(f"line {line}: {term!r} has no translation")
        if term:
            yield Article(term, glosses)


def read_columns(path: Path, lang: str) -> Iterator[tuple[int, str, str]]:
    """Two columns, a term and its English; or any columns under a header that names those two."""
    rows = _rows(path)
    first = next((at for at, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), None)
    header = named_columns(rows[first][1], lang) if first is not None else None
    term, english = header or (0, 1)
    for line, cells in rows[first + 1 :] if header and first is not None else rows:
        if not header and any(cells[2:]):
            raise InputError(f"line {line} has over two columns: add a header such as {lang},en")
        cells += [""] * (max(term, english) + 1 - len(cells))
        yield line, cells[term], cells[english]


def _rows(path: Path) -> list[tuple[int, list[str]]]:
    """Each row that is not empty, with its line. The first line to have a separator sets it."""
    with path.open(encoding="utf-8-sig") as file:
        lines = ["\n" if line.startswith(("#", "sep=")) else line for line in file]
    bare = re.sub(r'"[^"]*"', "", "".join(lines))
    separator = re.search(r"\t|[;,](?!.*\t)", bare)
    table = csv.reader(
        lines, delimiter=separator[0] if separator else ",", skipinitialspace=True, strict=True
    )
    tidied = ((table.line_num, [" ".join(cell.split()) for cell in row]) for row in table)
    return [(line, cells) for line, cells in tidied if any(cells)]


def named_columns(cells: list[str], lang: str) -> tuple[int, int] | None:
    """The places of the term and of the English, if this row is a header."""
    names = [_name(cell) for cell in cells]
    if PIVOT not in names or not any(name not in (None, PIVOT) for name in names):
        return None
    for wanted in (lang, "source"):
        if wanted in names:
            return names.index(wanted), names.index(PIVOT)
    raise InputError(f"the header names no column in {lang}")


def _name(heading: str) -> str | None:
    """The language or role that a heading such as `English term` gives its column."""
    pieces = re.findall(r"\w+", heading.lower())
    for piece in pieces[:2]:
        with suppress(InputError):
            if (code := _OTHER_NAMES.get(piece) or language_code(piece)) in known_languages():
                return code
    return _ROLES.get(pieces[0]) if pieces else None
