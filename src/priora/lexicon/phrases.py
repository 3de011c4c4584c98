"""The phrases of a glossary, found in running text."""

from collections.abc import Iterator

from priora.language import words as plain
from priora.language.languages import language
from priora.language.words import Token, split_word
from priora.lexicon.dictionary import key_of
from priora.lexicon.shelf import Shelf

_LONGEST_PHRASE = 8


class Phrases:
    """Text to words, where a run of words that a glossary lists is one more word."""

    def __init__(self, shelf: Shelf) -> None:
        self._keys: dict[str, set[str]] = {}
        for dictionary in shelf.own:
            if dictionary.info.is_glossary:
                self._keys.setdefault(dictionary.info.lang, set()).update(dictionary.keys())

    def words(self, text: str, lang: str) -> Iterator[str]:
        if lang not in self._keys:
            return plain.words(text, lang)
        return (token.word for token in self.tokens(text, lang))

    def tokens(self, text: str, lang: str) -> Iterator[Token]:
        tokens = list(plain.tokens(text, lang))
        yield from tokens
        if lang not in self._keys:
            return
        forms = [split_word(token.word)[1] for token in tokens]
        stems = [key_of(form, lang) for form in forms]
        space = "" if language(lang).script == "cjk" else " "
        for first in range(len(tokens)):
            for end in range(first + 2, min(len(tokens), first + _LONGEST_PHRASE) + 1):
                if space.join(stems[first:end]) in self._keys[lang]:
                    phrase = f"{lang}:{space.join(forms[first:end])}"
                    yield Token(tokens[first].start, tokens[end - 1].end, phrase)
