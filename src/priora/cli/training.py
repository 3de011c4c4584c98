"""The command that learns again."""

from typer import Typer

from priora.cli.documents import print_info
from priora.cli.options import AsJson, Folder, Model, opened

commands = Typer()


@commands.command()
def train(collection: Folder = None, model: Model = None, as_json: AsJson = False) -> None:
    """Learn again from the documents as they are now.

    An import does so by itself when the collection has outgrown its model.
    """
    print_info(opened(collection).train(model=model), as_json)
