"""Rows of Google's `patents-public-data.patents.publications`, as BigQuery exports them to JSON."""

import html
from collections import defaultdict
from collections.abc import Iterator

from priora.documents.dates import PartialDate
from priora.documents.document import Citation, Document, PriorityClaim, Text
from priora.documents.numbers import tidy
from priora.documents.origins import DATABASE
from priora.documents.values import (
    Fields,
    as_date,
    as_id,
    as_label,
    as_labels,
    as_language,
    as_list,
    as_text,
    is_absent,
)
from priora.readers.facts import classes, lenient_date
from priora.readers.prose import described, numbered, split_claims

_PARTS = ("title", "abstract", "claims", "description")


def is_row(record: Fields) -> bool:
    """Its numbers are written as US-7650331-B1."""
    number = record.values.get("publication_number")
    return "id" not in record.values and isinstance(number, str) and number[2:3] == "-"


def from_row(row: Fields) -> Document:
    def each(name: str) -> Iterator[Fields]:
        return (Fields(item) for item in row.get(name, as_list) if not is_absent(item))

    def names(name: str) -> tuple[str, ...]:
        harmonized = tuple(party.get("name", as_label) for party in each(f"{name}_harmonized"))
        return row.get(name, as_labels) or as_labels(harmonized)

    parts: dict[str | None, dict[str, str]] = defaultdict(lambda: dict.fromkeys(_PARTS, ""))
    for part in _PARTS:
        if isinstance(plain := row.values.get(part), str):  # As a query may have named it.
            parts[None][part] = as_text(plain)
        for localized in each(f"{part}_localized"):
            text = html.unescape(localized.get("text", as_text))
            parts[localized.get("language", as_language)][part] = text
    texts = {lang: _text(**found) for lang, found in parts.items()}
    return Document(
        id=tidy(row.get("publication_number", as_id)),
        text=texts.get(None, Text()),
        versions={lang: text for lang, text in texts.items() if lang and text != Text()},
        ipc=classes(symbol.get("code", as_label) for symbol in each("ipc")),
        cpc=classes(symbol.get("code", as_label) for symbol in each("cpc")),
        published=row.get("publication_date", _date),
        filed=row.get("filing_date", _date),
        priority=row.get("priority_date", _date),
        applicants=names("assignee"),
        inventors=names("inventor"),
        family_id=family if (family := row.get("family_id", as_label)) not in ("", "-1") else None,
        # The schema's `type` is the examiner's letter, and its `category` the stage of the search.
        cites=tuple(
            Citation(tidy(number), cited.get("type", as_label) or None)
            for cited in each("citation")
            if (number := cited.get("publication_number", as_label))
        ),
        application_number=row.get("application_number", as_label) or None,
        priority_claims=tuple(
            PriorityClaim(number, lenient_date(claim.get("filing_date", as_label)))
            for claim in each("priority_claim")
            if (number := claim.get("application_number", as_label))
        ),
        origin=f"{DATABASE} bigquery",
    )


def _date(value: object) -> PartialDate | None:
    return None if value in (0, "0") else as_date(value)


def _text(title: str, abstract: str, claims: str, description: str) -> Text:
    body = numbered(description.splitlines())
    return described(title.strip(), abstract.strip(), split_claims(claims), body)
