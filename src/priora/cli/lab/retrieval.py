"""The commands that score rankings, and make the test collections for them."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from priora.cli.lab import options, views
from priora.cli.options import AsJson, Folder, opened
from priora.cli.terminal import Bars, counted, note

Qrels = Annotated[str, Argument(help="Judgments: `topic 0 document grade`, or a pool's sheet.")]
Runs = Annotated[list[str], Argument(metavar="RUN...", help="TREC or CLEF-IP runs.")]

commands = Typer()


@commands.command()
def ir(
    qrels: Qrels,
    runs: Runs,
    measures: Annotated[
        list[str] | None,
        Option(
            "--measure",
            "--metric",
            "-m",
            metavar="NAME",
            help="AP P@k R@k nDCG RR Rprec bpref PRES@k",
        ),
    ] = None,
    relevant_from: Annotated[
        int, Option(min=1, metavar="GRADE", help="The lowest grade that is relevant.")
    ] = 1,
    depth: Annotated[int | None, Option(min=1, metavar="N", help="Only the top N hits.")] = None,
    patents: Annotated[
        bool, Option("--patents", help="Match numbers by patent, whatever the spelling or kind.")
    ] = False,
    groups: Annotated[
        str | None, Option(metavar="TABLE", help="A topic column, and columns to group by.")
    ] = None,
    per_topic: Annotated[bool, Option("--per-topic", help="Score each topic too.")] = False,
    confidence: options.Confidence = False,
    test: options.Test = None,
    as_json: AsJson = False,
) -> None:
    """Score runs against judgments, as trec_eval does."""
    from priora.lab.retrieval.commands import MEASURES, ir

    result = ir(
        qrels,
        runs,
        measures or MEASURES,
        relevant_from=relevant_from,
        depth=depth,
        patents=patents,
        groups=groups,
        per_topic=per_topic,
        confidence=confidence,
        test=test,
    )
    views.print_evaluation(result, as_json, 4)


@commands.command()
def extrinsic(
    topics: Annotated[str, Argument(help="The original topics, in the collection's language.")],
    qrels: Qrels,
    translations: Annotated[
        list[str], Argument(metavar="HYP...", help="Each system's topics: lines, or JSON Lines.")
    ],
    collection: Folder = None,
    descriptions: Annotated[
        str | None, Option(metavar="TABLE", help="Of system and description.")
    ] = None,
    out: Annotated[Path | None, options.out("F.xlsx", "The workbook.")] = None,
    as_json: AsJson = False,
) -> None:
    """Judge translations by the prior art that they find in one fixed search."""
    from priora import studies

    result = studies.extrinsic(
        opened(collection),
        topics,
        qrels,
        translations,
        descriptions=descriptions,
        out=out,
        progress=Bars(),
    )
    views.print_evaluation(result, as_json, 4, parts=False)
    if (found := result.correlation).pearson is not None:
        note(f"BLEU with MAP: Pearson {found.pearson:.2f}, Spearman {found.spearman:.2f}.")


@commands.command()
def build(
    out: Annotated[Path, options.out("DIR", "Where the test collection goes.")],
    collection: Folder = None,
    topics: Annotated[
        int | None, Option(min=1, metavar="N", help="Default: a fifth of those possible, to 1,000.")
    ] = None,
    text: Annotated[
        Literal["claim", "abstract"], Option(help="A topic's text, where it has both.")
    ] = "claim",
    seed: options.Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Make topics and judgments from a collection's citations."""
    from priora import studies

    result = studies.build(opened(collection), out, topics=topics, text=text, seed=seed)
    summary = f"{counted(result.topics, 'topic')}, {counted(result.judgments, 'judgment')}:"
    views.print_written(result, summary, as_json)
    note(f"Import {result.files[0]} into a new collection: this one has learned the answers.")


@commands.command()
def pool(
    runs: Runs,
    out: Annotated[Path, options.out("F.xlsx", "The sheet to judge on.")],
    depth: Annotated[int, Option(min=1, metavar="N", help="The top N hits of each run.")] = 10,
    qrels: Annotated[str | None, Option(metavar="FILE", help="What is already judged.")] = None,
    topics: Annotated[str | None, Option(metavar="FILE", help="Add the topics' text.")] = None,
    collection: Annotated[
        Path | None, Option("--collection", "-c", metavar="DIR", help="Add the documents' text.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Pool the top documents of runs, for judging."""
    from priora import studies

    held = opened(collection) if collection else None
    result = studies.pool(runs, out, depth=depth, qrels=qrels, topics=topics, collection=held)
    views.print_written(result, f"{counted(result.items, 'document')} to judge:", as_json)


@commands.command()
def convert(
    file: Annotated[str, Argument(help="Topics, judgments or a run; or CLEF-IP's topic folder.")],
    to: Annotated[Literal["priora", "trec", "clef-ip"], Option(help="The form.")] = "priora",
    out: Annotated[Path | None, options.out("DIR", "Where CLEF-IP's topics go.")] = None,
) -> None:
    """Print topics, judgments or a run in Priora's, TREC's or CLEF-IP's form."""
    from priora import studies

    sys.stdout.writelines(studies.convert(file, to, out=out))
    if out:
        note(f"Wrote the topics into {out}.")
