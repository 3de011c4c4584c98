"""What the patent study is given: segments, the class of each document, and human scores."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np

from priora.arrays import Floats
from priora.documents.classes import tidy_class
from priora.errors import InputError
from priora.lab.files import AnyPath, listed, split_column
from priora.lab.scores import Score, ratio
from priora.lab.tables import check_spelling, read_table
from priora.lab.translation.streams import Paths, Stream
from priora.lab.translation.testset import Segments
from priora.studies.grants import Grants

_SYMBOL_LENGTHS = {"section": 1, "class": 3, "subclass": 4}


def segments_of(
    outputs: Paths,
    references: Paths | Grants,
    source: AnyPath | None,
    documents: AnyPath | None,
    classes: AnyPath | None,
) -> tuple[Segments, tuple[str, ...]]:
    if not isinstance(references, Grants):
        return Segments.read(outputs, references, source, documents, classes), ()
    if source or documents or classes:
        raise InputError("the grants give the source, the documents and their classes")
    claims, notes = references.draw()
    numbers, symbols, _, originals, official = zip(*claims, strict=True)
    drawn = Stream("reference", "the sample of the grants", official)
    read = Segments.read(outputs, drawn)
    labels = [f"claim {claim.number}" for claim in claims]
    return Segments(read.outputs, [official], originals, numbers, symbols, labels), notes


def document_classes(segments: Segments, level: str) -> dict[str, str]:
    """The first symbol that each document has, cut to the level. Other labels stay as they are."""
    if level not in _SYMBOL_LENGTHS:
        raise InputError(f"the level of classes is one of {', '.join(_SYMBOL_LENGTHS)}")
    found: dict[str, str] = {}
    labels = segments.classes or ["all"] * len(segments)
    for document, label in zip(segments.documents or (), labels, strict=True):
        with suppress(InputError):
            label = tidy_class(re.split("[;,|]", label)[0])[: _SYMBOL_LENGTHS[level]]
        if found.setdefault(document, label) != label:
            raise InputError(f"{document} is in two classes: {found[document]} and {label}")
    return found


def human_scores(path: AnyPath, systems: Sequence[str], size: int) -> Mapping[str, Score]:
    """From a table of system, line and score, or of the column named as `FILE:COLUMN`."""
    file, column = split_column(path)
    column = (column or "score").lower()
    rows, sums = (
        read_table(file, "system", "line", column),
        {s: np.zeros((size, 2)) for s in systems},
    )
    check_spelling(rows, "system")
    for row in rows:
        if row.text("system") in sums and row.get(column) not in ("", "None", "NA"):
            sums[row.text("system")][row.integer("line", 1, size) - 1] += row.number(column), 1
    if not any(each.any() for each in sums.values()):
        rated = listed(sorted({row.text("system") for row in rows}))
        raise InputError(f"{file}: it has scores for {rated}, and none for {listed(systems)}")
    # A segment counts once, however many people rated it.
    means = {system: ratio(each, each[:, 1:]) for system, each in sums.items()}
    return {system: Score(each, _mean, f"human|column:{column}") for system, each in means.items()}


def _mean(totals: Floats) -> Floats:
    return ratio(totals[..., 0], totals[..., 1], undefined=np.nan)
