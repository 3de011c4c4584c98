"""Patent Public Search: fields after their terms, and operators of five ranks."""

import re
from dataclasses import replace
from functools import partial

from priora.documents.numbers import identity, tidy
from priora.errors import InputError
from priora.query.errors import LONGEST_TRUNCATION
from priora.query.fields import (
    CQL_FIELDS,
    USPTO_CODES,
    USPTO_FIELDS,
    ClassField,
    DateField,
    Field,
    LikeField,
    TextField,
    field_called,
)
from priora.query.parser import Parser
from priora.query.tokens import SIGNS, SPACED, Token, lexer
from priora.query.tree import FILINGS, Near, Node, Number, Operator, Unit, joined

_UNKNOWN_SUFFIX = r"\.[a-z]{2,}\d{0,9}(?:,\s*[a-z]+)*\.(?![^\s()|])"
_SUFFIX = rf"(?:\.{USPTO_CODES}\.|\[{USPTO_CODES}\]|{_UNKNOWN_SUFFIX})"
_BOUND = re.compile(r'([<>=]+)[\s"“„”]*([^\s<>="“„”]+)')
OPERATOR = re.compile(r"and|or|not|xor|(adj|near|with|same)(\d{0,9})")
_BOOLEANS: dict[str, Operator] = {"or": "or", "xor": "xor", "and": "and", "not": "not"}
_UNITS: dict[str, Unit] = {"adj": "word", "near": "word", "with": "sentence", "same": "paragraph"}
_RANKS = {"or": 0, "xor": 0, "and": 1, "not": 1, "same": 2, "with": 3, "adj": 4, "near": 4}
_CQL_SPELLING = re.compile(rf"prox(?:/.*)?|(?:{'|'.join(CQL_FIELDS)})?[<>=].*|.*=")
_OPEN_SUFFIX = re.compile(rf".*\.{USPTO_CODES},?")
_AMERICAN = re.compile(r"(?:D|RE|PP|H|T)?\d")


class Uspto(Parser):
    LEXER = lexer(rf"""
        (?P<dates>@\w*(?:\s*[{SIGNS}]+\s*["“„”]?[^\s(){SIGNS}"“„”]+["“”]?)*)
      | (?P<suffix>{_SUFFIX})
      | (?P<word>{SPACED}(?:(?!{_SUFFIX})[^\s()"“„”|])+)
    """)
    DESCENDS = False

    def wildcard(self, typed: str) -> str:
        if not typed[1:]:
            return {"$": "*", "*": "*", "?": "#", "#": " "}[typed]
        if len(typed) > 3 or int(typed[1:]) > LONGEST_TRUNCATION:
            raise InputError(f"$n reaches {LONGEST_TRUNCATION} characters at most: use $ alone")
        return "?" * int(typed[1:])

    def expression(self, field: Field | None, lowest: int = 0) -> Node:
        left = self._clause(field)
        while not self.at_end():
            token, (name, distance, length) = self.tokens.peek(), self._operator()
            if _RANKS[name] < lowest:
                break
            for _ in range(length):
                self.tokens.take()
            right = self.expression(field, _RANKS[name] + 1)
            if name in _BOOLEANS:
                left = joined(_BOOLEANS[name], left, right)
            else:
                node = Near(left, right, _UNITS[name], distance, name == "adj", negated=length == 2)
                left = self.near(token, node)
        return left

    def _operator(self) -> tuple[str, int, int]:
        """The next operator's name, its distance and how many tokens spell it."""
        first, second = (OPERATOR.fullmatch(self.tokens.peek(at).keyword) for at in (0, 1))
        if not first:
            return "or", 1, 0
        length = 1
        if second and (
            (first[0] == "not" and second[1]) or (first[0], second[0]) == ("and", "not")
        ):
            first, length = second, 2
        return first[1] or first[0], int(first[2] or 1), length

    def _clause(self, field: Field | None) -> Node:
        self._check(token := self.tokens.peek())
        if token.kind == "dates":
            return self.read(token, partial(self._dates, self.tokens.take()))
        if self.at_like():
            self.tokens.take()
            return self.leaf(LikeField("text"), self.tokens.take())
        top, suffix = 0, self.tokens.after_operand()
        if suffix.kind == "suffix":
            with self.tokens.blaming(suffix):
                field, top = _field(suffix.text)
        if token.kind == "open":
            node = self.bracket(field)
        else:
            node = _in_america(self.leaf(field, self.value(), top=top))
        if suffix.kind == "suffix":
            self.tokens.take()
        return node

    def _check(self, token: Token) -> None:
        following = self.tokens.peek(1).keyword
        is_list = following in ("all", "any", "within") and self.tokens.peek(2).kind == "quoted"
        if OPERATOR.fullmatch(token.keyword):
            cause = (
                f"{token.text} needs a search term on each side: quote it to search for the word"
            )
        elif _CQL_SPELLING.fullmatch(token.keyword) or (is_list and token.keyword in CQL_FIELDS):
            cause = f"{token.text} is CQL: use --syntax cql, or quote it"
        elif _OPEN_SUFFIX.fullmatch(token.keyword):
            cause = "a field ends with a full stop, as in valve.ti."
        else:
            return
        raise self.tokens.error(token, cause)

    def _dates(self, token: Token) -> Node:
        field = field_called(re.split(r"\W", token.text[1:])[0], USPTO_FIELDS)
        bounds = _BOUND.findall(token.text)
        is_known = all(relation in ("=", "<", "<=", ">", ">=") for relation, _ in bounds)
        if not (isinstance(field, DateField) and bounds and is_known):
            raise InputError("a range of dates is written as @pd>=20240101<=20240131")
        return self.values.dates(field.event, bounds)


def _field(suffix: str) -> tuple[Field, int]:
    """The field that a list such as `.ti,ab.` adds up to, and `n` of `.liken.`."""
    if ranked := re.fullmatch(r"\.(like|image)([1-9]\d*)\.", suffix.lower()):
        return USPTO_FIELDS[ranked[1]], int(ranked[2])
    listed = [field_called(name, USPTO_FIELDS) for name in re.findall(r"\w+", suffix)]
    if len(texts := [each.parts for each in listed if isinstance(each, TextField)]) == len(listed):
        return TextField(texts[0].union(*texts)), 0
    if len(classes := [c.schemes for c in listed if isinstance(c, ClassField)]) == len(listed):
        return ClassField(classes[0].union(*classes)), 0
    if len(listed) > 1:
        raise InputError("only fields of text, or of classes, can be listed together")
    return listed[0], 0


def _in_america(node: Node) -> Node:
    """A number with no office is the USPTO's own."""
    if not isinstance(node, Number) or node.role in FILINGS:
        return node
    if not _AMERICAN.match(node.pattern.upper()):
        return node
    number = f"US{node.pattern.upper()}"
    is_label = identity(f"US {node.pattern}").stem == f"US {node.pattern}"
    if is_label and not re.search("[*?#]", number):
        return node
    return replace(node, pattern=tidy(number))
