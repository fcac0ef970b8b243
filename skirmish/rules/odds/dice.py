"""Dice notation, its exact odds, and the seeded stream that rolls it."""

import re
import struct
from collections.abc import Iterable
from functools import lru_cache
from hashlib import shake_128
from itertools import accumulate
from operator import sub
from typing import NamedTuple, Protocol

from skirmish.rules.limits import MAX_DICE, MAX_DIE_SIDES, MAX_NUMBER
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.spread import Spread

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))")
_BLOCK = 64
_unpack_block = struct.Struct(f"<{_BLOCK}I").unpack

NOBODY = -1  # the owner of a roll that no figure makes


class Roller(Protocol):
    """Whatever supplies dice: a seeded stream, or a person with real ones."""

    def roll(
        self, count: int, sides: int, owner: int = NOBODY, purpose: str = "", chance: Chance | None = None
    ) -> int:
        """The total shown by `count` dice. `chance` is what a d100 is rolled against."""


class Dice(NamedTuple):
    """An expression such as 2D6+1. Each term is (count, sides); a negative count subtracts."""

    terms: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read `1d8 + 1`, `D6` or `15`; raise `ValueError` saying why not."""
        signed = re.sub(r"\s*([-+d])\s*", r"\1", re.sub("[−–]", "-", " ".join(text.lower().split())))
        signed = signed if signed.startswith(("+", "-")) else f"+{signed}"
        if _TERM.sub("", signed):
            raise ValueError(f'"{text[:40]}" is not dice; write something like 1D8+1')
        parts = _TERM.findall(signed)
        terms = tuple((int(sign + (count or "1")), int(sides)) for sign, count, sides, _ in parts if sides)
        flat = sum(int(sign + number) for sign, _, _, number in parts if number)
        if any(count == 0 or not 1 <= sides <= MAX_DIE_SIDES for count, sides in terms):
            raise ValueError(f'"{text[:40]}" needs at least one die, of 1 to {MAX_DIE_SIDES} sides')
        if sum(abs(count) for count, _ in terms) > MAX_DICE:
            raise ValueError(f'"{text[:40]}" has more than the limit of {MAX_DICE} dice')
        if abs(flat) > MAX_NUMBER:
            raise ValueError(f'"{text[:40]}" adds more than the limit of {MAX_NUMBER}')
        return cls(terms, flat)

    def __str__(self) -> str:
        text = "".join(f"{count:+}D{sides}" for count, sides in self.terms)
        return (text + (f"{self.flat:+}" if self.flat or not text else "")).removeprefix("+")

    @property
    def highest(self) -> int:
        return self.flat + sum(count * sides if count > 0 else count for count, sides in self.terms)

    @property
    def lowest(self) -> int:
        return self.flat + sum(count if count > 0 else count * sides for count, sides in self.terms)

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def doubled(self) -> "Dice":
        return Dice(tuple((2 * count, sides) for count, sides in self.terms), 2 * self.flat)

    def plus(self, points: int) -> "Dice":
        return Dice(self.terms, self.flat + points)

    def roll(self, roller: Roller, owner: int = NOBODY, purpose: str = "") -> int:
        total = self.flat
        for count, sides in self.terms:
            if count > 0:
                total += roller.roll(count, sides, owner, purpose)
            else:
                total -= roller.roll(-count, sides, owner, purpose)
        return total


NO_DICE = Dice()


@lru_cache(maxsize=512)
def dice_odds(dice: Dice) -> Spread:
    ways = [1]
    for count, sides in dice.terms:
        for _ in range(abs(count)):
            # One more die is a moving sum, whether it is added or taken away.
            running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = list(map(sub, running[sides:], running))
    outcomes = sum(ways)
    return tuple(enumerate([way / outcomes for way in ways], dice.lowest))


def derive_seed(seed: int, *labels: int | str) -> int:
    """A seed for a separate stream, the same on every machine."""
    return int.from_bytes(shake_128(repr((seed, *labels)).encode()).digest(7))


class SeededDice:
    """A stream of fair dice whose whole state is a seed and a counter."""

    __slots__ = ("_numbers", "counter", "seed")

    def __init__(self, seed: int, counter: int = 0) -> None:
        self.seed = seed
        self.counter = counter
        self._numbers: list[int] = []

    def __reduce__(self) -> tuple[object, ...]:
        return SeededDice, (self.seed, self.counter)

    def copy(self) -> "SeededDice":
        return SeededDice(self.seed, self.counter)

    def roll(
        self, count: int, sides: int, owner: int = NOBODY, purpose: str = "", chance: Chance | None = None
    ) -> int:
        if count != 1:
            return sum([self.roll(1, sides) for _ in range(count)])
        number = (self._numbers or self._refill()).pop()
        self.counter += 1
        return number % sides + 1

    def _refill(self) -> list[int]:
        block, used = divmod(self.counter, _BLOCK)
        numbers = _unpack_block(shake_128(b"%d:%d" % (self.seed, block)).digest(4 * _BLOCK))
        self._numbers = list(numbers[: _BLOCK - used])
        return self._numbers

    def shuffled(self, items: Iterable[int]) -> list[int]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.roll(1, last + 1) - 1
            order[last], order[other] = order[other], order[last]
        return order
