"""Melee attacks, with their manoeuvres, follow-ups, pushes and free attacks on others."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.bots.veteran.actions.candidates import Candidate, Fighter, attack_on
from skirmish.bots.veteran.position.stances import Stance
from skirmish.bots.veteran.position.survey import MOST_WORN, Piece
from skirmish.bots.veteran.scoring.attack_value import attack_value, effect_value, flurry
from skirmish.bots.veteran.scoring.health_loss import AttackValue
from skirmish.rules.combat.attack_terms import manoeuvres
from skirmish.rules.combat.targets import follow_ups, timing_of
from skirmish.rules.effects.built_in import CORNERED
from skirmish.rules.effects.facts import all_hold
from skirmish.rules.effects.triggers import Primed
from skirmish.rules.geometry.grid import Mask, within
from skirmish.rules.geometry.pushes import far_side, push_of
from skirmish.rules.model.circumstances import FREE_ATTACK, Circumstances, action_with, circumstances
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Slot
from skirmish.rules.odds.skill_rolls import balance_roll
from skirmish.rules.play.queue import countdown_turn

_STILL_AT_GRIPS = 0.85  # when a follow-up comes
_FLANKING = circumstances(flanked=True)
_PLAIN = circumstances()


class _Approach(NamedTuple):
    """Squares from which the rules would treat an attack on one enemy alike."""

    squares: Mask
    me: Combatant | None  # None if both are as they stand
    enemy: Combatant
    at: Circumstances | None


def strikes(fighter: Fighter, walk: Mask, steady: Mask) -> Iterator[Candidate]:
    """`steady` are the squares that are near enough to follow up from."""
    survey, me = fighter.survey, fighter.me
    watch = survey.table.watch
    for enemy in survey.enemies:
        if not (beside := enemy.view.beside & walk):
            continue
        used = min(MOST_WORN, enemy.figure.defences)
        for squares, there, foe, at in _approaches(fighter, enemy, beside):
            for slot in fighter.melee_slots:
                grip = there.but(hand=slot) if there else me.holding[slot]
                picks = manoeuvres(grip, foe, at or _PLAIN) if watch and watch.manoeuvres else ()
                for manoeuvre in ("", *picks):
                    first = attack_value(grip, foe, enemy.body, used, at, action_with(manoeuvre))
                    gain = fighter.gain(enemy, first) - fighter.guard_lost(slot, enemy)
                    action = attack_on(enemy.figure.id, first.feint, None, manoeuvre)
                    candidate = Candidate(gain, action, slot, squares)
                    yield candidate
                    for primed, chance in first.chances:
                        yield from _from_better_squares(fighter, candidate, enemy, primed, chance)
                    if first.hit and squares & steady and flurry(grip) > 1:
                        gain += _follow_ups(fighter, slot, enemy, first)
                        yield Candidate(gain, action, slot, squares & steady, stays=True)


def _approaches(fighter: Fighter, enemy: Piece, beside: Mask) -> list[_Approach]:
    survey, me, watch = fighter.survey, fighter.me, fighter.survey.table.watch
    if watch is None:
        return [_Approach(beside, None, enemy.combatant, None)]
    foe, flanks = enemy.combatant, 0
    if "engaged_by" in watch.facts:
        others = enemy.view.beside & survey.table.enemy_squares(enemy.figure) & ~me.bit
        foe = watch.supposing(foe, "engaged_by", others.bit_count() + 1)
    if "flanked" in watch.facts:
        for friend in survey.board.squares(enemy.view.beside & survey.friend_squares):
            flanks |= far_side(survey.board, enemy.square, friend)
    return [
        _Approach(part, there, foe, at)
        for there, squares in fighter.stances or [Stance(me.holding[me.figure.hand], -1)]
        for part, at in ((beside & squares & ~flanks, None), (beside & squares & flanks, _FLANKING))
        if part
    ]


def _from_better_squares(
    fighter: Fighter, candidate: Candidate, enemy: Piece, primed: Primed, chance: float
) -> Iterator[Candidate]:
    """The same attack, from where its trigger would reach a second enemy or push this one somewhere bad."""
    trigger, survey = primed.trigger, fighter.survey
    if primed.by_attacker and trigger.to == "another-foe":
        for other in survey.enemies:
            reach = (
                other.view.beside
                if trigger.do == "attack"
                else within(survey.board, other.square, trigger.within)
            )
            squares = candidate.squares & reach
            if squares and other is not enemy and all_hold(other.combatant, trigger.whom):
                gain = chance * _on_another(fighter, candidate.slot, other, primed)
                yield Candidate(candidate.gain + gain, candidate.action, candidate.slot, squares)
    elif trigger.do == "push" and primed.on_target:
        for square in survey.board.squares(candidate.squares):
            squares = primed.pushed.of(round(trigger.amount.mean))
            end = push_of(survey.table, square, enemy.figure, squares).end
            if end != "clear":
                gain = chance * _driven_back(fighter, enemy, end == "brink")
                yield Candidate(
                    candidate.gain + gain, candidate.action, candidate.slot, survey.board.bit(square)
                )


def _on_another(fighter: Fighter, slot: Slot, other: Piece, primed: Primed) -> float:
    me = fighter.me
    if primed.trigger.do == "attack":
        return fighter.gain(other, me.attack(slot, other, other.figure.defences, None, FREE_ATTACK))
    theirs, own = effect_value(
        primed.held.trait, primed.trigger, other.combatant, other.body, me.combatant, me.body
    )
    return other.worth * theirs - me.worth * own


def _driven_back(fighter: Fighter, enemy: Piece, to_a_brink: bool) -> float:
    figure = enemy.combatant
    if not to_a_brink:
        return fighter.opening(enemy, figure.but(gifts=(*figure.gifts, CORNERED)), True)
    stays = balance_roll(figure.profile, figure.rules).success(figure.rules.rolls)
    return (1 - stays) * enemy.worth * enemy.health + stays * fighter.opening(
        enemy, figure.but(prone=True), True
    )


def _follow_ups(fighter: Fighter, slot: Slot, enemy: Piece, first: AttackValue) -> float:
    me, table = fighter.me, fighter.survey.table
    figure, gain, standing, used = me.figure, 0.0, 1 - first.fell, enemy.figure.defences + first.hit
    for rank, weapon in follow_ups(table, figure, slot):
        timing = timing_of(table, figure, countdown_turn("follow-up", figure, rank)._replace(slot=weapon))
        blow = me.attack(slot if weapon is None else weapon, enemy, round(used), None, timing)
        gain += _STILL_AT_GRIPS * standing * (enemy.worth * blow.loss - me.worth * blow.cost)
        standing, used = standing * (1 - blow.fell), used + blow.hit
    return gain
