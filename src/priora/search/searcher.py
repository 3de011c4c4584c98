"""A search from end to end: filter, rank, group by family, and quote."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from priora.arrays import Mask
from priora.documents.document import Document
from priora.errors import InputError
from priora.readers.topics import Topic
from priora.search.dates import DateRule
from priora.search.evidence import EvidenceFinder
from priora.search.query import Query, text_of
from priora.search.ranking import Scores, score
from priora.search.results import Hit, Member, Ranking, Results
from priora.search.snapshot import Snapshot
from priora.store.records import Records


@dataclass(frozen=True)
class Options:
    """What may be found, and how much of it. Filters apply before the best hits are cut."""

    top: int
    dates: DateRule | None = None
    langs: Sequence[str] = ()
    families: bool = False
    """Whether a family is one hit."""
    evidence: bool = False
    hidden: Sequence[int] = ()
    """Documents that are left out, and whose citations are not used."""

    def __post_init__(self) -> None:
        if self.top < 1:
            raise InputError(f"the number of hits must be at least 1, not {self.top}")


@dataclass(frozen=True)
class Searcher:
    records: Records
    snapshot: Snapshot

    def search(self, text: str, lang: str | None, options: Options) -> Results:
        query, allowed, scores = self._score(text, lang, options)
        index, finder = self.snapshot.index, EvidenceFinder(query, self.snapshot.generation)
        rows = (row for row, _ in scores.ranked(allowed, index, self.records, 2 * options.top))
        groups = self._families(rows, allowed, scores) if options.families else ([r] for r in rows)
        hits = []
        for row, *others in islice(groups, options.top):
            document, itself = self._publication(row, options.dates)
            texts = (document.text, *document.versions.values())
            hit = Hit(
                id=document.id,
                score=float(scores.total[row]),
                title=next((text.title for text in texts if text.title), ""),
                lang=document.lang,
                published=itself.published,
                label=itself.label,
                family=tuple(self._publication(other, options.dates)[1] for other in others),
                channels={name: round(float(of[row]), 4) for name, of in scores.channels.items()},
                evidence=finder.find(document, index.outline(row)) if options.evidence else (),
            )
            hits.append(hit)
        notes = (*self._gaps(), *query.notes)
        if self.records.fitting(text):
            notes += (f"{text} is stored: `show` prints it, and `--like` searches with its text.",)
        return Results(tuple(hits), query.lang, int(allowed.sum()), index.documents, notes)

    def search_like(self, number: str, options: Options) -> Results:
        """A search with a stored document's text, for anything but its own family."""
        seq = self.records.resolve(number)
        text = text_of(self.records.document(seq))
        return self.search(text, None, replace(options, hidden=self.records.family(seq)))

    def rank(self, topic: Topic, top: int) -> Ranking:
        """The same ranking, bare. The topic's id serves only to keep that document out."""
        dates = DateRule.of(topic.before)
        options = Options(top, dates, hidden=self.records.fitting(topic.id))
        _, allowed, scores = self._score(topic.text, topic.lang, options)
        ranked = islice(scores.ranked(allowed, self.snapshot.index, self.records, top), top)
        hits = tuple((number, float(scores.total[row])) for row, number in ranked)
        unanswered = () if hits else (f"Topic {topic.id} has no hits.",)
        return Ranking(topic.id, hits, (*self._gaps(), *unanswered))

    def _score(self, text: str, lang: str | None, options: Options) -> tuple[Query, Mask, Scores]:
        index = self.snapshot.index
        query = Query.of(text, lang, self.snapshot)
        allowed, silent = index.live.copy(), index.locate(options.hidden)[1]
        allowed[silent] = False
        if options.dates:
            allowed &= options.dates.standing(index.rows) > 0
        if options.langs:
            allowed &= np.isin(index.rows["lang"], [code.encode() for code in options.langs])
        return query, allowed, score(query, self.snapshot, self.records, silent)

    def _families(
        self, ranked: Iterator[int], allowed: Mask, scores: Scores
    ) -> Iterator[list[int]]:
        """The best member of each family, and then the others that the filters let through."""
        index, seen = self.snapshot.index, set[int]()
        for row in ranked:
            if row in seen:
                continue
            if len(family := self.records.family(int(index.seqs[row]))) == 1:
                yield [row]
                continue
            members = index.locate(family)[1]
            seen.update(members.tolist())
            others = members[allowed[members] & (members != row)]
            yield [row, *(other for other, _ in scores.in_order(others, index, self.records))]

    def _publication(self, row: int, dates: DateRule | None) -> tuple[Document, Member]:
        index = self.snapshot.index
        document = self.records.document(int(index.seqs[row]))
        published = str(document.published) if document.published else None
        label = dates.label(index.rows[row]) if dates else None
        return document, Member(document.id, published, label)

    def _gaps(self) -> tuple[str, ...]:
        """What this search had to do without."""
        manifest, gaps = self.snapshot.manifest, []
        if waiting := len(self.records.after(manifest.indexed_until)):
            gaps.append(f"{waiting:,} documents are still being imported, and were not searched.")
        if textless := self.snapshot.index.documents - int(self.snapshot.index.live.sum()):
            gaps.append(f"Documents with no text to search: {textless:,}.")
        if not manifest.has_induction or self.snapshot.encoders.any_missing:
            gaps.append("The pretrained encoder is missing: `priora models fetch` gets it.")
        return tuple(gaps)
