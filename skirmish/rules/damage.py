"""How many points a blow does through armour: its dice, and their exact odds."""

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from itertools import product, starmap
from operator import mul
from typing import NamedTuple

from skirmish.rules.defences import Blow
from skirmish.rules.dice import NO_DICE, Dice, dice_odds, divide_up
from skirmish.rules.figure import Figure
from skirmish.rules.gear import Special
from skirmish.rules.profile import Spell
from skirmish.rules.ruleset import Ruleset

Spread = tuple[tuple[int, float], ...]  # points with their probabilities, lowest first

_CRUSH_WITHOUT_BONUS = Dice.parse("1D4")


class Harm(NamedTuple):
    """All that decides the damage of one weapon, in one hand, against one target."""

    dice: Dice
    special: Special
    bonus: Dice
    half_bonus: bool
    extra: int
    armour: int


_harm = lru_cache(maxsize=4096)(Harm)  # looking one up is quicker than making it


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


def armour_points(figure: Figure, rules: Ruleset, firearm: bool = False) -> int:
    armour = figure.profile.armour
    points = armour.points
    if firearm and armour.firearm is not None:
        points = armour.firearm
    elif firearm and rules.firearm_armour == "half":
        points = divide_up(points, 2)
    for spell, _ in figure.enchantments:
        points += spell.armour
    return points


def harm_of(attacker: Figure, target: Figure, rules: Ruleset) -> Harm:
    weapon = attacker.weapon
    kind, extra = weapon.kind, 0
    if kind == "melee":
        for spell, _ in attacker.enchantments:
            extra += spell.melee_damage
    bonus = NO_DICE if kind in ("crossbow", "firearm") else attacker.profile.damage_bonus
    armour = armour_points(target, rules, kind == "firearm")
    return _harm(weapon.damage, weapon.special, bonus, kind in ("bow", "thrown"), extra, armour)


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


def spell_damage(spell: Spell, target: Figure, rules: Ruleset) -> Damage:
    return Damage(spell.damage or NO_DICE, armour=0 if spell.ignores_armour else armour_points(target, rules))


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
    return ((0, sum(odds for _, odds in spread[:harmless])), *spread[harmless:]) if harmless else spread


def mean_of(spread: Spread) -> float:
    return sum(starmap(mul, spread), 0.0)


def exceeds(more: float, less: float) -> bool:
    """Whether one expectation is really the greater, and not just by rounding."""
    return more > less + 1e-9


@lru_cache(maxsize=4096)
def special_beats_critical(harm: Harm) -> bool:
    special, critical = (mean_of(damage_odds(blow_damage(harm, blow))) for blow in ("special", "critical"))
    return exceeds(special, critical)


def usual_blow(harm: Harm, blow: Blow) -> Blow:
    """The blow as an attacker takes it by default."""
    return "special" if blow == "critical" and special_beats_critical(harm) else blow


@lru_cache(maxsize=4096)
def blow_mean(harm: Harm, blow: Blow) -> float:
    return mean_of(damage_odds(blow_damage(harm, usual_blow(harm, blow))))
