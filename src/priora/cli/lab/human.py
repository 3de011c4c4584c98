"""The commands for human judgments."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from priora.cli.lab import options, views
from priora.cli.options import AsJson
from priora.cli.terminal import counted, note

commands = Typer()


@commands.command()
def sheets(
    outputs: options.Outputs,
    out: Annotated[Path, options.out("DIR", "Where the sheets and their key go.")],
    source: options.Source = None,
    ref: Annotated[str | None, Option(metavar="FILE", help="A reference to show.")] = None,
    criterion: Annotated[
        list[str] | None, Option(metavar="NAME", help="Default: adequacy and fluency.")
    ] = None,
    scale: Annotated[tuple[int, int], Option(metavar="WORST BEST")] = (1, 5),
    raters: Annotated[int, Option(min=1, metavar="N", help="Each gets a sheet.")] = 1,
    sample: Annotated[int | None, Option(min=1, metavar="N", help="Only N segments.")] = None,
    seed: options.Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Write blind, shuffled rating sheets."""
    from priora import studies

    result = studies.sheets(
        outputs,
        out,
        source=source,
        reference=ref,
        criteria=criterion or ("adequacy", "fluency"),
        scale=scale,
        raters=raters,
        sample=sample,
        seed=seed,
    )
    summary = f"{counted(result.items, 'item')} to rate. Keep the key from the raters."
    views.print_written(result, summary, as_json)


@commands.command()
def ratings(
    key: Annotated[str, Argument(help="The key.tsv that came with the sheets.")],
    sheets: Annotated[list[str], Argument(help="The sheets, filled in.")],
    out: Annotated[Path | None, options.out("F.tsv", "The scores, for `study --human`.")] = None,
    as_json: AsJson = False,
) -> None:
    """Read rating sheets back, and score each system."""
    from priora import lab

    result = lab.ratings(key, sheets, out=out)
    views.print_evaluation(result, as_json, parts=False)
    known = {name: alpha for name, alpha in result.agreement.items() if alpha is not None}
    note(*(f"Agreement on {name} (Krippendorff's alpha): {a:.2f}" for name, a in known.items()))


@commands.command()
def comprehension(
    questions: Annotated[str, Argument(help="A table of question, level and perhaps answer.")],
    answers: Annotated[
        str, Argument(help="One of system, reader, question, and credit or answer.")
    ],
    pass_mark: Annotated[float, Option(metavar="PERCENT", help="What a reader must reach.")] = 70,
    as_json: AsJson = False,
) -> None:
    """Score a comprehension test, by system and difficulty level."""
    from priora import lab

    views.print_evaluation(lab.comprehension(questions, answers, pass_mark=pass_mark), as_json)


@commands.command()
def distillation(
    facts: Annotated[str, Argument(help="A table of system, query, relevant, irrelevant, found.")],
    confidence: options.Confidence = False,
    test: options.Test = None,
    as_json: AsJson = False,
) -> None:
    """Score distilled facts against those that a person found."""
    from priora import lab

    views.print_evaluation(lab.distillation(facts, confidence=confidence, test=test), as_json, 4)
