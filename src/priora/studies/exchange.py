"""Topics, judgments and runs, to and from the files of TREC and CLEF-IP."""

import html
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from priora.documents.numbers import identity, tidy
from priora.errors import InputError
from priora.lab import files, tables
from priora.lab.files import AnyPath
from priora.lab.retrieval.patents import Rename, renamed_qrels, renamed_run
from priora.lab.retrieval.qrels import qrels_lines, read_qrels
from priora.lab.retrieval.runs import read_run, run_lines
from priora.studies.grants import documents_in
from priora.studies.outputs import json_line

if TYPE_CHECKING:
    from priora.readers.topics import Topic

Form = Literal["priora", "trec", "clef-ip"]
_TOP = re.compile(r"<top\b[^>]*>(.*?)</top>", re.I | re.S)
_FIELD = re.compile(
    r"<(?:\w\w-)?(num|title|desc)>\s*(?:(?:Number|Topic|Description):)?(.*?)(?=</?[a-z-]+>|\Z)",
    re.I | re.S,
)


def convert(path: AnyPath, to: Form = "priora") -> Iterator[str]:
    """The lines of a file of topics, of judgments or of a run, in another form."""
    if to not in get_args(Form):
        raise InputError(f"there is no form {to!r}: choose from {', '.join(get_args(Form))}")
    spellings: dict[Form, Rename] = {"priora": tidy, "trec": str, "clef-ip": _ucid}
    rename = cache(spellings[to])
    if Path(path).is_dir():
        return _topic_lines(list(_patent_topics(sorted(Path(path).glob("*_*.xml")), path)), to)
    is_sheet = tables.is_table(path) and tables.ending(path) != ".tsv"
    text = "" if is_sheet else files.read_text(path).lstrip()
    if text.startswith(("{", "[", "<")):
        return _topic_lines(_topics(Path(path), text), to)
    first = re.search(r"(?m)^[^#\n].*", text)
    if not first or len(first[0].split()) < 5 or "relevance" in first[0].lower().split("\t"):
        return qrels_lines(renamed_qrels(read_qrels(path), rename))
    tag = None if to == "clef-ip" else "_".join(files.short_name(path).split())
    return run_lines(renamed_run(read_run(path), rename), tag)


def _ucid(number: str) -> str:
    """`EP-0712345-B1`, as MAREC spells it."""
    spelled, (_, kind) = tidy(number), identity(number)
    match = re.fullmatch(r"([A-Z]{2})([A-Z]{0,2}\d{4,})([A-Z]\d?)?", spelled)
    return "-".join(filter(None, match.groups())) if match and (kind or not match[3]) else number


def _topics(path: Path, text: str) -> list["Topic"]:
    from priora.readers.topics import read_topics, topic_of

    if not text.startswith("<"):
        return read_topics(path)
    if not (blocks := _TOP.findall(text)):
        return list(_patent_topics([path], path))
    if len(blocks) < len(re.findall(r"(?i)<top\b", text)):
        raise InputError(f"{path}: a <top> is never closed")
    topics = []
    for place, block in enumerate(blocks, 1):
        fields = {k.lower(): html.unescape(" ".join(v.split())) for k, v in _FIELD.findall(block)}
        words = " ".join(filter(None, map(fields.get, ("title", "desc"))))
        try:
            topics.append(topic_of({"id": fields.get("num"), "text": words}))
        except InputError as error:
            raise InputError(f"{path}: topic {place}: {error}") from None
    return topics


def _patent_topics(paths: list[Path], origin: AnyPath) -> Iterator["Topic"]:
    """A topic of CLEF-IP is a whole application, in a file such as `PAC-7_EP-0712345-A1.xml`."""
    from priora.readers.topics import Topic
    from priora.search.query import essence

    if not paths:
        raise InputError(f"{origin}: it holds no topic file such as PAC-7_EP-0712345-A1.xml")
    for path in paths:
        for document in documents_in(path):
            if isinstance(document, str):
                raise InputError(document)
            name = path.name.partition("_")[0] if "_" in path.name else document.id
            passages = list(essence(document).passages())
            text, lang = "\n".join(p.text for p in passages), passages[0].version or document.lang
            yield Topic(name, text, lang, document.priority or document.filed or document.published)


def _topic_lines(topics: list["Topic"], to: Form) -> Iterator[str]:
    if to == "clef-ip":
        raise InputError("CLEF-IP's topics are the offices' own files: convert these --to trec")
    for topic in topics:
        if to == "priora":
            before = topic.before and str(topic.before)
            yield json_line(
                {"id": topic.id, "lang": topic.lang, "text": topic.text, "before": before}
            )
        else:
            name, text = (html.escape(" ".join(t.split()), False) for t in (topic.id, topic.text))
            yield f"<top>\n<num> Number: {name}\n<title> {text}\n</top>\n\n"
