"""A report of sections, whose tables are the very sheets of its workbook."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from priora.reports.pages import write_page
from priora.reports.plots import Plot
from priora.reports.workbook import Sheet


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: Sequence[str]
    plots: Sequence[Plot] = ()
    tables: Sequence[Sheet] = ()


def write_report(path: Path, title: str, lead: Sequence[str], sections: Sequence[Section]) -> None:
    write_page(path, "report.html", title=title, lead=lead, sections=sections)
