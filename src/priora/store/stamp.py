"""Whether the records are unchanged, told without the millisecond that opening them takes."""

import os
import time

_SETTLED = 2_000_000_000
"""Nanoseconds. On the coarsest file systems, two writes within this time look like one."""

Stamp = tuple[int, int, int]


def stamp(database: str) -> Stamp | None:
    """Equal stamps mean equal records. None while SQLite's log may hold a commit, or just after."""
    if os.access(f"{database}-wal", os.F_OK):
        return None
    try:
        file = os.stat(database)  # noqa: PTH116 (a Path would double the time)
    except OSError:
        return None
    is_settled = time.time_ns() - file.st_mtime_ns > _SETTLED
    return (file.st_ino, file.st_mtime_ns, file.st_size) if is_settled else None
