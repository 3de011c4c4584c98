"""CLEF-IP's prior-art topics: whole applications, and a list that gives each one's topic number."""

import html
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from priora.documents.numbers import identity, office_of, tidy
from priora.errors import InputError
from priora.lab.files import AnyPath, read_text
from priora.readers.topics import Topic
from priora.studies.grants import documents_in
from priora.studies.outputs import new_files, write_lines

_APPLICATIONS = "files"
_OPENING = 1000
"""Bytes, within which a list has its first topic."""


def ucid(number: str) -> str:
    """`EP-0712345-B1`, as MAREC spells it."""
    spelled, (_, kind) = tidy(number), identity(number)
    match = re.fullmatch(r"([A-Z]{2})([A-Z]{0,2}\d{4,})([A-Z]\d?)?", spelled)
    return "-".join(filter(None, match.groups())) if match and (kind or not match[3]) else number


def read_clef_topics(path: Path) -> list[Topic]:
    """Of a list, an application or a folder. With no list, `PAC-7_EP-0712345-A1.xml` is PAC-7."""
    paths = sorted(path.glob("*.xml")) if path.is_dir() else [path]
    if not paths:
        raise InputError(f"{path}: it holds no XML file of topics")
    named = dict(entry for each in filter(_is_list, paths) for entry in _listed(each))
    named = named or {each.stem.partition("_")[0]: each for each in paths}
    return [_topic(name, application) for name, application in named.items()]


def write_clef_topics(topics: Sequence[Topic], out: AnyPath) -> None:
    """Each topic becomes an application whose abstract is its text."""
    names = [f"PAC-{place}.xml" for place in range(1, len(topics) + 1)]
    index, *paths = new_files(out, "topics.xml", *(f"{_APPLICATIONS}/{name}" for name in names))
    for place, (topic, path) in enumerate(zip(topics, paths, strict=True), 1):
        write_lines(path, _application(topic, place))
    entries = (
        f"<topic>\n<num>{_escaped(topic.id)}</num>\n<narr>Find the prior art.</narr>\n"
        f"<file>{name}</file>\n</topic>\n"
        for topic, name in zip(topics, names, strict=True)
    )
    write_lines(index, entries)


def _is_list(path: Path) -> bool:
    with path.open("rb") as file:
        return b"<topic>" in file.read(_OPENING)


def _listed(path: Path) -> Iterator[tuple[str, Path]]:
    """A list is topics one after another, which with no root element is not XML."""
    for place, entry in enumerate(read_text(path).split("<topic>")[1:], 1):
        fields = dict(re.findall(r"<(num|file)>\s*([^<\s]+)\s*</\1>", entry))
        if len(fields) < 2:
            raise InputError(f"{path}: topic {place} lacks its <num> or its <file>")
        name = Path(html.unescape(fields["file"])).name
        beside, below = path.with_name(name), path.parent / _APPLICATIONS / name
        yield html.unescape(fields["num"]), beside if beside.exists() else below


def _topic(name: str, path: Path) -> Topic:
    from priora.search.query import essence

    documents = list(documents_in(path))
    if len(documents) != 1:
        raise InputError(f"{path}: a topic is one application, and it holds {len(documents)}")
    if isinstance(document := documents[0], str):
        raise InputError(document)
    passages = list(essence(document).passages())
    text, lang = "\n".join(p.text for p in passages), passages[0].version or document.lang
    return Topic(name, text, lang, document.priority or document.filed or document.published)


def _application(topic: Topic, place: int) -> Iterator[str]:
    number = ucid(topic.id) if office_of(topic.id) else f"XX-{place:07}-A1"
    lang = f' lang="{topic.lang.upper()}"' if topic.lang else ""
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield f'<patent-document ucid="{_escaped(number)}"{lang}>\n<bibliographic-data>'
    if topic.before:
        date = f"<date>{str(topic.before).replace('-', ''):0<8}</date>"
        yield f"<application-reference><document-id>{date}</document-id></application-reference>"
    yield f"</bibliographic-data>\n<abstract{lang}>\n"
    yield from (f"<p>{_escaped(line)}</p>\n" for line in topic.text.split("\n"))
    yield "</abstract>\n</patent-document>\n"


def _escaped(text: str) -> str:
    """XML has no way to hold a control character."""
    return html.escape(re.sub(r"[\0-\x1f]", " ", text))
