"""From the paths that a user names to Documents, with every problem reported on the way."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from priora.documents.document import Document
from priora.errors import InputError
from priora.readers.archives import is_hidden, unpack
from priora.readers.plain import cause_of


@dataclass(frozen=True, slots=True)
class Failure:
    """Something that could not be read. The reason names the place in the file and the cause."""

    path: str
    reason: str


def read(
    paths: Iterable[Path], advance: Callable[[int], None] = lambda _: None
) -> Iterator[Document | Failure]:
    """Every document in these files and folders. `advance` is told of the bytes passed on disk."""
    for found in _files(paths):
        if isinstance(found, Failure):
            yield found
        else:
            yield from _read_file(*found, advance)


def total_bytes(paths: Iterable[Path]) -> int:
    """The sum of all that `read` will tell `advance`."""
    return sum(found[1] for found in _files(paths) if not isinstance(found, Failure))


def _read_file(
    path: Path, size: int, advance: Callable[[int], None]
) -> Iterator[Document | Failure]:
    passed = 0
    try:
        with path.open("rb") as file:
            for item in unpack(file, size):
                if passed < size and (position := min(file.tell(), size)) > passed:
                    advance(position - passed)
                    passed = position
                yield item if isinstance(item, Document) else _failure(path, item)
    except OSError as error:
        yield _failure(path, error)
    advance(size - passed)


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
                if not is_hidden(child.name):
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
    # A name that is not UTF-8 could not be printed or written as JSON.
    return Failure(os.fsencode(path).decode(errors="replace"), cause_of(error))
