"""The one or two sentences of a document that best show what the query asks for.

Words match through the very terms that ranked the document, so they match across languages too.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from priora.analysis.generation import Generation
from priora.analysis.outlines import shortlist
from priora.arrays import Integers
from priora.bags import term_hash
from priora.documents.document import Document, Passage
from priora.language.identify import fields
from priora.language.sentences import sentences
from priora.language.words import Token, split_word
from priora.search.query import Query
from priora.search.results import Evidence, Match

_WEAKEST_MATCH = 0.15
_USUAL_WORDS = 25
"""A sentence of more words is marked down, gently."""
_TITLE = 0.6
"""The title is shown anyway, and discloses little."""
_WORTH_ADDING = 0.25
"""What a second quotation must add, as a share of what the first shows."""

_Strengths = dict[str, float]
"""How well each of the query's words is answered, from 0 to 1."""


@dataclass(frozen=True, slots=True)
class _Sentence:
    passage: Passage
    start: int
    end: int
    matches: list[tuple[Token, _Strengths]]
    answers: _Strengths
    discount: float


class EvidenceFinder:
    def __init__(self, query: Query, generation: Generation) -> None:
        self._query = query
        self._generation = generation
        self._answered: dict[str, _Strengths] = {}
        self._askers: dict[str, list[tuple[str, float]]] = defaultdict(list)
        self._importance: dict[str, float] = {}
        weight_of = dict(zip(query.terms.tolist(), query.weights.tolist(), strict=True))
        for word, meaning in query.words.items():
            for term, share in meaning.items():
                self._askers[term].append((word, share))
            self._importance[word] = max(
                weight_of[term_hash(term)] * min(1, 2 * share) for term, share in meaning.items()
            )

    def find(self, document: Document, outline: Integers) -> tuple[Evidence, ...]:
        passages = [(passage, lang) for lang, field in fields(document) for passage in field]
        if len(outline):
            chosen = shortlist(outline, self._query.terms, self._query.weights)
            passages = [passages[place] for place in sorted(chosen)]
        found = [sentence for pair in passages for sentence in self._sentences(*pair)]
        if not found:
            return ()
        # With no match at all, the first sentence that is not the title says what it is about.
        first = max(found, key=lambda each: (self._gain(each, {}), each.passage.field != "title"))
        second = max(found, key=lambda each: self._gain(each, first.answers))
        adds = self._gain(second, first.answers) > _WORTH_ADDING * self._gain(first, {})
        return tuple(map(_quoted, (first, second) if adds else (first,)))

    def _sentences(self, passage: Passage, lang: str) -> Iterator[_Sentence]:
        for start, end in sentences(passage.text, lang):
            tokens = list(self._generation.phrases.tokens(passage.text[start:end], lang))
            matches = [(token, found) for token in tokens if (found := self._answers(token.word))]
            answers: _Strengths = {}
            for _, found in matches:
                for word, strength in found.items():
                    answers[word] = max(strength, answers.get(word, 0))
            discount = min(1, _USUAL_WORDS / max(len(tokens), 1)) ** 0.3
            discount *= _TITLE if passage.field == "title" else 1
            yield _Sentence(passage, start, end, matches, answers, discount)

    def _answers(self, word: str) -> _Strengths:
        """The query's words that share enough of their meaning with this one."""
        if word not in self._answered:
            shared: _Strengths = {}
            for term, share in self._generation.terms(word).items():
                for asker, asked in self._askers.get(term, ()):
                    shared[asker] = shared.get(asker, 0) + min(share, asked)
            self._answered[word] = {w: min(1, s) for w, s in shared.items() if s >= _WEAKEST_MATCH}
        return self._answered[word]

    def _gain(self, sentence: _Sentence, shown: _Strengths) -> float:
        return sentence.discount * sum(
            self._importance[word] * max(0, strength - shown.get(word, 0))
            for word, strength in sentence.answers.items()
        )


def _quoted(sentence: _Sentence) -> Evidence:
    passage, offset = sentence.passage, sentence.start
    text = passage.text[offset : sentence.end]
    matches = tuple(
        Match(
            offset + start,
            offset + end,
            text[start:end],
            split_word(max(found, key=found.__getitem__))[1],
        )
        for (start, end, _), found in sorted(sentence.matches, key=lambda match: match[0])
    )
    return Evidence(
        passage.field,
        passage.index,
        offset,
        sentence.end,
        text,
        matches,
        passage.version,
        passage.paragraph,
    )
