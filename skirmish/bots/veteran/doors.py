"""Whether to shut a door as the activation ends."""

from skirmish.bots.veteran.planning import TurnPlan
from skirmish.bots.veteran.position.danger import Danger
from skirmish.bots.veteran.position.survey import Survey
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.geometry.footing import DOOR_COST
from skirmish.rules.geometry.relief import Edge
from skirmish.rules.legal import doors_of


def door_to_shut(plan: TurnPlan) -> Edge | None:
    """One that spares the figure more than the attack that it may lose in opening it again."""
    search, end = plan.search, plan.end
    table, board, me = search.table, search.table.board, search.survey.me
    if not board.relief.opened or plan.venture or plan.end != plan.square:
        return None
    if (search.moves.reach.cost(end) or 0) + DOOR_COST > search.moves.walk or not me.ways.footing.gait.doors:
        return None
    there = board.bit(end)
    for door in [door for door in doors_of(table, end) if door in board.relief.opened]:
        # Barging takes an enemy's whole action, so for a round a door that is held is as good as locked.
        held, relief = table.copy(), board.relief.with_door(door, False)
        held.board = shared_board(board.rows, relief._replace(locked=(*relief.locked, door)))
        survey = Survey(held, held.figures[me.figure.id])
        spared = search.danger.at(there) - Danger(survey, search.weights.caution, there).at(there)
        if spared > search.weights.haste * me.rating.offence:
            return door
    return None
