"""Ranked search."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from priora.collection.base import AnyPath, Base, several
from priora.documents.languages import stated_language
from priora.errors import InputError

if TYPE_CHECKING:
    from priora.search.dates import When
    from priora.search.results import Ranking, Results


class Searching(Base):
    def search(
        self,
        text: str | None = None,
        *,
        like: str | None = None,
        before: When | None = None,
        priority: When | None = None,
        filed: When | None = None,
        lang: str | Sequence[str] | None = None,
        query_lang: str | None = None,
        top: int = 20,
        families: bool = True,
        evidence: bool = True,
    ) -> Results:
        """The documents that best fit a text, or the stored document `like`, with their evidence.

        Give `before`, or `priority` and `filed`. `lang` keeps only documents in those languages.
        """
        from priora.search.dates import DateRule
        from priora.search.query import check_text
        from priora.search.searcher import Options

        if (text is None) == (like is None):
            raise InputError("give either a text to search for, or a document to search like")
        langs = [stated_language(name) for name in several(lang or ())]
        options = Options(top, DateRule.of(before, priority, filed), langs, families, evidence)
        if text is not None:
            check_text(text)
        with self._snapshots.searcher() as searcher:
            if text is None:
                return searcher.search_like(str(like), options)
            return searcher.search(text, query_lang and stated_language(query_lang), options)

    def run(
        self, topics: AnyPath | Iterable[Mapping[str, Any]], *, top: int = 1000
    ) -> list[Ranking]:
        """The ranking of `search` for each topic, with no evidence and families not grouped."""
        from priora.readers.topics import read_topics, topic_of
        from priora.search.query import check_text

        if isinstance(topics, str | PathLike):
            listed = read_topics(Path(topics))
        else:
            listed = [topic_of(record) for record in several(topics)]
        for topic in listed:
            check_text(topic.text, f"topic {topic.id}")
        rankings = []
        with (
            self._snapshots.searcher() as searcher,
            self._progress.task("Searching", len(listed)) as advance,
        ):
            for topic in listed:
                rankings.append(searcher.rank(topic, top))
                advance(1)
        return rankings
