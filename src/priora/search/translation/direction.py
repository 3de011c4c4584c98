"""Every method leads into English or out of it. Two other languages take one step of each."""

from typing import NamedTuple

from priora.language.languages import PIVOT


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
