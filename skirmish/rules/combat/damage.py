"""How many points a blow does through armour: its dice, and their exact odds."""

from bisect import bisect_left
from dataclasses import dataclass, fields
from functools import lru_cache
from operator import add
from typing import Any, NamedTuple

from skirmish.rules.combat.defences import Blow
from skirmish.rules.effects.changes import (
    UNCHANGED,
    Adjustment,
    Changes,
    adjustment_to,
    changes_alone,
    enchanted_by,
    only,
)
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.gear import Special
from skirmish.rules.odds.chance import divide_up, percent_of
from skirmish.rules.odds.dice import NO_DICE, Dice, dice_odds
from skirmish.rules.odds.spread import Spread, combined, exceeds, mapped, mean_of


class RolledArmour(NamedTuple):
    dice: Dice
    percent: int  # of the roll that counts, against a firearm
    wards: int
    adjustment: Adjustment

    def stops(self, rolled: int) -> int:
        return self.adjustment.of(max(0, percent_of(max(0, rolled), self.percent) + self.wards))


class Protection(NamedTuple):
    """What a figure's armour stops, and what becomes of the points that get through."""

    points: int = 0  # if it is not rolled
    rolled: RolledArmour | None = None
    traits: tuple[str, ...] = ()  # that have changed the armour
    wound: Adjustment = UNCHANGED

    def ignored(self) -> "Protection":
        return Protection(wound=self.wound)

    @property
    def odds(self) -> Spread:
        """Of the points that it stops."""
        rolled = self.rolled
        return mapped(dice_odds(rolled.dice), rolled.stops) if rolled else ((self.points, 1.0),)


@dataclass(frozen=True, eq=False, slots=True)
class Harm:
    """All that decides the damage of one weapon, in one hand, against one target.

    Equal ones are made only once, so it is hashed by identity.
    """

    dice: Dice
    special: Special
    bonus: Dice
    half_bonus: bool
    crushing: Dice  # the bonus of a crushing special
    extra: int
    adjustment: Adjustment
    protection: Protection

    def __reduce__(self) -> tuple[object, ...]:
        return shared_harm, tuple([getattr(self, field.name) for field in fields(self)])

    @property
    def armour(self) -> float:
        """The points that armour stops; their mean, if it is rolled."""
        return mean_of(self.protection.odds) if self.protection.rolled else self.protection.points

    @property
    def harmless(self) -> bool:
        return self.adjustment.leaves_nothing


@lru_cache(maxsize=16384)
def shared_harm(*values: Any) -> Harm:
    return Harm(*values)


class Damage(NamedTuple):
    """What is rolled for one blow or spell."""

    dice: Dice
    bonus: Dice = NO_DICE
    half_bonus: bool = False
    armour: int = 0  # if it is not rolled
    rolled_armour: RolledArmour | None = None
    armour_traits: tuple[str, ...] = ()
    wound: Adjustment = UNCHANGED
    adjustment: Adjustment = UNCHANGED

    @property
    def protection(self) -> Protection:
        return Protection(self.armour, self.rolled_armour, self.armour_traits, self.wound)

    def total(self, rolled: int, bonus: int, added: int = 0) -> int:
        """The points before armour. `added` is what the adjustment's dice show."""
        total = rolled + (_halved(bonus) if self.half_bonus else bonus)
        if self.adjustment.traits:
            return self.adjustment.of(total, added)
        return total if total > 0 else 0

    def through_armour(self, total: int, stops: int) -> int:
        if total <= stops:
            return 0
        return self.wound.of(total - stops) if self.wound.traits else total - stops


def _halved(bonus: int) -> int:
    return divide_up(bonus, 2) if bonus > 0 else bonus // 2


@lru_cache(maxsize=8192)
def protection_of(figure: Combatant, changes: Changes, firearm: bool = False) -> Protection:
    armour, percent = figure.profile.armour, figure.rules.firearm_percent if firearm else 100
    dice = armour.stops
    if firearm and armour.firearm is not None:
        dice, percent = Dice(flat=armour.firearm), 100
    adjustment, wound = adjustment_to(changes, "armour"), adjustment_to(changes, "wound")
    rolled = RolledArmour(dice, percent, enchanted_by(changes, "armour"), adjustment)
    if dice.terms and rolled.stops(dice.lowest) != rolled.stops(dice.highest):
        return Protection(0, rolled, adjustment.traits, wound)
    return Protection(rolled.stops(dice.highest), None, adjustment.traits, wound)


