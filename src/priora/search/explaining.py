"""Why a document scored as it did: its whole graph weighed, or a list's decisive features."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import get_args

import numpy as np

from priora.analysis.sketch import Sketch
from priora.arrays import Floats, largest
from priora.documents.document import Document, Passage
from priora.errors import InputError
from priora.graph.parsing import document_graph
from priora.graph.shown import Showing
from priora.search.evidence import passages_of
from priora.search.matching import Matcher
from priora.search.results import Explanation, Feature, Reasons, SalientNode
from priora.search.saliency import Attribution, Method

MOST_NOISED_NODES = 5000
"""The time of noise replacement grows with the square of the nodes: minutes, at this many."""
_FEATURES = 5
_USUAL_PASSAGE = 60
"""In words. A longer passage is marked down."""
_WORTH_ADDING = 0.5
_DOCUMENTS_AT_ONCE = 100


@dataclass(frozen=True)
class Explainer:
    attribution: Attribution

    def graph(self, document: Document, row: int, method: Method, keep: float) -> Explanation:
        graph = document_graph(document, self.attribution.snapshot.generation.phrases.tokens)
        if method == "noise" and len(graph.nodes) > MOST_NOISED_NODES:
            raise InputError(
                f"{document.id} has {len(graph.nodes):,} nodes, and the limit for noise "
                f"replacement is {MOST_NOISED_NODES:,}: use the gradient"
            )
        (saliency,) = self.attribution.of([Sketch.of(graph)], [row], method)
        best = np.argsort(-saliency, kind="stable")[: math.ceil(round(keep * len(saliency), 6))]
        kept, showing, scores = (
            graph.with_context(best.tolist()),
            Showing(graph),
            self.attribution.scores,
        )
        nodes = tuple(
            SalientNode(**node, saliency=round(value, 8) + 0.0, kept=node["id"] in kept)
            for node, value in zip(showing.nodes(), saliency.tolist(), strict=True)
        )
        notes = self.attribution.query.notes
        return Explanation(
            document.id, float(scores.total[row]), scores.parts(row), nodes, showing.edges(), notes
        )

    def reasons(
        self, documents: Sequence[Document], rows: Sequence[int], matcher: Matcher
    ) -> Iterator[Reasons]:
        for start in range(0, len(rows), _DOCUMENTS_AT_ONCE):
            some = slice(start, start + _DOCUMENTS_AT_ONCE)
            sketches = list(map(self._sketch, documents[some], rows[some]))
            weighed = self.attribution.of(sketches, rows[some], "gradient")
            for document, sketch, saliency in zip(documents[some], sketches, weighed, strict=True):
                passages = passages_of(document)
                features = islice(_features(passages, sketch, saliency, matcher), _FEATURES)
                best = _best_passages(sketch, saliency, passages[0][0].field == "title")
                paragraphs = (
                    matcher.stretch(passage, lang, 0, len(passage.text)).quoted()
                    for passage, lang in map(passages.__getitem__, best)
                )
                yield Reasons(tuple(features), tuple(paragraphs))

    def _sketch(self, document: Document, row: int) -> Sketch:
        snapshot = self.attribution.snapshot
        if packed := snapshot.index.sketch(row):
            return Sketch.unpacked(packed)
        return Sketch.of(document_graph(document, snapshot.generation.phrases.tokens))


def check_choices(method: str, keep: float) -> None:
    if method not in get_args(Method):
        raise InputError(f"the method is gradient or noise, not {method!r}")
    if not 0 <= keep <= 1:
        raise InputError(f"the share of nodes to keep is from 0 to 1, such as 0.1, not {keep}")


def _features(
    passages: Sequence[tuple[Passage, str]], sketch: Sketch, saliency: Floats, matcher: Matcher
) -> Iterator[Feature]:
    """The nodes that add most, each wording once."""
    seen = set()
    for node in largest(saliency, 4 * _FEATURES).tolist():
        place, start, end = sketch.spans[node].tolist()
        (at, lang), value = passages[place], round(float(saliency[node]), 4)
        if value > 0 and (text := at.text[start:end]).lower() not in seen:
            seen.add(text.lower())
            answers = (answer for _, answer in matcher.stretch(at, lang, start, end).matches)
            gloss = " ".join(dict.fromkeys(answer.gloss for answer in answers))
            where = at.field, at.index, at.version, at.paragraph, start, end, text
            yield Feature(*where, node, value, gloss)


def _best_passages(sketch: Sketch, saliency: Floats, has_title: bool) -> list[int]:
    """The passage that names the most saliency, and the one that best adds to it."""
    _, nodes, passages = sketch.uses.T
    lengths = np.bincount(passages, minlength=sketch.passages)
    discount = np.sqrt(np.maximum(1, lengths / _USUAL_PASSAGE))
    passages, nodes = np.divmod(
        np.unique(passages.astype(np.int64) * len(saliency) + nodes), len(saliency)
    )
    wanted = np.maximum(saliency, 0)

    def held() -> Floats:
        shown: Floats = np.bincount(passages, wanted[nodes], sketch.passages) / discount
        shown[0] *= not has_title or sketch.passages == 1
        return shown

    before = held()
    first = int(before.argmax())
    wanted[nodes[passages == first]] = 0
    after = held()
    adds = after.max() > _WORTH_ADDING * before[first]
    return [first, int(after.argmax())][: 1 + adds] if before[first] > 0 else []
