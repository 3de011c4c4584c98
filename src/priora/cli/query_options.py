"""The options of exact queries, which `search` has too."""

from enum import StrEnum
from typing import Annotated

from typer import BadParameter, Option


class Dialect(StrEnum):
    CQL = "cql"
    USPTO = "uspto"


Syntax = Annotated[
    Dialect, Option(case_sensitive=False, help="Espacenet's CQL, or USPTO Patent Public Search.")
]
Variables = Annotated[
    list[str] | None, Option("--var", metavar="NAME=VALUE", help="The value of ${NAME}.")
]
Facets = Annotated[
    list[str] | None,
    Option(
        "--facets", metavar="NAMES", help="Count by class,applicant,year,office,language, or all."
    ),
]


def assignments(given: list[str] | None) -> list[tuple[str, str]]:
    pairs = [each.partition("=") for each in given or ()]
    if wrong := [name for name, sign, _ in pairs if not (name.strip() and sign)]:
        raise BadParameter(f"write {wrong[0]!r} as NAME=VALUE")
    return [(name.strip(), value) for name, _, value in pairs]
