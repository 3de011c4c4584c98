"""What the two grammars share: operands, and the checks on a proximity."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, assert_never

from priora.errors import InputError
from priora.query import fields, tree
from priora.query.errors import DEEPEST, FARTHEST
from priora.query.fields import Field
from priora.query.tokens import Token, Tokens
from priora.query.tree import EVERYWHERE, USUAL_TOP, Near, Node, Words, has_places, levels
from priora.query.values import SET_NAME, VARIABLE, UnfilledError, Values

_SPAN = re.compile(r"([^\s:,]*[\d}])(?:[\s:,]+|(?<=\d{4})[-–](?=\d{4}))([\d$][^\s:,]*)")
_OF_OTHER_ENGINES = {
    re.compile(rf"(?:{'|'.join(fields.CQL_FIELDS | fields.USPTO_FIELDS)}):.*"): (
        "a field is written ti=valve in CQL, and valve.ti. in USPTO syntax"
    ),
    re.compile(r"-[^\W\d].*"): "to leave a word out, write not before it",
}
"""Habits that would otherwise be searched for as words, and give a wrong set in silence."""


class Parser(ABC):
    LEXER: ClassVar[re.Pattern[str]]
    DESCENDS: ClassVar[bool]
    """Whether a class brings all beneath it, down to a main group."""

    def __init__(self, query: str, variables: Mapping[str, str] | None) -> None:
        self.tokens = Tokens(query, self.LEXER)
        self.values = Values(variables, self.wildcard)

    def parse(self) -> Node:
        first = self.tokens.peek()
        root = self.expression(None)
        if (depth := sum(1 for _ in levels(root))) > DEEPEST:
            cause = f"the operators nest {depth} deep, and the limit is {DEEPEST}"
            raise self.tokens.error(first, cause)
        return root

    @abstractmethod
    def expression(self, field: Field | None) -> Node:
        """All up to a closing bracket or the end. `field` is that of the bracket, if it has one."""

    @abstractmethod
    def wildcard(self, typed: str) -> str: ...

    def bracket(self, field: Field | None) -> Node:
        self.tokens.take()
        inside = self.expression(field)
        self.tokens.take()
        return inside

    def at_end(self) -> bool:
        return self.tokens.peek().kind in ("close", "end")

    def at_like(self) -> bool:
        subject = self.tokens.peek(1)
        is_text = subject.kind == "quoted" or bool(VARIABLE.fullmatch(subject.text))
        return self.tokens.peek().keyword == "like" and is_text

    def value(self) -> Token:
        token = self.tokens.take()
        if token.kind not in ("word", "quoted"):
            found = f"{token.text!r}" if token.text else "the end of the query"
            raise self.tokens.error(token, f"a search term must stand here, before {found}")
        for habit, cause in _OF_OTHER_ENGINES.items():
            if habit.fullmatch(token.keyword):
                raise self.tokens.error(token, f"{cause}: quote {token.text} to search for it")
        return token

    def leaf(self, field: Field | None, token: Token, low: bool = False, top: int = 0) -> Node:
        return self.read(token, lambda: self._leaf(field, token, low, top or USUAL_TOP))

    def read(self, token: Token, build: Callable[[], Node]) -> Node:
        try:
            with self.tokens.blaming(token):
                return build()
        except UnfilledError:
            return Words(token.text)

    def near(self, operator: Token, node: Near) -> Near:
        if not 1 <= node.distance <= FARTHEST:
            raise self.tokens.error(operator, f"a distance must be from 1 to {FARTHEST}")
        if not (has_places(node.left) and has_places(node.right)):
            cause = (
                "a proximity joins words, phrases, their alternatives (or) and other proximities"
            )
            raise self.tokens.error(operator, f"{cause}: check the brackets around it")
        return node

    def _leaf(self, field: Field | None, token: Token, low: bool, top: int) -> Node:
        typed, values = token.text, self.values
        is_set = token.kind == "word" and SET_NAME.fullmatch(typed)
        if low and not isinstance(field, fields.ClassField):
            raise InputError("/low applies to classes only")
        match field:
            case None:
                return tree.Saved(typed) if is_set else Words(values.pattern(typed), EVERYWHERE)
            case fields.TextField(parts):
                return Words(values.pattern(typed), parts)
            case fields.ClassField(schemes):
                return values.classes(schemes, typed, descend=self.DESCENDS, low=low)
            case fields.DateField(event):
                if span := _SPAN.fullmatch(typed.strip()):
                    return values.dates(event, [(">=", span[1]), ("<=", span[2])])
                return values.dates(event, [("=", typed)])
            case fields.NumberField(role) if is_set and role in ("cites", "cited by"):
                return tree.Saved(typed, role)
            case fields.NumberField(role):
                return tree.Number(role, values.number(typed, role))
            case fields.LikeField(medium):
                return tree.Like(medium, values.literal(typed), top)
            case fields.LanguageField():
                return tree.Language(values.language(typed))
            case fields.SetField():
                return tree.Saved(values.literal(typed))
        assert_never(field)
