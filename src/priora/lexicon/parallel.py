"""Parallel text: a file that the user has, and the versions of one document."""

from collections.abc import Iterator
from pathlib import Path

from priora.documents.document import Document
from priora.errors import InputError
from priora.language.identify import guess_language
from priora.language.languages import PIVOT
from priora.lexicon.alignment import MOST_LINKS, Pair, clauses, links
from priora.lexicon.formats import Article
from priora.lexicon.glossary import read_columns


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
    if all(line.count("\t") == 1 for line in lines):
        return [(one.strip(), other.strip()) for one, other in (line.split("\t") for line in lines)]
    return [(text, english) for _, text, english in read_columns(path, lang)]


def versions(document: Document, lang: str) -> Iterator[Pair]:
    """Its title, abstract and claims in this language, each with its English."""
    texts = {document.lang or "": document.text, **document.versions}
    if (own := texts.get(lang)) and (english := texts.get(PIVOT)):
        yield own.title, english.title
        yield own.abstract, english.abstract
        if len(own.claims) == len(english.claims):
            yield from zip(own.claims, english.claims, strict=True)
