"""Files and folders that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def published(path: Path) -> Iterator[Path]:
    """Gives a path at which to make a file or folder, and moves it to `path` once it is on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".draft-") as scratch:
        draft = Path(scratch) / path.name
        yield draft
        for part in (draft, *draft.rglob("*")):
            _flush(part)
        if not path.is_dir():  # else another process has made the same thing meanwhile
            draft.replace(path)
            _flush(path.parent)


def _flush(path: Path) -> None:
    if path.is_dir() and os.name == "nt":  # Windows cannot open a folder, and need not.
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
