"""What is moving on the board just now. The clock runs at the player's chosen pace."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import pi, sin
from typing import Literal, NamedTuple

from pygame import Vector2

from skirmish.rules.geometry.grid import Square, distance_squared
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import Canvas, between

STEP = 0.11  # seconds to a square
_HOP = 0.09
_FLIGHT = 0.55  # squares above the ground

Drawing = Callable[[Canvas, float], object]  # given its progress from 0 to 1
GestureKind = Literal["strike", "lunge", "flinch", "fall", "vanish", "appear"]
Gait = Literal["walk", "fly", "slide"]  # one who slides is pushed, and does not turn
Layer = Literal["ground", "air", "words", "banner", "alarm", "attack-dice", "defence-dice"]
_SINGLE: tuple[Layer, ...] = ("banner", "alarm", "attack-dice", "defence-dice")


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


class Walk(NamedTuple):
    start: float
    squares: tuple[Point, ...]  # from where it stood
    last_event: int  # a mob walks ahead of its events, and waits at the end for this one
    gait: Gait = "walk"

    @property
    def end(self) -> float:
        return self.start + STEP * (len(self.squares) - 1)


@dataclass
class Motion:
    clock: float = 0.0
    effects: list[Effect] = field(default_factory=list)
    gestures: dict[int, Gesture] = field(default_factory=dict)
    walks: dict[int, Walk] = field(default_factory=dict)
    facing_left: dict[int, bool] = field(default_factory=dict)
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

    def draw(self, canvas: Canvas, *layers: Layer, newest_first: bool = False) -> None:
        for start, seconds, layer, draw in reversed(self.effects) if newest_first else self.effects:
            if layer in layers and start <= self.clock:
                draw(canvas, min(1, (self.clock - start) / seconds))

    def gesture_of(self, figure: int) -> tuple[GestureKind | None, float]:
        if gesture := self.gestures.get(figure):
            return gesture.kind, min(1, (self.clock - gesture.start) / gesture.seconds)
        return None, 0

    def place_of(self, figure: Figure) -> tuple[Point, float]:
        """Where it is seen to be, and how far it is lifted off the ground."""
        point: Point = figure.square
        lift = 0.0
        if walk := self.walks.get(figure.id):
            squares, taken = walk.squares, max(0, self.clock - walk.start) / STEP
            step = min(int(taken), len(squares) - 2)
            share, (here, there) = min(1, taken - step), squares[step : step + 2]
            point = between(here, there, share)
            if walk.gait == "fly":
                lift = _FLIGHT * max(0, min(1, taken, len(squares) - 1 - taken))
            elif walk.gait == "walk":
                lift = _HOP * sin(pi * share)
            if share < 1 and walk.gait != "slide":
                self.face(figure.id, here, there)
        if gesture := self.gestures.get(figure.id):
            progress = self.gesture_of(figure.id)[1]
            swing = (
                sin(pi * progress) ** 2
                if gesture.kind in ("strike", "lunge")
                else sin(3 * pi * progress) * (1 - progress)
            )
            point = point[0] + gesture.way.x * swing, point[1] + gesture.way.y * swing
        return point, lift

    def face(self, figure: int, here: Point, there: Point) -> None:
        if here[0] != there[0]:
            self.facing_left[figure] = there[0] < here[0]

    def face_the_foe(self, table: Table, figure: Figure) -> None:
        here = figure.square
        foes = (enemy.square for enemy in table.enemies(figure))
        self.face(figure.id, here, min(foes, key=lambda there: distance_squared(here, there), default=here))
