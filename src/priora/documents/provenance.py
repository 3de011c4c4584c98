"""Each origin's record is kept as its differences from the document, which are mostly none."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from priora.documents.document import Document
from priora.documents.origins import OWN
from priora.documents.record import to_record

Record = Mapping[str, Any]


def differences(record: Record, origins: Iterable[Document]) -> dict[str, Record]:
    return {
        each.origin: {key: value for key, value in to_record(each).items() if value != record[key]}
        for each in origins
    }


def restored(
    record: Record, found: Mapping[str, Record] | None, convert: Callable[[Record], Document]
) -> list[Document]:
    """The inverse of `differences`. A record of which nothing is known is the user's own."""
    return [
        replace(convert({**record, **changes}), origin=origin)
        for origin, changes in (found or {OWN: {}}).items()
    ]
