"""The commands that score translations."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, BadParameter, Option, Typer

from priora.cli.lab import options, views
from priora.cli.options import AsJson
from priora.cli.terminal import note, print_json

commands = Typer()


@commands.command()
def mt(
    outputs: options.Outputs,
    ref: Annotated[list[str], Option(metavar="FILE", help="A reference. Repeat it for more.")],
    metrics: options.Metrics = None,
    lang: options.Lang = None,
    docs: options.Docs = None,
    level: Annotated[
        Literal["corpus", "document", "segment"], Option(help="Score these parts too.")
    ] = "corpus",
    confidence: options.Confidence = False,
    test: Annotated[
        Literal["bootstrap", "randomisation"] | None,
        Option(help="Test each system against the first."),
    ] = None,
    explain: Annotated[
        int | None, Option(metavar="N", help="Show how segment N comes by its BLEU.")
    ] = None,
    tokenize: options.Tokenize = None,
    split: options.Split = None,
    lowercase: options.Lowercase = None,
    smooth: Annotated[
        Literal["exp", "floor", "add-k", "none"] | None, Option(help="BLEU's. Default: exp.")
    ] = None,
    smooth_value: Annotated[float | None, Option(metavar="X", help="For floor or add-k.")] = None,
    order: Annotated[int | None, Option(metavar="N", help="Of BLEU (4) and NIST (5).")] = None,
    punctuation: Annotated[bool | None, Option(help="Whether it counts in TER.")] = None,
    synonyms: Annotated[bool | None, Option(help="Whether METEOR uses WordNet.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score translations against references. Default: BLEU and chrF."""
    from priora import lab

    settings: dict[str, Any] = {
        "lang": lang,
        "tokenize": tokenize,
        "split": split,
        "lowercase": lowercase,
        "smooth": smooth,
        "smooth_value": smooth_value,
        "order": order,
        "punctuation": punctuation,
        "synonyms": synonyms,
    }
    if explain is None:
        how: dict[str, Any] = {"documents": docs, "level": level, "confidence": confidence}
        result = lab.mt(outputs, ref, metrics or ("bleu", "chrf"), test=test, **how, **settings)
        views.print_evaluation(result, as_json)
        return
    bleu = min(metrics or ["bleu"], key=lambda name: not name.lower().startswith("bleu"))
    found = lab.explain(outputs, ref, explain, bleu, **settings)
    if as_json:
        print_json({"systems": found})
    else:
        views.print_lines(*(line for each in found for line in views.explanation_lines(each)))


@commands.command()
def edits(
    output: Annotated[str, Argument(metavar="HYP", help="One system's output.")],
    post_edit: Annotated[
        str, Option("--post-edit", "--ref", metavar="FILE", help="That output, corrected.")
    ],
    weight: Annotated[
        list[str] | None,
        Option(metavar="KIND=X", help="Of a kind of edit or word, as shift=0.5 or number=3."),
    ] = None,
    lang: options.Lang = None,
    split: options.Split = None,
    lowercase: options.Lowercase = None,
    out: Annotated[Path | None, options.out("F.html", "Show the edits on a page instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a post-editor's changes, with HTER and accuracy."""
    from priora import lab
    from priora.lab.files import check_output

    check_output(out, output, post_edit)
    try:
        weights = {kind: float(x) for kind, x in (each.split("=") for each in weight or ())}
    except ValueError:
        raise BadParameter("write a weight as KIND=X, such as shift=0.5") from None
    result = lab.edits(
        output, post_edit, weights=weights, lang=lang, split=split, lowercase=lowercase is not False
    )
    if out:
        from priora.reports.pages import write_page

        write_page(out, "edits.html", result=result)
    if as_json:
        print_json(result)
    else:
        views.print_edits(result, with_segments=not out)
    note(*result.notes)


@commands.command()
def check(
    outputs: options.Outputs,
    source: Annotated[str, Option(metavar="FILE", help="What was translated, or a reference.")],
    source_lang: Annotated[
        str | None, Option("--from", metavar="CODE", help="Its language, if it is misread.")
    ] = None,
    lang: options.Lang = None,
    as_json: AsJson = False,
) -> None:
    """Do numbers, reference signs and negations survive? It needs no reference."""
    from priora import lab

    systems = lab.check(outputs, source, source_lang=source_lang, lang=lang)
    if as_json:
        print_json({"systems": systems})
    else:
        for system in systems:
            for segment, faults in system.faults.items():
                views.print_lines(f"{system.name}  {segment}: {views.faults_text(faults)}")
        rows = [[system.name, *map(views.figure, system.scores.values())] for system in systems]
        views.print_table(["% surviving", *systems[0].scores], rows)
    note(*dict.fromkeys(message for system in systems for message in system.notes))
