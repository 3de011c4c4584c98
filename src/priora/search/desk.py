"""All engines at one moment of the records."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from priora.query.tree import Like, Node
from priora.search.exact.evaluation import Evaluation
from priora.search.exact.facets import chosen_facets, facet
from priora.search.exact.metadata import Metadata
from priora.search.exact.results import Facet
from priora.store.concordance.edition import Concordance
from priora.store.records import Records

if TYPE_CHECKING:
    from priora.search.searcher import Searcher

SavedSets = Callable[[str], Sequence[str]]


class Filter(NamedTuple):
    seqs: list[int]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Desk:
    records: Records
    concordance: Concordance
    ranked: "Searcher | None"
    """Opened only for work that needs it: an exact query waits for no generation."""

    @property
    def searcher(self) -> "Searcher":
        assert self.ranked is not None
        return self.ranked

    def evaluation(self, saved: SavedSets) -> Evaluation:
        return Evaluation(self.records, self.concordance, self._ranking, saved)

    def filter(self, tree: Node, saved: SavedSets) -> Filter:
        """The documents that a ranked search may return."""
        evaluation = self.evaluation(saved)
        seqs = self.concordance.seqs[evaluation.matching(tree)].tolist()
        return Filter(seqs, tuple(evaluation.notes))

    def facets(self, seqs: Sequence[int], names: Iterable[str]) -> dict[str, Facet]:
        documents = Metadata(self.records, self.concordance).among(seqs)
        return {name: facet(self.concordance, documents, name) for name in chosen_facets(names)}

    def _ranking(self, node: Like) -> list[str]:
        from priora.readers.topics import Topic
        from priora.search.query import check_text

        check_text(node.subject, "the text of like")
        ranking = self.searcher.rank(Topic("", node.subject), len(self.concordance.rows))
        return [number for number, _ in ranking.hits]
