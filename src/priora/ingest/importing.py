"""Documents into the records: each is added, merged into the stored one, or found unchanged."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from priora.documents.document import Document
from priora.documents.merge import merge
from priora.documents.numbers import identity
from priora.errors import InputError
from priora.language.identify import document_language
from priora.readers import Failure
from priora.store.records import Records

_DOCUMENTS_A_COMMIT = 2000


@dataclass(frozen=True)
class ImportReport:
    added: int
    updated: int
    unchanged: int
    failed: tuple[Failure, ...]
    notes: tuple[str, ...] = ()


def store_documents(records: Records, arrivals: Iterable[Document | Failure]) -> ImportReport:
    outcomes: Counter[str] = Counter()
    failed = []
    for count, arrival in enumerate(arrivals, 1):
        if isinstance(arrival, Failure):
            failed.append(arrival)
        else:
            try:
                outcomes[_store(records, arrival)] += 1
            except InputError as error:
                failed.append(Failure(arrival.id, str(error)))
        if count % _DOCUMENTS_A_COMMIT == 0:
            records.commit()
    records.commit()
    return ImportReport(
        outcomes["added"], outcomes["updated"], outcomes["unchanged"], tuple(failed)
    )


def _store(records: Records, incoming: Document) -> Literal["added", "updated", "unchanged"]:
    seq = _same_publication(records, incoming.id)
    if seq is None:
        records.insert(_with_language(incoming))
        return "added"
    stored = records.document(seq)
    merged = _with_language(merge(stored, incoming))
    if merged == stored:
        return "unchanged"
    records.delete(seq)
    records.insert(merged)
    return "updated"


def _same_publication(records: Records, number: str) -> int | None:
    """A number without a kind stands for the one stored publication that fits it.

    The reverse does not hold: what is stored without a kind may be the application or the grant,
    and neither may overwrite the other.
    """
    stem, kind = identity(number)
    kinds = records.kinds(stem)
    return records.resolve(number) if kinds and not kind else kinds.get(kind)


def _with_language(document: Document) -> Document:
    if document.lang or not any(document.text.passages()):
        return document
    # The merge folds in a version that turns out to be in the document's own language.
    identified = replace(document, lang=document_language(document))
    return merge(identified, Document(document.id))
