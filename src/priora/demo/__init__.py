"""A first search, on a sample that comes with the package. Every document in it is fictional."""

from dataclasses import replace
from importlib.resources import as_file, files
from pathlib import Path
from tempfile import TemporaryDirectory

from priora.collection import Collection
from priora.errors import InputError
from priora.progress import SILENT, Progress
from priora.search.results import Results

CLAIM = (
    "A shower tray comprising a drain, and a heat exchanger under the tray in which warm waste "
    "water flows over a coiled copper pipe to preheat cold fresh water supplied to a mixing valve."
)
BEFORE = "2020-06-01"


def demo(folder: Path | None = None, progress: Progress = SILENT) -> Results:
    """Imports the sample, into a new `folder` if it is to be kept, and searches it for `CLAIM`."""
    if folder and any(folder.glob("*")):
        raise InputError(f"{folder} is not empty, and fictional patents must not join real ones")
    with TemporaryDirectory() as scratch, as_file(files(__package__) / "sample.jsonl") as sample:
        collection = Collection(folder or scratch, progress=progress)
        report = collection.import_(sample)
        results = collection.search(CLAIM, before=BEFORE, top=5)
    return replace(results, notes=(*report.notes, *results.notes))
