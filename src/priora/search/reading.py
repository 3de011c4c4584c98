"""The language of a query. A word or two cannot tell it, but the collection often can."""

from statistics import fmean

import numpy as np

from priora.bags import term_hash
from priora.language.identify import MAIN_LANGUAGES, guess_language
from priora.language.languages import PIVOT, language
from priora.language.words import split_word, words
from priora.lexicon.entries import own_term
from priora.search.snapshot import Snapshot

_UNKNOWN, _POSSIBLE, _SEEN = range(3)
_SAMPLE = 400


def query_language(text: str, snapshot: Snapshot) -> str:
    """Of the languages that the text may be in, the first in which its words are best known."""
    likely, is_sure = guess_language(text)
    if is_sure:
        return likely[0]
    added = (own.info.lang for own in snapshot.generation.shelf.own)
    others = (PIVOT, *snapshot.manifest.trained_on, *added, *MAIN_LANGUAGES)
    script = language(likely[0]).script
    alike = [code for code in others if language(code).script == script != "cjk"]

    def familiarity(lang: str) -> float:
        """A stop word of the language gives no word here, and so counts as seen."""
        pieces = (list(words(piece, lang)) for piece in text.strip()[:_SAMPLE].split())
        return fmean(
            fmean(_familiarity(word, snapshot) for word in piece) if piece else _SEEN
            for piece in pieces
        )

    return max(dict.fromkeys([*likely[:1], *alike, *likely]), key=familiarity)


def _familiarity(word: str, snapshot: Snapshot) -> int:
    lang, form = split_word(word)
    generation = snapshot.generation
    if word in generation.known or any(g.glosses(form) for g in generation.shelf.glossaries(lang)):
        return _SEEN
    term, targets = own_term(word), generation.targets
    if lang == PIVOT:
        is_possible = term in generation.lexicon.english or bool(targets and term in targets.stems)
    else:
        is_held = snapshot.index.rarity(np.array([term_hash(term)]))[0] > 0
        is_possible = is_held or any(book.has(form) for book in generation.shelf.dictionaries(lang))
    return _POSSIBLE if is_possible else _UNKNOWN
