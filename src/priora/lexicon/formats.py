"""The file formats of dictionaries. Each reader yields headwords with their English glosses."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple


class Article(NamedTuple):
    headword: str
    glosses: list[str]


_ASIDE = re.compile(r"\([^()]*\)|\[[^\]]*\]|<[^>]*>|\{[^}]*\}|^\s*\d+\.\s")
_CEDICT_LINE = re.compile(r"(\S+) (\S+) \[[^\]]*\] /(.*)/")
_CEDICT_POINTER = re.compile(
    r"CL:|see |surname |used in |.*\b(?:variant of|abbr\.|pr\.)|also written"
)
_EDICT_LINE = re.compile(r"(\S+) (?:\[\S+\] )?/(.*)/")
_HEADLINE_END = re.compile(r" [/<]")
_DICTD_REMARK = re.compile(r'\s+(?:"|see:|Synonyms?:|Antonyms?:|Note:)')
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_BASE64_BITS = str.maketrans({digit: f"{value:06b}" for value, digit in enumerate(_BASE64)})


def read_cedict(path: Path) -> Iterator[Article]:
    """CC-CEDICT: `traditional simplified [pinyin] /gloss/gloss/`."""
    with _open(path, "utf-8-sig") as lines:
        for found in filter(None, map(_CEDICT_LINE.match, lines)):
            traditional, simplified, senses = found.groups()
            meanings = [sense for sense in senses.split("/") if not _CEDICT_POINTER.match(sense)]
            glosses = _glosses(";".join(meanings), ";")
            for headword in dict.fromkeys((simplified, traditional)):
                yield Article(headword, glosses)


def read_edict(path: Path) -> Iterator[Article]:
    """EDICT and EDICT2, in EUC-JP as they are published: `word;word [reading] /gloss/gloss/`."""
    with _open(path, "euc_jis_2004") as lines:
        for found in filter(None, map(_EDICT_LINE.match, lines)):
            headwords, senses = found.groups()
            glosses = _glosses(senses.partition("/EntL")[0], "/")
            for headword in _ASIDE.sub("", headwords).split(";"):
                yield Article(headword, glosses)


def read_dictd(index: Path) -> Iterator[Article]:
    """A dictd dictionary as FreeDict builds it: `NAME.index` beside `NAME.dict.dz`."""
    articles = gzip.decompress(index.with_suffix(".dict.dz").read_bytes())
    with _open(index, "utf-8") as lines:
        for line in lines:
            key, offset, length = line.rstrip("\n").split("\t")[:3]
            if key.startswith(("00database", "00-database")):
                continue
            start = int(offset.translate(_BASE64_BITS), 2)
            article = articles[start : start + int(length.translate(_BASE64_BITS), 2)].decode()
            headline, *body = article.splitlines()
            senses = [sense for sense in body if sense and not _DICTD_REMARK.match(sense)]
            glosses = [gloss for sense in senses for gloss in _glosses(sense, ",")]
            for headword in _HEADLINE_END.split(headline, 1)[0].split(", "):
                yield Article(headword, glosses)


def _glosses(senses: str, separator: str) -> list[str]:
    bare = _ASIDE.sub("", _ASIDE.sub("", senses))  # twice, for a bracket inside a bracket
    return [gloss for piece in bare.split(separator) if (gloss := piece.strip())]


def _open(path: Path, encoding: str) -> IO[str]:
    if path.suffix == ".gz":
        return gzip.open(path, "rt", encoding=encoding)
    return path.open(encoding=encoding)
