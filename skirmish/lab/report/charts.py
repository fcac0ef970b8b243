"""A measure as SVG. The first axis makes the lines, the second runs across, and the rest make panels."""

import io
import warnings
from collections.abc import Sequence
from math import isfinite
from textwrap import fill
from typing import Any

from matplotlib import rc_context, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from skirmish.content.studies.axes import Axis, Value
from skirmish.lab.report.labels import axis_title, value_text
from skirmish.lab.run.studies import Results
from skirmish.lab.stats.comparisons import grouped
from skirmish.lab.stats.measures import Cells, Measure
from skirmish.rules.odds.chance import divide_up

MOST_PANELS = 12
_PANEL, _EDGE, _TEXT, _MUTED = "#24212b", "#443d4a", "#f4ead5", "#c2b8a6"
_COLOURS = ("#e8c16a", "#5aa7f2", "#ff8a70", "#7ed6a0", "#c77dff", "#f4ead5", "#f06fa5", "#62d4e3")
_MARKERS = "osD^vPX"
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # the browser sets the text, so names in any script show
    "svg.hashsalt": "skirmish",
    "text.parse_math": False,
    "font.sans-serif": ["Segoe UI", "Helvetica", "Arial", "DejaVu Sans"],
    "font.size": 10.5,
    "figure.facecolor": _PANEL,
    "axes.facecolor": _PANEL,
    "axes.edgecolor": _EDGE,
    "axes.labelcolor": _MUTED,
    "axes.titlesize": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "text.color": _TEXT,
    "xtick.color": _MUTED,
    "ytick.color": _MUTED,
    "ytick.major.size": 0,
    "legend.frameon": False,
}


def chart(results: Results, measure: Measure) -> str:
    """An <svg> element."""
    style = {key: value for key, value in rcParamsDefault.items() if key != "backend"} | _STYLE
    with rc_context(style), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of glyphs that only the browser needs
        svg = io.StringIO()
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        _figure(results, measure).savefig(svg, format="svg", metadata=metadata)
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _figure(results: Results, measure: Measure) -> Figure:
    axes = results.study.axes
    panels = list(grouped(results.cells, range(2, len(axes))).items())[:MOST_PANELS]
    columns = 2 if len(panels) == 4 else min(3, len(panels))
    rows = divide_up(len(panels), columns)
    figure = Figure((11, 1.3 + 3.3 * rows), layout="constrained")
    figure.get_layout_engine().set(w_pad=0.12, h_pad=0.08)  # type: ignore[union-attr, call-arg]
    plots = figure.subplots(rows, columns, sharey=True, squeeze=False).flatten()
    for plot, (values, cells) in zip(plots, panels, strict=False):
        handles = _plot(plot, axes, cells, measure, crowded=columns > 1)
        names = (
            f"{axis_title(a)}: {value_text(a, value)}" for a, value in zip(axes[2:], values, strict=True)
        )
        plot.set_title("\n".join(fill(name, 120 // columns) for name in names))
    for plot in plots[len(panels) :]:
        plot.set_visible(False)
    plots[0].set_ylim((-0.02, 1.02) if measure.scale == 100 else (0, None))
    figure.supylabel(fill(measure.title.format(side=results.study.sides[0]), 46), color=_MUTED, size=11)
    if axes[1:]:
        names = (fill(value_text(axes[0], value), 24) for value in axes[0].values)
        across = min(6, len(handles))
        figure.legend(
            handles, list(names), title=axis_title(axes[0]), loc="outside upper center", ncols=across
        )
    return figure


def _plot(plot: Axes, axes: Sequence[Axis], cells: Cells, measure: Measure, crowded: bool) -> list[Any]:
    index = min(1, len(axes) - 1)
    across, lines = axes[index], grouped(cells, range(index)).values()
    places = _places(across)
    step = (max(places.values()) - min(places.values())) / max(1, len(places) - 1) or 1
    handles = []
    for number, line in enumerate(lines):
        # Lines stand a little apart, so that equal ones can all be seen.
        nudge = 0.3 * step * (number - (len(lines) - 1) / 2) / len(lines)
        points = sorted((places[cell.values[index]] + nudge, measure.level([cell])) for cell in line)
        errors = [
            [abs(level[end] - level.value) if isfinite(level.high) else 0 for _, level in points]
            for end in (1, 2)
        ]
        handles.append(
            plot.errorbar(
                [place for place, _ in points],
                [level.value for _, level in points],
                None if measure.exact else errors,
                color=_COLOURS[number % len(_COLOURS)],
                marker=_MARKERS[number % len(_MARKERS)],
                markersize=5.5,
                linewidth=1.8 if index or _is_numeric(across) else 0,
                elinewidth=1.1,
            )
        )
    _dress(plot, across, places, measure, crowded)
    return handles


def _is_numeric(axis: Axis) -> bool:
    return all(not isinstance(value, str) for value in axis.values)


def _places(axis: Axis) -> dict[Value, float]:
    return {value: float(value) if _is_numeric(axis) else place for place, value in enumerate(axis.values)}


def _dress(plot: Axes, across: Axis, places: dict[Value, float], measure: Measure, crowded: bool) -> None:
    labels = [fill(value_text(across, value), 24) for value in places]
    slanted = sum(map(len, labels)) > (30 if crowded else 90) and not _is_numeric(across)
    slant: dict[str, Any] = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if slanted else {}
    if len(labels) <= 12 or not _is_numeric(across):
        plot.set_xticks(list(places.values()), labels, **slant)
    plot.set_xlabel(fill(axis_title(across), 40))
    plot.margins(x=0.06 if len(labels) > 3 else 0.2)
    plot.grid(axis="y", color=_EDGE, linewidth=0.6)
    if measure.scale == 100:
        plot.yaxis.set_major_formatter(PercentFormatter(1))
        plot.axhline(0.5, color=_MUTED, linewidth=0.8, linestyle=(0, (4, 4)))
