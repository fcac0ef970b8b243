"""Melee attacks, with their manoeuvres, follow-ups, pushes and free attacks on others."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.bots.veteran.actions.candidates import Candidate, Fighter, attack_on
from skirmish.bots.veteran.position.edges import fall_loss, keeps_its_feet
from skirmish.bots.veteran.position.reach import from_above
from skirmish.bots.veteran.position.stances import Stance
from skirmish.bots.veteran.position.survey import MOST_WORN, Piece
from skirmish.bots.veteran.scoring.attack_value import attack_value, effect_value, flurry, left_by
from skirmish.bots.veteran.scoring.health_loss import AttackValue
from skirmish.bots.veteran.scoring.score_map import Patch
from skirmish.rules.combat.attack_terms import manoeuvres
from skirmish.rules.combat.targets import follow_ups, timing_of
from skirmish.rules.effects.built_in import CORNERED
from skirmish.rules.effects.facts import all_hold
from skirmish.rules.effects.triggers import Primed
from skirmish.rules.effects.vocabulary import PUSHES
from skirmish.rules.geometry.grid import Mask, within
from skirmish.rules.geometry.pushes import far_side, push_of
from skirmish.rules.model.circumstances import FREE_ATTACK, Circumstances, action_with, circumstances
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Slot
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
        _Approach(part & band, there, foe, from_above(at or _PLAIN, above) if above else at)
        for there, squares in fighter.stances or [Stance(me.holding[me.figure.hand], -1)]
        for part, at in ((beside & squares & ~flanks, None), (beside & squares & flanks, _FLANKING))
        for above, band in survey.levels(enemy, True)
        if part & band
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
    elif trigger.do in PUSHES and primed.on_target:
        length = primed.pushed.of(round(trigger.amount.mean))
        for gain, squares in _pushes(fighter, enemy, length, trigger.do == "press"):
            if squares := squares & candidate.squares:
                yield Candidate(candidate.gain + chance * gain, candidate.action, candidate.slot, squares)


def _pushes(fighter: Fighter, enemy: Piece, length: int, presses: bool) -> list[Patch]:
    """What a push gains, for the squares from which it would corner the enemy or take it to a brink."""
    key, survey = (enemy.figure.id, length, presses), fighter.survey
    if key not in fighter.pushes:
        ends: dict[int | None, Mask] = {}
        for square in survey.board.squares(
            enemy.view.beside & ~survey.table.crowd | survey.me.bit & enemy.view.beside
        ):
            push = push_of(survey.table, square, enemy.figure, length, presses)
            # The pusher will have left its own square by then.
            if push.end != "clear" and push.next_square != survey.me.square:
                fall = push.fall if push.end == "brink" else None
                ends[fall] = ends.get(fall, 0) | survey.board.bit(square)
        fighter.pushes[key] = [(_driven_back(fighter, enemy, fall), each) for fall, each in ends.items()]
    return fighter.pushes[key]


def _on_another(fighter: Fighter, slot: Slot, other: Piece, primed: Primed) -> float:
    me = fighter.me
    if primed.trigger.do == "attack":
        return fighter.gain(other, me.attack(slot, other, other.figure.defences, None, FREE_ATTACK))
    theirs, own = effect_value(
        primed.held.trait, primed.trigger, other.combatant, other.body, me.combatant, me.body
    )
    return other.worth * theirs - me.worth * own


def _driven_back(fighter: Fighter, enemy: Piece, fall: int | None) -> float:
    """Into a corner, or to a brink with this fall beyond it."""
    figure = enemy.combatant
    if fall is None:
        return fighter.opening(enemy, figure.but(gifts=(*figure.gifts, CORNERED)), True)
    stays, prone = keeps_its_feet(figure), fighter.opening(enemy, figure.but(prone=True), True)
    return (1 - stays) * enemy.worth * fall_loss(figure, enemy.body, fall) + stays * prone


def _follow_ups(fighter: Fighter, slot: Slot, enemy: Piece, first: AttackValue) -> float:
    me, table = fighter.me, fighter.survey.table
    figure, gain, standing, used = me.figure, 0.0, 1 - first.fell, enemy.figure.defences + first.hit
    # The first blow may have left the enemy on the ground or disarmed, or shoved it out of reach.
    states, unchanged = [], 1.0
    for primed, chance in first.chances:
        after = left_by(primed.held.trait, primed.trigger, enemy.combatant)
        if primed.on_target and (primed.trigger.do == "push" or after is not enemy.combatant):
            chance = min(chance, unchanged)
            unchanged -= chance
            states += [] if after is enemy.combatant else [(after, chance)]
    states.append((enemy.combatant, unchanged))
    for rank, weapon in follow_ups(table, figure, slot):
        timing = timing_of(table, figure, countdown_turn("follow-up", figure, rank)._replace(slot=weapon))
        grip, worn = me.holding[slot if weapon is None else weapon], min(MOST_WORN, round(used))
        for foe, chance in states:
            blow = attack_value(grip, foe, enemy.body, worn, None, timing)
            gain += _STILL_AT_GRIPS * standing * chance * (enemy.worth * blow.loss - me.worth * blow.cost)
        standing, used = standing * (1 - blow.fell), used + blow.hit
    return gain
