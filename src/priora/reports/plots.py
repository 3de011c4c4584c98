"""Plots as SVG, ready to stand in a page. Their labels stay text, in the reader's own fonts."""

import warnings
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any

# Okabe and Ito's colours, which the colour-blind can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00")
_GREY = "#B8C0CA"
_WIDTH, _HEIGHT, _ROW = 5.7, 3.7, 0.24
_LONGEST_LABEL = 24
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "priora",  # The same figures give the same file.
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#E8ECF1",
    "legend.frameon": False,
}


@dataclass
class Plot:
    caption: str
    address: str = ""
    """A `data:` address that holds the whole picture."""


def intervals(caption: str, label: str, rows: Mapping[str, Sequence[float]]) -> Plot:
    """A dot with whiskers for each row of value, low and high."""
    with _drawing(plot := Plot(caption), label, rows=list(rows)) as axes:
        values, lows, highs = zip(*rows.values(), strict=True)
        axes.hlines(range(len(rows)), lows, highs, color=_COLOURS[0])
        axes.plot(values, range(len(rows)), "o", color=_COLOURS[0])
    return plot


def boxes(caption: str, label: str, rows: Mapping[str, Sequence[float]]) -> Plot:
    with _drawing(plot := Plot(caption), label, rows=list(rows)) as axes:
        axes.boxplot(
            list(rows.values()),
            positions=range(len(rows)),
            orientation="horizontal",
            widths=0.6,
            manage_ticks=False,
            showfliers=False,
            medianprops={"color": _COLOURS[1], "linewidth": 2},
        )
        for place, values in enumerate(rows.values()):
            axes.plot(values, [place] * len(values), ".", color=_COLOURS[0], alpha=0.5)
    return plot


def ranked(caption: str, labels: tuple[str, str], series: Mapping[str, Sequence[float]]) -> Plot:
    """Each series in the order given. Those past the first few are grey."""
    with _drawing(plot := Plot(caption), *labels) as axes:
        lines = []
        for place, values in enumerate(series.values()):
            colour, layer = (_COLOURS[place], 3) if place < len(_COLOURS) else (_GREY, 2)
            lines += axes.plot(range(1, len(values) + 1), values, color=colour, zorder=layer, lw=1)
        names = [*map(_short, list(series)[: len(_COLOURS)]), "others"][: len(lines)]
        axes.legend(lines[: len(names)], names)
        axes.locator_params("x", integer=True)
    return plot


def scatter(
    caption: str,
    labels: tuple[str, str],
    x: Sequence[float],
    y: Sequence[float],
    diagonal: bool = False,
) -> Plot:
    with _drawing(plot := Plot(caption), *labels) as axes:
        axes.plot(x, y, ".", color=_COLOURS[0], alpha=0.6 if len(x) < 300 else 0.3)
        if diagonal:
            axes.axline((x[0], x[0]), slope=1, color=_GREY, zorder=1)
    return plot


@contextmanager
def _drawing(plot: Plot, across: str, up: str = "", rows: Sequence[str] = ()) -> Iterator[Any]:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser will have it.
        height = 0.9 + _ROW * len(rows) if rows else _HEIGHT
        figure = Figure((_WIDTH, height), layout="constrained")
        axes = figure.add_subplot(xlabel=across, ylabel=up)
        yield axes
        if rows:
            axes.set_yticks(range(len(rows)), list(map(_short, rows)))
            axes.set_ylim(len(rows) - 0.5, -0.5)
        figure.savefig(picture := BytesIO(), format="svg", metadata={"Date": None})
    plot.address = "data:image/svg+xml;base64," + b64encode(picture.getvalue()).decode()


def _short(label: str) -> str:
    label = "".join(filter(str.isprintable, label))
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
