"""The commands for exact queries and their translation."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option, Typer

from priora.cli.options import AsJson, Folder, opened
from priora.cli.query_options import Dialect, Facets, Syntax, Variables, assignments
from priora.cli.query_views import facets_view
from priora.cli.terminal import counted, note, print_json, printable

if TYPE_CHECKING:
    from priora.casework.queries import ResultSet, StoredQuery

Name = Annotated[str, Argument()]
Replace = Annotated[bool, Option("--replace", help="Overwrite one of the same name.")]

commands = Typer()
queries = Typer(help="Stored queries, which may hold variables.", no_args_is_help=True)
sets = Typer(help="The result sets that queries have saved.", no_args_is_help=True)
commands.add_typer(queries, name="queries")
commands.add_typer(sets, name="sets")


@commands.command()
def query(
    text: Annotated[
        str | None, Argument(metavar="QUERY", help="In single quotes: 'ta=valve* and pd<2010'.")
    ] = None,
    collection: Folder = None,
    syntax: Syntax = Dialect.CQL,
    file: Annotated[
        Path | None,
        Option(readable=False, help="Read the query from a file; - for standard input."),
    ] = None,
    stored: Annotated[str | None, Option(metavar="NAME", help="Run a stored query.")] = None,
    variables: Variables = None,
    facets: Facets = None,
    top: Annotated[
        int | None, Option(min=0, metavar="N", help="List only so many. The count stays whole.")
    ] = None,
    save: Annotated[str | None, Option(metavar="NAME", help="Keep the result set: S1.")] = None,
    replace: Replace = False,
    convert: Annotated[
        Dialect | None,
        Option(case_sensitive=False, help="Only print the query, in this syntax."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Count and list all documents that answer a query in an office's syntax."""
    if sum(given is not None for given in (text, file, stored)) != 1:
        raise BadParameter("give exactly one of QUERY, --file and --stored")
    if file is not None:
        from priora.readers.plain import read_text

        text = sys.stdin.read() if str(file) == "-" else read_text(file)
    asked: dict[str, Any] = {"syntax": syntax, "stored": stored}
    asked["variables"] = dict(assignments(variables))
    if convert:
        written = opened(collection).convert(text, to=convert, **asked)
        print_json({"parsed": written}) if as_json else print(printable(written))
        return
    matches = opened(collection).query(
        text, facets=facets or (), top=top, save=save, replace=replace, **asked
    )
    if as_json:
        print_json(matches)
    else:
        found = f"{matches.count:,} of {counted(matches.documents, 'document')}"
        lines = [*matches.ids, f"{found}: {matches.parsed}", *facets_view(matches.facets)]
        print(printable("\n".join(lines)))
    note(*matches.notes)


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
