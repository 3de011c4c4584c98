"""A query cut into tokens, and a parser's place among them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from priora.errors import InputError
from priora.query.errors import DEEPEST, QueryError

_SHARED = r"""
    (?P<open>\() | (?P<close>\))
  | (?P<quoted>
        "(?:\\.|[^"\\])*" | [“„”][^"“”]*["“”] | «[^«»]*» | »[^«»]*« | [「『][^「『』」]*[』」]
      | ['‘‚](?:[^'‘‚’]|(?<=\w)['’](?=\w))*+['‘’](?!\w)
    )
  | (?P<unclosed>["“„”])
"""
SPACED = r"""(?:
    [A-HY]\d\d[A-Z]\ +(?=\d{1,4}\b)
  | (?-i:(?!OR)[A-Z]{2}(?:\ (?=[\d\ ,/]{6,}\d))?(?:[\d,/]+\ (?=\d{3}\b|[ABCU]\d\b)){0,3}(?=\w))
)?"""
"""What joins the word that follows it, as in `H01M 10/0525` and `EP 0 712 345 B1`."""
SIGNS = "<>=≤≥≦≧"
_PLAIN_SIGNS = str.maketrans({"≤": "<=", "≦": "<=", "≥": ">=", "≧": ">="})
_USUAL_WIDTH = {0xFEE0 + code: code for code in range(0x21, 0x7F)} | {0xFEFF: 0x20, 0x200B: 0x20}


@dataclass(frozen=True, slots=True)
class Token:
    kind: str
    text: str
    """Without its quotation marks."""
    place: int

    @property
    def keyword(self) -> str:
        """What it spells as an operator or a field. Quoted text is neither."""
        return self.text.lower() if self.kind == "word" else ""


def lexer(own: str) -> re.Pattern[str]:
    """Brackets and quotations, and a dialect's own kinds of token, as named groups."""
    return re.compile(f"{_SHARED}|{own}", re.VERBOSE | re.IGNORECASE | re.DOTALL)


class Tokens:
    def __init__(self, query: str, kinds: re.Pattern[str]) -> None:
        self._query = query
        self._tokens = list(map(_token, kinds.finditer(query.translate(_USUAL_WIDTH))))
        self._end = Token("end", "", len(query))
        self._next = 0
        self._closing = self._pair_brackets()

    def peek(self, ahead: int = 0) -> Token:
        place = self._next + ahead
        return self._tokens[place] if place < len(self._tokens) else self._end

    def take(self) -> Token:
        self._next += 1
        return self.peek(-1)

    def after_operand(self) -> Token:
        """What follows the next token or, if that opens a bracket, the whole bracket."""
        return self.peek(self._closing.get(self._next, self._next) + 1 - self._next)

    def error(self, token: Token, cause: str) -> QueryError:
        return QueryError(cause, self._query, token.place)

    @contextmanager
    def blaming(self, token: Token) -> Iterator[None]:
        """Gives a column to what the readers of dates, classes and the like refuse."""
        try:
            yield
        except InputError as error:
            raise self.error(token, str(error)) from None

    def _pair_brackets(self) -> dict[int, int]:
        closing, waiting = {}, []
        for place, token in enumerate(self._tokens):
            if token.kind == "unclosed":
                raise self.error(token, "this quotation is never closed")
            if token.kind == "open":
                waiting.append(place)
                if len(waiting) > DEEPEST:
                    raise self.error(token, f"brackets nest deeper than the limit of {DEEPEST}")
            elif token.kind == "close":
                if not waiting:
                    raise self.error(token, "this bracket was never opened")
                closing[waiting.pop()] = place
        if waiting:
            raise self.error(self._tokens[waiting[-1]], "this bracket is never closed")
        return closing


def _token(found: re.Match[str]) -> Token:
    kind = found.lastgroup or ""
    text = found[0][1:-1] if kind == "quoted" else found[0].translate(_PLAIN_SIGNS)
    return Token(kind, text, found.start())
