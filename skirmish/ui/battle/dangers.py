"""The squares that an enemy threatens, that an ambush covers, and that are out of sight."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.attacks import weapon_refusal
from skirmish.rules.board import Board, Square, distance
from skirmish.rules.figure import Figure
from skirmish.rules.movement import Reach
from skirmish.rules.table import Table
from skirmish.rules.threats import waylay_square

_HORIZON = 40  # squares looked at on each side, which keeps a huge board quick


class Danger(NamedTuple):
    charge: frozenset[Square]  # an enemy could walk up and strike there
    fire: frozenset[Square]  # or shoot there from where it stands
    lanes: frozenset[Square]  # or waylay a step there


def _ground(board: Board, centre: Square, radius: int = _HORIZON) -> list[Square]:
    return [square for square in board.around(centre, radius) if square in board.costs]


@lru_cache(maxsize=256)
def _seen_from(board: Board, square: Square, radius: int) -> frozenset[Square]:
    return frozenset(other for other in _ground(board, square, radius) if board.sees(square, other))


def unseen_from(table: Table, square: Square) -> frozenset[Square]:
    return frozenset(_ground(table.board, square)) - _seen_from(table.board, square, _HORIZON)


def lanes(table: Table, ambusher: Figure, mover: Figure) -> frozenset[Square]:
    """Where a step of the mover's could be waylaid."""
    weapon = ambusher.weapon
    if weapon.kind != "melee":
        return _seen_from(table.board, ambusher.square, min(_HORIZON, 2 * weapon.range)) - {ambusher.square}
    covered = []
    for square in _ground(table.board, ambusher.square, 2):
        if table.occupant.get(square, mover) is mover:
            with table.supposing(mover, square):
                if waylay_square(table, ambusher, mover):
                    covered.append(square)
    return frozenset(covered)


def danger_to(table: Table, figure: Figure, enemies: Iterable[Figure]) -> Danger:
    board, standing = table.board, 0
    fire, covered = set[Square](), set[Square]()
    for enemy in enemies:
        if enemy.stunned or distance(enemy.square, figure.square) > _HORIZON:
            continue
        if enemy.ambush and enemy.can_react and weapon_refusal(enemy) is None:
            covered |= lanes(table, enemy, figure)
        if reach := _longest_shot(table, enemy):
            fire |= _seen_from(board, enemy.square, min(_HORIZON, reach))
        standing |= charge_mask(table, enemy)
    charge = {square for stand in board.squares(standing) for square in (stand, *board.beside(stand))}
    return Danger(frozenset(charge), frozenset(fire - covered), frozenset(covered))


def charge_mask(table: Table, figure: Figure) -> int:
    """Where it could walk to and strike from. One with a shot ready is not expected to use its fists."""
    armed = any(_is_blade(figure, slot) for slot in figure.weapon_slots)
    return (
        Reach(table, figure, figure.profile.walk).mask() if armed or not _longest_shot(table, figure) else 0
    )


def _is_blade(figure: Figure, slot: int) -> bool:
    return figure.weapon_in(slot).kind == "melee" and not figure.is_fist(slot)


def _longest_shot(table: Table, figure: Figure) -> int:
    longest = 0
    for slot in figure.weapon_slots:
        with table.supposing(figure, hand=slot):
            if figure.weapon.kind != "melee" and weapon_refusal(figure) is None:
                longest = max(longest, 2 * figure.weapon.range)
    return longest
