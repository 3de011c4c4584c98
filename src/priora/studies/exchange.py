"""Topics, judgments and runs, to and from the files of TREC and CLEF-IP."""

import html
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from priora.documents.numbers import tidy
from priora.errors import InputError
from priora.lab import files, tables
from priora.lab.files import AnyPath
from priora.lab.retrieval.patents import Rename, renamed_qrels, renamed_run
from priora.lab.retrieval.qrels import qrels_lines, read_qrels
from priora.lab.retrieval.runs import read_run, run_lines
from priora.readers.topics import Topic, read_topics, topic_of
from priora.studies.clef_ip import read_clef_topics, ucid, write_clef_topics
from priora.studies.outputs import topic_line

Form = Literal["priora", "trec", "clef-ip"]
_TOP = re.compile(r"<top\b[^>]*>(.*?)</top>", re.I | re.S)
_FIELD = re.compile(
    r"<(?:\w\w-)?(num|title|desc)>\s*(?:(?:Number|Topic|Description):)?(.*?)(?=</?[a-z-]+>|\Z)",
    re.I | re.S,
)


def convert(path: AnyPath, to: Form = "priora", *, out: AnyPath | None = None) -> Iterator[str]:
    """The lines of a file of topics, of judgments or of a run, in another form.

    CLEF-IP's topics are many files, so they go into the folder `out` and give no lines.
    """
    if to not in get_args(Form):
        raise InputError(f"there is no form {to!r}: choose from {', '.join(get_args(Form))}")
    is_sheet = tables.is_table(path) and tables.ending(path) != ".tsv"
    text = "" if is_sheet or Path(path).is_dir() else files.read_text(path).lstrip()
    topics = _topics(Path(path), text)
    if (out is not None) != (bool(topics) and to == "clef-ip"):
        raise InputError("CLEF-IP's topics, and nothing else, go into a folder that --out names")
    if out is not None:
        write_clef_topics(topics, out)
        return iter(())
    if topics:
        return map(topic_line if to == "priora" else _trec_topic, topics)
    spellings: dict[Form, Rename] = {"priora": tidy, "trec": str, "clef-ip": ucid}
    rename, is_clef = cache(spellings[to]), to == "clef-ip"
    first = re.search(r"(?m)^[^#\n].*", text)
    if not first or len(first[0].split()) < 5 or "relevance" in first[0].lower().split("\t"):
        return qrels_lines(renamed_qrels(read_qrels(path), rename), with_zero=not is_clef)
    tag = None if is_clef else "_".join(files.short_name(path).split())
    return run_lines(renamed_run(read_run(path), rename), tag)


def _topics(path: Path, text: str) -> list[Topic]:
    """None, if the file holds something else."""
    if text.startswith(("{", "[")):
        return read_topics(path)
    if text.startswith("<") and (opened := len(re.findall(r"(?i)<top\b", text))):
        if len(blocks := _TOP.findall(text)) < opened:
            raise InputError(f"{path}: a <top> is never closed")
        return list(_trec_topics(path, blocks))
    return read_clef_topics(path) if path.is_dir() or text.startswith("<") else []


def _trec_topics(path: Path, blocks: list[str]) -> Iterator[Topic]:
    for place, block in enumerate(blocks, 1):
        fields = {k.lower(): html.unescape(" ".join(v.split())) for k, v in _FIELD.findall(block)}
        words = " ".join(filter(None, map(fields.get, ("title", "desc"))))
        try:
            yield topic_of({"id": fields.get("num"), "text": words})
        except InputError as error:
            raise InputError(f"{path}: topic {place}: {error}") from None


def _trec_topic(topic: Topic) -> str:
    name, text = (html.escape(" ".join(each.split()), False) for each in (topic.id, topic.text))
    return f"<top>\n<num> Number: {name}\n<title> {text}\n</top>\n\n"
