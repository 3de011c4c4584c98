"""How often are a chart's verdicts wrong? `python benchmarks/charts.py [FOLDER]`.

Claim 1 of each European grant is charted against its own description, which should show every
element, and against three grants of its field by other applicants, which mostly should not. The
thresholds were chosen on the even-numbered half of the grants.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import data
from rapidfuzz.distance import Prefix

from priora import Collection, Document
from priora.readers import read

UNRELATED = 3


def grants() -> list[Document]:
    arrivals = read([data.SHARED / "data/formats/marec/ep_b1_trilingual.tar.xz"])
    found = (each for each in arrivals if isinstance(each, Document))
    return sorted((each for each in found if each.text.description), key=lambda each: each.id)


def same_field(grant: Document, others: list[Document]) -> list[str]:
    def closeness(other: Document) -> int:
        return max((Prefix.similarity(a, b) for a in grant.ipc for b in other.ipc), default=0)

    strangers = [
        each
        for each in others
        if each is not grant and not set(each.applicants) & set(grant.applicants)
    ]
    return [each.id for each in sorted(strangers, key=closeness, reverse=True)[:UNRELATED]]


def verdicts(
    collection: Collection, every: list[Document]
) -> Iterator[tuple[tuple[str, ...], str]]:
    langs = {each.id: each.lang for each in every}
    for place, grant in enumerate(every):
        for lang, text in ({grant.lang: grant.text} | dict(grant.versions)).items():
            if not text.claims:
                continue
            numbers = [grant.id, *same_field(grant, every)]
            chart = collection.chart(numbers, text.claims[0], query_lang=lang)
            for cell in (cell for row in chart.elements for cell in row.cells):
                half = "held out" if place % 2 else "calibration"
                border = "same language" if langs[cell.id] == lang else "across"
                yield (half, border, "own" if cell.id == grant.id else "unrelated"), cell.verdict


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        collection, every = Collection(Path(*sys.argv[1:2] or [scratch])), grants()
        collection.add(
            {"id": each.id, "lang": each.lang, "description": each.text.description}
            for each in every
        )
        tally: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for kind, verdict in verdicts(collection, every):
            tally[kind][verdict] += 1
    print(len(every), "grants")
    for kind, counts in sorted(tally.items()):
        shares = (
            f"{name} {counts[name] / counts.total():.1%}"
            for name in ("found", "partial", "not_found")
        )
        print(*kind, f"{counts.total():,} cells", *shares, sep=" | ")
