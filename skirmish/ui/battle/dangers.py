"""The squares that an enemy threatens, that an ambush covers, and that are out of sight."""

from collections.abc import Iterable
from typing import NamedTuple

from skirmish.rules.attacks import weapon_refusal
from skirmish.rules.board import Square, distance
from skirmish.rules.figure import Figure
from skirmish.rules.movement import Reach
from skirmish.rules.table import Table
from skirmish.rules.threats import waylay_square

_HORIZON = 30  # squares looked at on each side, which keeps a huge board quick


class Danger(NamedTuple):
    charge: frozenset[Square]  # an enemy could walk up and strike there
    fire: frozenset[Square]  # or shoot there from where it stands
    lanes: frozenset[Square]  # or waylay a step there


def _ground(table: Table, centre: Square) -> list[Square]:
    return [square for square in table.board.around(centre, _HORIZON) if square in table.board.costs]


def unseen_from(table: Table, square: Square) -> frozenset[Square]:
    return frozenset(other for other in _ground(table, square) if not table.board.sees(square, other))


def lanes(table: Table, lurking: list[Figure], mover: Figure, centre: Square) -> frozenset[Square]:
    """Where a step of the mover's could be waylaid."""
    covered = []
    for square in _ground(table, centre) if lurking else ():
        if table.occupant.get(square, mover) is mover:
            with table.supposing(mover, square):
                if any(waylay_square(table, ambusher, mover) for ambusher in lurking):
                    covered.append(square)
    return frozenset(covered)


def danger_to(table: Table, figure: Figure, enemies: Iterable[Figure]) -> Danger:
    board, standing = table.board, 0
    lurking, shooters = [], []
    for enemy in enemies:
        if enemy.stunned or distance(enemy.square, figure.square) > 2 * _HORIZON:
            continue
        if enemy.ambush and enemy.can_react:
            lurking.append(enemy)
        if reach := _longest_shot(table, enemy):
            shooters.append((enemy.square, reach))
        standing |= charge_mask(table, enemy)
    charge = {square for stand in board.squares(standing) for square in (stand, *board.beside(stand))}
    fire = (
        square
        for square in _ground(table, figure.square)
        if any(distance(post, square) <= reach and board.sees(post, square) for post, reach in shooters)
    )
    return Danger(frozenset(charge), frozenset(fire), lanes(table, lurking, figure, figure.square))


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