def usual_protection(figure: Combatant, firearm: bool = False) -> Protection:
    """Without whatever depends on who attacks, and how."""
    return protection_of(figure, changes_alone(figure), firearm)


def harm_of(attacker: Combatant, target: Combatant, ours: Changes, theirs: Changes) -> Harm:
    """`ours` are the changes to the attacker, and `theirs` those to the target."""
    return _harm(attacker, target, only(ours, "damage"), only(theirs, "armour", "wound"))


@lru_cache(maxsize=8192)
def _harm(attacker: Combatant, target: Combatant, ours: Changes, theirs: Changes) -> Harm:
    weapon, kind = attacker.weapon, attacker.weapon.kind
    bonus = NO_DICE if kind in ("crossbow", "firearm") else attacker.profile.damage_bonus
    crushing = NO_DICE if bonus.highest < 0 else bonus.doubled()
    return shared_harm(
        weapon.damage,
        weapon.special,
        bonus,
        kind in ("bow", "thrown"),
        attacker.rules.crush_bonus if bonus == NO_DICE else crushing,
        enchanted_by(ours, "damage"),
        adjustment_to(ours, "damage"),
        protection_of(target, theirs, kind == "firearm"),
    )


def damage_against(
    protection: Protection, dice: Dice, bonus: Dice, half_bonus: bool, adjustment: Adjustment
) -> Damage:
    points, rolled, traits, wound = protection
    return Damage(dice, bonus, half_bonus, points, rolled, traits, wound, adjustment)


@lru_cache(maxsize=4096)
def blow_damage(harm: Harm, blow: Blow) -> Damage:
    dice, special, bonus, protection = harm.dice, harm.special, harm.bonus, harm.protection
    if blow == "critical":
        dice, protection = Dice(flat=dice.highest), protection.ignored()
    elif blow == "special" and special == "impale":
        dice = dice.doubled()
    elif blow == "special" and special == "crush":
        bonus = harm.crushing
    return damage_against(protection, dice.plus(harm.extra), bonus, harm.half_bonus, harm.adjustment)


@lru_cache(maxsize=4096)
def damage_odds(damage: Damage) -> Spread:
    dice, bonus, adjustment = damage.dice, damage.bonus, damage.adjustment
    if damage.half_bonus:
        totals = combined(dice_odds(dice), mapped(dice_odds(bonus), _halved), add)
    else:
        totals = dice_odds(Dice(dice.terms + bonus.terms, dice.flat + bonus.flat))
    if adjustment.traits:
        totals = combined(totals, dice_odds(Dice(adjustment.add.terms)), adjustment.of)
    if damage.rolled_armour or damage.wound.traits:
        return combined(totals, damage.protection.odds, damage.through_armour)
    # Fixed armour only shifts the spread, which is quick.
    armour = damage.armour
    harmless = bisect_left(totals, (armour + 1, 0.0))
    wounds = tuple([(total - armour, odds) for total, odds in totals[harmless:]])
    return ((0, sum([odds for _, odds in totals[:harmless]], 0.0)), *wounds) if harmless else wounds


@lru_cache(maxsize=4096)
def special_beats_critical(harm: Harm) -> bool:
    special, critical = (mean_of(damage_odds(blow_damage(harm, blow))) for blow in ("special", "critical"))
    return exceeds(special, critical)


def blow_taken(harm: Harm, blow: Blow) -> Blow:
    """A critical counts as the special if that does more, as the attacker takes it by default."""
    return "special" if blow == "critical" and special_beats_critical(harm) else blow


def blow_spread(harm: Harm, blow: Blow) -> Spread:
    return damage_odds(blow_damage(harm, blow_taken(harm, blow)))


@lru_cache(maxsize=4096)
def blow_mean(harm: Harm, blow: Blow) -> float:
    return mean_of(blow_spread(harm, blow))
