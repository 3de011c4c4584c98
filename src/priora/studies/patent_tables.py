"""The tables of the patent study."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple

from priora.reports.workbook import Cell, Row, Sheet
from priora.studies.analysis import Study
from priora.studies.findings import HUMAN, Agreement, Duel, Spread

SIGNIFICANT = 0.05
_BETTER, _WORSE = "#D9F0DD", "#F9DCDA"
_SYSTEMS_A_TABLE, _LARGE_CLASS = 6, 3
_COEFFICIENTS = ("Pairs", "Pearson", "Spearman", "Kendall")


def title(metric: str, begins_sentence: bool = False) -> str:
    if metric == HUMAN:
        return "The human score" if begins_sentence else "human score"
    return metric.upper().replace("CHRF", "chrF").replace("MTEVAL", "mteval")


def all_sheets(study: Study) -> Iterator[Sheet]:
    yield systems(study)
    rows: list[Row] = [
        [
            part.name,
            study.classes[part.name],
            s.name,
            part.size,
            *map(part.scores.get, study.signatures),
        ]
        for s in study.systems
        for part in s.parts
    ]
    header = ["Document", "Class", "System", "Segments", *map(title, study.signatures)]
    yield Sheet("Documents", header, rows)
    spread = ["Documents", "Mean", "Deviation", "Lowest", "Median", "Highest"]
    yield Sheet(
        "Classes", ["Class", "System", "Metric", *spread], list(map(astuple, study.spreads))
    )
    tests = ["p, bootstrap", "p, randomisation", "p, corrected"]
    header = ["Metric", "System", "Other", "Difference", "Wins", "Ties", "Losses", *tests]
    yield Sheet("System against system", header, list(map(astuple, study.duels)))
    rows = [[a.level, a.ipc or "all", *_correlated(a)] for a in study.agreements]
    yield Sheet("Agreement", ["Level", "Class", "Between", *_COEFFICIENTS], rows)
    yield from (cases(study), method(study))


def systems(study: Study) -> Sheet:
    header, rows = ["System"], list[list[Cell | str | float | None]]()
    header += [name for m in study.signatures for name in (title(m), "95% from", "to")]
    for system in study.systems:
        rows.append([system.name])
        for metric in study.signatures:
            ends = system.intervals.get(metric, (None, None))
            rows[-1] += [Cell(system.scores.get(metric), bold=True), *ends]
    return Sheet("Systems", header, rows)


def grids(study: Study) -> Iterator[Sheet]:
    """Classes by systems, in as many tables as it takes to fit a page."""
    found = {(s.ipc, s.system): s for s in study.spreads if s.metric == study.metric}
    names, sizes = [system.name for system in study.systems], Counter(study.classes.values())
    for start in range(0, len(names), _SYSTEMS_A_TABLE):
        shown, rows = names[start : start + _SYSTEMS_A_TABLE], list[Row]()
        for ipc, size in sorted(sizes.items(), key=lambda pair: (-pair[1], pair[0])):
            duel = study.class_duels.get(ipc)
            chance = [Cell(duel.p_randomisation if size > 1 else None, decimals=4)] if duel else []
            rows.append([ipc, size, *chance, *(_spread(found[ipc, name], duel) for name in shown)])
        yield Sheet(
            "Classes", ["Class", "Documents", *["p"] * bool(study.class_duels), *shown], rows
        )


def matrix(study: Study) -> Sheet:
    cells = {}
    for duel in (duel for duel in study.duels if duel.metric == study.metric):
        is_real = duel.p_corrected < SIGNIFICANT
        cells[duel.system, duel.other] = Cell(duel.difference, _BETTER if is_real else None)
        cells[duel.other, duel.system] = Cell(0 - duel.difference, _WORSE if is_real else None)
    names = [system.name for system in study.systems]
    rows = [[f"{n}.\xa0{a}", *(cells.get((a, b)) for b in names)] for n, a in enumerate(names, 1)]
    return Sheet("System against system", ["System", *range(1, len(names) + 1)], rows)


def agreement_summary(study: Study) -> list[Sheet]:
    """Over all classes, and then for large classes' documents in the two main scores."""
    known = [each for each in study.agreements if each.correlation.pearson is not None]
    overall = [[each.level, *_correlated(each)] for each in known if each.ipc is None]
    main = (study.metric, HUMAN if HUMAN in study.signatures else list(study.signatures)[1])
    large = [ipc for ipc, size in Counter(study.classes.values()).items() if size >= _LARGE_CLASS]
    chosen = [a for a in known if a.ipc in large and (a.level, a.between) == ("document", main)]
    by_class = [[each.ipc, *_correlated(each)] for each in chosen if len(chosen) > 1]
    return [
        Sheet("Overall", ["Level", "Between", *_COEFFICIENTS], overall),
        Sheet(
            f"Documents, in each class that has {_LARGE_CLASS} or more",
            ["Class", "Between", *_COEFFICIENTS],
            by_class,
        ),
    ]


def cases(study: Study) -> Sheet:
    shown = study.cases
    rows: list[Row] = [
        ["Document", *(f"{c.document} ({study.classes[c.document]})" for c in shown)],
        [f"Its mean {title(study.metric)}", *(f"{case.score:.2f}" for case in shown)],
        ["Segment", *(case.segment for case in shown)],
        *([["Source", *(case.source for case in shown)]] if shown[0].source is not None else []),
    ]
    references = zip(*(case.references for case in shown), strict=True)
    rows += ([Cell(text, _BETTER) for text in ("Reference", *texts)] for texts in references)
    rows += (
        [name, *("[{1:.1f}] {0}".format(*case.outputs[name]) for case in shown)]
        for name in shown[0].outputs
    )
    return Sheet("Cases", ["", *(case.kind.capitalize() for case in shown)], rows, (18, 60, 60, 60))


def method(study: Study) -> Sheet:
    rows = [[title(metric), signature] for metric, signature in study.signatures.items()]
    return Sheet("Method", ["Score", "Signature"], [*rows, *(["Note", n] for n in study.notes)])


def _spread(spread: Spread, duel: Duel | None) -> Cell:
    deviation = "" if spread.deviation is None else f"\xa0±\xa0{spread.deviation:.1f}"
    leads = bool(duel and duel.system == spread.system and duel.difference)
    is_real = duel and leads and duel.p_randomisation < SIGNIFICANT
    return Cell(f"{spread.mean:.1f}{deviation}", _BETTER if is_real else None, bold=leads)


def _correlated(agreement: Agreement) -> Row:
    cells = (Cell(value, decimals=3) for value in astuple(agreement.correlation))
    return [" and ".join(map(title, agreement.between)), *cells]
