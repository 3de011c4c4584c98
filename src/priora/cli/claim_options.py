"""The options of the commands that read a claim."""

from typing import Annotated

from typer import BadParameter, Option

from priora.cli.query_options import assignments

ClaimNumber = Annotated[
    int | None, Option("--claim", metavar="N", help="Only this claim, with what it inherits.")
]
Elements = Annotated[
    list[str] | None,
    Option("--element", metavar="LABEL", help="Only this element, as `priora graph` labels it."),
]
Weights = Annotated[
    list[str] | None,
    Option(
        "--weight", metavar="LABEL=W", help="An element's weight: 1.3=4. With 0 it is left out."
    ),
]


def weights_of(given: list[str] | None) -> dict[str, float]:
    try:
        return {label: float(weight) for label, weight in assignments(given)}
    except ValueError:
        raise BadParameter("write a weight as LABEL=NUMBER, such as 1.3=4") from None
