"""The commands for stored queries and result sets."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Typer

from priora.cli.options import AsJson, Folder, opened
from priora.cli.query_options import Dialect, Replace, Syntax
from priora.cli.terminal import counted, note, print_json, printable

if TYPE_CHECKING:
    from priora.casework.queries import ResultSet, StoredQuery

Name = Annotated[str, Argument()]

queries = Typer(help="Stored queries, which may hold variables.", no_args_is_help=True)
sets = Typer(help="The result sets that queries have saved.", no_args_is_help=True)


@queries.command("add")
def add_query(
    name: Name,
    text: Annotated[str, Argument(metavar="QUERY", help="Such as 'pa=${company} and pd>=2020'.")],
    collection: Folder = None,
    syntax: Syntax = Dialect.CQL,
    replace: Replace = False,
    as_json: AsJson = False,
) -> None:
    """Store a query, to be run with `priora query --stored NAME`."""
    added = opened(collection).queries_add(name, text, syntax=syntax, replace=replace)
    _print_queries([added], "Stored ", as_json)


@queries.command("list")
def list_queries(collection: Folder = None, as_json: AsJson = False) -> None:
    """List the stored queries."""
    _print_queries(opened(collection).queries_list(), "", as_json)


@queries.command("remove")
def remove_query(name: Name, collection: Folder = None, as_json: AsJson = False) -> None:
    """Remove a stored query."""
    _print_queries([opened(collection).queries_remove(name)], "Removed ", as_json)


@sets.command("list")
def list_sets(collection: Folder = None, as_json: AsJson = False) -> None:
    """List the result sets in the order of their making: the history of a search."""
    _print_sets(opened(collection).sets_list(), "", as_json)


@sets.command("remove")
def remove_set(name: Name, collection: Folder = None, as_json: AsJson = False) -> None:
    """Remove a result set. Its documents stay."""
    _print_sets([opened(collection).sets_remove(name)], "Removed ", as_json)


def _print_queries(listed: list["StoredQuery"], verb: str, as_json: bool) -> None:
    lines = [f"{verb}{each.name} ({each.syntax}): {each.text}" for each in listed]
    print_json({"queries": listed}) if as_json else _print_lines(lines)


def _print_sets(listed: list["ResultSet"], verb: str, as_json: bool) -> None:
    lines = [
        f"{verb}{each.name}: {counted(each.count, 'document')} on {each.saved[:10]}: {each.query}"
        for each in listed
    ]
    print_json({"sets": listed}) if as_json else _print_lines(lines)


def _print_lines(lines: list[str]) -> None:
    print(printable("\n".join(lines))) if lines else note("There are none.")
