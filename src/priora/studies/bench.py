"""What studies ask of a collection, and searchers do not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING

from priora.collection.base import Base
from priora.errors import InputError
from priora.lab.retrieval.ranking import Ranking
from priora.lab.retrieval.runs import Run
from priora.store.records import Records

if TYPE_CHECKING:
    from priora.readers.topics import Topic
    from priora.search.searcher import Searcher

_SATURATION = 1.2
"""BM25's usual k1. This search is a fixed yardstick, and is not tuned."""
SEARCH = f"BM25|k1:{_SATURATION}|terms:own stems|documents:own language"


class Bench(Base):
    @staticmethod
    def of(collection: Base) -> "Bench":
        return Bench(collection.folder, progress=collection._progress)

    @contextmanager
    def records(self) -> Iterator[Records]:
        with self._store.reading() as records:
            yield records

    def openings(self, numbers: Iterable[str]) -> dict[str, tuple[str, str]]:
        """The title and the first passage of each of these documents that is stored."""
        found = {}
        with self.records() as records:
            for number in numbers:
                for document in map(records.document, records.fitting(number)[:1]):
                    passages = (p.text for p in document.passages() if p.field != "title")
                    found[number] = (document.text.title, next(passages, ""))
        return found

    def monolingual(self, systems: Mapping[str, Sequence["Topic"]], top: int) -> dict[str, Run]:
        """Runs by words alone, in each topic's language.

        The ordinary search crosses languages, and would make good what a system left undone.
        """
        runs: dict[str, dict[str, Ranking]] = {name: {} for name in systems}
        with (
            self._snapshots.searcher() as searcher,
            self._progress.task("Searching", sum(map(len, systems.values()))) as advance,
        ):
            wanted = {str(topic.lang) for topics in systems.values() for topic in topics}
            if len(lacking := wanted - searcher.records.languages().keys()) == len(wanted):
                raise InputError(f"the collection has no documents in {', '.join(sorted(lacking))}")
            for name, topics in systems.items():
                for topic in topics:
                    runs[name][topic.id] = Ranking.of(islice(_ranked(searcher, topic, top), top))
                    advance(1)
        return dict(runs)


def _ranked(searcher: "Searcher", topic: "Topic", top: int) -> Iterator[str]:
    from priora.bags import Bags
    from priora.language.words import split_word, words
    from priora.lexicon.entries import own_term
    from priora.search.dates import DateRule
    from priora.search.ranking import Scores

    index, records, lang = searcher.snapshot.index, searcher.records, str(topic.lang)
    own = [own_term(word) for word in words(topic.text, lang) if split_word(word)[0] == lang]
    if not own:
        return
    bag = Bags.of([Counter(own)])
    bm25 = index.bm25(bag.terms, bag.counts.toarray()[0] * index.rarity(bag.terms), _SATURATION)
    allowed = index.live & (index.rows["lang"] == lang.encode())
    allowed[index.locate(records.fitting(topic.id))[1]] = False
    if dates := DateRule.of(topic.before):
        allowed &= dates.standing(index.rows) > 0
    scores = Scores(channels={}, slopes={}, total=bm25, has_signal=bm25 > 0)
    for _, number in scores.ranked(allowed, index, records, top):
        yield trec_name(number)


def trec_name(number: str) -> str:
    """As `priora run` spells an id that holds white space."""
    return "".join("_" if character.isspace() else character for character in number)
