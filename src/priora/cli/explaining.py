"""The commands that show why: graphs, saliency and claim charts."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, Typer

from priora.cli.claim_options import ClaimNumber, Elements, Weights, weights_of
from priora.cli.options import AsJson, Folder, opened, read
from priora.cli.query_options import Source
from priora.cli.terminal import note, print_json, print_rich

commands = Typer()


class Method(StrEnum):
    GRADIENT = "gradient"
    NOISE = "noise"


def _file(what: str) -> object:
    return Option(readable=False, help=f"{what}; - for standard input.")


@commands.command()
def graph(
    number: Annotated[list[str] | None, Argument(help="A stored document.")] = None,
    collection: Folder = None,
    file: Annotated[Path | None, _file("Claims or other text")] = None,
    lang: Annotated[
        str | None,
        Option("--from", metavar="CODE", help="The text's language, or the document's version."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the claims, elements and features of a text or a stored document."""
    if bool(number) == bool(file):
        raise BadParameter("give exactly one of NUMBER and --file")
    drawn = opened(collection).graph(
        (number and " ".join(number)) or None, text=read(file), lang=lang
    )
    if as_json:
        print_json(drawn)
    else:
        from priora.cli.graph_views import graph_view

        print_rich(*graph_view(drawn))
    note(*drawn.notes)


@commands.command()
def explain(
    number: Annotated[list[str], Argument(help="A stored document.")],
    file: Annotated[Path, _file("The claim that is searched for")],
    collection: Folder = None,
    method: Annotated[
        Method, Option(help="One backward pass, or the slow reference: noise in each node's place.")
    ] = Method.GRADIENT,
    keep: Annotated[
        float,
        Option(
            min=0, max=1, metavar="SHARE", help="Simplify the graph to this share of its nodes."
        ),
    ] = 1,
    query_lang: Source = None,
    as_json: AsJson = False,
) -> None:
    """Show what each feature of a document adds to its score."""
    explanation = opened(collection).explain(
        " ".join(number), read(file) or "", method=method.value, keep=keep, query_lang=query_lang
    )
    if as_json:
        print_json(explanation)
    else:
        from priora.cli.graph_views import explanation_view

        print_rich(*explanation_view(explanation))
    note(*explanation.notes)


@commands.command()
def chart(
    numbers: Annotated[list[str], Argument(help="Documents. Quote a number that has spaces.")],
    collection: Folder = None,
    file: Annotated[Path | None, _file("The claims or, with --reverse, the product")] = None,
    of: Annotated[
        str | None, Option(metavar="NUMBER", help="Chart a stored document's claims.")
    ] = None,
    reverse: Annotated[
        bool, Option("--reverse", help="Freedom to operate: their claims against your product.")
    ] = False,
    claim: ClaimNumber = None,
    elements: Elements = None,
    weights: Weights = None,
    query_lang: Source = None,
    out: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Also write a .docx, .xlsx or .html file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Set a claim's elements against documents, with quotations."""
    if (file is None) == (of is None) or (reverse and file is None):
        raise BadParameter("give --file" if reverse else "give exactly one of --file and --of")
    charted = opened(collection).chart(
        numbers,
        read(file),
        of=of,
        reverse=reverse,
        claim=claim,
        elements=elements or (),
        weights=weights_of(weights),
        query_lang=query_lang,
        out=out or (),
    )
    if as_json:
        print_json(charted)
    else:
        from priora.cli.chart_views import chart_view

        print_rich(*chart_view(charted))
    note(*charted.notes)
