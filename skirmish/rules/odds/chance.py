"""Working out a chance from a skill and its itemised modifiers."""

from functools import lru_cache
from typing import Literal, NamedTuple

Cause = Literal[
    "armour", "aim", "allegiance", "botched", "cover", "earlier-defences", "enchanted", "engaged", "exposed",
    "feint", "follow-up", "friend-in-the-way", "gadget", "kneeling", "knock-out", "long-range", "point-blank",
    "prone", "referee", "shot", "stunned", "stunt", "target-prone",
]  # fmt: skip
Difficulty = Literal["scale", "two-rolls", "flip"]

EASY = 1
HARD = -1
LEAST_CHANCE = 5


class Modifier(NamedTuple):
    """Flat points, or else a cause of Easy or Hard."""

    cause: Cause
    points: int = 0
    ease: int = 0


class Chance(NamedTuple):
    skill: int
    modifiers: tuple[Modifier, ...]
    ease: int  # EASY, HARD or 0, once the causes have cancelled
    total: int  # before the floor of 5
    value: int  # what the roll is graded against


def divide_up(number: int, by: int) -> int:
    return -(-number // by)


@lru_cache(maxsize=16384)
def work_out(skill: int, modifiers: tuple[Modifier, ...] = (), difficulty: Difficulty = "scale") -> Chance:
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
    if difficulty == "scale" and ease:
        total = 2 * total if ease == EASY else divide_up(total, 2)
    total += flat
    return Chance(skill, modifiers, ease, total, max(LEAST_CHANCE, total))


def modified(chance: Chance, modifier: Modifier, difficulty: Difficulty) -> Chance:
    return work_out(chance.skill, (*chance.modifiers, modifier), difficulty)


def unitemised(chance: Chance, difficulty: Difficulty) -> Chance:
    ease = 0 if difficulty == "scale" else chance.ease  # scaling is in the total already
    return work_out(chance.total, (Modifier("referee", ease=ease),) if ease else (), difficulty)


def greatest_penalty(chance: Chance) -> int:
    """The most that a feint or a stunt may take off it."""
    return max(0, chance.total - LEAST_CHANCE)


def characteristic_chance(characteristic: int) -> int:
    return 5 * characteristic


def resistance_chance(active: int, passive: int) -> int:
    return 50 + 5 * (active - passive)
