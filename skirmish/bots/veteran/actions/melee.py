"""Melee attacks, with their follow-ups and sweeps."""

from collections.abc import Iterator

from skirmish.bots.veteran.actions.candidates import Candidate, Fighter, attack_on
from skirmish.bots.veteran.position.survey import Piece
from skirmish.bots.veteran.scoring.attack_value import AttackValue
from skirmish.rules.combat.attack_terms import SWEEP
from skirmish.rules.combat.targets import follow_up_ranks, timing_of
from skirmish.rules.geometry.grid import Mask
from skirmish.rules.model.figure import Slot
from skirmish.rules.play.queue import countdown_turn

_STILL_AT_GRIPS = 0.85  # when a follow-up comes


def strikes(fighter: Fighter, walk: Mask, one_inch: Mask) -> Iterator[Candidate]:
    survey, me, figure = fighter.survey, fighter.me, fighter.me.figure
    sweeps = survey.table.rules.sweep and not me.body.paper_tiger
    for enemy in survey.enemies:
        if not (squares := enemy.view.beside & walk):
            continue
        for slot in fighter.melee_slots:
            first = me.attack(slot, enemy, enemy.figure.defences)
            gain = fighter.gain(enemy, first) - fighter.guard_lost(slot, enemy)
            candidate = Candidate(gain, attack_on(enemy.figure.id, first.feint), slot, squares)
            yield candidate
            if figure.weapon_in(slot).attacks == 1:
                if sweeps and enemy.body.paper_tiger:
                    yield from _sweeps(fighter, candidate, enemy, first)
            elif squares & one_inch:
                gain += _follow_ups(me, slot, enemy, first)
                yield Candidate(gain, candidate.action, slot, squares & one_inch, stays=True)


def _sweeps(fighter: Fighter, candidate: Candidate, tiger: Piece, first: AttackValue) -> Iterator[Candidate]:
    """The same attack, from where it would earn a blow at a second tiger."""
    for other in fighter.survey.enemies:
        squares = candidate.squares & other.view.beside
        if squares and other.body.paper_tiger and other is not tiger:
            blow = fighter.me.attack(candidate.slot, other, other.figure.defences, None, SWEEP)
            swept = fighter.gain(other, blow)
            yield Candidate(candidate.gain + first.fell * swept, candidate.action, candidate.slot, squares)


def _follow_ups(me: Piece, slot: Slot, enemy: Piece, first: AttackValue) -> float:
    figure, gain, standing, used = me.figure, 0.0, 1 - first.fell, enemy.figure.defences + first.hit
    for rank in follow_up_ranks(figure, figure.weapon_in(slot)):
        blow = me.attack(
            slot, enemy, round(used), None, timing_of(figure, countdown_turn("follow-up", figure, rank))
        )
        gain += _STILL_AT_GRIPS * standing * enemy.worth * blow.loss
        standing, used = standing * (1 - blow.fell), used + blow.hit
    return gain
