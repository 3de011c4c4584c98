"""A fetch as a series of steps, each of which is stored and noted before the next begins."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from priora.documents.document import Dossier
from priora.documents.numbers import identity, office_of
from priora.errors import InputError
from priora.progress import Progress
from priora.readers import Failure, read
from priora.readers.hints import Found
from priora.sources.ops import NEEDS_KEY, OpenPatentServices
from priora.sources.publication_server import PublicationServer
from priora.sources.uspto import OpenDataPortal, WeeklyFile


@dataclass(frozen=True, slots=True)
class Step:
    name: str
    """What it fetches: a number, or a file's name."""
    run: Callable[[], Iterable[Found | Failure]]
    """Gives nothing if the office knows no such thing."""
    is_number: bool = False


class Offices(ExitStack):
    """Each method checks keys and settings at once, and connects only as its steps are taken."""

    def __init__(self, progress: Progress, *, text: bool) -> None:
        super().__init__()
        self._progress, self._wants_text = progress, text
        self._ops = self.enter_context(closing(OpenPatentServices()))
        self._epo = self.enter_context(closing(PublicationServer()))
        self._uspto = self.enter_context(closing(OpenDataPortal()))

    def by_number(self, numbers: list[str]) -> Iterator[Step | Failure]:
        foreign = [each for each in numbers if office_of(each) not in (None, "EP")]
        if foreign and not self._ops.has_key:
            raise InputError(f"only EP numbers need no key. For {foreign[0]}, {NEEDS_KEY}")
        (self._ops if self._ops.has_key else self._epo).require()
        return self._counted("Fetching", [self._number(each, office_of(each)) for each in numbers])

    def by_query(self, query: str) -> Iterator[Step | Failure]:
        if not self._ops.has_key:
            raise InputError(f"a query goes to OPS, which needs a key: {NEEDS_KEY}")
        self._ops.require()

        return self._hits(query)

    def by_date(self, office: str, first: date, last: date, folder: Path) -> Iterator[Step]:
        if office not in ("EP", "US"):
            raise InputError(f"only EP and US can be fetched by date. For {office}, give a query")
        (self._epo if office == "EP" else self._uspto).require()
        return (
            self._european(first, last) if office == "EP" else self._american(first, last, folder)
        )

    def _hits(self, query: str) -> Iterator[Step | Failure]:
        with self._progress.task("Searching OPS and fetching the hits") as advance:
            for hit in self._ops.search(query):
                yield hit if isinstance(hit, Failure) else self._number(hit, hit[:2])
                advance(1)

    def _european(self, first: date, last: date) -> Iterator[Step]:
        for day in self._epo.days(first, last):
            steps = [
                Step(name, partial(self._epo.documents, name)) for name in self._epo.names(day)
            ]
            yield from self._counted(f"Fetching the {len(steps):,} publications of {day}", steps)

    def _american(self, first: date, last: date, folder: Path) -> Iterator[Step]:
        for file in self._uspto.files(first, last):
            yield Step(file.name, partial(self._weekly, file, folder))

    def _weekly(self, file: WeeklyFile, folder: Path) -> Iterator[Found | Failure]:
        with self._progress.task(f"Downloading {file.name}", file.size or None) as advance:
            path = self._uspto.download(file, folder, advance)
        with self._progress.task(f"Reading {file.name}", path.stat().st_size) as advance:
            yield from read([path], advance)
        path.unlink()

    def _number(self, number: str, office: str | None) -> Step:
        return Step(number, partial(self._publications, number) if office else list, is_number=True)

    def _publications(self, number: str) -> list[Found]:
        """From OPS the bibliography. For the text, the EPO's own XML is better than that of OPS."""
        is_european = office_of(number) == "EP" and self._epo.is_allowed
        known = self._ops.bibliographies(number) if self._ops.has_key else []
        if not known:
            return list(self._epo.publications(number)) if is_european else []
        dossiers: list[Found] = []
        for bibliography in known:
            records = [bibliography]
            if self._wants_text and is_european and len(identity(bibliography.id).kind) == 2:
                records += self._epo.publications(bibliography.id)
            if self._wants_text and not any(each.text.claims for each in records):
                records += self._ops.full_text(bibliography.id)
            dossiers.append(Dossier(tuple(records)))
        return dossiers

    def _counted(self, description: str, steps: list[Step]) -> Iterator[Step]:
        with self._progress.task(description, len(steps)) as advance:
            for step in steps:
                yield step
                advance(1)
