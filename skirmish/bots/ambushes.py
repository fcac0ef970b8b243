"""Lying in wait: what it gains against each enemy that may come by."""

from collections.abc import Iterator
from math import sqrt

from skirmish.bots.deeds import Deed, Fighter
from skirmish.bots.sight import seen_after_walking, strikable
from skirmish.bots.survey import Piece
from skirmish.rules.chance import EASY, HARD
from skirmish.rules.choices import Ambush

_SHOWS_ITSELF = 0.4  # the odds that a shooter walks into an ambush
_CHARGES = 0.35  # and that a fighter within a charge does
_RUNS_UP = 0.18  # as against that, one that is a run away
_RUNS_INTO_FIRE = 0.6
_FOR_WANT_OF_BETTER = 1e-4
_AMBUSH = Ambush()


def ambushes(fighter: Fighter, walk: int) -> Iterator[Deed]:
    blades = [slot for slot in fighter.blades if slot == fighter.me.blade]
    for slot in fighter.guns or blades:
        yield Deed(_FOR_WANT_OF_BETTER, _AMBUSH, slot, walk, stays=True)
    free = walk & ~fighter.survey.engaging
    for enemy in fighter.survey.enemies:
        if enemy.engaged or enemy.figure.stunned:
            continue
        if enemy.shoots:
            yield from _for_a_shooter(fighter, enemy, free)
        else:
            yield from _for_a_charge(fighter, enemy, free, fighter.guns + blades)


def _for_a_shooter(fighter: Fighter, enemy: Piece, free: int) -> Iterator[Deed]:
    me, odds = fighter.me, _SHOWS_ITSELF * fighter.temper.patience
    for slot in fighter.guns:
        if squares := free & seen_after_walking(fighter.survey.ground, enemy.square, enemy.inches):
            gain = odds * enemy.worth * me.blow(slot, enemy, 0, HARD * me.figure.prone).loss
            yield Deed(gain, _AMBUSH, slot, squares, stays=True)


def _for_a_charge(fighter: Fighter, enemy: Piece, free: int, slots: list[int]) -> Iterator[Deed]:
    """A charge passes through point blank, and a first blow that fells also spares the reply."""
    survey, me = fighter.survey, fighter.me
    runs = free & strikable(survey.ground, enemy.square, enemy.inches + enemy.figure.profile.walk)
    if not runs:
        return
    targets = 1 + (enemy.charge & survey.friend_squares).bit_count()
    odds = _CHARGES * fighter.temper.patience / sqrt(targets)
    for slot in slots:
        shoots = slot != me.blade
        blow = me.blow(slot, enemy, 0, HARD * me.figure.prone + EASY * shoots)
        gain = odds * (enemy.worth * blow.loss + blow.fell * enemy.melee - fighter.guard_lost(slot, enemy))
        yield Deed(gain, _AMBUSH, slot, runs & enemy.charge, stays=True)
        yield Deed(gain * (_RUNS_INTO_FIRE if shoots else _RUNS_UP), _AMBUSH, slot, runs, stays=True)
