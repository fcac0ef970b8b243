"""What an ambush gains against each enemy that may come by."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt

from skirmish.bots.veteran.actions.candidates import Candidate, Fighter
from skirmish.bots.veteran.position.reach import seen_after_walking, strikable
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import attack_value
from skirmish.bots.veteran.scoring.health_loss import AttackValue
from skirmish.rules.choices import Ambush
from skirmish.rules.effects.facts import point_blank
from skirmish.rules.geometry.grid import Mask, within
from skirmish.rules.geometry.sight import Sight
from skirmish.rules.model.circumstances import RETURN_FIRE, WAYLAY, circumstances
from skirmish.rules.model.figure import Slot

_SHOWS_ITSELF = 0.4  # the odds that a shooter walks into an ambush
_SHOOTS = 0.9  # and that one that is loaded and has a shot takes it
_ALSO_WAITING = 0.3  # as against that, one that is itself in ambush
_CHARGES = 0.35  # and that a fighter within a charge does
_RUNS_UP = 0.18  # as against that, one that is a run away
_RUNS_INTO_FIRE = 0.6
_FOR_WANT_OF_BETTER = 1e-4
_AMBUSH = Ambush()
_covering = lru_cache(maxsize=4096)(Sight.covering)


def ambushes(fighter: Fighter, walk: Mask) -> Iterator[Candidate]:
    melee_slots = [slot for slot in fighter.melee_slots if slot == fighter.me.melee_slot]
    for slot in fighter.missile_slots or melee_slots:
        yield Candidate(_FOR_WANT_OF_BETTER, _AMBUSH, slot, walk, stays=True)
    free = walk & ~fighter.survey.engaging
    for enemy in fighter.survey.enemies:
        if enemy.engaged or enemy.figure.stunned:
            continue
        if enemy.shoots:
            yield from _for_a_shooter(fighter, enemy, free)
            yield from _for_return_fire(fighter, enemy, free)
        else:
            yield from _for_a_charge(fighter, enemy, free, fighter.missile_slots + melee_slots)


def _for_a_shooter(fighter: Fighter, enemy: Piece, free: Mask) -> Iterator[Candidate]:
    me, odds = fighter.me, _SHOWS_ITSELF * fighter.weights.patience
    for slot in fighter.missile_slots:
        if squares := free & seen_after_walking(enemy.ways, enemy.square, enemy.inches):
            gain = odds * enemy.worth * me.attack(slot, enemy, 0).loss
            yield Candidate(gain, _AMBUSH, slot, squares, stays=True)


def _for_return_fire(fighter: Fighter, enemy: Piece, free: Mask) -> Iterator[Candidate]:
    """A foe behind a wall, or lying down, loses that protection for the reply to its shot."""
    me = fighter.me
    covered = -1 if enemy.figure.prone else _covering(fighter.survey.board.sight, enemy.square)
    protected = free & enemy.view.seen & covered
    if not protected or enemy.missile_slot is None:
        return
    odds = draws_fire(fighter.survey, enemy)
    faith = fighter.weights.patience * (_ALSO_WAITING if enemy.figure.ambush else 1)
    for slot in fighter.missile_slots:
        in_range = within(fighter.survey.board, enemy.square, me.figure.weapon_in(slot).range)
        gain = faith * enemy.worth * me.attack(slot, enemy, 0, None, RETURN_FIRE).loss
        # An ambush that is never sprung leaves the weapon loaded.
        gain *= odds + (1 - odds) * (1 - me.figure.weapon_in(slot).rate_of_fire)
        yield Candidate(gain, _AMBUSH, slot, protected & in_range, stays=True)


def draws_fire(survey: Survey, enemy: Piece) -> float:
    """The odds that this shooter, or another, shoots at the figure and leaves it able to reply."""
    me = survey.me
    assert enemy.missile_slot is not None
    shooters = sum(
        other.missile_slot is not None and other.shoots and not other.engaged for other in survey.enemies
    )
    targets = 1 + (enemy.view.seen & survey.friend_squares).bit_count()
    picked: float = 1 - (1 - _SHOOTS / targets) ** max(1, shooters)
    return picked * (1 - enemy.next_attack(enemy.missile_slot, me, 0).fell)


def _for_a_charge(fighter: Fighter, enemy: Piece, free: Mask, slots: list[int]) -> Iterator[Candidate]:
    """A charge passes through point blank, and a first blow that fells also spares the reply."""
    survey, me = fighter.survey, fighter.me
    runs = free & strikable(enemy.ways, enemy.square, enemy.inches + enemy.run - enemy.walk)
    if not runs:
        return
    targets = 1 + (enemy.charge & survey.friend_squares).bit_count()
    odds = _CHARGES * fighter.weights.patience / sqrt(targets)
    for slot in slots:
        shoots = slot != me.melee_slot
        blow = at_close_quarters(me, slot, enemy)
        gain = odds * (enemy.worth * blow.loss + blow.fell * enemy.melee - fighter.guard_lost(slot, enemy))
        yield Candidate(gain, _AMBUSH, slot, runs & enemy.charge, stays=True)
        yield Candidate(gain * (_RUNS_INTO_FIRE if shoots else _RUNS_UP), _AMBUSH, slot, runs, stays=True)


def at_close_quarters(ambusher: Piece, slot: Slot, enemy: Piece) -> AttackValue:
    """A waylay on an enemy that has charged, and so is on its feet."""
    at = circumstances(
        1 if slot == ambusher.melee_slot else point_blank(ambusher.figure.profile, ambusher.combatant.rules)
    )
    return attack_value(
        ambusher.holding[slot], enemy.next_holding[enemy.figure.hand], enemy.body, 0, at, WAYLAY
    )
