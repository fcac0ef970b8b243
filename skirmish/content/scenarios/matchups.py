"""Two sides facing each other across open ground."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isqrt

from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.geometry.deployment import Party, deploy
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Placement, Scenario

USUAL_DISTANCE = 6
MAX_DISTANCE = 150
_MARGIN = 3  # squares behind and beside the lines
_USUAL_FRONT = 7

Box = tuple[int, int, int, int]


def open_ground(distance: int, largest_side: int) -> tuple[tuple[str, ...], tuple[Box, Box]]:
    """A board's rows, and two zones as x, y, width, height, whose front ranks are `distance` apart."""
    front = max(_USUAL_FRONT, isqrt(2 * largest_side) | 1)
    depth = largest_side // front + 3  # room for fighters, shooters and casters in ranks of their own
    rows = ("." * (2 * depth + distance + 1),) * (front + 2 * _MARGIN)
    return rows, ((1, _MARGIN, depth, front), (depth + distance, _MARGIN, depth, front))


def matchup(
    sides: Mapping[str, Sequence[Profile]], distance: int = USUAL_DISTANCE, rules: Ruleset = DEFAULT_RULES
) -> Scenario:
    """A scenario for two named sides, `distance` squares apart: 1 is engaged."""
    if len(sides) != 2 or not all(sides.values()) or not 1 <= distance <= MAX_DISTANCE:
        raise ValueError(f"a match-up is two sides with figures, from 1 to {MAX_DISTANCE} squares apart")
    rows, boxes = open_ground(distance, max(map(len, sides.values())))
    board = shared_board(rows)
    parties = [
        Party(name, profiles, [(x + across, y + down) for across in range(width) for down in range(height)])
        for (name, profiles), (x, y, width, height) in zip(sides.items(), boxes, strict=True)
    ]
    figures = tuple(
        Placement(profile, side, square)
        for side, (party, squares) in enumerate(zip(parties, deploy(board, parties, {}), strict=True))
        for profile, square in zip(party.profiles, squares, strict=True)
    )
    return Scenario(" against ".join(sides), board, tuple(sides), figures, rules)


def mirrored(scenario: Scenario) -> Scenario:
    """A match-up with each side at the other's end, in the same formation."""
    right = scenario.board.width - 1

    def across(figure: Placement) -> Placement:
        return figure._replace(square=(right - figure.square[0], figure.square[1]))

    return replace(
        scenario,
        figures=tuple(map(across, scenario.figures)),
        reinforcements=tuple(
            each._replace(placement=across(each.placement)) for each in scenario.reinforcements
        ),
        deploy_zones=scenario.deploy_zones[::-1],
    )
