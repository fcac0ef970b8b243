"""Doors that are worth standing behind."""

from typing import NamedTuple

from skirmish.bots.veteran.position.danger import Danger
from skirmish.bots.veteran.position.move_costs import MoveCosts
from skirmish.bots.veteran.position.survey import Survey
from skirmish.bots.veteran.scoring.weights import Weights
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.geometry.footing import DOOR_COST
from skirmish.rules.geometry.grid import Mask
from skirmish.rules.geometry.relief import Edge, sides_of

_HARD_PRESSED = 0.65  # of its health


class HeldDoor(NamedTuple):
    gain: float
    square: Mask
    door: Edge


def doors_to_hold(survey: Survey, moves: MoveCosts, danger: Danger, weights: Weights) -> list[HeldDoor]:
    """Where a door, held shut, spares the figure more than the attack that it may lose by it."""
    table, board, me = survey.table, survey.board, survey.me
    shy = me.shoots or me.health < _HARD_PRESSED or table.scenario.winner_at_limit == me.figure.side
    if not (shy and me.ways.footing.gait.doors):
        return []
    found, price = [], weights.haste * me.rating.offence
    for door in board.relief.doors:
        inches = moves.walk - DOOR_COST * (door in board.relief.opened)
        sides = board.mask(sides_of(door)) & moves.reach.mask(inches) if inches >= 0 else 0
        exposed = [bit for bit in map(board.bit, board.squares(sides)) if danger.at(bit) > price]
        if not exposed or door in board.relief.locked:
            continue
        # Barging takes an enemy's whole action, so for a round a door that is held is as good as locked.
        held, relief = table.copy(), board.relief.with_door(door, False)
        held.board = shared_board(board.rows, relief._replace(locked=(*relief.locked, door)))
        behind = Danger(Survey(held, held.figures[me.figure.id]), weights.caution, sides)
        found += [HeldDoor(danger.at(bit) - behind.at(bit) - price, bit, door) for bit in exposed]
    return [each for each in found if each.gain > 0]
