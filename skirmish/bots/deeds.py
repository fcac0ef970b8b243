"""An action that is worth considering, and what any attack on a given enemy gains."""

from dataclasses import dataclass
from functools import lru_cache

from skirmish.bots.survey import Piece, Survey
from skirmish.bots.temper import Temper
from skirmish.bots.tolls import Toll, plain_toll
from skirmish.rules.choices import Action, Aim, Attack, Cast
from skirmish.rules.skills import concentration_roll

_FOLLOWERS = 3  # the most friends that are counted on to profit from a worn defence
_WEAR = 0.7  # of what they would gain
_FRIEND_CHARGES = 0.7  # the odds that one that could reach the target does
_FRIEND_SHOOTS = 0.4
_TEMPO = 0.9  # of its next attack, for felling an enemy before it can act

# Most deeds are never done, and looking an action up is quicker than making it.
attack_on = lru_cache(maxsize=4096)(Attack)
aim_at = lru_cache(maxsize=4096)(Aim)
casting_of = lru_cache(maxsize=4096)(Cast)


@dataclass(slots=True)
class Deed:
    gain: float
    action: Action | None
    slot: int  # to have in hand
    squares: int  # to do it from
    stays: bool = False  # no move can follow it


class Fighter:
    """A figure with the weapons that it could use this activation."""

    def __init__(self, survey: Survey, temper: Temper, slots: list[int]) -> None:
        self.survey, self.me, self.temper = survey, survey.me, temper
        figure = survey.me.figure
        self.blades: list[int] = []
        guns: dict[str, int] = {}  # of two like pistols, the one in hand
        for slot in slots:
            weapon = figure.weapon_in(slot)
            if not (figure.can_use(weapon) and figure.items[slot].shots):
                continue
            if weapon.kind == "melee":
                self.blades.append(slot)
            elif guns.get(weapon.name) != figure.hand:
                guns[weapon.name] = slot
        if len(self.blades) > 1 and figure.is_fist(self.blades[-1]) and self.me.blade != self.blades[-1]:
            self.blades.pop()
        self.guns = sorted(guns.values(), key=lambda slot: slot == figure.hand)
        self._extras: dict[int, tuple[float, float, float]] = {}

    def gain(self, target: Piece, toll: Toll) -> float:
        """The toll itself, and what comes of hitting, wounding and felling this target."""
        if target.figure.id not in self._extras:
            self._extras[target.figure.id] = self._wear(target), self._upset(target), _tempo(target)
        wear, upset, tempo = self._extras[target.figure.id]
        loss, fell, wound, hit, _ = toll
        return target.worth * loss + (hit - fell) * wear + wound * upset + fell * tempo

    def guard_lost(self, slot: int, enemy: Piece) -> float:
        """What it costs to face this enemy with that weapon rather than the best."""
        me = self.me
        if slot == me.blade or me.blade is None or enemy.blade is None:
            return 0.0
        attack = enemy.next_grips[enemy.blade]
        with_it = plain_toll(attack, me.grips[slot], me.body).loss
        with_best = plain_toll(attack, me.grips[me.blade], me.body).loss
        return self.temper.caution * me.worth * (with_it - with_best)

    def _wear(self, target: Piece) -> float:
        """What the friends still to act gain if the target has used up one more defence."""
        worn, gains = target.figure.defences, []
        for friend in self.survey.friends:
            if friend.to_act and friend.ready and (attack := _likely_attack(friend, target)):
                slot, odds = attack
                after, before = friend.next_blow(slot, target, worn + 1), friend.next_blow(slot, target, worn)
                gains.append(odds * (after.loss - before.loss))
                if len(gains) == _FOLLOWERS:
                    break
        gains.sort(reverse=True)
        return _WEAR * target.worth * sum(gain / place for place, gain in enumerate(gains, 1))

    def _upset(self, target: Piece) -> float:
        """A wound may break a spell, and always spoils an aim."""
        figure = target.figure
        if figure.casting:
            keeps = concentration_roll(figure.profile).success(self.survey.table.rules)
            return (1 - keeps) * 2 * target.rating.offence
        if figure.weapon.kind == "melee" or target.to_act:
            return 0.0
        queue = self.survey.table.queue
        aiming = any(turn.figure == figure.id and turn.kind == "aimed-shot" for turn in queue)
        return target.rating.tolls[figure.hand] * aiming


def _likely_attack(friend: Piece, target: Piece) -> tuple[int, float] | None:
    """The weapon that the friend would use on the target, and the odds that it does."""
    if friend.blade is not None and target.bit & (friend.view.beside if friend.engaged else friend.charge):
        return friend.blade, 1.0 if target.bit & friend.view.beside else _FRIEND_CHARGES
    if friend.gun is not None and not friend.engaged and target.bit & friend.view.seen:
        return friend.gun, _FRIEND_SHOOTS
    return None


def _tempo(target: Piece) -> float:
    return _TEMPO * target.rating.offence * (target.to_act + 2 * bool(target.figure.casting))
