"""A study's results as tables of text, for the terminal and the report."""

from typing import NamedTuple

from skirmish.lab.bench import FoughtCell, Results
from skirmish.lab.comparisons import compare
from skirmish.lab.labels import axis_title, short_setting, value_text
from skirmish.lab.measures import MEASURES, Measure
from skirmish.lab.phrases import rate_text, rounds_text


class Sheet(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def _setting(results: Results, cell: FoughtCell) -> list[str]:
    values = zip(results.study.axes, cell.values, strict=True)
    return [str(cell.number), *(value_text(axis, value) for axis, value in values)]


def cells_sheet(results: Results) -> Sheet:
    study = results.study
    extras = {"attack": "One attack", "shooting": "All shots"}
    measures = [MEASURES[name] for name in study.measures if name in extras]
    headings = [
        "Cell",
        *map(axis_title, study.axes),
        *(f"{side} wins" for side in study.sides),
        *("Drawn", "Rounds", "Dealt", "Stopped"),
        *(extras[measure.name] for measure in measures),
    ]
    rows = []
    for cell in results.cells:
        tally = cell.tally
        rows.append(
            [
                *_setting(results, cell),
                *(rate_text(tally.win_rate(side)) for side in range(len(tally.sides))),
                f"{tally.per_battle(tally.draws):.1%}",
                rounds_text(tally.rounds),
                " : ".join(f"{tally.per_battle(side.dealt):.1f}" for side in tally.sides),
                " : ".join(f"{tally.per_battle(side.stopped):.1f}" for side in tally.sides),
                *(measure.level_text(measure.level([cell])) for measure in measures),
            ]
        )
    title = f"Dealt and Stopped are points a battle, through and by armour, for {' : '.join(study.sides)}."
    return Sheet(title, headings, rows)


def comparisons_sheet(results: Results, measure: Measure, index: int) -> Sheet:
    study = results.study
    axis = study.axes[index]
    rows = [
        [*_setting(results, cell), str(baseline.number), measure.gap_text(gap), verdict]
        for cell, baseline, gap, verdict in compare(results, measure, index)
    ]
    headings = ["Cell", *map(axis_title, study.axes), "Against", f"Difference, {measure.unit}", "Verdict"]
    return Sheet(f"{axis_title(axis)}: each against {short_setting(axis, axis.values[0])}", headings, rows)
