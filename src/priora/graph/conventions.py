"""The drafting conventions of each language, as `conventions.toml` states them."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from priora.language.languages import language

Order = Literal["head first", "modifier first", "head last"]

_NEVER = "(?!)"


@dataclass(frozen=True, eq=False)
class Conventions:
    lang: str
    is_known: bool
    order: Order
    verb_leads: bool
    verb_last: bool
    noun_first: bool
    _cues: Mapping[str, str]

    def has(self, name: str) -> bool:
        return name in self._cues

    def raw(self, name: str) -> str:
        """One of the table's expressions, ready to stand inside another."""
        stated = re.sub(r"\\\n", "", self._cues.get(name, _NEVER))
        return f"(?:{stated})"

    def word(self, name: str) -> str:
        """The same, but never part of a longer word."""
        if language(self.lang).script == "cjk":
            return self.raw(name)
        return rf"(?<![^\W\d])(?<!\w-){self.raw(name)}(?:\b|(?<=['’]))"


def compiled(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE | re.DOTALL)


@cache
def conventions(lang: str) -> Conventions:
    table = _table()
    facts = table["any"] | table.get(lang, {})
    return Conventions(
        lang,
        lang in table,
        facts.pop("order", "head first"),
        facts.pop("verb_leads", False),
        facts.pop("verb_last", False),
        facts.pop("noun_first", False),
        facts,
    )


@cache
def _table() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files(__package__).joinpath("conventions.toml").read_text("utf-8"))
