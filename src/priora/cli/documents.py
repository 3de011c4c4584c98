"""The commands that put documents in, look at them and take them out."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Typer

from priora.cli.options import AsJson, Folder, Model, opened
from priora.cli.terminal import counted, note, print_json, print_rich, printable
from priora.documents.record import to_record
from priora.store.info import Info

commands = Typer()


@commands.command("import")
def import_(
    paths: Annotated[list[Path], Argument(help="Files, archives and folders.", readable=False)],
    collection: Folder = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Import patents and make them searchable.

    Reads Priora's JSON Lines, USPTO XML and EP XML. Importing a publication again updates it.
    """
    report = opened(collection).import_(*paths, model=model)
    note(*report.notes, *(f"Error: {each.path}: {each.reason}" for each in report.failed))
    if as_json:
        print_json(report)
    else:
        print(
            f"{counted(report.added, 'document')} added, {report.updated:,} updated, "
            f"{report.unchanged:,} unchanged, {len(report.failed):,} failed."
        )
    if report.failed:
        raise Exit(1)


@commands.command()
def show(
    number: Annotated[list[str], Argument(help="In any usual spelling.")],
    collection: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Print one document."""
    document = opened(collection).show(" ".join(number))
    if as_json:
        print_json(to_record(document))
    else:
        from priora.cli.document_views import document_view

        print_rich(*document_view(document))


@commands.command()
def info(collection: Folder = None, as_json: AsJson = False) -> None:
    """Say what the collection holds, and what each language has."""
    print_info(opened(collection).info(), as_json)


@commands.command()
def remove(
    numbers: Annotated[list[str], Argument(help="Quote a number that has spaces.")],
    collection: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Remove documents. If one is unknown, none is removed."""
    removed = opened(collection).remove(*numbers)
    note("The lexicon forgets their words at the next `priora train`.")
    if as_json:
        print_json({"removed": removed})
    else:
        print(printable(f"Removed {', '.join(removed)}."))


def print_info(info: Info, as_json: bool) -> None:
    note(*info.notes)
    if as_json:
        print_json(info)
    else:
        from priora.cli.document_views import info_view

        print_rich(*info_view(info))
