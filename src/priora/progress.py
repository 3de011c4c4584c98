"""How long work tells its caller where it stands. The default tells nobody."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


class Progress:
    """Subclass this and override `task` to show progress."""

    @contextmanager
    def task(self, description: str, total: int | None = None) -> Iterator[Advance]:
        """Spans one piece of work, and gives a function to call with each amount done."""
        yield lambda amount: None


SILENT = Progress()
