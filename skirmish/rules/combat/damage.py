"""How many points a blow does through armour: its dice, and their exact odds."""

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from skirmish.rules.combat.defences import Blow
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.gear import Special
from skirmish.rules.odds.chance import divide_up
from skirmish.rules.odds.dice import NO_DICE, Dice, dice_odds
from skirmish.rules.odds.spread import Spread, exceeds, mean_of

_CRUSH_WITHOUT_BONUS = Dice.parse("1D4")


class Harm(NamedTuple):
    """All that decides the damage of one weapon, in one hand, against one target."""

    dice: Dice
    special: Special
    bonus: Dice
    half_bonus: bool
    extra: int
    armour: int


class Damage(NamedTuple):
    """What is rolled for one blow or spell."""

    dice: Dice
    bonus: Dice = NO_DICE
    half_bonus: bool = False
    armour: int = 0

    def total(self, rolled: int, bonus: int) -> int:
        """The points before armour."""
        total = rolled + (_halved(bonus) if self.half_bonus else bonus)
        return total if total > 0 else 0

    def through_armour(self, total: int) -> int:
        return total - self.armour if total > self.armour else 0


def _halved(bonus: int) -> int:
    return divide_up(bonus, 2) if bonus > 0 else bonus // 2


def armour_points(figure: Combatant, firearm: bool = False) -> int:
    armour = figure.profile.armour
    points = armour.points
    if firearm and armour.firearm is not None:
        points = armour.firearm
    elif firearm and figure.rules.firearm_armour == "half":
        points = divide_up(points, 2)
    return points + sum([spell.armour for spell in figure.enchantments])


@lru_cache(maxsize=4096)
def harm_of(attacker: Combatant, target: Combatant) -> Harm:
    weapon, kind = attacker.weapon, attacker.weapon.kind
    extra = sum([spell.melee_damage for spell in attacker.enchantments]) if kind == "melee" else 0
    bonus = NO_DICE if kind in ("crossbow", "firearm") else attacker.profile.damage_bonus
    armour = armour_points(target, kind == "firearm")
    return Harm(weapon.damage, weapon.special, bonus, kind in ("bow", "thrown"), extra, armour)


@lru_cache(maxsize=4096)
def blow_damage(harm: Harm, blow: Blow) -> Damage:
    dice, special, bonus, half_bonus, extra, armour = harm
    if blow == "critical":
        dice, armour = Dice(flat=dice.highest), 0
    elif blow == "special" and special == "impale":
        dice = dice.doubled()
    elif blow == "special" and special == "crush":
        bonus = (
            _CRUSH_WITHOUT_BONUS if bonus == NO_DICE else NO_DICE if bonus.highest < 0 else bonus.doubled()
        )
    return Damage(dice.plus(extra), bonus, half_bonus, armour)


@lru_cache(maxsize=4096)
def damage_odds(damage: Damage) -> Spread:
    dice, bonus, half_bonus, armour = damage
    # Armour is only a flat amount off, and a whole bonus only more dice, which is quick to add up.
    dice = dice.plus(-armour)
    if half_bonus:
        odds: defaultdict[int, float] = defaultdict(float)
        for (rolled, rolled_odds), (shown, shown_odds) in product(dice_odds(dice), dice_odds(bonus)):
            odds[rolled + _halved(shown)] += rolled_odds * shown_odds
        spread = tuple(sorted(odds.items()))
    else:
        spread = dice_odds(Dice(dice.terms + bonus.terms, dice.flat + bonus.flat))
    harmless = bisect_left(spread, (1, 0.0))
    return (
        ((0, sum([odds for _, odds in spread[:harmless]], 0.0)), *spread[harmless:]) if harmless else spread
    )


@lru_cache(maxsize=4096)
def special_beats_critical(harm: Harm) -> bool:
    special, critical = (mean_of(damage_odds(blow_damage(harm, blow))) for blow in ("special", "critical"))
    return exceeds(special, critical)


def blow_spread(harm: Harm, blow: Blow) -> Spread:
    """A critical counts as the special if that does more, as the attacker takes it by default."""
    return damage_odds(
        blow_damage(harm, "special" if blow == "critical" and special_beats_critical(harm) else blow)
    )


@lru_cache(maxsize=4096)
def blow_mean(harm: Harm, blow: Blow) -> float:
    return mean_of(blow_spread(harm, blow))
