"""The one or two sentences of a document that best show what the query asks for.

Words match through the very terms that ranked the document, so they match across languages too.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from priora.analysis.generation import Generation
from priora.analysis.outlines import shortlist
from priora.arrays import Integers
from priora.bags import term_hash
from priora.documents.document import Document, Passage
from priora.language.identify import fields
from priora.language.sentences import sentences
from priora.language.words import Token, split_word
from priora.lexicon.entries import own_term
from priora.search.query import Query
from priora.search.results import Evidence, Match

_WEAKEST_MATCH = 0.3
_ALSO_ANSWERED = 0.8
_USUAL_WORDS = 25
"""A sentence of more words is marked down, gently."""
_TITLE = 0.6
"""The title is shown anyway, and discloses little."""
_WORTH_ADDING = 0.25
"""What a second quotation must add, as a share of what the first shows."""

_Strengths = dict[str, float]
"""How well each of the query's words is answered, from 0 to 1."""


class _Answer(NamedTuple):
    """What a word of a document has to do with the query."""

    strengths: _Strengths
    gloss: str
    is_guessed: bool


class _Sentence(NamedTuple):
    passage: Passage
    start: int
    end: int
    matches: list[tuple[Token, _Answer]]
    strengths: _Strengths
    discount: float


class EvidenceFinder:
    def __init__(self, query: Query, generation: Generation) -> None:
        self._query = query
        self._generation = generation
        self._answer = cache(self._compare)
        self._askers: dict[str, list[tuple[str, float]]] = defaultdict(list)
        self._importance: dict[str, float] = {}
        self._places = {word: place for place, word in enumerate(query.words)}
        weight_of = dict(zip(query.terms.tolist(), query.weights.tolist(), strict=True))
        for word, meaning in query.words.items():
            for term, share in meaning.terms.items():
                self._askers[term].append((word, share))
            self._importance[word] = max(
                weight_of[term_hash(term)] * min(1, 2 * share)
                for term, share in meaning.terms.items()
            )

    def find(self, document: Document, outline: Integers) -> tuple[Evidence, ...]:
        passages = [(passage, lang) for lang, field in fields(document) for passage in field]
        if len(outline):  # The first two passages stand in if nothing matches.
            chosen = shortlist(outline, self._query.terms, self._query.weights)
            passages = [passages[place] for place in sorted({0, 1, *chosen})]
        found = [sentence for pair in passages for sentence in self._sentences(*pair)]
        if not found:
            return ()
        first = max(found, key=lambda each: (self._gain(each, {}), _is_informative(each)))
        second = max(found, key=lambda each: self._gain(each, first.strengths))
        adds = self._gain(second, first.strengths) > _WORTH_ADDING * self._gain(first, {})
        return tuple(map(_quoted, (first, second) if adds else (first,)))

    def _sentences(self, passage: Passage, lang: str) -> Iterator[_Sentence]:
        for start, end in sentences(passage.text, lang):
            tokens = list(self._generation.phrases.tokens(passage.text[start:end], lang))
            matches = [(token, found) for token in tokens if (found := self._answer(token.word))]
            answered = (pair for _, found in matches for pair in found.strengths.items())
            strongest = dict(sorted(answered, key=itemgetter(1)))
            discount = min(1, _USUAL_WORDS / max(len(tokens), 1)) ** 0.3
            discount *= _TITLE if passage.field == "title" else 1
            yield _Sentence(passage, start, end, matches, strongest, discount)

    def _compare(self, word: str) -> _Answer | None:
        """The query's words that share enough of their meaning with this one."""
        shared: _Strengths = {}
        meaning = self._generation.meaning(word)
        for term, share in meaning.terms.items():
            for asker, asked in self._askers.get(term, ()):
                shared[asker] = shared.get(asker, 0) + min(share, asked)
        clear = [asker for asker, strength in shared.items() if strength >= _WEAKEST_MATCH]
        strengths = {
            asker: min(1, shared[asker]) for asker in sorted(clear, key=self._places.__getitem__)
        }
        if not strengths:
            return None
        best = max(strengths, key=strengths.__getitem__)
        in_doubt = meaning.is_guessed or self._query.words[best].is_guessed
        return _Answer(strengths, _gloss(strengths), in_doubt and own_term(best) != own_term(word))

    def _gain(self, sentence: _Sentence, shown: _Strengths) -> float:
        return sentence.discount * sum(
            self._importance[word] * max(0, strength - shown.get(word, 0))
            for word, strength in sentence.strengths.items()
        )


def _is_informative(sentence: _Sentence) -> bool:
    """Where no word matches, the first sentence that is no title or heading gives the subject."""
    quoted = sentence.passage.text[sentence.start : sentence.end]
    return sentence.passage.field != "title" and not quoted[-1].isalnum()


def _quoted(sentence: _Sentence) -> Evidence:
    passage, offset = sentence.passage, sentence.start
    text = passage.text[offset : sentence.end]
    matches = tuple(
        Match(offset + start, offset + end, text[start:end], found.gloss, found.is_guessed)
        for (start, end, _), found in sorted(sentence.matches, key=itemgetter(0))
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


def _gloss(strengths: _Strengths) -> str:
    """The words that are answered best, each stem once: a compound may answer two or three."""
    needed = _ALSO_ANSWERED * max(strengths.values())
    clear = [word for word, strength in strengths.items() if strength >= needed]
    return " ".join(split_word(word)[1] for word in {own_term(w): w for w in clear}.values())
