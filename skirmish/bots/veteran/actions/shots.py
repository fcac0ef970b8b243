"""Shots, taken at once or aimed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt

from skirmish.bots.veteran.actions.candidates import Candidate, Fighter, aim_at, attack_on
from skirmish.bots.veteran.position.reach import from_above, shot_zones
from skirmish.bots.veteran.position.stances import Stance
from skirmish.bots.veteran.position.survey import MOST_WORN, Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import attack_value
from skirmish.bots.veteran.scoring.health_loss import AttackValue
from skirmish.rules.combat.attack_terms import circumstances_of, manoeuvres, range_bands
from skirmish.rules.combat.reactions import may_return_fire
from skirmish.rules.combat.targets import in_reach, most_waits
from skirmish.rules.geometry.grid import Mask, distance
from skirmish.rules.geometry.sight import HORIZON
from skirmish.rules.model.circumstances import (
    ACTION,
    RETURN_FIRE,
    Circumstances,
    Timing,
    action_with,
)
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Slot

_AIM_HOLDS = 0.85  # a friend may fell the target first, or get in the way
_TARGET_MOVES = 0.7  # of an aim's gain, if its target may move first and leave only another shot
_RUSHED, _SHOT_AT = 0.3, 0.15  # the odds, for each wait, that one such enemy spoils a lone figure's aim
_RETURN_FIRE = 0.4  # of its value: the ambusher would have found a use for the shot in any case


def shots(fighter: Fighter, walk: Mask, may_attack: bool, may_aim: bool) -> Iterator[Candidate]:
    survey, me, risk = fighter.survey, fighter.me, _risk_to_an_aim(fighter.survey)
    steady = ~survey.engaging if may_attack else -1
    for slot in fighter.missile_slots:
        for enemy in survey.enemies:
            target = enemy.figure.id
            for shot, (grip, at, squares) in firing_squares(
                survey, slot, enemy, walk, fighter.stances
            ).items():
                reply = (1 - shot.fell) * fighter.weights.patience * _return_fire(me, enemy)
                if may_attack:
                    yield Candidate(fighter.gain(enemy, shot) - reply, attack_on(target), slot, squares)
                    for name in manoeuvres(grip, enemy.combatant, at) if survey.table.watch else ():
                        value = attack_value(
                            grip, enemy.combatant, enemy.body, _used(enemy), at, action_with(name)
                        )
                        yield Candidate(
                            fighter.gain(enemy, value) - reply,
                            attack_on(target, 0, None, name),
                            slot,
                            squares,
                        )
                if may_aim and squares & steady:
                    for gain, waits in _aims(survey, slot, enemy, at):
                        kept = gain * (1 - min(1.0, risk * waits))
                        yield Candidate(
                            kept - reply, aim_at(target, waits), slot, squares & steady, stays=True
                        )


def firing_squares(
    survey: Survey, slot: Slot, enemy: Piece, walk: Mask, stances: Sequence[Stance] = ()
) -> dict[AttackValue, tuple[Combatant, Circumstances, Mask]]:
    """The squares with a shot at the enemy, grouped by what the rules make of the shot."""
    me, table = survey.me, survey.table
    zones = shot_zones(table.board, enemy.square, range_bands(me.holding[slot]), True)
    if distance(me.square, enemy.square) > HORIZON:
        with table.supposing(me.figure, hand=slot):
            if in_reach(table, me.figure, enemy.figure):
                zones = [*zones, (circumstances_of(table, me.figure, enemy.figure), me.bit)]
    if table.watch and "cover" in table.watch.facts:
        covered = table.board.sight.covered_from(enemy.square)
        sheltered = [(zone._replace(shooter_in_cover=True), squares & covered) for zone, squares in zones]
        zones = [(zone, squares & ~covered) for zone, squares in zones] + sheltered
    if len(bands := survey.levels(enemy, True)) > 1:
        zones = [
            (from_above(zone, above), squares & band) for zone, squares in zones for above, band in bands
        ]
    grips = [(there.but(hand=slot), squares & walk) for there, squares in stances] or [
        (me.holding[slot], walk)
    ]
    found: dict[AttackValue, tuple[Combatant, Circumstances, Mask]] = {}
    for grip, area in grips:
        for zone, squares in zones:
            if squares := squares & area:
                for engaged, part in ((False, squares & ~survey.engaging), (True, squares & survey.engaging)):
                    if part:
                        at = _from(zone, engaged, enemy.engaged)
                        shot = attack_value(grip, enemy.combatant, enemy.body, _used(enemy), at, ACTION)
                        found[shot] = grip, at, found[shot][2] | part if shot in found else part
    return found


@lru_cache(maxsize=4096)
def _from(zone: Circumstances, engaged: bool, friend_in_the_way: bool) -> Circumstances:
    return zone._replace(engaged=engaged, friend_in_the_way=friend_in_the_way)


def _used(enemy: Piece) -> int:
    return min(MOST_WORN, enemy.figure.defences)


def _risk_to_an_aim(survey: Survey) -> float:
    here = survey.me.bit
    threats = [enemy for enemy in survey.enemies if enemy.to_act and enemy.ready and not enemy.engaged]
    rushed = sum(bool(enemy.charge & here) for enemy in threats)
    shot_at = sum(enemy.missile_slot is not None and bool(enemy.view.seen & here) for enemy in threats)
    return (_RUSHED * rushed + _SHOT_AT * shot_at) / sqrt(1 + len(survey.friends))


def _return_fire(me: Piece, enemy: Piece) -> float:
    figure = enemy.figure
    if not may_return_fire(figure):
        return 0.0
    return _RETURN_FIRE * me.worth * enemy.attack(figure.hand, me, me.figure.defences, None, RETURN_FIRE).loss


def _aims(survey: Survey, slot: Slot, enemy: Piece, at: Circumstances) -> Iterator[tuple[float, int]]:
    """The longest aim, and the longest that ends before the target can move."""
    figure = survey.me.figure
    most = most_waits(survey.table, figure)
    before_it_moves = (
        min(most, (figure.rank - enemy.figure.rank) // survey.table.rules.wait) if enemy.to_act else most
    )
    for waits in (before_it_moves, most) if before_it_moves < most else (most,):
        if waits > 0:
            shot = survey.me.attack(slot, enemy, enemy.figure.defences, at, Timing("aimed-shot", waits))
            still_there = 1 if waits <= before_it_moves else _TARGET_MOVES
            yield _AIM_HOLDS * enemy.worth * shot.loss * still_there, waits
