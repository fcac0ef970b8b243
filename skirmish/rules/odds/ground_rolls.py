"""The rolls for climbs, jumps, leaps, ropes and doors, and what a fall does."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.geometry.footing import Going
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import EASY, Modifier
from skirmish.rules.odds.dice import Dice
from skirmish.rules.odds.skill_rolls import SkillRoll, resistance_roll, skill_roll

_LEVELS_TO_A_DIE = 2
_ON_A_ROPE = (Modifier("rope", ease=EASY),)


class CrossingOdds(NamedTuple):
    made: float
    falls: float  # the rest of the time the move ends where it is; a climber's fumble leaves it prone there


def is_a_climb(how: Going) -> bool:
    return how in ("climb-up", "climb-down")


def crossing_roll(figure: Combatant, how: Going) -> SkillRoll:
    return skill_roll(figure, "climb" if is_a_climb(how) else "jump", _ON_A_ROPE if how == "swing" else ())


def falls_on(how: Going, fumbled: bool) -> bool:
    """Whether a failed roll is a fall."""
    return how in ("climb-down", "jump") or (fumbled and how != "climb-up")


@lru_cache(maxsize=4096)
def crossing_odds(figure: Combatant, how: Going) -> CrossingOdds:
    roll, rolls = crossing_roll(figure, how), figure.rules.rolls
    odds = roll.odds(rolls)
    falls = odds["failure"] * falls_on(how, False) + odds["fumble"] * falls_on(how, True)
    return CrossingOdds(roll.success(rolls), falls)


def fall_dice(levels: int, rules: Ruleset) -> Dice:
    """Armour stops none of it."""
    times = levels // _LEVELS_TO_A_DIE
    terms = [(count * times, sides) for count, sides in rules.fall_damage.terms if times]
    return Dice(tuple(terms), rules.fall_damage.flat * times)


def barge_roll(barger: Profile, holder: Profile, rules: Ruleset) -> SkillRoll:
    return resistance_roll(barger.characteristics.STR, holder.characteristics.STR, rules)
