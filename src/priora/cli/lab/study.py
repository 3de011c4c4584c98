"""The commands of the patent study."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option, Typer

from priora.cli.lab import options, views
from priora.cli.options import AsJson
from priora.cli.terminal import counted, note

PerDocument = Annotated[int, Option(min=1, metavar="N", help="How many claims to draw from each.")]
_FROM = Option("--from", metavar="CODE", help="The language of the claims to translate.")

commands = Typer()


@commands.command()
def sample(
    grants: Annotated[list[Path], Argument(readable=False, help="Files or folders of EP grants.")],
    source_lang: Annotated[str, _FROM],
    out: Annotated[Path, options.out("DIR", "Where the test set goes.")],
    lang: Annotated[str, Option("--to", "--lang", metavar="CODE")] = "en",
    per_document: PerDocument = 10,
    seed: options.Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Draw claims to translate from EP grants, with their official translations."""
    from priora import studies

    result = studies.sample(studies.Grants(grants, source_lang, lang, per_document, seed), out)
    summary = f"{counted(result.segments, 'claim')} of {counted(result.documents, 'grant')}:"
    views.print_written(result, summary, as_json)


@commands.command()
def study(
    outputs: options.Outputs,
    out: Annotated[Path, options.out("F.html", "The report. Its workbook goes beside it.")],
    ref: Annotated[list[str] | None, Option(metavar="FILE", help="A reference.")] = None,
    docs: options.Docs = None,
    classes: Annotated[str | None, Option(metavar="FILE", help="Each segment's class.")] = None,
    source: options.Source = None,
    grants: Annotated[
        list[Path] | None,
        Option(readable=False, metavar="PATH", help="Take those four from EP grants, as `sample`."),
    ] = None,
    source_lang: Annotated[str | None, _FROM] = None,
    per_document: PerDocument = 10,
    seed: options.Seed = 0,
    human: Annotated[
        str | None, Option(metavar="TABLE", help="Human scores: system, line and score.")
    ] = None,
    metrics: options.Metrics = None,
    class_level: Annotated[
        Literal["section", "class", "subclass"], Option(help="How finely to group by IPC.")
    ] = "class",
    lang: options.Lang = None,
    tokenize: options.Tokenize = None,
    lowercase: options.Lowercase = None,
    as_json: AsJson = False,
) -> None:
    """Compare systems by document and IPC class, in a report. Default: BLEU and NIST."""
    if bool(ref) == bool(grants) or bool(grants) != bool(source_lang):
        raise BadParameter("give either --ref, or --grants and --from")
    from priora import studies
    from priora.studies.patent_report import report_paths, verdict

    drawn = studies.Grants(grants or (), source_lang or "", lang or "en", per_document, seed)
    result = studies.study(
        outputs,
        ref or drawn,
        metrics or ("bleu", "nist"),
        documents=docs,
        classes=classes,
        source=source,
        human=human,
        class_level=class_level,
        lang=lang,
        out=out,
        tokenize=tokenize,
        lowercase=lowercase,
    )
    views.print_evaluation(result, as_json, parts=False)
    note(*verdict(result), "Wrote {} and {}.".format(*report_paths(out)))
