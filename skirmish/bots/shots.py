"""Shots, taken at once or aimed."""

from collections.abc import Iterator
from math import sqrt

from skirmish.bots.deeds import Deed, Fighter, aim_at, attack_on
from skirmish.bots.field import Layer, overlaid
from skirmish.bots.sight import HORIZON, within
from skirmish.bots.survey import Piece, Survey
from skirmish.rules.attacks import FRIEND_IN_THE_WAY, WAIT, aim_bonus, most_waits
from skirmish.rules.board import distance
from skirmish.rules.chance import EASY, HARD

_AIM_HOLDS = 0.85  # a friend may fell the target first, or get in the way
_TARGET_MOVES = 0.7  # of an aim's gain, if its target may move first and leave only another shot
_RUSHED, _SHOT_AT = 0.3, 0.15  # the odds, for each wait, that one such enemy spoils a lone figure's aim
_RETURN_FIRE = 0.4  # of its toll: the ambusher would have found a use for the shot in any case


def shots(fighter: Fighter, walk: int, may_attack: bool, may_aim: bool) -> Iterator[Deed]:
    survey, me, risk = fighter.survey, fighter.me, _risk_to_an_aim(fighter.survey)
    steady = ~survey.engaging if may_attack else -1
    for slot in fighter.guns:
        for enemy in survey.enemies:
            points, target = FRIEND_IN_THE_WAY.points * enemy.engaged, enemy.figure.id
            for ease, squares in firing_squares(survey, slot, enemy, walk).items():
                shot = me.blow(slot, enemy, enemy.figure.defences, ease, points)
                reply = (1 - shot.fell) * fighter.temper.patience * _return_fire(me, enemy)
                if may_attack:
                    yield Deed(fighter.gain(enemy, shot) - reply, attack_on(target), slot, squares)
                if may_aim and squares & steady:
                    for gain, waits in _aims(survey, slot, enemy, ease, points):
                        kept = gain * (1 - min(1.0, risk * waits))
                        yield Deed(kept - reply, aim_at(target, waits), slot, squares & steady, stays=True)


def firing_squares(survey: Survey, slot: int, enemy: Piece, walk: int) -> dict[int, int]:
    """The squares with a shot at the enemy, by whether it is Easy, plain or Hard."""
    me, ground = survey.me, survey.ground
    reach, (seen, _, _, sheltered) = me.figure.weapon_in(slot).range, enemy.view
    if distance(me.square, enemy.square) > HORIZON and survey.board.sees(me.square, enemy.square):
        seen |= me.bit
        sheltered |= me.bit * survey.board.gives_cover(me.square, enemy.square)
    if not (squares := walk & seen & within(ground, enemy.square, 2 * reach)):
        return {}
    causes: list[Layer] = [
        ((HARD, survey.engaging), (EASY, me.point_blank(ground, enemy))),
        ((HARD, ~within(ground, enemy.square, reach)),),
        ((HARD, sheltered),),
    ]
    if enemy.figure.prone:
        causes.append(((EASY, within(ground, enemy.square, 1)), (HARD, -1)))
    by_ease: dict[int, int] = {}
    for net, part in overlaid(HARD * me.figure.prone, squares, causes):
        ease = (net > 0) - (net < 0)
        by_ease[ease] = by_ease.get(ease, 0) | part
    return by_ease


def _risk_to_an_aim(survey: Survey) -> float:
    here = survey.me.bit
    threats = [enemy for enemy in survey.enemies if enemy.to_act and enemy.ready and not enemy.engaged]
    rushed = sum(bool(enemy.charge & here) for enemy in threats)
    shot_at = sum(enemy.gun is not None and bool(enemy.view.seen & here) for enemy in threats)
    return (_RUSHED * rushed + _SHOT_AT * shot_at) / sqrt(1 + len(survey.friends))


def _return_fire(me: Piece, enemy: Piece) -> float:
    figure = enemy.figure
    if not (figure.ambush and figure.can_react and figure.weapon.kind != "melee"):
        return 0.0
    return _RETURN_FIRE * me.worth * enemy.blow(figure.hand, me, me.figure.defences).loss


def _aims(survey: Survey, slot: int, enemy: Piece, ease: int, points: int) -> Iterator[tuple[float, int]]:
    """The longest aim, and the longest that ends before the target can move."""
    figure = survey.me.figure
    most = most_waits(figure)
    before_it_moves = min(most, (figure.rank - enemy.figure.rank) // WAIT) if enemy.to_act else most
    a_wait = aim_bonus(figure.profile, figure.weapon_in(slot))
    for waits in (before_it_moves, most) if before_it_moves < most else (most,):
        if waits > 0:
            shot = survey.me.blow(slot, enemy, enemy.figure.defences, ease, points + waits * a_wait)
            still_there = 1 if waits <= before_it_moves else _TARGET_MOVES
            yield _AIM_HOLDS * enemy.worth * shot.loss * still_there, waits
