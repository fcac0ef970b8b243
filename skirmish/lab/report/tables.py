"""A study's results as tables of text, for the terminal and the report."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from skirmish.lab.report.estimate_text import rate_text, rounds_text
from skirmish.lab.report.labels import axis_title, listed, short_setting, value_text
from skirmish.lab.run.studies import FoughtCell, Results
from skirmish.lab.stats.comparisons import compare
from skirmish.lab.stats.measures import MEASURES, Measure
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.gear import FIST
from skirmish.rules.model.profile import Profile
from skirmish.rules.names import spoken, unnumbered

_MOST_VALUES = 4


class TextTable(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def _setting(results: Results, cell: FoughtCell) -> list[str]:
    values = zip(results.study.axes, cell.values, strict=True)
    return [str(cell.number), *(value_text(axis, value) for axis, value in values)]


def _one_of(texts: Iterable[object]) -> str:
    """The values that something takes across the cells."""
    distinct = list(dict.fromkeys(map(str, texts)))
    return listed(distinct, "or") if len(distinct) <= _MOST_VALUES else f"{distinct[0]} … {distinct[-1]}"


def starting_distances(results: Results) -> str:
    """Between the nearest enemies."""
    openings = {id(cell.scenario.figures): cell.scenario.figures for cell in results.cells}.values()
    gaps = (
        min(
            distance(one.square, other.square)
            for one, other in combinations(figures, 2)
            if one.side != other.side
        )
        for figures in openings
    )
    return _one_of(f"{gap}″" for gap in sorted(gaps))


def figures_sheet(results: Results) -> TextTable:
    kinds: dict[tuple[int, str], list[tuple[Profile, int]]] = {}
    for cell in results.cells:
        named = [((each.side, unnumbered(each.profile.name)), each.profile) for each in cell.scenario.figures]
        numbers = Counter(kind for kind, _ in named)
        for kind, profile in named:
            kinds.setdefault(kind, []).append((profile, numbers[kind]))
    rows = []
    for (side, name), met in kinds.items():
        profiles = [profile for profile, _ in met]
        skills: dict[str, list[int]] = {}
        for profile in profiles:
            for skill in [weapon.name for weapon in profile.weapons or (FIST,)] + ["shield"] * bool(
                profile.shield
            ):
                skills.setdefault(skill, []).append(profile.skill(skill))
        rows.append(
            [
                results.study.sides[side],
                name,
                _one_of(number for _, number in met),
                _one_of(profile.hit_points for profile in profiles),
                _one_of(profile.characteristics.DEX for profile in profiles),
                _one_of(profile.damage_bonus for profile in profiles),
                "; ".join(f"{spoken(skill)} {_one_of(levels)}" for skill, levels in skills.items()),
                _one_of(profile.skill("dodge") for profile in profiles),
                _one_of(spoken(profile.armour.name) for profile in profiles),
            ]
        )
    headings = ["Side", "Figure", "Number", "HP", "DEX", "Bonus", "Skills", "Dodge", "Armour"]
    return TextTable("Skills are as listed, before any armour penalty.", headings, rows)


def cells_sheet(results: Results) -> TextTable:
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
    return TextTable(title, headings, rows)


def comparisons_sheet(results: Results, measure: Measure, index: int) -> TextTable:
    study = results.study
    axis = study.axes[index]
    rows = [
        [*_setting(results, cell), str(baseline.number), measure.gap_text(gap), verdict]
        for cell, baseline, gap, verdict in compare(results, measure, index)
    ]
    headings = ["Cell", *map(axis_title, study.axes), "Against", f"Difference, {measure.unit}", "Verdict"]
    return TextTable(
        f"{axis_title(axis)}: each against {short_setting(axis, axis.values[0])}", headings, rows
    )
