"""What a study varies in vain, and what in its battles never comes into play."""

from collections import Counter
from collections.abc import Mapping, Sequence

from skirmish.content.cautions import scenario_cautions
from skirmish.content.figures.catalogue import gear_of
from skirmish.content.scenarios.goals import everyone
from skirmish.content.studies.axes import Axis, Value
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.names import meant

_MOST = 10
_OF_HEIGHTS = ("climb_cost", "fall_damage")
Cells = Mapping[tuple[Value, ...], Scenario]


def study_cautions(axes: Sequence[Axis], cells: Cells) -> list[str]:
    idle = [_idle(axis, index, cells) for index, axis in enumerate(axes) if axis.values[1:]]
    # Cells that differ only in their options share their figures, and few options bear on a caution.
    distinct = {(id(each.figures), each.rules.min_pow, each.rules.casting): each for each in cells.values()}
    in_cells = Counter(caution for scenario in distinct.values() for caution in scenario_cautions(scenario))
    battles = [
        caution if count == len(distinct) else f"In some cells: {caution}"
        for caution, count in in_cells.items()
    ]
    return [*filter(None, idle), *battles[:_MOST]]


def _idle(axis: Axis, index: int, cells: Cells) -> str:
    pairs = [
        (scenario, cells[(*values[:index], axis.values[0], *values[index + 1 :])])
        for values, scenario in cells.items()
        if values[index] != axis.values[0]
    ]
    if axis.thing.startswith("gear.") and not any(
        _uses(each, axis.thing.split(".")[2]) for each in cells.values()
    ):
        return f"Varying {axis.key} changes nothing: no figure has it."
    if axis.thing == "talents" and axis.who and not any(each.rules.talents for each in cells.values()):
        return f"Varying {axis.key} changes nothing: add talents = true under [options]."
    if axis.thing in _OF_HEIGHTS and not any(each.board.relief.heights for each in cells.values()):
        return f"Varying {axis.key} changes nothing: the board is level."
    if all(scenario == first for scenario, first in pairs):
        why = (
            "a paper tiger's are tiger_hit_points"
            if axis.thing == "hit_points"
            else "another key or line overrides it"
        )
        return f"Varying {axis.key} changes nothing: {why}."
    if axis.thing == "hit_points" and any(_has_a_tiger(scenario, axis.who) for scenario in cells.values()):
        return f"Varying {axis.key} does not change the paper tigers, which have tiger_hit_points."
    if axis.thing in ("con", "siz") and all(_hit_points(one) == _hit_points(first) for one, first in pairs):
        return f"Varying {axis.key} changes no hit points: they are given outright, or are a tiger's."
    if axis.thing == "rating" and all(_skills(one) == _skills(first) for one, first in pairs):
        return (
            f"Varying {axis.key} does not change the skill with the weapon in hand, which is given outright."
        )
    return ""


def _uses(scenario: Scenario, name: str) -> bool:
    traits = [
        *scenario.rules.traits,
        *(trait for traits in scenario.zone_traits.values() for trait in traits),
    ]
    profiles = [fitted(each.profile, scenario.rules) for each in everyone(scenario)]
    items = [*gear_of(profiles), *traits, *(given for trait in traits for given in trait.gives)]
    return any(item.name == name or meant(name, [item.name]) for item in items)


def _has_a_tiger(scenario: Scenario, side: str) -> bool:
    return any(
        each.profile.paper_tiger and side in ("", scenario.sides[each.side]) for each in everyone(scenario)
    )


def _hit_points(scenario: Scenario) -> list[int]:
    return [figure.profile.hit_points for figure in everyone(scenario)]


def _skills(scenario: Scenario) -> list[int]:
    return [figure.profile.arms[0][1] for figure in everyone(scenario)]
