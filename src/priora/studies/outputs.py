"""The files that studies leave for people to work on."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from priora.errors import InputError
from priora.files import published
from priora.lab.files import AnyPath
from priora.readers.topics import Topic
from priora.reports.workbook import Cell

BLANK = Cell(None, "#FDF0C8")
"""For a person to fill in."""


@dataclass(frozen=True)
class Handout:
    items: int
    files: tuple[str, ...]
    notes: tuple[str, ...] = ()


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


def topic_line(topic: Topic) -> str:
    before = topic.before and str(topic.before)
    return json_line({"id": topic.id, "lang": topic.lang, "text": topic.text, "before": before})
