"""Every method leads into English or out of it. Two other languages take one step of each."""

from typing import NamedTuple

from priora.language.languages import PIVOT
from priora.language.words import split_word, words


class Direction(NamedTuple):
    source: str
    target: str

    @property
    def into_english(self) -> bool:
        return self.target == PIVOT

    @property
    def foreign(self) -> str:
        return self.source if self.into_english else self.target

    @property
    def steps(self) -> list["Direction"]:
        if PIVOT in self:
            return [self]
        return [Direction(self.source, PIVOT), Direction(PIVOT, self.target)]

    def single_word(self, text: str) -> str | None:
        """The word, if the text is just one, and of the source language's script."""
        found = list(words(text, self.source))
        return found[0] if len(found) == 1 and split_word(found[0])[0] == self.source else None
