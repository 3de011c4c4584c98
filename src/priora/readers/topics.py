"""The queries of a batch run: JSON Lines of `{id, text, lang?, before?}`."""

from dataclasses import dataclass
from pathlib import Path

from priora.documents.dates import PartialDate
from priora.documents.values import Fields, as_date, as_id, as_language, as_text
from priora.errors import InputError
from priora.readers.jsonl import read_objects
from priora.readers.plain import cause_of


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    text: str
    lang: str | None = None
    before: PartialDate | None = None


def read_topics(path: Path) -> list[Topic]:
    """All topics or none, since a run that lacks some would be scored as if it had failed them."""
    topics: dict[str, Topic] = {}

    def add(record: object) -> None:
        topic = topic_of(record)
        if topic.id in topics:
            raise InputError(f"id: an earlier topic is also called {topic.id!r}")
        topics[topic.id] = topic

    try:
        with path.open("rb") as file:
            if error := next(filter(None, read_objects(file, add)), None):
                raise error
    except (OSError, InputError) as error:
        raise InputError(f"{path}: {cause_of(error)}") from None
    if not topics:
        raise InputError(f"{path}: the file holds no topics")
    return list(topics.values())


def topic_of(record: object) -> Topic:
    fields = Fields(record)
    name, text = fields.get("id", as_id), fields.get("text", as_text)
    if len(name.split()) > 1:
        raise InputError(f"id: {name!r} holds white space, which a TREC run cannot carry")
    if not text:
        raise InputError("text: missing or empty")
    return Topic(name, text, fields.get("lang", as_language), fields.get("before", as_date))
