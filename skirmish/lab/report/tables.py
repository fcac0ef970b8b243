"""A study's results as tables of text, for the terminal and the report."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, combinations
from typing import NamedTuple

from skirmish.content.scenarios.goals import everyone
from skirmish.lab.report.estimate_text import rate_text, rounds_text
from skirmish.lab.report.labels import axis_title, listed, short_setting, value_text
from skirmish.lab.run.studies import FoughtCell, Results
from skirmish.lab.stats.comparisons import compare
from skirmish.lab.stats.measures import MEASURES, Measure
from skirmish.lab.stats.tally import Tally
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.gear import FIST
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait, Trigger
from skirmish.rules.names import spoken, unnumbered
from skirmish.words.traits import explained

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


def _as_it_fights(profile: Profile, rules: Ruleset) -> Profile:
    """With its talents among its traits, if they count."""
    return replace(fitted(profile, rules), traits=(*profile.traits, *profile.talents * rules.talents))


def figures_sheet(results: Results) -> TextTable:
    kinds: dict[tuple[int, str], list[tuple[Profile, int]]] = {}
    for cell in results.cells:
        rules, figures = cell.scenario.rules, everyone(cell.scenario)
        named = [
            ((each.side, unnumbered(each.profile.name)), _as_it_fights(each.profile, rules))
            for each in figures
        ]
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
                _one_of(
                    spoken(", ".join(trait.name for trait in traits_on(each))) or "none" for each in profiles
                ),
            ]
        )
    headings = ["Side", "Figure", "Number", "HP", "DEX", "Bonus", "Skills", "Dodge", "Armour", "Traits"]
    if all(row[-1] == "none" for row in rows):
        headings, rows = headings[:-1], [row[:-1] for row in rows]
    return TextTable("Skills are as listed, before any armour penalty.", headings, rows)


def traits_sheet(results: Results) -> TextTable:
    """Each trait in the study, and how often it came up in the cells that have it."""
    found: dict[tuple[str, str], tuple[Trait, list[Tally]]] = {}
    for cell in results.cells:
        scenario = cell.scenario
        traits = [*scenario.rules.traits, *chain(*scenario.zone_traits.values())]
        traits += [
            trait
            for each in everyone(scenario)
            for trait in traits_on(_as_it_fights(each.profile, scenario.rules))
        ]
        for trait in dict.fromkeys(map(scenario.rules.version_of, traits)):
            found.setdefault((trait.name, explained(trait)), (trait, []))[1].append(cell.tally)
    rows = []
    for (name, words), (trait, tallies) in sorted(found.items(), key=lambda item: item[0][0]):
        uses = sum((each.manoeuvres if trait.manoeuvre else each.triggers).get(name, 0) for each in tallies)
        counted = trait.manoeuvre or any(isinstance(effect, Trigger) for effect in trait.effects)
        battles = sum(each.battles for each in tallies) or 1
        rows.append([spoken(name), words, f"{uses / battles:.2f}" if counted else "–"])
    title = "Manoeuvres and triggers are counted in the cells that have them."
    return TextTable(title, ["Trait", "What it does", "Times a battle"], rows)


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
