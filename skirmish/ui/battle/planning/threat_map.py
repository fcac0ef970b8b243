"""The squares that an enemy threatens, that an ambush covers, and that are out of sight."""

from collections.abc import Iterable
from typing import NamedTuple

from skirmish.rules.combat.reactions import may_waylay, waylay_reach, waylay_square
from skirmish.rules.combat.targets import is_ready
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.geometry.board import Board, view
from skirmish.rules.geometry.grid import Mask, Square, distance, within
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.geometry.sight import HORIZON
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table


class ThreatMap(NamedTuple):
    charge: frozenset[Square]  # an enemy could walk up and strike there
    fire: frozenset[Square]  # or shoot there from where it stands
    lanes: frozenset[Square]  # or waylay a step there


def _seen_from(board: Board, square: Square, radius: int) -> Mask:
    return view(board, square).seen & within(board, square, radius)


def unseen_from(table: Table, square: Square) -> frozenset[Square]:
    return frozenset(
        table.board.squares(within(table.board, square, HORIZON) & ~view(table.board, square).seen)
    )


def lanes(table: Table, ambusher: Figure, mover: Figure) -> frozenset[Square]:
    """Where a step of the mover's could be waylaid."""
    board = table.board
    in_reach = _seen_from(board, ambusher.square, waylay_reach(ambusher, table.rules)) & ~board.bit(
        ambusher.square
    )
    if ambusher.weapon.kind != "melee":
        return frozenset(board.squares(in_reach))
    covered = []
    for square in board.squares(in_reach):
        if table.occupant.get(square, mover) is mover:
            with table.supposing(mover, square):
                if waylay_square(table, ambusher, mover):
                    covered.append(square)
    return frozenset(covered)


def threats_to(table: Table, figure: Figure, enemies: Iterable[Figure]) -> ThreatMap:
    board, standing, fire, covered = table.board, 0, 0, set[Square]()
    for enemy in enemies:
        if enemy.stunned or distance(enemy.square, figure.square) > HORIZON:
            continue
        if may_waylay(enemy):
            covered |= lanes(table, enemy, figure)
        if reach := _longest_shot(table, enemy):
            fire |= _seen_from(board, enemy.square, reach)
        standing |= charge_mask(table, enemy)
    charge = board.squares(board.on_or_beside(standing))
    return ThreatMap(frozenset(charge), frozenset(board.squares(fire)) - covered, frozenset(covered))


def charge_mask(table: Table, figure: Figure) -> Mask:
    """Where it could walk to and strike from. One with a shot ready is not expected to use its fists."""
    armed = any(_is_blade(figure, slot) for slot in figure.weapon_slots)
    charges = armed or not _longest_shot(table, figure)
    return Reach(table, figure, walk_of(table, figure)).mask() if charges else 0


def _is_blade(figure: Figure, slot: int) -> bool:
    return figure.weapon_in(slot).kind == "melee" and not figure.is_fist(slot)


def _longest_shot(table: Table, figure: Figure) -> int:
    longest = 0
    for slot in figure.weapon_slots:
        with table.supposing(figure, hand=slot):
            if figure.weapon.kind != "melee" and is_ready(figure):
                longest = max(longest, table.rules.longest_shot(figure.weapon))
    return longest
