"""Sheets for people to fill in: translations to rate, and pooled documents to judge."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from priora.collection import Collection
from priora.errors import InputError
from priora.lab.files import AnyPath, listed
from priora.lab.human.ratings import KEY_COLUMNS, SHOWN, blind_items
from priora.lab.retrieval.qrels import SHEET_COLUMNS, read_qrels
from priora.lab.retrieval.runs import Runs, read_runs
from priora.lab.tables import write_tsv
from priora.lab.translation.streams import Paths
from priora.lab.translation.testset import Segments
from priora.reports.workbook import Cell, Row, Sheet, write_workbook
from priora.studies.bench import Bench
from priora.studies.outputs import new_files

_BLANK = Cell(None, "#FDF0C8")
_QUESTIONS = {
    "adequacy": "How much of the meaning does the translation carry?",
    "fluency": "How well is the translation written, whatever it says?",
}


@dataclass(frozen=True)
class Handout:
    items: int
    files: tuple[str, ...]
    notes: tuple[str, ...] = ()


def sheets(
    outputs: Paths,
    out: AnyPath,
    *,
    source: AnyPath | None = None,
    reference: AnyPath | None = None,
    criteria: Sequence[str] = tuple(_QUESTIONS),
    scale: tuple[int, int] = (1, 5),
    raters: int = 1,
    sample: int | None = None,
    seed: int = 0,
) -> Handout:
    """A workbook for each rater, with the same items in another order, and the key to keep back."""
    criteria = _criteria([criteria] if isinstance(criteria, str) else criteria)
    if scale[0] >= scale[1] or raters < 1 or (sample is not None and sample < 1):
        raise InputError("the scale must rise, and there must be a rater and a segment")
    key, *books = new_files(out, "key.tsv", *(f"rater-{n}.xlsx" for n in range(1, raters + 1)))
    segments = Segments.read(outputs, reference or (), source)
    given = {"source": segments.source, "reference": next(iter(segments.references), None)}
    shown = {name: texts for name, texts in given.items() if texts}
    items = blind_items(segments, sample, seed)
    terms = (",".join(criteria), *scale)
    entries = [(item.code, name, item.line, *terms) for item in items for name in item.systems]
    write_tsv(key, [KEY_COLUMNS, *entries])
    ends = f"{scale[0]} is the worst, and {scale[1]} the best."
    questions = [[name, _QUESTIONS.get(name), ends] for name in criteria]
    guide = Sheet("Guide", ["Column", "Question", "Scale"], questions)
    header, widths = ["item", *shown, "translation", *criteria], [12, *[55] * (len(shown) + 1)]
    rows: list[Row] = []
    for item in items:
        context = (texts[item.line - 1] for texts in shown.values())
        rows.append([item.code, *context, item.translation, *[_BLANK] * len(criteria)])
    for number, book in enumerate(books):
        shuffled = random.Random(f"{seed} {number}").sample(rows, len(rows))
        write_workbook(book, [Sheet("Ratings", header, shuffled, widths), guide])
    return Handout(len(items), tuple(map(str, [*books, key])))


def pool(
    runs: Runs,
    out: AnyPath,
    *,
    depth: int = 10,
    qrels: AnyPath | None = None,
    topics: AnyPath | None = None,
    collection: Collection | None = None,
) -> Handout:
    """Each topic's top documents of all runs, by number so that no rank shows.

    Known judgments are filled in, so the finished sheet serves as the whole of the judgments.
    """
    if depth < 1 or Path(out).suffix.lower() != ".xlsx":
        raise InputError("a pool needs a depth of at least 1, and a file that ends in .xlsx")
    (path,), known = new_files(Path(out).parent, Path(out).name), read_qrels(qrels) if qrels else {}
    pooled = {topic: set(grades) for topic, grades in known.items()}
    for run in read_runs(runs).values():
        for topic, ranking in run.items():
            pooled.setdefault(topic, set()).update(ranking.top(depth))
    pairs = [(topic, number) for topic, numbers in pooled.items() for number in sorted(numbers)]
    waiting = {number for topic, number in pairs if number not in known.get(topic, ())}
    openings = Bench.of(collection).openings(waiting) if collection else {}
    rows: list[Row] = [
        [topic, number, known.get(topic, {}).get(number, _BLANK), *openings.get(number, ())]
        for topic, number in pairs
    ]
    header = [*SHEET_COLUMNS, *(("title", "text") if collection else ())]
    write_workbook(path, [Sheet("Pool", header, rows, frozen_columns=2), *_topics(topics, pooled)])
    lacking = sorted(waiting - openings.keys()) if collection else []
    notes = (f"The collection has no text for {listed(lacking)}.",) if lacking else ()
    return Handout(sum(row[2] is _BLANK for row in rows), (str(path),), notes)


def _criteria(names: Sequence[str]) -> list[str]:
    """Each becomes a column's heading, and must be found again by it."""
    criteria, taken = list(dict.fromkeys(name.strip().lower() for name in names)), (*SHOWN, "z")
    if not criteria or any(c in taken or not re.fullmatch(r"\w[\w -]*", c) for c in criteria):
        raise InputError(f"a criterion is a plain name, and none of {', '.join(taken)}")
    return criteria


def _topics(path: AnyPath | None, pooled: Mapping[str, object]) -> list[Sheet]:
    from priora.readers.topics import read_topics

    if path is None:
        return []
    rows = [[topic.id, topic.text] for topic in read_topics(Path(path)) if topic.id in pooled]
    return [Sheet("Topics", ["topic", "text"], rows)]
