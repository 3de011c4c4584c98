"""From the paths that a user names to Documents, with every problem reported on the way."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import cast

from priora.documents.document import Document, Dossier, Text
from priora.documents.origins import PAGES
from priora.errors import InputError
from priora.readers.archives import is_incidental, unpack
from priora.readers.hints import Found, Hints
from priora.readers.plain import cause_of
from priora.readers.streams import CHUNK, Stream, joined

_NO_HINTS = Hints()


@dataclass(frozen=True, slots=True)
class Failure:
    """Something that could not be read. The reason names the place in the file and the cause."""

    path: str
    reason: str


def read(
    paths: Iterable[Path],
    advance: Callable[[int], None] = lambda _: None,
    hints: Hints = _NO_HINTS,
) -> Iterator[Found | Failure]:
    """All that these files and folders hold. `advance` is told of the bytes passed on disk."""
    return _with_sheets_gathered(_read_files(paths, advance, hints))


def read_bytes(data: bytes, name: str) -> Iterator[Found | Failure]:
    """The same for a file that came over the network."""
    for item in unpack(joined(iter([data])), len(data), _NO_HINTS):
        yield Failure(name, str(item)) if isinstance(item, InputError) else item


def total_bytes(paths: Iterable[Path]) -> int:
    """The sum of all that `read` will tell `advance`."""
    return sum(found[1] for found in _files(paths) if not isinstance(found, Failure))


def _read_files(
    paths: Iterable[Path], advance: Callable[[int], None], hints: Hints
) -> Iterator[Found | Failure]:
    papers = 0
    for found in _files(paths):
        if isinstance(found, Failure):
            yield found
            continue
        path, size = found
        for item in _read_file(path, size, advance, hints):
            if hints.id and _is_paper(item) and (papers := papers + 1) > 1:
                yield _failure(path, InputError("--id names one paper, and this is another"))
            else:
                yield item


def _read_file(
    path: Path, size: int, advance: Callable[[int], None], hints: Hints
) -> Iterator[Found | Failure]:
    passed = 0
    try:
        with cast(Stream, path.open("rb", CHUNK)) as file:
            for item in unpack(file, size, replace(hints, path=Path(_name(path.absolute())))):
                if passed < size and (position := min(file.tell(), size)) > passed:
                    advance(position - passed)
                    passed = position
                yield _failure(path, item) if isinstance(item, InputError) else item
    except OSError as error:
        yield _failure(path, error)
    advance(size - passed)


def _is_paper(item: Found | Failure) -> bool:
    record = item.records[0] if isinstance(item, Dossier) else item
    return isinstance(record, Document) and record.origin == PAGES and record.text != Text()


def _with_sheets_gathered(items: Iterator[Found | Failure]) -> Iterator[Found | Failure]:
    """A publication's drawings come in a file each, and are one arrival."""

    def owner(item: Found | Failure) -> tuple[Document, ...] | None:
        return item.records if isinstance(item, Dossier) and item.sheets else None

    for records, group in groupby(items, owner):
        if records is None:
            yield from group
        else:
            dossiers = (item for item in group if isinstance(item, Dossier))
            yield Dossier(records, tuple(sheet for each in dossiers for sheet in each.sheets))


def _files(paths: Iterable[Path]) -> Iterator[tuple[Path, int] | Failure]:
    for path in paths:
        found = _walk(path, ())
        if first := next(found, None):
            yield first
            yield from found
        else:
            yield _failure(path, InputError("the folder holds no files"))


def _walk(path: Path, above: tuple[Path, ...]) -> Iterator[tuple[Path, int] | Failure]:
    try:
        size = path.stat().st_size
        if path.is_dir():
            folder = path.resolve()
            if folder in above:
                raise InputError("this link leads back to a folder that holds it")
            for child in sorted(path.iterdir()):
                if not is_incidental(child.name):
                    yield from _walk(child, (*above, folder))
        elif path.is_file():
            yield path, size
        elif above:  # Opening a pipe that nobody named could wait for ever.
            raise InputError("not a regular file")
        else:
            yield path, 0
    except (OSError, InputError) as error:
        yield _failure(path, error)


def _failure(path: Path, error: Exception) -> Failure:
    return Failure(_name(path), cause_of(error))


def _name(path: Path) -> str:
    """A name that is not UTF-8 could not be printed or written as JSON."""
    return os.fsencode(path).decode(errors="replace")
