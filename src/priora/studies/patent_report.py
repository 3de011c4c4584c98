"""The patent study, as one page and one workbook."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from priora.lab.files import AnyPath
from priora.reports import plots
from priora.reports.report import Section, write_report
from priora.reports.workbook import write_workbook
from priora.studies import patent_tables as tables
from priora.studies.analysis import Study
from priora.studies.findings import HUMAN
from priora.studies.patent_tables import SIGNIFICANT, title

_MOST_BOXES = 20


def report_paths(out: AnyPath) -> tuple[Path, Path]:
    path = Path(out)
    stem = path.stem if path.suffix.lower() in (".html", ".xlsx") else path.name
    return path.parent / f"{stem}.html", path.parent / f"{stem}.xlsx"


def write_study(study: Study, out: AnyPath) -> None:
    page, workbook = report_paths(out)
    parts = (_systems, _documents, _classes, _duels, _agreement, _cases, _method)
    sections = [section for part in parts if (section := part(study))]
    write_report(page, "Translation study", [*verdict(study), *study.notes], sections)
    write_workbook(workbook, tables.all_sheets(study))


def verdict(study: Study) -> Iterator[str]:
    best, metric = study.systems[0], title(study.metric)
    sizes = {
        "Systems": len(study.systems),
        "Segments": sum(document.size for document in best.parts),
        "Documents": len(study.classes),
        "Classes": len(set(study.classes.values())),
    }
    yield " ".join(f"{name}: {size:,}." for name, size in sizes.items())
    if duels := [d for d in study.duels if (d.metric, d.system) == (study.metric, best.name)]:
        close = [duel.other for duel in duels if duel.p_corrected >= SIGNIFICANT]
        yield f"{best.name} has the best {metric}, {best.scores[study.metric]:.2f}. " + (
            f"Its lead over {', '.join(close)} could be chance."
            if close
            else "Its lead is significant."
        )
    for other in (name for name in study.signatures if name != study.metric):
        sign = study.directions.get(other, 1)
        values = {s.name: sign * s.scores[other] for s in study.systems if other in s.scores}
        if best.name in values and max(values.values()) > values[best.name]:
            yield f"{title(other, True)} puts {max(values, key=values.__getitem__)} first."


def _systems(study: Study) -> Section:
    drawn = []
    for metric in dict.fromkeys([study.metric, list(study.signatures)[-1]]):
        rated = [system for system in study.systems if metric in system.intervals]
        if rows := {s.name: (s.scores[metric], *s.intervals[metric]) for s in rated}:
            caption = f"{title(metric, True)}, with its 95% interval."
            drawn.append(plots.intervals(caption, title(metric), rows))
    return Section("Systems", [], drawn, [tables.systems(study)])


def _documents(study: Study) -> Section:
    drawn = []
    for metric in [name for name in study.signatures if name != HUMAN][:2]:
        series = {name: sorted(row, reverse=True) for name, row in _rows(study, metric).items()}
        caption = f"Each system's documents, from the highest {title(metric)} to the lowest."
        drawn.append(plots.ranked(caption, ("rank of the document", title(metric)), series))
    return Section("Documents", ["The workbook has the scores of every document."], drawn)


def _classes(study: Study) -> Section | None:
    sizes, metric = Counter(study.classes.values()), title(study.metric)
    if len(sizes) < 2:
        return None
    means = [
        sum(each) / len(each) for each in zip(*_rows(study, study.metric).values(), strict=True)
    ]
    rows = {
        f"{ipc} ({size})": [
            m for m, of in zip(means, study.classes.values(), strict=True) if of == ipc
        ]
        for ipc, size in sizes.most_common(_MOST_BOXES)
    }
    which = f"the {_MOST_BOXES} largest classes" if len(sizes) > _MOST_BOXES else "each class"
    caption = f"The documents of {which}, each at its mean over the systems."
    ordered = dict(sorted(rows.items(), key=lambda row: -sum(row[1]) / len(row[1])))
    text = (
        f"The mean {metric} of each class's documents, with its standard deviation. The best "
        "system is bold, and coloured if its lead over the next is significant. That p is by "
        "randomisation, not corrected; one document allows no test."
    )
    return Section(
        "Classes", [text], [plots.boxes(caption, metric, ordered)], [*tables.grids(study)]
    )


def _duels(study: Study) -> Section | None:
    if len(study.systems) < 2:
        return None
    (first, up), (second, across), *_ = _rows(study, study.metric).items()
    metric = title(study.metric)
    caption = (
        f"The two leading systems. Above the line, a document has the higher {metric} in {first}."
    )
    plot = plots.scatter(
        caption, (f"{metric} of {second}", f"{metric} of {first}"), across, up, True
    )
    text = (
        f"The row's {metric} less the column's. A coloured difference is significant at "
        f"{SIGNIFICANT:.0%} by randomisation, corrected for the number of pairs. The workbook has "
        "the wins, losses and p-values of each pair in every metric."
    )
    return Section("System against system", [text], [plot], [tables.matrix(study)])


def _agreement(study: Study) -> Section | None:
    first, *others = study.signatures
    if not others:
        return None
    documents, drawn = [part.scores for system in study.systems for part in system.parts], []
    for other in dict.fromkeys([others[0], others[-1]]):
        x, y = zip(*((d[first], d[other]) for d in documents if other in d), strict=True)
        caption = f"{title(other, True)} against {title(first)}: a dot is one system's document."
        drawn.append(plots.scatter(caption, (title(first), title(other)), x, y))
    text = "Do the scores rise and fall together? All systems are pooled at each level."
    return Section("Agreement", [text], drawn, tables.agreement_summary(study))


def _cases(study: Study) -> Section:
    text = (
        f"The documents with the best, median and worst mean {title(study.metric)}, each shown by "
        "a short, typical segment. A translation's own score stands before it."
    )
    return Section("Cases", [text], tables=[tables.cases(study)])


def _method(study: Study) -> Section:
    text = (
        "Intervals and bootstrap tests draw 1,000 resamples, and randomisation 10,000 shuffles. "
        "Both take whole documents, because the segments of one document are much alike."
    )
    return Section("Method", [text], tables=[tables.method(study)])


def _rows(study: Study, metric: str) -> Mapping[str, Sequence[float]]:
    return {s.name: [document.scores[metric] for document in s.parts] for s in study.systems}
