"""Synonyms from WordNet 3.0's database files (Miller, 1995), which are searched where they lie."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from priora.errors import UnavailableError
from priora.settings import system_dictionaries

# What morphy(7WN) takes off a word, and what it puts in its place.
_ENDINGS = {
    "noun": "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
    "verb": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "adj": "er> est> er>e est>e",
    "adv": "",
}


@dataclass(frozen=True)
class _PartOfSpeech:
    index: list[str]
    data: bytes
    irregular: dict[str, list[str]]
    endings: list[list[str]]

    def synonyms(self, word: str) -> Iterator[str]:
        regular = (word.removesuffix(old) + new for old, new in self.endings if word.endswith(old))
        for form in {word, *self.irregular.get(word, regular)} - {""}:
            place = bisect_left(self.index, form + " ")
            if place < len(self.index) and self.index[place].startswith(form + " "):
                fields = self.index[place].split()
                for offset in map(int, fields[-int(fields[2]) :]):
                    yield from self._lemmas(offset)

    def _lemmas(self, offset: int) -> list[str]:
        *_, size, rest = self.data[offset : self.data.index(b"|", offset)].decode().split(" ", 4)
        return [name.partition("(")[0] for name in rest.split()[: 2 * int(size, 16) : 2]]


def synonyms(word: str) -> set[str]:
    """The single words that share a sense with any base form of this one."""
    parts = _load(system_dictionaries() / "wordnet")
    return {name for part in parts for name in part.synonyms(word) if "_" not in name}


@cache
def _load(folder: Path) -> list[_PartOfSpeech]:
    def lines(name: str) -> list[str]:
        # The licence at the top is indented.
        return re.sub(r"\A(?: .*\n)*", "", (folder / name).read_text("utf-8")).splitlines()

    try:
        return [
            _PartOfSpeech(
                lines(f"index.{part}"),
                (folder / f"data.{part}").read_bytes(),
                {word: bases for word, *bases in map(str.split, lines(f"{part}.exc"))},
                [rule.split(">") for rule in endings.split()],
            )
            for part, endings in _ENDINGS.items()
        ]
    except FileNotFoundError:
        raise UnavailableError(
            f"METEOR needs WordNet in {folder}: `apt install wordnet-base` puts it there. "
            "Or score without it, with --no-synonyms"
        ) from None
