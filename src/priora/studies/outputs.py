"""The files that studies leave for people to work on."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from priora.errors import InputError
from priora.files import published
from priora.lab.files import AnyPath


def new_files(folder: AnyPath, *names: str) -> list[Path]:
    """What lies under these names may hold days of somebody's judgments, so it is left alone."""
    paths = [Path(folder) / name for name in names]
    for path in filter(Path.exists, paths):
        raise InputError(f"{path} exists, and is not overwritten: choose another --out")
    return paths


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with published(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines(lines)


def json_line(record: Mapping[str, object]) -> str:
    return json.dumps({k: v for k, v in record.items() if v}, ensure_ascii=False) + "\n"
