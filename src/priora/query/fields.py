"""What each dialect calls each field. The first name of a field is the one that is printed."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from priora.errors import InputError
from priora.query.tree import EVERYWHERE, NAMES, Event, Medium, Part, Role, Scheme


@dataclass(frozen=True)
class TextField:
    parts: frozenset[Part]


@dataclass(frozen=True)
class ClassField:
    schemes: frozenset[Scheme]


@dataclass(frozen=True)
class DateField:
    event: Event


@dataclass(frozen=True)
class NumberField:
    role: Role


@dataclass(frozen=True)
class LikeField:
    medium: Medium


@dataclass(frozen=True)
class LanguageField: ...


@dataclass(frozen=True)
class SetField: ...


Field = TextField | ClassField | DateField | NumberField | LikeField | LanguageField | SetField


def _text(*parts: Part) -> TextField:
    return TextField(frozenset(parts))


_NAMES: tuple[tuple[Field, str, str], ...] = (
    (TextField(EVERYWHERE), "nftxt", ""),
    (TextField(EVERYWHERE - NAMES), "ftxt extftxt", ""),
    (_text("title", "abstract", *NAMES), "txt ntxt", ""),
    (_text("title", "abstract", "claims"), "ctxt", ""),
    (_text("title", "abstract"), "ta", ""),
    (TextField(NAMES), "ia", ""),
    (_text("title"), "ti", "ti ttl"),
    (_text("abstract"), "ab", "ab abst"),
    (_text("claims"), "claims", "clm clms"),
    (_text("description"), "desc", "spec"),
    (_text("applicants"), "pa", "as asnm aanm"),
    (_text("inventors"), "in", "in inv"),
    (ClassField(frozenset({"ipc", "cpc"})), "cl", ""),
    (ClassField(frozenset({"ipc"})), "ipc ic", "ipc"),
    (ClassField(frozenset({"cpc"})), "cpc", "cpc"),
    (DateField("published"), "pd", "pd py"),
    (DateField("filed"), "ad", "ad ay"),
    (DateField("priority"), "prd", "prad"),
    (NumberField("publication"), "pn", "pn did"),
    (NumberField("application"), "ap", "app"),
    (NumberField("priority"), "pr", "pran"),
    (NumberField("cites"), "ct", "urpn"),
    (NumberField("cited by"), "citedby", "citedby"),
    (LikeField("text"), "like", "like"),
    (LikeField("image"), "image", "image"),
    (LanguageField(), "lang", "lang"),
    (SetField(), "set", "set"),
)
CQL_FIELDS = {name: field for field, names, _ in _NAMES for name in names.split()}
USPTO_FIELDS = {name: field for field, _, names in _NAMES for name in names.split()}
_CODE = f"(?:{'|'.join(USPTO_FIELDS)})"
USPTO_CODES = rf"{_CODE}(?:(?:,\s*|\.){_CODE})*"
"""What stands between the full stops of `.ti,ab.`, as an expression."""


def field_called(name: str, fields: Mapping[str, Field]) -> Field:
    if field := fields.get(name := name.lower()):
        return field
    foreign = CQL_FIELDS.get(name) or USPTO_FIELDS.get(name)
    meant = [known for known in fields if fields[known] == foreign]
    if meant := meant or get_close_matches(name, fields, 1):
        raise InputError(f"there is no field {name!r} in this syntax: did you mean {meant[0]}?")
    raise InputError(f"there is no field {name!r}: the fields are {' '.join(fields)}")


def name_of(field: Field, fields: Mapping[str, Field]) -> str:
    return next(name for name in fields if fields[name] == field)
