"""Who may react to a move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from skirmish.rules.combat.targets import can_attack, is_ready
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.movement import footing, going_of, hops, squares_within
from skirmish.rules.geometry.relief import edge_between
from skirmish.rules.model.circumstances import WAYLAY, Reaction
from skirmish.rules.model.figure import Figure, FigureId
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table


class Threat(NamedTuple):
    square: Square  # where the mover would be struck
    enemy: FigureId
    reaction: Reaction


def in_rank_order(figures: list[Figure]) -> list[Figure]:
    if len(figures) < 2:
        return figures
    return sorted(figures, key=lambda figure: (-figure.rank, figure.precedence, figure.lot))


def may_give_parting_blow(figure: Figure, rules: Ruleset) -> bool:
    return rules.parting_blows and figure.weapon.kind == "melee" and _may_react(figure)


def may_waylay(figure: Figure) -> bool:
    return figure.ambush and _may_react(figure)


def may_return_fire(figure: Figure) -> bool:
    return figure.weapon.kind != "melee" and may_waylay(figure)


def _may_react(figure: Figure) -> bool:
    return figure.can_react and is_ready(figure)


def waylay_reach(figure: Figure, rules: Ruleset) -> int:
    """How far off it can waylay an enemy that it sees."""
    return rules.longest_shot(figure.weapon) or (1 if figure.prone else rules.waylay_reach)


def parting_strikers(table: Table, mover: Figure, to: Square) -> list[Figure]:
    """The enemies who may strike the mover as it is about to step to that square."""
    engaged = table.engaged_with(mover)
    if not engaged or table.action == "disengage":
        return []
    left = [enemy for enemy in engaged if enemy.square not in table.board.beside(to)]
    return in_rank_order([enemy for enemy in left if may_give_parting_blow(enemy, table.rules)])


def ambushers(table: Table, mover: Figure) -> list[Figure]:
    side = mover.side
    return in_rank_order([f for f in table.figures if f.ambush and f.side != side and may_waylay(f)])


def waylay_square(table: Table, ambusher: Figure, mover: Figure) -> Square | None:
    """Where the ambusher would attack the mover from, if it can: its own square, or one that it closes to."""
    if can_attack(table, ambusher, mover, WAYLAY):
        return ambusher.square
    here, there, board = ambusher.square, mover.square, table.board
    if ambusher.weapon.kind != "melee" or distance(here, there) > waylay_reach(ambusher, table.rules):
        return None
    if ambusher.prone or not is_ready(ambusher) or not board.sees(here, there):
        return None
    reached = squares_within(table, ambusher, table.rules.waylay_reach - 1)
    return min(
        [square for square in board.beside(there) if square in reached],
        key=lambda square: distance_squared(square, here) + distance_squared(square, there),
        default=None,
    )


def threats_along(table: Table, mover: Figure, path: Sequence[Square]) -> list[Threat]:
    """Every point of a legal path at which a reaction could hit, in order."""
    threats, lurking, here = [], ambushers(table, mover), mover.square
    start, taken = here, 0
    for hop in hops(table, mover, path):
        there, taken = hop[-1], taken + len(hop)
        if not (table.board.relief.ropes and going_of(footing(table, mover), here, hop) == "swing"):
            with table.supposing(mover, here):
                threats += [Threat(here, e.id, "parting-blow") for e in parting_strikers(table, mover, there)]
            with table.supposing(mover, there), _doors_opened(table, (start, *path[:taken])):
                threats += [Threat(there, e.id, "waylay") for e in lurking if waylay_square(table, e, mover)]
        here = there
    return threats


@contextmanager
def _doors_opened(table: Table, path: Sequence[Square]) -> Iterator[None]:
    """The table as it would be once those on the path were."""
    board = table.board
    for start, end in pairwise(path) if board.relief.doors else ():
        side_by_side = abs(start[0] - end[0]) + abs(start[1] - end[1]) == 1
        if side_by_side and edge_between(start, end) in board.relief.shut:
            table.board = table.board.with_door(edge_between(start, end), True)
    try:
        yield
    finally:
        table.board = board
