"""The command that learns again."""

from dataclasses import asdict
from typing import Annotated

from typer import Option, Typer

from priora.cli.documents import print_info
from priora.cli.options import AsJson, Folder, Model, opened
from priora.cli.terminal import note, print_json, print_rich

commands = Typer()


@commands.command()
def train(
    collection: Folder = None,
    model: Model = None,
    hard: Annotated[
        int | None,
        Option(min=1, metavar="N", help="List the N citations that the model gets most wrong."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Learn again from the documents as they are now.

    An import does so by itself when the collection has outgrown its model.
    """
    patents = opened(collection)
    info = patents.train(model=model)
    if hard is None:
        print_info(info, as_json)
        return
    samples = patents.hard_samples(hard)
    note(*info.notes, *([] if samples else ["No document here cites another."]))
    if as_json:
        print_json(asdict(info) | {"hard": samples})
    else:
        from priora.cli.graph_views import hard_view

        print_rich(*hard_view(samples))
