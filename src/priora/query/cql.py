"""Espacenet's CQL: fields before their terms, and operators of equal rank from left to right."""

import re
from dataclasses import replace
from functools import partial

from priora.errors import InputError
from priora.query.errors import FARTHEST
from priora.query.fields import (
    CQL_FIELDS,
    USPTO_CODES,
    ClassField,
    DateField,
    Field,
    LikeField,
    field_called,
)
from priora.query.parser import Parser
from priora.query.tokens import SIGNS, SPACED, Token, lexer
from priora.query.tree import Boolean, Near, Node, Operator, Unit, joined

_OPERATORS: dict[str, Operator] = {"and": "and", "or": "or", "not": "not"}
_LISTS: dict[str, Operator] = {"all": "and", "any": "or"}
_MODIFIER = re.compile(r"(distance<=?)(\d{1,9})|unit=(word|sentence|paragraph)|(un)?ordered(=\w+)?")
USPTO_SPELLING = re.compile(
    rf"WITH|SAME|NEAR|(?i:adj|xor|(?:adj|near|with|same)\d+|@\w+|.*\.{USPTO_CODES}\.)"
)
_LISTED = re.compile(rf"{SPACED}(?:[^\s,;、]|(?<=\d),(?=\d{{3}}\b))+", re.VERBOSE | re.IGNORECASE)
"""One item of a list. `H01M 10/05` and `7,654,321` are one each."""
_DATED = re.compile(r"(?:[<>]|within).*|=(?:19|20)\d\d(?:-?[01]\d-?[0-3]\d)?")
"""`pr` is the priority number, but people compare it with dates too."""
_USE_USPTO = "is USPTO syntax: add --syntax uspto"


class Cql(Parser):
    LEXER = lexer(rf"""
        (?P<prox>prox(?:\s*/\s*\w+(?:\s*[{SIGNS}]+\s*\w+)?)*(?![^\s("“„]))
      | (?P<relation>[{SIGNS}]+(?:\s*/(?:low|top=[1-9]\d{{0,8}})\b)?)
      | (?P<word>{SPACED}[^\s()"“„”{SIGNS}]+)
    """)
    DESCENDS = True

    def wildcard(self, typed: str) -> str:
        if typed.startswith("$"):
            raise InputError(f"{typed} {_USE_USPTO}, or truncate with * ? #")
        return typed

    def expression(self, field: Field | None) -> Node:
        left, is_open = self._clause(field), False
        while not self.at_end():
            if self.tokens.peek().kind != "prox":
                left, is_open = joined(self._operator(), left, self._clause(field)), True
                continue
            prox, right = self.tokens.take(), self._clause(field)
            if is_open and isinstance(left, Boolean) and left.operator != "or":
                # `a and b` stands at no place, so the proximity reaches back only to `b`.
                *earlier, last = left.operands
                left = replace(left, operands=(*earlier, self._prox(prox, last, right)))
            else:
                left = self._prox(prox, left, right)
        return left

    def _operator(self) -> Operator:
        if self.tokens.peek().keyword not in _OPERATORS:
            return "and"
        operator = _OPERATORS[self.tokens.take().keyword]
        if operator == "and" and self.tokens.peek().keyword == "not":
            return self._operator()
        return operator

    def _clause(self, field: Field | None) -> Node:
        token, following = self.tokens.peek(), self.tokens.peek(1)
        if token.keyword in _OPERATORS:
            cause = (
                f"{token.text} needs a search term on each side: quote it to search for the word"
            )
            raise self.tokens.error(token, cause)
        if token.kind == "word" and USPTO_SPELLING.fullmatch(token.text):
            raise self.tokens.error(token, f"{token.text} {_USE_USPTO}, or quote it")
        if self.at_like():
            self.tokens.take()
            return self.leaf(LikeField("text"), self.tokens.take())
        names_field = token.keyword in CQL_FIELDS or self.tokens.peek(2).kind == "quoted"
        has_word = names_field and following.keyword in (*_LISTS, "within")
        if token.kind == "word" and (following.kind == "relation" or has_word):
            with self.tokens.blaming(token):
                field = field_called(self.tokens.take().text, CQL_FIELDS)
            return self._related(field, self.tokens.take())
        return self.bracket(field) if token.kind == "open" else self._term(field)

    def _related(self, field: Field, sign: Token) -> Node:
        relation, _, modifier = "".join(sign.text.lower().split()).partition("/")
        top = int(modifier.partition("=")[2] or 0)
        if field == CQL_FIELDS["pr"] and _DATED.fullmatch(relation + self.tokens.peek().text):
            field = DateField("priority")
        if top and not isinstance(field, LikeField):
            raise self.tokens.error(sign, "/top applies to like and image only")
        if relation == "within" and isinstance(field, DateField):
            return self.leaf(field, self._span())
        if relation in ("=", "=="):
            if self.tokens.peek().kind == "open" and not modifier:
                return self.bracket(field)
            if USPTO_SPELLING.fullmatch(self.tokens.peek().keyword):
                return self._clause(field)
            return self._term(field, modifier == "low", top)
        value = self.value()
        if relation in _LISTS:
            items = _LISTED.findall(value.text)
            pieces = [item for item in items if re.search(r"[\w*?#]", item)] or [value.text]
            listed = (self._classified(field, replace(value, text=piece)) for piece in pieces)
            return joined(_LISTS[relation], *listed)
        if relation in ("<", "<=", ">", ">=") and isinstance(field, DateField):
            bounds = [(relation, value.text)]
            return self.read(value, partial(self.values.dates, field.event, bounds))
        raise self.tokens.error(sign, f"this field cannot be compared with {sign.text}")

    def _span(self) -> Token:
        """The two ends of `within`, whose quotation marks are often left out."""
        first = self.value()
        if first.kind == "word" and re.match(r"\d|\$\{", self.tokens.peek().keyword):
            return replace(first, text=f"{first.text} {self.tokens.take().text}")
        return first

    def _term(self, field: Field | None, low: bool = False, top: int = 0) -> Node:
        return self._classified(field, self.value(), low, top)

    def _classified(
        self, field: Field | None, value: Token, low: bool = False, top: int = 0
    ) -> Node:
        """`/low` may also follow a symbol."""
        if isinstance(field, ClassField) and value.text.lower().endswith("/low"):
            value, low = replace(value, text=value.text[: -len("/low")]), True
        return self.leaf(field, value, low, top)

    def _prox(self, prox: Token, left: Node, right: Node) -> Near:
        distance, unit, ordered = None, "word", False
        for modifier in "".join(prox.text.lower().split()).split("/")[1:]:
            if not (found := _MODIFIER.fullmatch(modifier)):
                known = "/distance<=n, /ordered, /unit=sentence and /unit=paragraph"
                raise self.tokens.error(prox, f"prox takes {known}, not /{modifier}")
            if found[1]:
                distance = int(found[2]) - (found[1] == "distance<")
            elif found[3]:
                unit = found[3]
            else:
                ordered = not found[4] and found[5] != "=false"
        if unit == "word" or (unit == "sentence" and ordered and not distance):
            usual = FARTHEST if ordered else 1
            node = Near(left, right, "word", usual if distance is None else distance, ordered)
        elif ordered:
            raise self.tokens.error(prox, "/ordered applies to words inside one sentence")
        else:
            kind: Unit = "sentence" if unit == "sentence" else "paragraph"
            node = Near(left, right, kind, (distance or 0) + 1)
        return self.near(prox, node)
