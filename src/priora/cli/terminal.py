"""Results go to standard output; progress and notes go to standard error."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from priora.progress import Advance, Progress

if TYPE_CHECKING:
    from rich.console import RenderableType

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text of the same length that cannot steer the terminal."""
    return _CONTROL.sub(" ", text)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=asdict))


def print_rich(*blocks: "RenderableType") -> None:
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    # A file or a pipe gets each passage on one line, for grep.
    console.width = min(console.width, 120) if console.is_terminal else 1_000_000
    with console.capture() as drawn:
        for block in blocks:
            console.print(block)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()))


def note(*messages: str) -> None:
    with suppress(OSError):  # A closed log is no reason to abandon an import.
        for message in messages:
            print(printable(message), file=sys.stderr)


def counted(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


class Bars(Progress):
    """A bar for each piece of work under way. A log or a pipe gets a line for each instead."""

    @contextmanager
    def task(self, description: str, total: int | None = None) -> Iterator[Advance]:
        if not sys.stderr.isatty():
            note(f"{description} ...")
            yield lambda amount: None
            return
        bars = self._bars
        bar = bars.add_task(printable(description), total=total)
        bars.start()
        try:
            yield lambda amount: bars.advance(bar, amount)
        finally:
            bars.remove_task(bar)
            if not bars.tasks:
                bars.stop()

    @cached_property
    def _bars(self) -> Any:
        from rich import console, progress

        return progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
            console=console.Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
