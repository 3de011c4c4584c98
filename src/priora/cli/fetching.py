"""The command that gets documents from the offices."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from priora.cli.importing import Classes, print_report
from priora.cli.options import AsJson, Folder, Model, opened, read
from priora.cli.terminal import note


def fetch(
    numbers: Annotated[list[str] | None, Argument(help="In any usual spelling.")] = None,
    file: Annotated[
        Path | None,
        Option(help="A pasted list of numbers, or - for standard input.", readable=False),
    ] = None,
    query: Annotated[
        str | None, Option(metavar="CQL", help="Search OPS. The query is sent to the EPO.")
    ] = None,
    office: Annotated[
        str | None, Option(metavar="EP|US", help="Fetch all that it published on some days.")
    ] = None,
    week: Annotated[str | None, Option(metavar="DATE", help="The week of this day.")] = None,
    since: Annotated[str | None, Option(metavar="DATE", help="The first day.")] = None,
    until: Annotated[str | None, Option(metavar="DATE", help="The last. Default: today.")] = None,
    classes: Classes = None,
    no_text: Annotated[
        bool, Option("--no-text", help="From OPS, take the bibliography and abstract alone.")
    ] = False,
    again: Annotated[bool, Option("--again", help="Also fetch what was fetched before.")] = False,
    collection: Folder = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Fetch publications from the EPO or the USPTO, which see the numbers or the query.

    EP documents need no key: priora fetch --office EP --week 2024-05-08 --class H01M

    If it is interrupted, run it again, and it goes on.
    """
    pasted = read(file) or ""
    report = opened(collection).fetch(
        " ".join(numbers or ()),
        pasted,
        query=query,
        office=office,
        week=week,
        since=since,
        until=until,
        classes=classes or (),
        text=not no_text,
        again=again,
        model=model,
    )
    print_report(report, as_json)
    if report.unresolved:
        note(f"Error: not found: {'; '.join(report.unresolved)}")
    if report.stopped:
        note(f"Error: {report.stopped}. What was fetched is kept: run this again for the rest.")
    if not report.complete:
        raise Exit(1)
