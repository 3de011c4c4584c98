"""The real data, which is kept beside the checkout."""

import gzip
import json
from pathlib import Path
from typing import Any

SHARED = Path(__file__).parents[2] / "shared"


def corpus_path(name: str) -> Path:
    return SHARED / "data/prior-art" / name / "corpus.jsonl.gz"


def topics_path(name: str) -> Path:
    return corpus_path(name).with_name("topics-dev.jsonl")


def corpus(name: str) -> list[dict[str, Any]]:
    with gzip.open(corpus_path(name)) as lines:
        return [json.loads(line) for line in lines]


def topics(name: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in topics_path(name).read_bytes().splitlines()]


def xquad(lang: str) -> list[dict[str, Any]]:
    """The 240 paragraphs, each with its questions."""
    with gzip.open(SHARED / f"data/parallel/xquad/xquad.{lang}.json.gz") as file:
        return [each for article in json.load(file)["data"] for each in article["paragraphs"]]
