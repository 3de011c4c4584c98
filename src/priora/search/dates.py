"""Which publications are early enough. Priora labels dates; it gives no legal opinion."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from priora.arrays import Integers
from priora.documents.dates import PartialDate
from priora.errors import InputError
from priora.search.results import Label

When = PartialDate | date | str | int
LABELS: tuple[Label | None, ...] = (None, "prior art", "P", "E", "unknown")
_TOO_LATE, _PRIOR_ART, _P, _E, _UNKNOWN = range(len(LABELS))
_DAYS_TO_PUBLICATION = 560
"""An application is published 18 months after its earliest date, or a week or so later."""


@dataclass(frozen=True)
class DateRule:
    """Either one cut-off, or an invention's priority and filing dates."""

    priority: PartialDate
    filed: PartialDate | None = None

    @staticmethod
    def of(
        before: When | None, priority: When | None = None, filed: When | None = None
    ) -> "DateRule | None":
        if before is not None:
            if priority is not None or filed is not None:
                raise InputError(
                    "give either a date to search before, or priority and filing dates"
                )
            return DateRule(_parsed(before))
        dates = [_parsed(when) for when in (priority, filed) if when is not None]
        if dates and dates[0].first > dates[-1].last:
            raise InputError(f"the priority date {dates[0]} is after the filing date {dates[-1]}")
        return DateRule(dates[0], dates[-1]) if dates else None

    def label(self, row: np.void) -> Label | None:
        return LABELS[int(self.standing(np.atleast_1d(row))[0])]

    def standing(self, rows: NDArray[np.void]) -> Integers:
        """Each row's place in `LABELS`: zero for one that is certainly too late."""
        earliest, latest = rows["published"].T
        priority = self.priority.first.toordinal()
        cases = [(earliest == 0, _UNKNOWN), (latest < priority, _PRIOR_ART)]
        if self.filed is None:
            cases.append((earliest < priority, _UNKNOWN))
        else:
            first, last = self.filed.first.toordinal(), self.filed.last.toordinal()
            their_first, their_last = rows["filed"].T
            stated = their_first > 0
            cases += [
                ((earliest >= self.priority.last.toordinal()) & (latest < first), _P),
                (earliest < last, _UNKNOWN),
                (stated & (their_last < first), _E),
                (stated & (their_first < last), _UNKNOWN),
                (~stated & (earliest < last + _DAYS_TO_PUBLICATION), _UNKNOWN),
            ]
        conditions, standings = zip(*cases, strict=True)
        chosen: Integers = np.select(conditions, standings, _TOO_LATE)
        return chosen


def _parsed(when: When) -> PartialDate:
    return when if isinstance(when, PartialDate) else PartialDate.parse(str(when))
