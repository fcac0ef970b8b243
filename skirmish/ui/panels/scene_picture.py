"""The picture of a scene: its backdrop, its miniatures and the range track."""

from collections.abc import Mapping, Sequence
from math import exp, sin

from skirmish.rules.names import signed
from skirmish.rules.scenes.events import PointsLost
from skirmish.rules.scenes.scene import QUARRY, RANGES, Scene
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.backdrops import scenery
from skirmish.ui.art.effects import sparks
from skirmish.ui.art.figures.miniature import fitted
from skirmish.ui.art.sides import side_badge
from skirmish.ui.panels.scene_figures import STRIDES, colour_number, look_in, mounted
from skirmish.words.referee import range_name

_TRACK = 30
_BLOW = 0.9  # seconds
_SQUARES = {"foot": 0.3, "horse": 0.24, "coach": 0.24}  # as a share of the stage's `_reach`
_LOSS = theme.NUMBER.sized(40).tinted(theme.ATTACK)


class ScenePicture:
    def __init__(self, scene: Scene, ranges: Mapping[int, int]) -> None:
        self._scene = scene
        self._time = 0.0
        self._ranges: dict[int, float] = dict(ranges)  # as drawn, gliding after the real ones

    def update(self, seconds: float, ranges: Mapping[int, int], points: Sequence[int], pace: float) -> None:
        """The chase runs on, leaving behind whoever is out, until it is over."""
        running = seconds if pace and points[QUARRY] and any(points[1:]) else 0
        self._time += running
        lag = exp(-5 * seconds / pace) if pace else 0
        for side, at in ranges.items():
            drawn = self._ranges[side]
            self._ranges[side] = at + (drawn - at) * lag if points[side] else drawn + running

    def draw(
        self, ui: kit.Ui, box: kit.Box, points: Sequence[int], blow: PointsLost | None = None, age: float = 0
    ) -> None:
        """A `blow` shows for a moment after it falls, which was `age` seconds ago."""
        if not ui.shows(box):
            return
        picture = box.inset(3)
        with ui.canvas(picture):
            self._draw_scenery(ui, picture)
            places = {side: self._place(picture, side) for side in (QUARRY, *(self._ranges or [1]))}
            blow = blow if age < _BLOW else None
            for side, (x, y) in sorted(places.items(), key=lambda each: each[1][1]):
                shudder = 7 * sin(40 * age) * (1 - age / _BLOW) if blow and blow.side == side else 0
                self._draw_actor(ui, picture, side, (x + shudder, y), standing=points[side] > 0)
            if blow:
                _draw_blow(ui, picture, places[blow.side], blow.points, age / _BLOW)
            if self._ranges:
                self._draw_track(ui, picture.cut_bottom(_TRACK), points)
        ui.plate(box, None, theme.mix(theme.INK, theme.GOLD, 0.55), 8, 4)

    def _draw_scenery(self, ui: kit.Ui, box: kit.Box) -> None:
        area = ui.pixels(box)
        for picture, speed in scenery(self._scene.backdrop, area.h):
            travelled = round(self._time * speed * area.h) if self._ranges else 0
            first = -((travelled + (picture.width - area.w) // 2) % picture.width)
            for x in range(first, area.w, picture.width):
                ui.surface.blit(picture, (area.x + x, area.y))

    def _place(self, box: kit.Box, side: int) -> tuple[float, float]:
        if not self._ranges:
            return box.centerx + box.h * (-0.42 if side == QUARRY else 0.42), box.y + box.h * 0.87
        back, front = box.y + box.h * 0.73, box.bottom - _TRACK - box.h * 0.075
        cell = box.w / len(RANGES)
        if side == QUARRY:
            return box.right - max(
                cell * 0.4, _reach(box) * 0.53 * (self._scene.sides[side].mount == "coach")
            ), back
        lane = side / len(self._ranges)
        across = self._ranges[side] + 0.75 - 0.3 * (side - 1) / max(1, len(self._ranges) - 1)
        return box.right - cell * across, back + (front - back) * lane

    def _draw_actor(
        self, ui: kit.Ui, box: kit.Box, side: int, at: tuple[float, float], standing: bool
    ) -> None:
        look, mount = look_in(self._scene, side), self._scene.sides[side].mount
        square_px = ui.px(_reach(box) * _SQUARES[mount] if self._ranges else box.h * 0.42)
        (x, y), facing_left = at, side != QUARRY and not self._ranges
        if not standing:
            floored = self._scene.sides[side].crash or self._scene.backdrop == "tavern"
            sprite = fitted(look, square_px, "fallen" if floored else "kneeling", facing_left=facing_left)
        elif self._ranges:
            beat = 9 * self._time + side
            sprite = mounted(look, mount, square_px, int(beat / 1.57) % STRIDES)
            y -= abs(sin(beat)) * box.h * 0.012
        else:
            sprite = fitted(look, square_px, facing_left=facing_left)
        ui.surface.blit(sprite.surface, sprite.topleft((x * ui.scale, y * ui.scale)))

    def _draw_track(self, ui: kit.Ui, strip: kit.Box, points: Sequence[int]) -> None:
        ui.fill(strip, theme.INK)
        for distance, cell in enumerate(reversed(strip.inset(2).columns(len(RANGES), 3))):
            here = [side for side, at in self._ranges.items() if round(at) == distance and points[side]]
            ui.plate(cell, theme.RAISED if here else theme.WELL, theme.GOLD if here else theme.EDGE, 5)
            line = cell.inset(8, 0)
            for side in here:
                ui.picture(line.cut_right(16, 2), side_badge(colour_number(side), ui.px(16)))
            style = theme.STRONG.sized(15).tinted(theme.GOLD) if here else theme.NOTE
            kit.label(ui, line, range_name(distance).capitalize(), style)


def _reach(box: kit.Box) -> float:
    """The stage's height, or less if figures to that scale would overlap from one range to the next."""
    return min(box.h, box.w * 0.3)


def _draw_blow(ui: kit.Ui, box: kit.Box, feet: tuple[float, float], points: int, progress: float) -> None:
    chest = kit.Box(round(feet[0]) - 50, round(feet[1] - _reach(box) * 0.35) - 25, 100, 50)
    ui.picture(chest, sparks(ui.px(box.h * 0.45), min(1, 2 * progress)))
    number = kit.Box(chest.move(0, -box.h * (0.2 + 0.12 * progress)))
    kit.label(ui, kit.Box(number.move(2, 2)), signed(-points), _LOSS.tinted(theme.INK), "centre")
    kit.label(ui, number, signed(-points), _LOSS, "centre")
