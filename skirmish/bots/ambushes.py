"""Lying in wait: what it gains against each enemy that may come by."""

from collections.abc import Iterator
from math import sqrt

from skirmish.bots.deeds import Deed, Fighter
from skirmish.bots.ratings import rate_of_fire
from skirmish.bots.sight import seen_after_walking, strikable, within
from skirmish.bots.survey import Piece, Survey
from skirmish.rules.chance import EASY, HARD
from skirmish.rules.choices import Ambush

_SHOWS_ITSELF = 0.4  # the odds that a shooter walks into an ambush
_SHOOTS = 0.9  # and that one that is loaded and has a shot takes it
_ALSO_WAITING = 0.3  # as against that, one that is itself in ambush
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
            yield from _for_return_fire(fighter, enemy, free)
        else:
            yield from _for_a_charge(fighter, enemy, free, fighter.guns + blades)


def _for_a_shooter(fighter: Fighter, enemy: Piece, free: int) -> Iterator[Deed]:
    me, odds = fighter.me, _SHOWS_ITSELF * fighter.temper.patience
    for slot in fighter.guns:
        if squares := free & seen_after_walking(fighter.survey.ground, enemy.square, enemy.inches):
            gain = odds * enemy.worth * me.blow(slot, enemy, 0, HARD * me.figure.prone).loss
            yield Deed(gain, _AMBUSH, slot, squares, stays=True)


def _for_return_fire(fighter: Fighter, enemy: Piece, free: int) -> Iterator[Deed]:
    """A foe behind a wall, or lying down, loses that protection for the reply to its shot."""
    me = fighter.me
    protected = free & enemy.view.seen & (-1 if enemy.figure.prone else enemy.view.sheltered)
    if not protected or enemy.gun is None:
        return
    odds = draws_fire(fighter.survey, enemy)
    faith = fighter.temper.patience * (_ALSO_WAITING if enemy.figure.ambush else 1)
    for slot in fighter.guns:
        in_range = within(fighter.survey.ground, enemy.square, me.figure.weapon_in(slot).range)
        gain = faith * enemy.worth * me.blow(slot, enemy, 0, HARD * me.figure.prone).loss
        # An ambush that is never sprung leaves the weapon loaded.
        gain *= odds + (1 - odds) * (1 - rate_of_fire(me.figure.weapon_in(slot)))
        yield Deed(gain, _AMBUSH, slot, protected & in_range, stays=True)


def draws_fire(survey: Survey, enemy: Piece) -> float:
    """The odds that this shooter, or another, shoots at the figure and leaves it able to reply."""
    me = survey.me
    assert enemy.gun is not None
    shooters = sum(other.gun is not None and other.shoots and not other.engaged for other in survey.enemies)
    targets = 1 + (enemy.view.seen & survey.friend_squares).bit_count()
    picked: float = 1 - (1 - _SHOOTS / targets) ** max(1, shooters)
    return picked * (1 - enemy.blow(enemy.gun, me, 0).fell)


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
