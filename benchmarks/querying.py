"""Exact queries on `ultrasound` ten times over, beside SQLite's FTS5.

`python benchmarks/querying.py [FOLDER]` keeps both indexes in FOLDER, and uses them again.
"""

import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import Any

import data

from priora import Collection
from priora.documents.record import from_record
from priora.ingest.importing import store_documents
from priora.search.translation.choices import SELECTIONS
from priora.store.database import Store

COPIES, REPEATS = 10, 9
FIELDS = ("title", "abstract", "claims", "description")
COUNTS = {
    "Boolean": {
        "ftxt=(catheter and doppler)": "catheter AND doppler",
        "ftxt=(transducer and array and beam)": "transducer AND array AND beam",
        "ftxt=((probe or catheter) and needle not mri)": "((probe OR catheter) AND needle) NOT mri",
        "claims=(piezoelectric or capacitive)": "claims: (piezoelectric OR capacitive)",
        "ftxt=(elastography and microbubble)": "elastography AND microbubble",
        "ftxt=(beamform* and focus*)": "beamform* AND focus*",
    },
    "phrase": {
        'ftxt="transducer array"': '"transducer array"',
        'ftxt="region of interest"': '"region of interest"',
        'ftxt="time gain compensation"': '"time gain compensation"',
        'claims="at least one"': 'claims: "at least one"',
        'ftxt="shear wave"': '"shear wave"',
        'ftxt="of the"': '"of the"',
    },
}
PROXIMITIES = (
    "(increas$3 or adjust$3) near2 (gain or frequenc$3)",
    "transduc$ NEAR5 (array$ or element$)",
    "(ultraso$ ADJ2 imag$) WITH (display$ or monitor$)",
    "(piezo$ same (heat$4 thermal$3)).spec.",
    "$graph$ NEAR10 (signal$ or data)",
)
GERMAN = (
    "Ultraschallwandler Gehäuse Linse Dämpfung Schicht Elektrode Kabel Sonde Schwingung Gewebe",
    "Katheter Nadel Führung Spitze Gefäß Blut Strömung Messung Anzeige Bild",
    "Strahl Verzögerung Kanal Verstärker Empfänger Sender Puls Frequenz Tiefe Auflösung",
    "Herz Wand Bewegung Ebene Volumen Schnitt Farbe Speicher Rauschen Filter",
    "Welle Lager Motor Antrieb Drehung Flüssigkeit Kammer Dichtung Fenster Griff",
)


def copies() -> Iterator[dict[str, Any]]:
    records = data.corpus("ultrasound")
    for copy in range(COPIES):
        yield from (record | {"id": f"{record['id']} copy {copy}"} for record in records)


def priora(folder: Path) -> Collection:
    """The records and the concordance alone: an exact query needs no ranked index."""
    collection = Collection(folder)
    if not folder.exists():
        with Store(folder).writing(create=True) as records:
            store_documents(records, map(from_record, copies()))
        print(f"Priora indexes in {seconds(lambda: collection.query('valve')):.0f} s")
    return collection


def fts5(path: Path) -> sqlite3.Connection:
    def build() -> None:
        texts = ([record.get(name, "") for name in FIELDS] for record in copies())
        rows = ([text if isinstance(text, str) else "\n".join(text) for text in t] for t in texts)
        with database:
            database.execute(f"CREATE VIRTUAL TABLE t USING fts5({', '.join(FIELDS)}, content='')")
            database.executemany("INSERT INTO t VALUES (?, ?, ?, ?)", rows)
            database.execute("INSERT INTO t (t) VALUES ('optimize')")

    is_new, database = not path.exists(), sqlite3.connect(path)
    if is_new:
        print(f"FTS5 indexes in {seconds(build):.0f} s")
    database.executescript("PRAGMA mmap_size = 4000000000; PRAGMA cache_size = -500000")
    return database


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def timed(work: Callable[..., Any], *given: Any, **named: Any) -> tuple[Any, float]:
    """The answer, and the median of its milliseconds."""
    answer = work(*given, **named)
    return answer, 1000 * median(seconds(lambda: work(*given, **named)) for _ in range(REPEATS))


def main(folder: Path) -> None:
    collection, database = priora(folder / "tenfold"), fts5(folder / "fts5.sqlite")
    for kind, queries in COUNTS.items():
        ratios = []
        for ours, theirs in queries.items():
            matches, own = timed(collection.query, ours, top=0)
            rows, other = timed(database.execute, "SELECT count(*) FROM t(?)", (theirs,))
            ratios.append(other / own)
            print(f"{ours} | {matches.count} | {rows.fetchone()[0]} | {own:.2f} | {other:.2f} ms")
        print(f"{kind}: {geometric_mean(ratios):.1f} times FTS5's speed\n")
    for query in PROXIMITIES:
        matches, own = timed(collection.query, query, syntax="uspto")
        print(f"{query} | {matches.count} | {own:.0f} ms")
    for select in SELECTIONS:
        fresh = Collection(collection.folder)  # It would remember the words.
        expand = partial(fresh.expand, source="de", method="dictionary", select=select)
        expand("Ventil")
        each = [seconds(partial(expand, text)) for text in GERMAN]
        print(f"ten new words, {select}: {1000 * median(each):.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
