"""The latest record from each origin of one publication."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from priora.documents.document import Document, Text
from priora.documents.merge import TEXT_FIELDS, merge
from priora.documents.numbers import identity
from priora.documents.origins import FORMAT_1, is_first_hand, rank

Identify = Callable[[Text, str | None], str]
"""The language of a text: the expected one, if any, unless the text is plainly in another."""


def revised(
    known: Iterable[Document], arriving: Iterable[Document], identify: Identify
) -> list[Document]:
    """The latest record of each origin, the most trusted first."""
    latest = {record.origin: record for record in known}
    for new in arriving:
        old = latest.get(new.origin)
        latest[new.origin] = _next_edition(old, new, identify) if old else new
        # Format 1 does not say who gave a record, so the user and the office both revise it.
        if FORMAT_1 in latest and new.origin != FORMAT_1 and is_first_hand(new.origin):
            rest = _next_edition(latest.pop(FORMAT_1), new, identify)
            if rest != latest[new.origin]:
                latest[FORMAT_1] = rest
    return [latest[origin] for origin in sorted(latest, key=rank)]


def fullest_id(records: list[Document]) -> str:
    return next((each.id for each in records if identity(each.id).kind), records[0].id)


def _next_edition(old: Document, new: Document, identify: Identify) -> Document:
    if new.lang and not old.lang and _disagree(old.text, new.text):
        old = replace(old, lang=identify(old.text, None))  # The new may be a translation.
    return replace(merge(old, new), id=fullest_id([old, new]))


def _disagree(old: Text, new: Text) -> bool:
    pairs = ((getattr(old, name), getattr(new, name)) for name in TEXT_FIELDS)
    return any(before and after and before != after for before, after in pairs)
