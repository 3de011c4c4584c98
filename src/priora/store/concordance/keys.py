"""A document's numbers, classes and the like, as entries of the same vocabulary as its words."""

import re
from collections.abc import Iterator
from typing import Literal

from priora.documents.document import Document
from priora.documents.families import invention
from priora.documents.numbers import identity, office_of, tidy
from priora.documents.typed import fold

Kind = Literal[
    "publication",
    "stem",
    "application",
    "priority",
    "cites",
    "cited invention",
    "ipc",
    "cpc",
    "class",
    "applicant",
    "year",
    "office",
    "language",
    "version",
]


def key(kind: Kind, value: str = "") -> str:
    """It begins with a character that sorts before all words, and stands in none."""
    return f"!{kind}:{fold(value)}"


def bare_filing(number: str) -> str:
    """An application's number, or a pattern of them, without punctuation and check digit."""
    return re.sub(r"\.[\dX]$|[^\w*?#]", "", fold(number))


def keys_of(document: Document) -> list[str]:
    return sorted({key(kind, value) for kind, value in _facts(document) if value})


def _facts(document: Document) -> Iterator[tuple[Kind, str | None]]:
    yield "publication", document.id
    yield "stem", identity(document.id).stem
    yield "office", office_of(document.id)
    yield "language", document.lang
    yield "year", f"{document.published.year:04}" if document.published else None
    yield "application", bare_filing(document.application_number or "")
    yield from (("priority", bare_filing(claim.id)) for claim in document.priority_claims)
    yield from (("version", lang) for lang in document.versions)
    yield from (("applicant", name) for name in document.applicants)
    yield from (("ipc", symbol.replace(" ", "")) for symbol in document.ipc)
    yield from (("cpc", symbol.replace(" ", "")) for symbol in document.cpc)
    yield from (("class", symbol[:4]) for symbol in (*document.ipc, *document.cpc))
    for citation in document.cites:
        yield "cites", tidy(citation.id)
        yield "cited invention", invention(citation.id)
