"""What a side declares, and the events of a scene. Sides are numbered as the scene lists them."""

from typing import NamedTuple

from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Roll


class Declaration(NamedTuple):
    """`manoeuvre` and `gadget` are places in the side's own lists."""

    manoeuvre: int = 0
    stunt: int = 0
    gadget: int | None = None
    named: tuple[int, ...] | None = None  # None names every opponent that the manoeuvre reaches


class SideDeclared(NamedTuple):
    side: int
    declaration: Declaration


class Rolled(NamedTuple):
    side: int
    chance: Chance
    roll: Roll


class PointsLost(NamedTuple):
    side: int
    to: int | None  # None for its own fumble
    points: int
    left: int


class Stalemate(NamedTuple):
    """An exchange that cost nobody anything."""

    exchange: int


class RangeSet(NamedTuple):
    pursuer: int
    range: int
    by: int | None  # None for the referee
    step: int  # below 0 is closer


class Out(NamedTuple):
    side: int
    crash: int | None
    hit_points: int


class Ended(NamedTuple):
    winners: tuple[int, ...]  # nobody, in a draw


SceneEvent = SideDeclared | Rolled | PointsLost | Stalemate | RangeSet | Out | Ended
