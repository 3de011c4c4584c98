"""Blind rating: the items that go out on sheets, and the ratings that come back."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from statistics import fmean, pstdev, variance

from priora.errors import InputError
from priora.lab.evaluation import Figures
from priora.lab.files import AnyPath, check_output, paths_of
from priora.lab.scores import Score, places
from priora.lab.significance import intervals
from priora.lab.tables import Row, read_table, write_tsv
from priora.lab.translation.testset import Segments

SHOWN = ("item", "source", "reference", "translation")
"""The columns of a sheet that are not to be filled in."""
KEY_COLUMNS = ("item", "system", "line", "criteria", "lowest", "highest")


@dataclass(frozen=True)
class Item:
    code: str
    """It tells nothing of the systems or the line."""
    line: int
    translation: str
    systems: tuple[str, ...]
    """Systems that agree word for word are rated once, and so cannot be rated differently."""


@dataclass(frozen=True)
class Ratings:
    systems: tuple[Figures, ...]
    """`z` is the mean of all criteria, standardised for each rater. The `parts` are lines."""
    agreement: dict[str, float | None]
    """Krippendorff's alpha for each criterion, where raters share items."""
    signatures: dict[str, str]
    notes: tuple[str, ...]


def blind_items(segments: Segments, sample: int | None, seed: int) -> list[Item]:
    """Every system's translation of the same sample of segments."""
    size = len(segments)
    lines = random.Random(seed).sample(range(size), min(sample or size, size))
    names = list(segments.outputs)
    found = [
        (line + 1, text, tuple(names[place] for place in systems))
        for line in sorted(lines)
        for text, systems in places([each[line] for each in segments.outputs.values()]).items()
    ]
    # Drawn from the content, so that a sheet of another round does not fit this round's key.
    codes = random.Random(sha256(ascii((seed, found)).encode()).digest())
    numbers = codes.sample(range(10**8, 10**9), len(found))
    return [Item(f"T{number}", *item) for number, item in zip(numbers, found, strict=True)]


def ratings(
    key: AnyPath, sheets: AnyPath | Iterable[AnyPath], *, out: AnyPath | None = None
) -> Ratings:
    """What the sheets, one to a rater, say of each system. `out` gets the scores for a study."""
    sheets = list(dict.fromkeys(paths_of(sheets)))
    check_output(out, key, sheets)
    entries = read_table(key, *KEY_COLUMNS)
    criteria = entries[0].text("criteria").split(",")
    scale = entries[0].number("lowest"), entries[0].number("highest")
    codes = {entry.text("item") for entry in entries}
    given: dict[str, dict[str, list[float]]] = {name: {} for name in (*criteria, "z")}
    notes = []
    for sheet in sheets:
        rows = _rows(sheet, criteria, codes, key)
        for criterion in criteria:
            rated = {r.text("item"): r.number(criterion, *scale) for r in rows if r.get(criterion)}
            if len(rated) < len(rows):
                notes.append(f"{sheet}: items with no {criterion}: {len(rows) - len(rated):,}")
            mean, spread = (fmean(rated.values()), pstdev(rated.values())) if rated else (0, 0)
            for code, value in rated.items():
                given[criterion].setdefault(code, []).append(value)
                given["z"].setdefault(code, []).append((value - mean) / spread if spread else 0)
    if not given["z"]:
        raise InputError("the sheets hold no ratings yet")
    owners = places([entry.text("system") for entry in entries])
    systems = tuple(
        _rated(name, [entries[at] for at in own], given) for name, own in owners.items()
    )
    if out is not None:
        scores = [(s.name, line.name, line.scores["z"]) for s in systems for line in s.parts]
        write_tsv(Path(out), [("system", "line", "score"), *scores])
    signatures = {name: "{}|scale:{:g}-{:g}".format(name, *scale) for name in criteria}
    agreement = {name: _alpha(given[name].values()) for name in criteria}
    return Ratings(systems, agreement, signatures, tuple(notes))


def _rows(sheet: AnyPath, criteria: Sequence[str], codes: set[str], key: AnyPath) -> list[Row]:
    rows, seen = read_table(sheet, "item", *criteria), set()
    # A row with neither an item nor a rating only continues an overlong text.
    rows = [row for row in rows if any(map(row.get, ("item", *criteria)))]
    for row in rows:
        if (code := row.text("item")) not in codes:
            raise row.fault(f"item {code} is not in {key}: is the sheet of another round?")
        if code in seen:
            raise row.fault(f"item {code} stands twice")
        seen.add(code)
    return rows


def _rated(name: str, entries: list[Row], given: dict[str, dict[str, list[float]]]) -> Figures:
    by_line = {
        criterion: {
            e.integer("line"): fmean(values[e.text("item")])
            for e in entries
            if e.text("item") in values
        }
        for criterion, values in given.items()
    }
    scores = {name: Score.mean_of([*means.values()]) for name, means in by_line.items() if means}
    return Figures(
        name,
        len(by_line["z"]),
        {criterion: score.value for criterion, score in scores.items()},
        {criterion: intervals([score])[0] for criterion, score in scores.items()},
        parts=tuple(
            Figures(str(line), 1, {name: of[line] for name, of in by_line.items() if line in of})
            for line in by_line["z"]
        ),
    )


def _alpha(items: Iterable[list[float]]) -> float | None:
    """For interval data (Krippendorff, 2011): the variance within items against that of all."""
    shared = [values for values in items if len(values) > 1]
    together = [value for values in shared for value in values]
    if len(set(together)) < 2:
        return None
    within = sum(len(values) * variance(values) for values in shared) / len(together)
    return 1 - within / variance(together)
