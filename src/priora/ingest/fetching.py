"""The steps of a fetch into the records, so that a second run goes on where the first stopped."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from priora.errors import UnavailableError
from priora.ingest.importing import Arrival, ImportReport, store_documents
from priora.ingest.selection import Selection
from priora.readers import Failure
from priora.sources.service import RequestError
from priora.sources.steps import Step
from priora.store.records import Records

_MOST_FAULTS_IN_A_ROW = 10


@dataclass(frozen=True)
class FetchReport(ImportReport):
    unresolved: tuple[str, ...] = ()
    """What is no publication number, or is unknown to the office."""
    stopped: str | None = None
    """Why the rest was not fetched."""
    complete: bool = True


class Fetch:
    def __init__(self, records: Records, selection: Selection, *, text: bool, again: bool) -> None:
        self._records, self._selection, self._again = records, selection, again
        self._manner = " ".join(("text" if text else "bibliography", *selection.classes))
        self._unresolved: list[str] = []
        self._stopped: str | None = None
        self._taken = self._done_before = 0

    def run(self, steps: Iterable[Step | Failure]) -> FetchReport:
        stored = store_documents(self._records, self._selection.of(self._arrivals(steps)))
        notes = list(self._selection.notes)
        if self._done_before:
            notes.append(f"Fetched before, and not again without --again: {self._done_before:,}.")
        elif not (self._taken or self._stopped):
            notes.append("The office has nothing that fits.")
        return FetchReport(
            *(stored.added, stored.updated, stored.unchanged, stored.failed, tuple(notes)),
            unresolved=tuple(self._unresolved),
            stopped=self._stopped,
            complete=not (stored.failed or self._unresolved or self._stopped),
        )

    def _arrivals(self, steps: Iterable[Step | Failure]) -> Iterator[Arrival]:
        faults = 0
        try:
            for step in steps:
                if isinstance(step, Failure):
                    yield step
                    continue
                try:
                    yield from self._take(step)
                    faults = 0
                except RequestError as error:
                    yield Failure(step.name, str(error))
                    if (faults := faults + 1) == _MOST_FAULTS_IN_A_ROW:
                        raise UnavailableError(f"{faults} requests in a row failed") from None
        except (UnavailableError, RequestError) as error:
            self._stopped = str(error)

    def _take(self, step: Step) -> Iterator[Arrival]:
        key = f"{step.name} {self._manner}"
        if not self._again and self._records.has_fetched(key) and self._is_still_held(step):
            self._done_before += 1
            return
        self._taken += 1
        arrived = readable = 0
        for arrival in step.run():
            arrived, readable = arrived + 1, readable + (not isinstance(arrival, Failure))
            yield arrival
        if not arrived:
            self._unresolved.append(step.name)
        elif readable:
            # The consumer has stored each arrival by now, so the note cannot run ahead of them.
            self._records.note_fetched(key)
            self._records.commit()

    def _is_still_held(self, step: Step) -> bool:
        """A number that was removed since is wanted again."""
        may_be_absent = not step.is_number or bool(self._selection.classes)
        return may_be_absent or bool(self._records.fitting(step.name))
