"""Parallel text: a file that the user has, and the versions of one document."""

from collections.abc import Iterator
from pathlib import Path

from priora.documents.document import Document
from priora.errors import InputError
from priora.language.identify import guess_language
from priora.language.languages import PIVOT
from priora.lexicon.alignment import MOST_LINKS, Pair, clauses, links
from priora.lexicon.formats import Article
from priora.lexicon.glossary import named_columns, read_columns


def read_parallel(path: Path, lang: str) -> list[Article]:
    """Two columns, a text and its English, in either order."""
    pairs = [(text, english) for text, english in _rows(path, lang) if text and english]
    if guess_language(" ".join(text for text, _ in pairs[:20])) == ([PIVOT], True):
        pairs = [(text, english) for english, text in pairs]
    if (size := sum(map(links, clauses(pairs, lang)))) > MOST_LINKS:
        raise InputError(
            f"its texts make {size:,} pairs of words, and the limit is {MOST_LINKS:,}: "
            "add it as several files"
        )
    return [Article(text, [english]) for text, english in pairs]


def _rows(path: Path, lang: str) -> list[Pair]:
    """A corpus has a tab in each line, and its quotation marks are text. Else it is a table."""
    lines = list(filter(str.strip, path.read_text("utf-8-sig").split("\n")))
    rows = [[" ".join(cell.split()) for cell in line.split("\t")] for line in lines]
    if {len(row) for row in rows} == {2} and not _is_table(rows, lang):
        return [(one, other) for one, other in rows]
    return [(text, english) for _, text, english in read_columns(path, lang)]


def _is_table(rows: list[list[str]], lang: str) -> bool:
    """It has a header, or all of its cells are quoted."""
    has_header = all(cell.count(" ") < 2 for cell in rows[0]) and named_columns(rows[0], lang)
    return bool(has_header) or all(cell[:1] == cell[-1:] == '"' for row in rows for cell in row)


def versions(document: Document, lang: str) -> Iterator[Pair]:
    """Its title, abstract and claims in this language, each with its English."""
    texts = {document.lang or "": document.text, **document.versions}
    if (own := texts.get(lang)) and (english := texts.get(PIVOT)):
        yield own.title, english.title
        yield own.abstract, english.abstract
        if len(own.claims) == len(english.claims):
            yield from zip(own.claims, english.claims, strict=True)
