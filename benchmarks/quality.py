"""How well Priora ranks with its default settings: `python benchmarks/quality.py [SET...]`."""

import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import data
import stack

from priora import Collection

XQUAD = ("en", "de", "zh", "es", "ru", "ar")
EVERY_NTH_QUESTION = 4


def citations(name: str, folder: Path) -> None:
    """Examiners' citations, with and without the `cites` that the corpus holds for training."""
    for label, dropped in ((name, ()), (f"{name} without cites", ("cites",))):
        collection, records = Collection(folder / label), data.corpus(name)
        collection.add({k: v for k, v in record.items() if k not in dropped} for record in records)
        print(label, data.scores(name, collection.run(data.topics_path(name))), flush=True)


def xquad(folder: Path) -> None:
    """Mean reciprocal rank of the right paragraph: Priora / the pretrained encoder alone."""
    encoder = stack.load_encoder()
    asked = {
        lang: [
            (row, question["question"])
            for row, paragraph in enumerate(data.xquad(lang))
            for question in paragraph["qas"]
        ][::EVERY_NTH_QUESTION]
        for lang in XQUAD
    }
    encoded = {lang: stack.encode(encoder, [text for _, text in asked[lang]]) for lang in XQUAD}
    print("paragraphs \\ questions", *XQUAD, sep=" | ")
    for lang in XQUAD:
        paragraphs = [paragraph["context"] for paragraph in data.xquad(lang)]
        collection = Collection(folder / lang)
        collection.add(
            {"id": n, "lang": lang, "abstract": text} for n, text in enumerate(paragraphs)
        )
        vectors, cells = stack.encode(encoder, paragraphs), []
        for other in XQUAD:
            rows = [row for row, _ in asked[other]]
            rankings = collection.run({"id": "q", "text": text} for _, text in asked[other])
            ours = [[int(number) for number, _ in ranking.hits] for ranking in rankings]
            theirs = (-encoded[other] @ vectors.T).argsort().tolist()
            cells.append(f"{_reciprocal_rank(rows, ours)} / {_reciprocal_rank(rows, theirs)}")
        print(lang, *cells, sep=" | ", flush=True)


def _reciprocal_rank(right: list[int], rankings: list[list[int]]) -> str:
    ranks = (ranking.index(row) + 1 for row, ranking in zip(right, rankings, strict=True))
    return f"{fmean(1 / rank for rank in ranks):.3f}".lstrip("0")


if __name__ == "__main__":
    for chosen in sys.argv[1:] or ("energy", "ultrasound", "xquad"):
        with TemporaryDirectory() as scratch:
            xquad(Path(scratch)) if chosen == "xquad" else citations(chosen, Path(scratch))
