"""The methods that translate with what the user has added, and with the public dictionaries."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from string import ascii_lowercase

from priora.language.languages import language
from priora.language.spelling import normalise
from priora.language.words import split_word, words
from priora.lexicon.alignment import Pair, clauses, learn
from priora.lexicon.dictionary import Dictionary
from priora.lexicon.entries import own_term
from priora.lexicon.senses import into_english, out_of_english
from priora.lexicon.shelf import Shelf
from priora.lexicon.tables import Table, Weighted, mixed, table
from priora.progress import Progress
from priora.search.translation.direction import Direction


class ByDictionary:
    """Any inflection of a word or phrase finds its entry."""

    def __init__(self, books: list[Dictionary], direction: Direction, progress: Progress) -> None:
        self.books = books
        self._direction = direction
        self._progress = progress

    def __call__(self, text: str) -> Weighted:
        if not self.books:
            return {}
        if not self._direction.into_english:
            return mixed(each(text) for each in self._reversed)
        forms = [split_word(word)[1] for word in words(text, self._direction.source)]
        space = "" if language(self._direction.source).script == "cjk" else " "
        # A glossary lists a phrase without its stop words, and a dictionary with them.
        spellings = dict.fromkeys([" ".join(normalise(text).split()), space.join(forms)])
        return mixed(
            into_english(next(filter(None, map(book.glosses, spellings)), []))
            for book in self.books
        )

    def nearest(self, form: str) -> str | None:
        """A listed word that is one slip of the hand, or an ending, away."""
        source = self._direction.source
        if self._direction.into_english:
            listed = (slip for slip in slips(form, source) for b in self.books if b.has(slip))
            return next(listed, None)
        return next((s for s in slips(form, source) for t in self._reversed if t(s)), None)

    @cached_property
    def _reversed(self) -> list[Table]:
        return [out_of_english(book, self._progress) for book in self.books]


def by_parallel_text(tables: list[Table], direction: Direction) -> Table:
    def translations(text: str) -> Weighted:
        found = list(words(text, direction.source))
        return mixed(each(own_term(found[0])) for each in tables) if len(found) == 1 else {}

    return translations


def added_text(shelf: Shelf, lang: str, progress: Progress) -> Iterator[Table]:
    for book in shelf.parallel(lang):
        pairs = ((text, english) for text, (english,) in book.articles())
        yield table(book.path, book.edition, learner(pairs, lang, progress))


def learner(
    pairs: Iterable[Pair], lang: str, progress: Progress
) -> Callable[[], dict[str, Weighted]]:
    def make() -> dict[str, Weighted]:
        with progress.task(f"Learning from text in {language(lang).name} and English"):
            return learn(clauses(pairs, lang))

    return make


def slips(word: str, lang: str) -> list[str]:
    """Each spelling with one letter lost, added, changed or swapped, or with another ending."""
    facts = language(lang)
    if not (6 <= len(word) <= 24 and word.isalpha() and facts.script == "latin"):
        return []
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) - 1)]
    roots = [word[:end] for end in range(len(word) - 1, max(4, len(word) - 5), -1)]
    return [
        *(root + ending for root in roots for ending in ("", "a", "e", "y")),
        *(head + tail[1] + tail[0] + tail[2:] for head, tail in cuts),
        *(head + tail[1:] for head, tail in cuts),
        *(h + letter + t[skip:] for h, t in cuts for letter in ascii_lowercase for skip in (0, 1)),
    ]
