"""Working out a chance from a skill and its itemised modifiers."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Literal, NamedTuple

Cause = Literal[
    "armour", "aim", "allegiance", "botched", "cover", "earlier-defences", "enchanted", "engaged", "exposed",
    "feint", "follow-up", "friend-in-the-way", "gadget", "kneeling", "knock-out", "long-range", "point-blank",
    "prone", "referee", "reroll", "shot", "rope", "gunfire", "stunned", "stunt", "target-prone", "trait",
]  # fmt: skip
Grading = Literal["standard", "confirm", "ladder"]
Difficulty = Literal["scale", "two-rolls", "flip"]

EASY = 1
HARD = -1


@dataclass(frozen=True, eq=False, slots=True)
class RollRules:
    """The options that a d100 roll depends on. Equal ones are made only once, so it is hashed by identity."""

    grading: Grading
    difficulty: Difficulty
    least_chance: int
    critical_divisor: int
    special_divisor: int
    always_fails: int
    easy_percent: int
    hard_percent: int
    confirm_critical: int
    confirm_special: int

    def __reduce__(self) -> tuple[object, ...]:
        return roll_rules, tuple([getattr(self, field.name) for field in fields(self)])


@lru_cache(maxsize=1024)
def roll_rules(*options: Any) -> RollRules:
    return RollRules(*options)


class Modifier(NamedTuple):
    """Flat points, or else a cause of Easy or Hard, or a reroll."""

    cause: Cause
    points: int = 0
    ease: int = 0
    trait: str = ""  # that causes it, or that has changed an armour penalty


class Chance(NamedTuple):
    skill: int
    modifiers: tuple[Modifier, ...]
    ease: int  # EASY, HARD or 0, once the causes have cancelled
    total: int  # before it is raised to the least chance
    value: int  # what the roll is graded against
    reroll: bool = False  # a failure is rolled again, but not a fumble or a misfire


def divide_up(number: int, by: int) -> int:
    return -(-number // by)


def percent_of(number: int, percent: int) -> int:
    return divide_up(number * percent, 100)


@lru_cache(maxsize=16384)
def work_out(skill: int, modifiers: tuple[Modifier, ...], rolls: RollRules) -> Chance:
    """Armour first, then Easy or Hard, then the flat modifiers."""
    armour = flat = ease = 0
    for modifier in modifiers:
        ease += modifier.ease
        if modifier.cause == "armour":
            armour += modifier.points
        else:
            flat += modifier.points
    ease = (ease > 0) - (ease < 0)
    total = max(0, skill + armour) if armour else skill
    if rolls.difficulty == "scale" and ease:
        total = percent_of(total, rolls.easy_percent if ease == EASY else rolls.hard_percent)
    total += flat
    reroll = any(modifier.cause == "reroll" for modifier in modifiers)
    return Chance(skill, modifiers, ease, total, max(rolls.least_chance, total), reroll)


def modified(chance: Chance, modifier: Modifier, rolls: RollRules) -> Chance:
    return work_out(chance.skill, (*chance.modifiers, modifier), rolls)


def unitemised(chance: Chance, rolls: RollRules) -> Chance:
    ease = 0 if rolls.difficulty == "scale" else chance.ease  # scaling is in the total already
    kept = (Modifier("referee", ease=ease),) if ease else ()
    return work_out(chance.total, (*kept, Modifier("reroll")) if chance.reroll else kept, rolls)


def greatest_penalty(chance: Chance, rolls: RollRules) -> int:
    """The most that a feint or a stunt may take off it."""
    return max(0, chance.total - rolls.least_chance)
