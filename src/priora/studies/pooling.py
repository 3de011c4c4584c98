"""The top documents of several runs, on a sheet for people to judge."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from priora.collection import Collection
from priora.errors import InputError
from priora.lab.files import AnyPath, listed
from priora.lab.retrieval.qrels import SHEET_COLUMNS, read_qrels
from priora.lab.retrieval.runs import Runs, read_runs
from priora.readers.topics import read_topics
from priora.reports.workbook import Row, Sheet, write_workbook
from priora.store.database import Store
from priora.studies.outputs import BLANK, Handout, new_files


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
    openings = _openings(collection, waiting) if collection else {}
    rows: list[Row] = [
        [topic, number, known.get(topic, {}).get(number, BLANK), *openings.get(number, ())]
        for topic, number in pairs
    ]
    header = [*SHEET_COLUMNS, *(("title", "text") if collection else ())]
    write_workbook(path, [Sheet("Pool", header, rows, frozen_columns=2), *_topics(topics, pooled)])
    lacking = sorted(waiting - openings.keys()) if collection else []
    notes = (f"The collection has no text for {listed(lacking)}.",) if lacking else ()
    return Handout(sum(row[2] is BLANK for row in rows), (str(path),), notes)


def _openings(collection: Collection, numbers: Iterable[str]) -> dict[str, tuple[str, str]]:
    """The title and the first passage of each of these documents that is stored."""
    found = {}
    with Store(collection.folder).reading() as records:
        for number in numbers:
            for document in map(records.document, records.fitting(number)[:1]):
                passages = (p.text for p in document.passages() if p.field != "title")
                found[number] = (document.text.title, next(passages, ""))
    return found


def _topics(path: AnyPath | None, pooled: Mapping[str, object]) -> list[Sheet]:
    if path is None:
        return []
    rows = [[topic.id, topic.text] for topic in read_topics(Path(path)) if topic.id in pooled]
    return [Sheet("Topics", ["topic", "text"], rows)]
