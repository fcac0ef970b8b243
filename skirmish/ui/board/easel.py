"""Drawing on the board for one frame, with places given in squares."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from time import perf_counter

import pygame
from pygame import Surface, Vector2

from skirmish.ui import kit
from skirmish.ui.art.icons import IconName, icon
from skirmish.ui.art.paint import css, rasterise
from skirmish.ui.board.camera import Camera, Point
from skirmish.ui.board.tags import Tags
from skirmish.ui.kit.theme import INK, WHITE, Colour, mix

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
    disc = f'<circle r="45" fill="{css(colour)}" stroke="{css(INK)}" stroke-width="10"/>'
    image = rasterise(disc, (-50, -50, 100, 100), size / 100)
    mark = icon(name, round(size * 0.66), INK)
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


class Easel:
    """`allowance` is the seconds that this frame may spend on drawing things for the first time."""

    def __init__(self, ui: kit.Ui, camera: Camera, allowance: float) -> None:
        self.ui, self.camera, self.surface = ui, camera, ui.surface
        self.size, self.at = camera.square_px, camera.centre_of
        self.time = ui.app.time
        self.tags = Tags(ui, camera)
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

    def ring(self, point: Point, colour: Colour, spread: float = 1) -> None:
        """About the base of a miniature that stands there."""
        self.stamp(_ring(self.sized(spread, 8), colour), raised(point, FOOT + 0.04))

    def dot(self, point: Point, colour: Colour, radius: float) -> None:
        size = self.sized(radius, 2)
        pygame.draw.aacircle(self.surface, INK, self.at(point), size + max(1, self._width // 3))
        pygame.draw.aacircle(self.surface, colour, self.at(point), size)

    def line(self, points: Sequence[Point], colour: Colour) -> None:
        self._strokes(list(pairwise(map(self.at, points))), colour)

    def dashes(self, start: Point, end: Point, colour: Colour, *, arrow: bool = False) -> None:
        """They march towards the end, and stop short of the miniatures at both ends."""
        length = dist(start, end)
        if length < 0.5:
            return
        first, last = 0.3, length - (0.55 if arrow else 0.3)
        period = self.sized(0.36, 12) / self.size
        along, spans = first - period + self.time % 1 * period, []
        while along < last:
            ends = max(first, along), min(last, along + 0.58 * period)
            near, far = (between(start, end, at / length) for at in ends)
            if ends[0] < ends[1] and self.in_view.collidepoint(near):
                spans.append((self.at(near), self.at(far)))
            along += period
        self._strokes(spans, colour)
        if arrow:
            self._arrowhead(between(start, end, 1 - 0.32 / length), Vector2(end) - start, colour)

    def arc(self, start: Point, end: Point, colour: Colour) -> None:
        """Drifting dots that rise and fall, as a thing thrown would."""
        length = dist(start, end)
        count = min(60, round(length * 3))
        for step in range(count):
            share = (step + self.time * 1.5 % 1) / count
            height = -4 * share * (1 - share) * min(1.6, length / 6)
            self.dot(raised(between(start, end, share), height), colour, 0.035)

    def _strokes(self, spans: Sequence[tuple[tuple[int, int], tuple[int, int]]], colour: Colour) -> None:
        for ink, width in ((mix(colour, INK, 0.82), self._width + 2), (colour, self._width)):
            for start, end in spans:
                pygame.draw.aaline(self.surface, ink, start, end, width)

    def _arrowhead(self, tip: Point, way: Vector2, colour: Colour) -> None:
        back = way.normalize() * -self.sized(0.3, 9)
        corners = [self.at(tip) + edge for edge in (Vector2(), back.rotate(28), back.rotate(-28))]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, INK, True, corners)
