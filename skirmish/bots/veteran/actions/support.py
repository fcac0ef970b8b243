"""Reloading, first aid, recovering a weapon, tasks and challenges."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from skirmish.bots.missions import Mission
from skirmish.bots.veteran.actions.candidates import Candidate
from skirmish.bots.veteran.position.positioning import mission_gain
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.health_loss import health
from skirmish.rules import choices as do
from skirmish.rules.combat.challenges import CHALLENGE_RANGE, challenge_terms, is_shaky, nerve_odds
from skirmish.rules.combat.targets import reloads_left
from skirmish.rules.effects.on_table import forbidden_by, weapon_of
from skirmish.rules.geometry.board import view
from skirmish.rules.geometry.grid import Mask, distance, within
from skirmish.rules.geometry.relief import across
from skirmish.rules.legal import doors_of
from skirmish.rules.model.body import Body
from skirmish.rules.model.figure import SHIELD, Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.dice import Dice, dice_odds
from skirmish.rules.odds.ground_rolls import barge_roll
from skirmish.rules.odds.skill_rolls import first_aid_heals, first_aid_roll

_SAVABLE = ("down", "stirring")
_A_LOAD = 0.95  # of the shot that it makes possible
_ROUNDS_OF_USE = 2.5  # of a recovered weapon
_BLEEDING = 1.7  # hit points that a bleed still has to take
_COMES_ROUND = 0.6  # of a healed figure's worth, as it is prone and badly hurt
_LEAST_CHALLENGE = 0.07  # a challenge with no better odds is made only for want of anything else
_LEAST_BARGE = 0.1
_SHAKEN = 0.4  # of the share of its nerve that a figure loses without yielding


def reloads(survey: Survey, slots: list[int], free: Mask) -> Iterator[Candidate]:
    me, figure = survey.me, survey.me.figure
    for slot in slots:
        weapon, item = weapon_of(survey.table, figure, slot), figure.items[slot]
        if (item.shots and not weapon.reload) or item.shots == weapon.shots or not figure.can_use(weapon):
            continue
        left = reloads_left(survey.table, figure, slot)
        shots = 1 + 0.3 * min(2, weapon.shots - 1) if not item.shots else 0.3 / item.shots
        gain = _A_LOAD * me.rating.values[slot] * shots / left**0.7
        # It is little use if the enemy will be on the figure before it can fire.
        rushed = 0
        for enemy in survey.enemies:
            if not (enemy.engaged or enemy.shoots):
                rushed |= enemy.charge
        yield Candidate(gain, do.Reload(), slot, free & ~rushed)
        yield Candidate(gain * (0.6 if left == 1 else 0.3), do.Reload(), slot, free & rushed)


@lru_cache(maxsize=4096)
def _health_after(body: Body, healing: Dice, down_at: int) -> float:
    bodies = ((body.healed(max(0, points)), odds) for points, odds in dice_odds(healing))
    return sum(
        [odds * health(healed, down_at) for healed, odds in bodies if healed.plight(down_at) == "active"], 0.0
    )


def healing_gain(survey: Survey, patient: Piece, dice: Dice) -> float:
    figure, down_at = patient.figure, survey.table.rules.down_at
    gain = _health_after(patient.body, dice, down_at) - patient.health
    if figure.bleeding and figure.active:
        gain += patient.health if figure.hit_points - 1 <= down_at else _BLEEDING / patient.body.full
    return patient.worth * gain * (1 if figure.active else _COMES_ROUND)


def fallen_friends(survey: Survey, reach: int) -> list[Piece]:
    """Those who are down, within a walk and so many squares."""
    me = survey.me.figure
    fallen = [f for f in survey.table.figures if f.state in _SAVABLE and f.side == me.side]
    near = [f for f in fallen if distance(f.square, me.square) <= survey.me.walk + reach]
    return [survey.piece(figure) for figure in sorted(near, key=attrgetter("lot"))]


def first_aids(survey: Survey, free: Mask) -> Iterator[Candidate]:
    me, table = survey.me, survey.table
    for patient in (me, *survey.friends, *fallen_friends(survey, 1)):
        if not patient.figure.untreated or not (patient.health < 1 or patient.figure.bleeding):
            continue
        squares = free if patient is me else free & patient.view.beside
        if squares and (patient is me or not patient.engaged):
            odds, gain = first_aid_roll(table, me.figure).odds(table.rules.rolls), 0.0
            for result, dice in first_aid_heals(table.rules).items():
                gain += odds[result] * healing_gain(survey, patient, dice)
            yield Candidate(gain, do.FirstAid(patient.figure.id), me.figure.hand, squares)


def recoveries(survey: Survey, walk: Mask) -> Iterator[Candidate]:
    me, figure = survey.me, survey.me.figure
    for slot in (*range(len(figure.profile.weapons)), SHIELD):
        square = figure.items[slot].dropped
        if square is not None and square in survey.board.enterable and figure.items[slot].hit_points > 0:
            better = 0.02 if slot == SHIELD else 1.2 * me.rating.values[slot] - me.melee
            squares = walk & (view(survey.board, square).beside | survey.board.bit(square))
            yield Candidate(_ROUNDS_OF_USE * better, do.Recover(slot), figure.hand, squares)


def task_work(survey: Survey, mission: Mission | None, free: Mask) -> Iterator[Candidate]:
    if mission is not None and mission.kind == "work":
        gain = mission_gain(survey.me)
        yield Candidate(gain, do.Work(mission.task), survey.me.figure.hand, free & mission.squares)


def barges(survey: Survey, walk: Mask, haste: float) -> Iterator[Candidate]:
    """An open door is worth the attack that it allows next round."""
    me, board, relief = survey.me, survey.board, survey.board.relief
    for enemy in survey.enemies:
        for door in doors_of(survey.table, enemy.square):
            if door not in relief.opened and door not in relief.locked:
                odds = barge_roll(me.figure.profile, enemy.figure.profile, survey.table.rules)
                gain = odds.success(survey.table.rules.rolls) * haste * max(_LEAST_BARGE, me.rating.offence)
                outside = walk & board.bit(across(door, enemy.square))
                yield Candidate(gain, do.Barge(door), me.figure.hand, outside)


def challenges(survey: Survey, walk: Mask, patience: float) -> Iterator[Candidate]:
    me, table = survey.me, survey.table
    for enemy in () if forbidden_by(table, me.figure, "intimidate") else survey.enemies:
        if enemy.figure.challenged or not is_shaky(table, enemy.figure):
            continue
        if squares := walk & enemy.view.seen & within(survey.board, enemy.square, CHALLENGE_RANGE):
            odds = challenge_value(table, me.figure, enemy.figure)
            if odds > _LEAST_CHALLENGE * patience:
                gain = enemy.worth * enemy.health * odds
                yield Candidate(gain, do.Challenge(enemy.figure.id), me.figure.hand, squares)


def challenge_value(table: Table, figure: Figure, target: Figure) -> float:
    """The odds that a challenge makes the target yield, and a little more for only shaking it."""
    lost = nerve_odds(challenge_terms(table, figure, target), table.rules.rolls)
    nerve = target.nerve
    return sum([odds * (1 if points >= nerve else _SHAKEN * points / nerve) for points, odds in lost])
