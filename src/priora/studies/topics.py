"""The topics of an extrinsic run: the originals, and what each system made of them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from priora.errors import InputError
from priora.lab.files import AnyPath, listed
from priora.lab.translation.streams import Paths, Stream, in_step, read_streams
from priora.language.identify import identify
from priora.readers.topics import Topic, read_topics

ORIGINAL = "original topics"


def original_topics(path: AnyPath) -> list[Topic]:
    """Each with a language. One that is too short to tell has that of the others."""
    topics = read_topics(Path(path))
    if all(topic.lang for topic in topics):
        return topics
    usual = identify(" ".join(topic.text[:200] for topic in topics if not topic.lang))
    return [replace(topic, lang=topic.lang or identify(topic.text, usual)) for topic in topics]


def translated_topics(
    given: Paths, topics: Sequence[Topic], origin: AnyPath
) -> dict[str, Sequence[str]]:
    """By system, after the originals. A file has a line for each topic, or is JSON Lines."""
    streams = [_by_id(each, topics) if _is_json(each) else each for each in read_streams(given)]
    if not streams or ORIGINAL in (stream.name for stream in streams):
        raise InputError(f"give at least one system's topics, under another name than {ORIGINAL!r}")
    model = Stream(ORIGINAL, str(origin), [topic.text for topic in topics])
    return {stream.name: stream.texts for stream in in_step([model, *streams])}


def _is_json(stream: Stream) -> bool:
    opening = "".join(stream.texts[:4]).lstrip()
    return opening.startswith(("{", "[")) and '"text"' in opening


def _by_id(stream: Stream, topics: Sequence[Topic]) -> Stream:
    texts = {topic.id: topic.text for topic in read_topics(Path(stream.origin))}
    if unknown := sorted(texts.keys() - {topic.id for topic in topics}):
        raise InputError(f"{stream.origin}: these are not among the topics: {listed(unknown)}")
    return replace(stream, texts=[texts.get(topic.id, "") for topic in topics])
