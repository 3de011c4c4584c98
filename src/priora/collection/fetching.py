"""Getting documents from the offices' services."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING

from priora.collection.base import Base, several
from priora.documents.values import as_date
from priora.errors import InputError

if TYPE_CHECKING:
    from priora.ingest.fetching import FetchReport

Day = str | int | date


class Fetching(Base):
    def fetch(
        self,
        *numbers: str | Iterable[str],
        query: str | None = None,
        office: str | None = None,
        week: Day | None = None,
        since: Day | None = None,
        until: Day | None = None,
        classes: str | Iterable[str] = (),
        text: bool = True,
        again: bool = False,
        model: str | None = None,
    ) -> FetchReport:
        """Fetches by number, by a CQL query, which is sent to the EPO, or by office and date."""
        from priora.ingest.fetching import Fetch
        from priora.ingest.selection import Selection, wanted_classes
        from priora.sources.lists import numbers_in
        from priora.sources.steps import Offices

        listed = numbers_in("\n".join(str(one) for each in numbers for one in several(each)))
        wanted, span = wanted_classes(classes), _span(week, since, until)
        if [bool(listed), bool(query), bool(office or span)].count(True) != 1:
            raise InputError("give one of these: numbers, a query, or an office with dates")
        with Offices(self._progress, text=text) as offices:
            if listed or query:
                steps = offices.by_query(query) if query else offices.by_number(listed)
            elif office and span:
                steps = offices.by_date(office.upper(), *span, self._store.downloads)
            else:
                raise InputError("give an office (EP or US) and a week or the day to begin with")
            with self._store.writing(create=True) as records:
                self._choose(records, model)
                selection = Selection(wanted, records)
                report = Fetch(records, selection, text=text, again=again).run(steps)
                return replace(report, notes=report.notes + self._catch_up(records))


def _span(week: Day | None, since: Day | None, until: Day | None) -> tuple[date, date] | None:
    within, first, last = map(as_date, (week, since, until))
    if within:
        if first or last or not within.day:
            raise InputError("a week is named by one of its days, and by no other date")
        monday = within.first - timedelta(within.first.weekday())
        return monday, monday + timedelta(6)
    if first is None:
        if last:
            raise InputError("give the day to begin with, too")
        return None
    end = last.last if last else date.today()
    if end < first.first:
        raise InputError(f"the span ends on {end}, before it begins")
    return first.first, end
