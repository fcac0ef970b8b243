"""Drawing on the board for one frame, with places given in squares."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist
from time import perf_counter

import pygame
from pygame import Surface, Vector2

from skirmish.ui import kit
from skirmish.ui.art.icons import IconName, icon
from skirmish.ui.art.paint import css, rasterise
from skirmish.ui.art.theme import INK, WHITE, Colour, mix
from skirmish.ui.board.camera import Camera, Point
from skirmish.ui.board.drawing.tags import Tags

FOOT = 0.1  # a base stands this far below its square's centre
CHEST = -0.55  # and these are heights on a miniature
HEAD = -1.25


def raised(point: Point, height: float) -> Point:
    return point[0], point[1] + height


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@lru_cache(maxsize=128)
def medal(name: IconName, size: int, colour: Colour) -> Surface:
    """An icon on a coloured disc."""
    disc = f'<circle r="46" fill="{css(colour)}" stroke="{css(INK)}" stroke-width="8"/>'
    image = rasterise(disc, (-50, -50, 100, 100), size / 100)
    mark = icon(name, round(size * 0.74), INK)
    image.blit(mark, mark.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=64)
def _ring(size: int, colour: Colour) -> Surface:
    strokes = ((colour, 22, 0.18), (colour, 15, 0.3), (INK, 9, 0.7), (mix(colour, WHITE, 0.3), 5.5, 1))
    shapes = "".join(
        f'<ellipse rx="57" ry="41" fill="none" stroke="{css(ink)}" stroke-width="{width}" opacity="{share}"/>'
        for ink, width, share in strokes
    )
    return rasterise(shapes, (-70, -55, 140, 110), size / 100)


@lru_cache(maxsize=256)
def _dash(length: int, width: int, degrees: int, colour: Colour) -> Surface:
    """A short stroke with round ends and a dark rim; with no length, a dot."""
    reach = (length + width) // 2 + 3
    strokes = "".join(
        f'<path d="M{-length / 2} 0h{length + 0.01}" stroke="{css(ink)}" stroke-width="{breadth}" '
        f'stroke-linecap="round" transform="rotate({degrees})"/>'
        for ink, breadth in ((mix(colour, INK, 0.82), width + 2.4), (colour, width))
    )
    return rasterise(strokes, (-reach, -reach, 2 * reach, 2 * reach), 1)


class Canvas:
    """`allowance` is the seconds that this frame may spend on drawing things for the first time."""

    def __init__(self, ui: kit.Ui, camera: Camera, allowance: float) -> None:
        self.ui, self.camera, self.surface = ui, camera, ui.surface
        self.size, self.at = camera.square_px, camera.centre_of
        self.time = ui.app.time
        self.tags = Tags(ui, camera)
        self.room = camera.viewport  # for writing: the pixels that the screen leaves uncovered
        self.in_view = camera.squares_in_view.inflate(2, 4)
        self._deadline = perf_counter() + allowance
        self._width = max(ui.px(3), round(self.size / 14))

    @property
    def has_time(self) -> bool:
        return perf_counter() < self._deadline

    def sized(self, squares: float, least: int = 1) -> int:
        """A length in pixels, and no less than `least` logical units."""
        return max(self.ui.px(least), 1, round(squares * self.size))

    def stamp(self, image: Surface, point: Point) -> pygame.Rect:
        place = image.get_rect(center=self.at(point))
        self.surface.blit(image, place)
        return place

    def ring(self, point: Point, colour: Colour, scale: float = 1, foot: float = FOOT) -> None:
        """About the base of a miniature that stands there."""
        self.stamp(_ring(self.sized(scale, 8), colour), raised(point, foot + 0.04 * scale))

    def dots(self, points: Iterable[Point], colour: Colour, radius: float) -> None:
        self._stamp_all(_dash(0, 2 * self.sized(radius, 2), 0, colour), points)

    def line(self, points: Sequence[Point], colour: Colour) -> None:
        for ink, width in ((mix(colour, INK, 0.82), self._width + 2), (colour, self._width)):
            for start, end in pairwise(map(self.at, points)):
                pygame.draw.aaline(self.surface, ink, start, end, width)

    def dashes(self, start: Point, end: Point, colour: Colour, *, arrow: bool = False) -> None:
        """They march towards the end, and stop short of the miniatures at both ends."""
        length, way = dist(start, end), Vector2(end) - start
        if length < 0.5:
            return
        period = self.sized(0.36, 13)
        stride = period / self.size
        first, last = 0.3 + self.time % 1 * stride, length - (0.6 if arrow else 0.35)
        places = (first + step * stride for step in range(ceil((last - first) / stride)))
        dash = _dash(period * 2 // 5, self._width - 1, round(way.angle % 180 / 3) * 3, colour)
        self._stamp_all(dash, (between(start, end, along / length) for along in places))
        if arrow:
            self._arrowhead(between(start, end, 1 - 0.32 / length), way, colour)

    def arc(self, start: Point, end: Point, colour: Colour) -> None:
        """Drifting dots that rise and fall, as a thing thrown would."""
        length = dist(start, end)
        count, height, drift = min(40, round(length * 2.5)), 4 * min(1.6, length / 6), self.time * 1.5 % 1
        shares = ((step + drift) / count for step in range(count))
        self.dots((raised(between(start, end, at), -height * at * (1 - at)) for at in shares), colour, 0.035)

    def _stamp_all(self, image: Surface, points: Iterable[Point]) -> None:
        size, (left, top) = self.size, self.at((0, 0))
        left, top = left - image.width // 2, top - image.height // 2
        self.surface.fblits([(image, (left + x * size, top + y * size)) for x, y in points])

    def _arrowhead(self, tip: Point, way: Vector2, colour: Colour) -> None:
        back = way.normalize() * -self.sized(0.3, 9)
        corners = [self.at(tip) + edge for edge in (Vector2(), back.rotate(28), back.rotate(-28))]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, INK, True, corners)
