"""Attacks, aimed shots and ambushes: from which squares each can be made, and what it gains."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from skirmish.bots.field import Layer, overlaid
from skirmish.bots.sight import HORIZON, seen_after_walking, strikable, within
from skirmish.bots.survey import Piece, Survey
from skirmish.bots.temper import Temper
from skirmish.bots.tolls import Toll, toll
from skirmish.rules import choices as do
from skirmish.rules.attacks import FRIEND_IN_THE_WAY, WAIT, aimed, most_waits, timing_of
from skirmish.rules.board import distance
from skirmish.rules.chance import EASY, HARD, characteristic_chance
from skirmish.rules.queue import countdown_turn

_FOLLOWERS = 3  # the most friends that are counted on to profit from a worn defence
_TEMPO = 0.6  # of its next attack, for felling an enemy before it can act
_AIM_HOLDS = 0.85  # a friend may fell the target first, or get in the way
_TARGET_MOVES = 0.55  # the odds that an aim survives its target's activation
_WEAR = 0.7  # of what friends would gain from a worn defence
_SHOWS_ITSELF = 0.4  # the odds that a shooter walks into an ambush
_CHARGES = 0.35  # and that a fighter within a charge does
_RUNS_UP = 0.25  # as against that, one that is a run away
_RUNS_INTO_FIRE = 0.6
_FOR_WANT_OF_BETTER = 1e-4


class Deed(NamedTuple):
    gain: float
    action: do.Action | None
    slot: int  # to have in hand
    squares: int  # to do it from
    stays: bool = False  # no move can follow it


class Fighter:
    """Weighs one figure's attacks."""

    def __init__(self, survey: Survey, temper: Temper, slots: list[int]) -> None:
        self.survey, self.me, self.temper = survey, survey.me, temper
        figure = survey.me.figure
        armed = [
            slot for slot in slots if figure.can_use(figure.weapon_in(slot)) and figure.items[slot].shots
        ]
        self.blades = [slot for slot in armed if figure.weapon_in(slot).kind == "melee"]
        if len(self.blades) > 1 and figure.is_fist(self.blades[-1]) and self.me.blade != self.blades[-1]:
            self.blades.pop()
        # Of two like pistols, the one in hand.
        guns = sorted(
            (slot for slot in armed if slot not in self.blades), key=lambda slot: slot == figure.hand
        )
        by_name = {
            figure.weapon_in(slot).name: slot for slot in guns if figure.weapon_in(slot).kind != "melee"
        }
        self.guns = list(by_name.values())
        self._extras: dict[int, tuple[float, float, float]] = {}

    def gain(self, target: Piece, toll: Toll) -> float:
        """The toll itself, and what comes of hitting, wounding and felling this target."""
        extras = self._extras.get(target.figure.id)
        if extras is None:
            extras = self._extras[target.figure.id] = (
                self._wear(target),
                self._upset(target),
                self._tempo(target),
            )
        wear, upset, tempo = extras
        return (
            target.worth * toll.loss + (toll.hit - toll.fell) * wear + toll.wound * upset + toll.fell * tempo
        )

    def _wear(self, target: Piece) -> float:
        worn, gains = target.figure.defences, []
        for friend in self.survey.friends:
            if not (friend.to_act and friend.ready):
                continue
            if friend.blade is not None and target.bit & (
                friend.view.beside if friend.engaged else friend.charge
            ):
                slot, likely = friend.blade, 1.0 if target.bit & friend.view.beside else 0.7
            elif friend.gun is not None and not friend.engaged and target.bit & friend.view.seen:
                slot, likely = friend.gun, 0.4
            else:
                continue
            gains.append(
                likely * (friend.blow(slot, target, worn + 1).loss - friend.blow(slot, target, worn).loss)
            )
            if len(gains) == _FOLLOWERS:
                break
        gains.sort(reverse=True)
        return _WEAR * target.worth * sum(gain / place for place, gain in enumerate(gains, 1))

    def _upset(self, target: Piece) -> float:
        """A wound may break a spell, and always spoils an aim."""
        figure = target.figure
        if figure.casting:
            keeps = min(95, characteristic_chance(figure.profile.characteristics.INT)) / 100
            return (1 - keeps) * 2 * max(target.rating.spell_toll, target.rating.offence)
        if figure.weapon.kind == "melee" or target.to_act:
            return 0.0
        aiming = any(
            turn.figure == figure.id and turn.kind == "aimed-shot" for turn in self.survey.table.queue
        )
        return target.rating.tolls[figure.hand] * aiming

    def _tempo(self, target: Piece) -> float:
        return _TEMPO * target.rating.offence * (target.to_act + 2 * bool(target.figure.casting))

    def _guard_lost(self, slot: int, enemy: Piece) -> float:
        """What it costs to face this enemy with that weapon rather than the best."""
        me = self.me
        if slot == me.blade or me.blade is None or enemy.blade is None:
            return 0.0
        attack = enemy.stance.holding(enemy.blade)
        with_it, with_best = (
            toll(attack, me.stance.holding(s), me.body, 0, 0).loss for s in (slot, me.blade)
        )
        return self.temper.caution * me.worth * (with_it - with_best)

    def strikes(self, walk: int, one_inch: int) -> Iterator[Deed]:
        me, figure = self.me, self.me.figure
        for enemy in self.survey.enemies:
            if not (squares := enemy.view.beside & walk):
                continue
            ease, worn = HARD * figure.prone + EASY * enemy.figure.prone, enemy.figure.defences
            for slot in self.blades:
                first = me.blow(slot, enemy, worn, ease)
                gain = self.gain(enemy, first) - self._guard_lost(slot, enemy)
                attack = do.Attack(enemy.figure.id, first.feint)
                yield Deed(gain, attack, slot, squares)
                if figure.weapon_in(slot).attacks > 1:
                    if squares & one_inch:
                        gain += self.follow_ups(slot, enemy, first, ease)
                        yield Deed(gain, attack, slot, squares & one_inch, stays=True)
                elif enemy.body.paper_tiger and self.survey.table.rules.sweep and not me.body.paper_tiger:
                    for other in self.survey.enemies:
                        if other.body.paper_tiger and other is not enemy and squares & other.view.beside:
                            swept = first.fell * self.gain(other, me.blow(slot, other, other.figure.defences))
                            yield Deed(gain + swept, attack, slot, squares & other.view.beside)

    def follow_ups(self, slot: int, enemy: Piece, first: Toll, ease: int) -> float:
        figure, gain, standing, worn = self.me.figure, 0.0, 1 - first.fell, enemy.figure.defences + first.hit
        for rank in range(figure.rank - WAIT, 0, -WAIT)[: figure.weapon_in(slot).attacks - 1]:
            (timing,) = timing_of(figure, countdown_turn("follow-up", figure, rank))
            blow = self.me.blow(slot, enemy, round(worn), ease, timing.points)
            gain += 0.85 * standing * enemy.worth * blow.loss
            standing, worn = standing * (1 - blow.fell), worn + blow.hit
        return gain

    def shots(self, walk: int, may_attack: bool, may_aim: bool) -> Iterator[Deed]:
        me, risk = self.me, self._risk_to_an_aim()
        for slot in self.guns:
            for enemy in self.survey.enemies:
                points = FRIEND_IN_THE_WAY.points * enemy.engaged
                worn, attack = enemy.figure.defences, do.Attack(enemy.figure.id)
                for ease, squares in self.firing_squares(slot, enemy, walk).items():
                    shot = me.blow(slot, enemy, worn, ease, points)
                    reply = (1 - shot.fell) * self._return_fire(enemy)
                    if may_attack:
                        yield Deed(self.gain(enemy, shot) - reply, attack, slot, squares)
                    if may_aim and (
                        squares := squares if not may_attack else squares & ~self.survey.engaging
                    ):
                        for gain, waits in self._aims(slot, enemy, ease, points):
                            aim = do.Aim(enemy.figure.id, waits)
                            yield Deed(
                                gain * (1 - min(1.0, risk * waits)) - reply, aim, slot, squares, stays=True
                            )

    def _risk_to_an_aim(self) -> float:
        """The odds, for each wait, of being wounded or engaged before the shot."""
        here = self.me.bit
        threats = [e for e in self.survey.enemies if e.to_act and e.ready and not e.engaged]
        rushed = sum(bool(enemy.charge & here) for enemy in threats)
        shot_at = sum(enemy.gun is not None and bool(enemy.view.seen & here) for enemy in threats)
        return (0.3 * rushed + 0.15 * shot_at) / sqrt(1 + len(self.survey.friends))

    def firing_squares(self, slot: int, enemy: Piece, walk: int) -> dict[int, int]:
        """The squares with a shot at the enemy, by whether it is Easy, plain or Hard."""
        survey, me, ground = self.survey, self.me, self.survey.ground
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
        for net, part in overlaid([(HARD * me.figure.prone, squares)], causes):
            ease = (net > 0) - (net < 0)
            by_ease[ease] = by_ease.get(ease, 0) | part
        return by_ease

    def _return_fire(self, enemy: Piece) -> float:
        figure = enemy.figure
        if not (figure.ambush and figure.can_react and figure.weapon.kind != "melee"):
            return 0.0
        # It would have found a use for the shot in any case.
        return 0.4 * self.me.worth * enemy.blow(figure.hand, self.me, self.me.figure.defences).loss

    def _aims(self, slot: int, enemy: Piece, ease: int, points: int) -> Iterator[tuple[float, int]]:
        figure = self.me.figure
        most = most_waits(figure)
        before_it_moves = min(most, (figure.rank - enemy.figure.rank) // WAIT) if enemy.to_act else most
        with self.survey.table.supposing(figure, hand=slot):
            step = aimed(figure, 1)[0].points
        for waits in sorted({most, before_it_moves}):
            if waits > 0:
                shot = self.me.blow(slot, enemy, enemy.figure.defences, ease, points + waits * step)
                yield (
                    _AIM_HOLDS * enemy.worth * shot.loss * (1 if waits <= before_it_moves else _TARGET_MOVES),
                    waits,
                )

    def ambushes(self, walk: int) -> Iterator[Deed]:
        survey, me, ground, ambush = self.survey, self.me, self.survey.ground, do.Ambush()
        lying, free = HARD * me.figure.prone, walk & ~survey.engaging
        blade = me.blade if me.blade in self.blades else None
        for slot in self.guns or ([] if blade is None else [blade]):
            yield Deed(_FOR_WANT_OF_BETTER, ambush, slot, walk, stays=True)
        for enemy in survey.enemies:
            if enemy.engaged or enemy.figure.stunned:
                continue
            if enemy.shoots:
                peeks = free & seen_after_walking(ground, enemy.square, enemy.inches)
                for slot in self.guns if peeks else ():
                    gain = (
                        _SHOWS_ITSELF
                        * self.temper.patience
                        * enemy.worth
                        * me.blow(slot, enemy, 0, lying).loss
                    )
                    yield Deed(gain, ambush, slot, peeks, stays=True)
                continue
            runs = free & strikable(ground, enemy.square, enemy.inches + enemy.figure.profile.walk)
            if not runs:
                continue
            # The odds that it comes this way, and not for a friend.
            comes = (
                _CHARGES * self.temper.patience / sqrt(1 + (enemy.charge & survey.friend_squares).bit_count())
            )
            for slot in (*self.guns, *([] if blade is None else [blade])):
                shoots = slot != blade
                blow = me.blow(slot, enemy, 0, lying + EASY * shoots)
                gain = comes * (
                    enemy.worth * blow.loss + blow.fell * enemy.melee - self._guard_lost(slot, enemy)
                )
                if runs & enemy.charge:
                    yield Deed(gain, ambush, slot, runs & enemy.charge, stays=True)
                yield Deed(gain * (_RUNS_INTO_FIRE if shoots else _RUNS_UP), ambush, slot, runs, stays=True)
