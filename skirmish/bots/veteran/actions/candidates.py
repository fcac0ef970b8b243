"""An action that is worth considering, and what any attack on a given enemy gains."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from skirmish.bots.veteran.position.stances import Stance
from skirmish.bots.veteran.position.survey import MOST_WORN, Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import best_value, left_by, plain_value
from skirmish.bots.veteran.scoring.health_loss import AttackValue
from skirmish.bots.veteran.scoring.weights import Weights
from skirmish.rules.choices import Action, Aim, Attack, Cast
from skirmish.rules.geometry.grid import Mask
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Slot
from skirmish.rules.odds.skill_rolls import concentration_roll

_FOLLOWERS = 3  # the most friends that are counted on to profit from a used defence
_WEAR = 0.7  # of what they would gain
_FRIEND_CHARGES = 0.7  # the odds that one that could reach the target does
_FRIEND_SHOOTS = 0.4
_TURNS_ON_ME = 0.3  # the odds that another enemy who could strike it does
_TAKES_THE_OPENING = 0.7  # the odds that a friend does, and not some other chance
_TEMPO = 0.9  # of its next attack, for felling an enemy before it can act

# Most candidates are not chosen, and looking an action up is quicker than making it.
attack_on = lru_cache(maxsize=4096)(Attack)
aim_at = lru_cache(maxsize=4096)(Aim)
casting_of = lru_cache(maxsize=4096)(Cast)


@dataclass(slots=True)
class Candidate:
    gain: float
    action: Action | None
    slot: Slot  # to have in hand
    squares: Mask  # to do it from
    stays: bool = False  # no move can follow it


class Fighter:
    """A figure with the weapons that it could use this activation."""

    def __init__(
        self, survey: Survey, weights: Weights, slots: list[int], stances: Sequence[Stance] = ()
    ) -> None:
        self.survey, self.me, self.weights, self.stances = survey, survey.me, weights, stances
        figure = survey.me.figure
        self.melee_slots: list[int] = []
        missile_slots: dict[str, int] = {}  # of two like pistols, the one in hand
        for slot in slots:
            weapon = figure.weapon_in(slot)
            if not (figure.can_use(weapon) and figure.items[slot].shots):
                continue
            if weapon.kind == "melee":
                self.melee_slots.append(slot)
            elif missile_slots.get(weapon.name) != figure.hand:
                missile_slots[weapon.name] = slot
        last = self.melee_slots[-1] if len(self.melee_slots) > 1 else None
        if last is not None and figure.is_fist(last) and last != self.me.melee_slot:
            self.melee_slots.pop()
        self.missile_slots = sorted(missile_slots.values(), key=lambda slot: slot == figure.hand)
        self.pushes: dict[tuple[int, int, bool], list[tuple[float, Mask]]] = {}  # worked out as needed
        self._extras: dict[int, tuple[float, float, float]] = {}

    def gain(self, target: Piece, value: AttackValue) -> float:
        """The attack's own value, and what comes of hitting, wounding and felling this target."""
        if target.figure.id not in self._extras:
            self._extras[target.figure.id] = self._wear(target), self._upset(target), _tempo(target)
        wear, upset, tempo = self._extras[target.figure.id]
        loss, fell, wound, hit, _, cost, chances = value
        gain = target.worth * loss + (hit - fell) * wear + wound * upset + fell * tempo
        for primed, chance in chances:
            if primed.on_target:
                after = left_by(primed.held.trait, primed.trigger, target.combatant)
                brief = primed.trigger.do == "knock-down" or primed.trigger.until_activation
                gain += chance * self.opening(target, after, brief)
            elif primed.on_attacker and primed.trigger.until_activation:
                after = left_by(primed.held.trait, primed.trigger, self.me.combatant)
                gain -= chance * self._exposure(target, after)
        return gain - self.me.worth * cost

    def _exposure(self, target: Piece, after: Combatant) -> float:
        """What enemies other than the target gain, if the attack leaves this figure so until it next acts."""
        me, loss = self.me, 0.0
        for enemy in self.survey.enemies[: _FOLLOWERS + 1]:
            reach = enemy.view.beside if enemy.engaged else enemy.charge
            if (
                enemy is target
                or enemy.melee_slot is None
                or not (enemy.ready and reach & target.view.beside)
            ):
                continue
            blow = enemy.next_holding[enemy.melee_slot]
            loss += plain_value(blow, after, me.body).loss - plain_value(blow, me.combatant, me.body).loss
        return _TURNS_ON_ME * me.worth * loss

    def opening(self, target: Piece, after: Combatant, brief: bool) -> float:
        """What friends gain if the target is left so; a `brief` opening ends with its next activation."""
        gain, rank = 0.0, target.figure.rank
        for friend in self.survey.friends[:_FOLLOWERS] if after is not target.combatant else ():
            sooner = friend.figure.rank > rank
            in_time = friend.to_act and sooner if target.to_act else friend.to_act or sooner
            if friend.ready and (in_time or not brief) and (attack := _likely_attack(friend, target)):
                slot, odds = attack
                used = min(MOST_WORN, target.figure.defences + 1) if friend.to_act else 0
                opened = best_value(friend.next_holding[slot], after, target.body, used, None)
                gain += odds * (opened.loss - friend.next_attack(slot, target, used).loss)
        return _TAKES_THE_OPENING * target.worth * gain

    def guard_lost(self, slot: Slot, enemy: Piece) -> float:
        """What it costs to face this enemy with that weapon rather than the best."""
        me = self.me
        if slot == me.melee_slot or me.melee_slot is None or enemy.melee_slot is None:
            return 0.0
        attack = enemy.next_holding[enemy.melee_slot]
        with_it = plain_value(attack, me.guard(slot), me.body).loss
        with_best = plain_value(attack, me.guard(me.melee_slot), me.body).loss
        return self.weights.caution * me.worth * (with_it - with_best)

    def _wear(self, target: Piece) -> float:
        """What the friends still to act gain if the target has used up one more defence."""
        used, gains = target.figure.defences, []
        for friend in self.survey.friends:
            if friend.to_act and friend.ready and (attack := _likely_attack(friend, target)):
                slot, odds = attack
                after = friend.next_attack(slot, target, used + 1)
                before = friend.next_attack(slot, target, used)
                gains.append(odds * (after.loss - before.loss))
                if len(gains) == _FOLLOWERS:
                    break
        gains.sort(reverse=True)
        return _WEAR * target.worth * sum([gain / place for place, gain in enumerate(gains, 1)], 0.0)

    def _upset(self, target: Piece) -> float:
        """A wound may break a spell, and always spoils an aim."""
        figure = target.figure
        if figure.casting:
            keeps = concentration_roll(figure.profile, self.survey.table.rules).success(
                self.survey.table.rules.rolls
            )
            return (1 - keeps) * 2 * target.rating.offence
        if figure.weapon.kind == "melee" or target.to_act:
            return 0.0
        queue = self.survey.table.queue
        aiming = any(turn.figure == figure.id and turn.kind == "aimed-shot" for turn in queue)
        return target.rating.values[figure.hand] * aiming


def _likely_attack(friend: Piece, target: Piece) -> tuple[int, float] | None:
    """The weapon that the friend would use on the target, and the odds that it does."""
    if friend.melee_slot is not None and target.bit & (
        friend.view.beside if friend.engaged else friend.charge
    ):
        return friend.melee_slot, 1.0 if target.bit & friend.view.beside else _FRIEND_CHARGES
    if friend.missile_slot is not None and not friend.engaged and target.bit & friend.view.seen:
        return friend.missile_slot, _FRIEND_SHOOTS
    return None


def _tempo(target: Piece) -> float:
    return _TEMPO * target.rating.offence * (target.to_act + 2 * bool(target.figure.casting))
