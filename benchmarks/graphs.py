"""Do the three languages of a European claim parse alike? `python benchmarks/graphs.py`."""

import gzip
from statistics import fmean

import data

from priora import Collection


def rows(name: str) -> list[list[str]]:
    with gzip.open(data.SHARED / f"data/parallel/patent-ep-claims/{name}.tsv.gz", "rt") as file:
        return [line.rstrip("\n").split("\t") for line in file]


def parsed(number: str, claim: str, lang: str) -> tuple[int, tuple[int, ...]]:
    first = Collection().graph(text=f"{number}. {claim}", lang=lang).claims[0]
    return len(first.elements), first.depends_on


if __name__ == "__main__":
    numbers = [number for _, number, _ in rows("de-en.claims.ids")]
    for lang in ("de", "fr"):
        pairs = [
            (parsed(number, foreign, lang), parsed(number, english, "en"))
            for number, (foreign, english) in zip(numbers, rows(f"{lang}-en.claims"), strict=True)
        ]
        firsts = [pair for number, pair in zip(numbers, pairs, strict=True) if int(number) == 1]
        for label, some in (("all claims", pairs), ("first claims", firsts)):
            apart = [abs(foreign[0] - english[0]) for foreign, english in some]
            print(
                f"{lang} against en, {len(some):,} {label}: "
                f"{fmean(english[0] for _, english in some):.1f} elements in English, "
                f"as many {fmean(n == 0 for n in apart):.0%}, "
                f"within one {fmean(n <= 1 for n in apart):.0%}, "
                f"other dependencies in {sum(one[1] != other[1] for one, other in some)}"
            )
