"""One element against one document: how much of it a passage shows, and the verdict on that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from priora.analysis.outlines import shortlist
from priora.arrays import Floats, Integers
from priora.bags import Bags, inverse_frequency, term_hash
from priora.documents.document import Passage
from priora.graph.claimset import Numbered
from priora.language.words import split_word
from priora.lexicon.entries import own_term
from priora.search.charts.results import Cell, Verdict
from priora.search.evidence import discount
from priora.search.matching import Matcher, Sentence, Strengths
from priora.search.query import Query
from priora.store.index import Index

# Calibrated on European claims against their own descriptions and against other patents of their
# field: see benchmarks/charts.py. A lexicon misses some of what a text says, so less is asked
# across a language border.
THRESHOLDS = {"same language": (0.8, 0.4), "across": (0.6, 0.3)}
"""The least score of `found` and of `partial`."""
_CLEAR_MATCH = 0.5
_RELATION, _REFERENCE = 0.5, 0.6
"""What a verb counts for, and a feature that an earlier element has introduced."""
_EVEN = 2.0
"""Added to each word's rarity: in a small collection, rarity is mostly chance."""
_WORTH_ADDING = 0.1


@dataclass(frozen=True)
class Need:
    """What an element asks a document for."""

    lang: str
    importance: Mapping[str, float]
    """Of each of its words. Together they make one."""
    terms: Integers
    weights: Floats

    @staticmethod
    def of(element: Numbered, query: Query, index: Index) -> "Need":
        roles: dict[str, float] = {}
        for phrase in element.phrases:
            node = query.graph.nodes[phrase.node]
            is_new = node.passage == element.claim.passage and node.start >= element.element.start
            role = _RELATION if phrase.is_verb else 1 if is_new else _REFERENCE
            roles |= {word: max(role, roles.get(word, 0)) for word in phrase.words}
        distinct = {own_term(word): word for word in sorted(roles, key=roles.__getitem__)}
        words = [word for word in roles if distinct[own_term(word)] == word]
        amounts = np.array([roles[word] * (_EVEN + _rarity(word, query, index)) for word in words])
        amounts /= amounts.sum() or 1
        bags = Bags.of([query.words[word].terms for word in words])
        importance = dict(zip(words, amounts.tolist(), strict=True))
        lang = query.graph.langs[element.claim.passage]
        return Need(lang, importance, bags.terms, amounts @ bags.counts)

    def shown_by(self, *answers: Strengths) -> float:
        return sum(
            weight * min(1, max(each.get(word, 0) for each in answers) / _CLEAR_MATCH)
            for word, weight in self.importance.items()
        )


def _rarity(word: str, query: Query, index: Index) -> float:
    """That of its commonest clear sense. A word that no document has is as rare as can be."""
    terms = query.words[word].terms
    clear = [term_hash(term) for term, share in terms.items() if share >= _CLEAR_MATCH]
    held = index.rarity(np.array(clear, np.int64))
    return float(min(held[held > 0], default=inverse_frequency(np.ones(1), len(index.rows))[0]))


class Reader:
    """Reads one document for the elements of one query, each passage at most once."""

    def __init__(
        self,
        name: str,
        passages: Sequence[tuple[Passage, str]],
        outline: Integers,
        matcher: Matcher,
    ) -> None:
        self._name, self._passages, self._outline = name, passages, outline
        self._sentences = cache(lambda place: list(matcher.sentences(*passages[place])))

    def cell(self, need: Need) -> Cell:
        places: Iterable[int] = range(len(self._passages))
        if len(self._outline):
            places = sorted(shortlist(self._outline, need.terms, need.weights))
        best: tuple[float, float, float] = (0, 0, 0)
        quoted: list[Sentence] = []
        for place in places:
            score, sentences = _best_of(self._sentences(place), need)
            bar = THRESHOLDS["same language" if self._passages[place][1] == need.lang else "across"]
            graded = float(np.interp(score, (0, *bar[::-1], 1), (0, 1 / 3, 2 / 3, 1)))
            if score and (standing := (graded, discount(sentences[0]), score)) > best:
                best, quoted = standing, sentences
        verdict = verdict_on(best[0])
        quoted = [] if verdict == "not_found" else quoted
        missing = (w for w in need.importance if not any(w in each.strengths for each in quoted))
        evidence = tuple(_about(sentence, need).quoted() for sentence in quoted)
        forms = tuple(split_word(word)[1] for word in missing) if quoted else ()
        return Cell(self._name, verdict, round(best[0], 4), evidence, forms)


def verdict_on(score: float) -> Verdict:
    """Scores are scaled so that each verdict has a third, in any pair of languages."""
    return "found" if score >= 2 / 3 else "partial" if score >= 1 / 3 else "not_found"


def _best_of(sentences: Sequence[Sentence], need: Need) -> tuple[float, list[Sentence]]:
    """The sentence that shows most of an element, with a neighbour if that adds to it."""
    alone = [need.shown_by(each.strengths) if each.matches else 0 for each in sentences]
    if not any(alone):
        return 0, []
    at = max(range(len(alone)), key=alone.__getitem__)
    pairs = (sentences[max(0, first) : first + 2] for first in (at - 1, at))
    together, pair = max(
        ((need.shown_by(*(each.strengths for each in pair)), list(pair)) for pair in pairs),
        key=lambda scored: scored[0],
    )
    return (
        (together, pair) if together >= alone[at] + _WORTH_ADDING else (alone[at], [sentences[at]])
    )


def _about(sentence: Sentence, need: Need) -> Sentence:
    """With only this element's words marked."""
    kept = [each for each in sentence.matches if need.importance.keys() & each[1].strengths.keys()]
    return sentence._replace(matches=kept)
