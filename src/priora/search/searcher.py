"""A search from end to end: filter, rank, group by family, and quote."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from priora.arrays import Integers, Mask
from priora.documents.document import Document
from priora.errors import BusyError, InputError
from priora.readers.topics import Topic
from priora.search.dates import DateRule
from priora.search.evidence import EvidenceFinder, passages_of, title_of
from priora.search.explaining import Explainer
from priora.search.options import Options
from priora.search.query import Query
from priora.search.ranking import Clues, Scores, score
from priora.search.results import Explanation, Hit, Member, Ranking, Results
from priora.search.saliency import Attribution, Method
from priora.search.snapshot import Snapshot
from priora.store.records import Records


@dataclass(frozen=True)
class Searcher:
    records: Records
    snapshot: Snapshot

    def search(self, text: str, lang: str | None, options: Options) -> Results:
        query = Query.of(text, lang, self.snapshot, options.focus, options.translations)
        results = self._results(query, options)
        if not self.records.fitting(text):
            return results
        hint = f"{text} is stored: `show` prints it, and `--like` searches with its text."
        return replace(results, notes=(*results.notes, hint))

    def search_like(self, number: str, options: Options) -> Results:
        """A search with a stored document's text, for anything but its own family."""
        seq = self.records.resolve(number)
        query = Query.like(self.records.document(seq), self.snapshot, options.focus)
        family = self.records.family(seq)
        cited = [cited for _, cited in self.records.citations(family)]
        return self._results(query, replace(options, hidden=family), cited)

    def rank(self, topic: Topic, top: int) -> Ranking:
        """The same ranking, bare. The topic's id serves only to keep that document out."""
        options = Options(top, DateRule.of(topic.before), hidden=self.records.fitting(topic.id))
        allowed, scores = self._score(Query.of(topic.text, topic.lang, self.snapshot), options)
        ranked = islice(scores.ranked(allowed, self.snapshot.index, self.records, top), top)
        hits = tuple((number, float(scores.total[row])) for row, number in ranked)
        unanswered = () if hits else (f"Topic {topic.id} has no hits.",)
        return Ranking(topic.id, hits, (*self._gaps(), *unanswered))

    def explain(self, number: str, query: Query, method: Method, keep: float) -> Explanation:
        seq = self.records.resolve(number)
        document, rows = self.records.document(seq), self._rows([seq])
        if not len(rows):
            raise BusyError(f"{document.id} is still being indexed: wait until that has finished")
        scores = self._score(query, Options(1))[1]
        explainer = Explainer(Attribution(query, scores, self.snapshot))
        return explainer.graph(document, int(rows[0]), method, keep)

    def _results(self, query: Query, options: Options, cited: Sequence[int] = ()) -> Results:
        allowed, scores = self._score(query, options)
        index, finder = self.snapshot.index, EvidenceFinder(query, self.snapshot.generation)
        is_cited = np.isin(index.seqs, cited)
        if options.hide_cited:
            relatives = [seq for each in cited for seq in self.records.family(each)]
            allowed[self._rows(relatives)] = False
        rows = (row for row, _ in scores.ranked(allowed, index, self.records, 2 * options.top))
        groups = self._families(rows, allowed, scores) if options.families else ([r] for r in rows)
        hits, read = [], {}
        for row, *others in islice(groups, options.top):
            document, itself = self._publication(row, options.dates)
            if options.evidence or options.explain:
                read[row] = passages_of(document)
            hit = Hit(
                id=document.id,
                score=float(scores.total[row]),
                title=title_of(document),
                lang=document.lang,
                published=itself.published,
                label=itself.label,
                family=tuple(self._publication(other, options.dates)[1] for other in others),
                channels=scores.parts(row),
                evidence=finder.find(read[row], index.outline(row)) if options.evidence else (),
                cited=bool(is_cited[[row, *others]].any()),
            )
            hits.append(hit)
        if options.explain:
            explainer = Explainer(Attribution(query, scores, self.snapshot))
            reasons = explainer.reasons(read, finder.matcher)
            hits = [replace(hit, explanation=why) for hit, why in zip(hits, reasons, strict=True)]
        notes = (*self._gaps(), *query.notes)
        return Results(tuple(hits), query.lang, int(allowed.sum()), index.documents, notes)

    def _score(self, query: Query, options: Options) -> tuple[Mask, Scores]:
        index, records = self.snapshot.index, self.records
        good, bad = (set(map(records.resolve, each)) for each in (options.good, options.bad))
        if both := sorted(good & bad):
            raise InputError(f"{records.ids(both)[0]} is marked both good and bad")
        allowed = index.live | np.isin(index.seqs, list(options.drawings))
        allowed[self._rows([*options.hidden, *good, *bad])] = False
        if options.within is not None:
            allowed &= np.isin(index.seqs, options.within)
        if options.dates:
            allowed &= options.dates.standing(index.rows) > 0
        if options.langs:
            allowed &= np.isin(index.rows["lang"], [code.encode() for code in options.langs])
        clues = Clues(self._as_queries(good), self._as_queries(bad), options.drawings)
        silent = self._rows([*options.hidden, *bad])
        return allowed, score(query, self.snapshot, records, silent, clues)

    def _as_queries(self, seqs: set[int]) -> list[Query]:
        return [Query.like(self.records.document(seq), self.snapshot) for seq in sorted(seqs)]

    def _rows(self, seqs: Sequence[int]) -> Integers:
        return self.snapshot.index.locate(seqs)[1]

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
