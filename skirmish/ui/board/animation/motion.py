"""What is moving on the board just now. The clock runs at the player's chosen pace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import cos, dist, pi, sin
from typing import Literal, NamedTuple

from pygame import Vector2

from skirmish.rules.geometry.footing import Going
from skirmish.rules.geometry.grid import Square, distance_squared
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import CHEST, Canvas, between, raised
from skirmish.ui.board.drawing.crowding import height_at

STEP = 0.11  # seconds to a square
_HOP = 0.09
_LONGEST_TIMED = 4  # squares; a longer swing or slide takes no more time
_FLIGHT = 0.55  # squares above the ground

Drawing = Callable[[Canvas, float], object]  # given its progress from 0 to 1
GestureKind = Literal[
    "strike", "lunge", "flinch", "fall", "vanish", "appear", "slip", "teeter", "topple", "tumble", "plunge",
    "swing", "clamber", "flee",
]  # fmt: skip
Travel = Literal[Going, "fly", "slide", "drop"]  # one who slides or drops does not turn
Layer = Literal["ground", "air", "words", "banner", "alarm", "attack-dice", "defence-dice"]
_SINGLE: tuple[Layer, ...] = ("banner", "alarm", "attack-dice", "defence-dice")
# The seconds that each takes however short it is, and how many squares it rises.
_ARCS: dict[Travel, tuple[float, float]] = {
    "ladder": (0.3, 0.14), "climb-up": (0.42, 0.3), "climb-down": (0.42, 0.1), "jump": (0.24, 0.55),
    "leap": (0.26, 0.85), "swing": (0.42, 0.5), "drop": (0.4, 0.3), "slide": (0, 0),
}  # fmt: skip


class Effect(NamedTuple):
    start: float
    seconds: float
    layer: Layer
    draw: Drawing


class Gesture(NamedTuple):
    start: float
    seconds: float
    kind: GestureKind
    way: Vector2


class Leg(NamedTuple):
    start: Point
    end: Point
    how: Travel
    seconds: float

    def at(self, share: float) -> tuple[Point, float]:
        """The place so far through it, and the height above the ground."""
        along = share
        if self.how == "swing":
            along = (1 - cos(pi * share)) / 2
        elif self.how == "slide":
            along = 1 - (1 - share) ** 2
        elif self.how in ("ladder", "climb-up", "climb-down"):
            along = share - sin(6 * pi * share) / (6 * pi)  # hand over hand
        rise = _ARCS[self.how][1] if self.how in _ARCS else _HOP
        return between(self.start, self.end, along), rise * sin(pi * share)


def leg_of(start: Point, end: Point, how: Travel) -> Leg:
    if how not in _ARCS:
        return Leg(start, end, how, STEP)
    return Leg(start, end, how, _ARCS[how][0] + STEP * min(_LONGEST_TIMED, dist(start, end)) * 0.8)


def legs_along(points: Sequence[Point], how: Travel = "step") -> tuple[Leg, ...]:
    return tuple(leg_of(start, end, how) for start, end in pairwise(points))


class Walk(NamedTuple):
    start: float
    legs: tuple[Leg, ...]
    last_event: int = -1  # a mob walks ahead of its events, and waits at the end for this one

    @property
    def seconds(self) -> float:
        return sum(leg.seconds for leg in self.legs)

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def leg_at(self, clock: float) -> tuple[Leg, float]:
        """With the share of it that is done."""
        elapsed = max(0, clock - self.start)
        for leg in self.legs:
            if elapsed < leg.seconds:
                return leg, elapsed / leg.seconds
            elapsed -= leg.seconds
        return self.legs[-1], 1


@dataclass
class Motion:
    clock: float = 0.0
    effects: list[Effect] = field(default_factory=list)
    gestures: dict[int, Gesture] = field(default_factory=dict)
    walks: dict[int, Walk] = field(default_factory=dict)
    facing_left: dict[int, bool] = field(default_factory=dict)
    scales: dict[int, float] = field(default_factory=dict)  # at which the miniatures are drawn
    speaking_until: dict[Square, float] = field(default_factory=dict)

    def add(self, draw: Drawing, seconds: float, layer: Layer = "air", delay: float = 0) -> None:
        if layer in _SINGLE:
            self.clear(layer)
        self.effects.append(Effect(self.clock + delay, seconds, layer, draw))

    def clear(self, layer: Layer) -> None:
        self.effects = [effect for effect in self.effects if effect.layer != layer]

    def shows(self, layer: Layer) -> bool:
        return any(effect.layer == layer for effect in self.effects)

    def gesture(self, figure: int, kind: GestureKind, seconds: float, way: Vector2 | None = None) -> None:
        self.gestures[figure] = Gesture(self.clock, seconds, kind, way or Vector2())

    def tidy(self, events_shown: int) -> None:
        now = self.clock
        self.effects = [effect for effect in self.effects if now < effect.start + effect.seconds]
        self.gestures = {who: each for who, each in self.gestures.items() if now < each.start + each.seconds}
        self.walks = {
            who: walk for who, walk in self.walks.items() if now < walk.end or events_shown <= walk.last_event
        }

    def draw(self, canvas: Canvas, *layers: Layer) -> None:
        for start, seconds, layer, draw in self.effects:
            if layer in layers and start <= self.clock:
                draw(canvas, min(1, (self.clock - start) / seconds))

    def gesture_of(self, figure: int) -> tuple[GestureKind | None, float]:
        if gesture := self.gestures.get(figure):
            return gesture.kind, min(1, (self.clock - gesture.start) / gesture.seconds)
        if walk := self.walks.get(figure):
            leg, share = walk.leg_at(self.clock)
            if leg.how in ("swing", "ladder", "climb-up", "climb-down") and 0 < share < 1:
                return "swing" if leg.how == "swing" else "clamber", share
        return None, 0

    def scale_of(self, figure: int) -> float:
        return self.scales.get(figure, 1)

    def chest_of(self, figure: Figure) -> Point:
        return raised(figure.square, height_at(self.scale_of(figure.id), CHEST))

    def bound_for(self, figure: Figure) -> Square:
        """Its square, or the one that it is on its way to."""
        if (walk := self.walks.get(figure.id)) is None:
            return figure.square
        x, y = walk.legs[-1].end
        return round(x), round(y)

    def place_of(self, figure: Figure) -> tuple[Point, float]:
        """Where it is seen to be, and how far it is lifted off the ground."""
        point: Point = figure.square
        lift = 0.0
        if walk := self.walks.get(figure.id):
            leg, share = walk.leg_at(self.clock)
            point, lift = leg.at(share)
            if leg.how == "fly":
                lift = _FLIGHT * max(0, min(STEP, self.clock - walk.start, walk.end - self.clock)) / STEP
            if share < 1 and leg.how not in ("slide", "drop"):
                self.face(figure.id, leg.start, leg.end)
        if (gesture := self.gestures.get(figure.id)) and gesture.way:
            progress = self.gesture_of(figure.id)[1]
            if gesture.kind == "slip":  # slowly up, and quickly down
                swing = min(progress / 0.75, (1 - progress) / 0.25)
                lift += 0.35 * swing
            elif gesture.kind == "flinch":
                swing = sin(3 * pi * progress) * (1 - progress)
            else:
                swing = sin(pi * progress) ** 2
            point = point[0] + gesture.way.x * swing, point[1] + gesture.way.y * swing
        return point, lift

    def face(self, figure: int, here: Point, there: Point) -> None:
        if here[0] != there[0]:
            self.facing_left[figure] = there[0] < here[0]

    def face_the_foe(self, table: Table, figure: Figure) -> None:
        here = figure.square
        foes = (enemy.square for enemy in table.enemies(figure))
        self.face(figure.id, here, min(foes, key=lambda there: distance_squared(here, there), default=here))
