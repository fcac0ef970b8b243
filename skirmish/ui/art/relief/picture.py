"""A board's relief, painted over a picture of any part of its ground. Parts join without a seam."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Relief
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.art.paint import INK, Rgb, rasterise
from skirmish.ui.art.relief import cliffs, edges, light, links, numbers, steps
from skirmish.ui.art.relief.levels import SIDES, Levels
from skirmish.ui.art.relief.materials import Materials

_LEAST_DETAILED = 10  # pixels to a square; below that there are only light, shadow and lines
_LEAST_NUMBERED = 22
_LINES: tuple[Rgb, ...] = (INK, (150, 205, 235), (226, 150, 62))  # walls, windows and doors


class ReliefPicture:
    """Doors change during a battle, so they are drawn apart from all that does not."""

    def __init__(self, ground: GroundPicture, relief: Relief) -> None:
        self._relief = relief
        self._levels = Levels(ground.rows, relief.heights) if relief.heights else None
        self._materials = Materials(ground, self._levels) if self._levels else None
        self._pieces = edges.fixed_pieces(relief, self._levels)
        self._links = [(ends, links.ladder(*sorted(ends, key=self._level))) for ends in relief.ladders]
        self._links += [(ends, links.rope(*ends)) for ends in relief.ropes]
        self._doors = relief, list(edges.door_pieces(relief))

    def paint(self, picture: Surface, size: int, region: Rect | None = None) -> None:
        """`picture` shows the whole board, or a region measured in squares, at `size` pixels to a square."""
        region = region or _whole(picture, size)
        self._paint_light(picture, region)
        if size < _LEAST_DETAILED:
            self._paint_lines(picture, size, region)
        else:
            self._paint_slopes(picture, size, region)
            self._paint_edges(picture, size, region)
        self._paint_links(picture, size, region)

    def paint_plan(self, picture: Surface, size: int) -> None:
        """Just light, shadow and lines, which are quick to draw over the whole of a huge board."""
        self._paint_light(picture, _whole(picture, size))
        self._paint_lines(picture, size, _whole(picture, size))

    def paint_numbers(self, picture: Surface, size: int, region: Rect | None = None) -> None:
        if not self._levels or size < _LEAST_NUMBERED:
            return
        region = region or _whole(picture, size)
        inset = size // 7
        for x, y in product(range(region.left, region.right), range(region.top, region.bottom)):
            if numbers.is_numbered(self._levels, (x, y)):
                plate = numbers.number(self._levels.at(x, y), max(12, round(size * 0.27)))
                corner = (x - region.x) * size + inset, (y - region.y + 1) * size - inset
                picture.blit(plate, plate.get_rect(bottomleft=corner))

    def draw_doors(self, surface: Surface, size: int, origin: tuple[int, int], relief: Relief) -> None:
        """As they stand in this relief. `origin` is the pixel of the board's top left corner."""
        if size < _LEAST_DETAILED:
            return
        if relief is not self._doors[0]:
            self._doors = relief, list(edges.door_pieces(relief))
        seen = surface.get_clip().inflate(3 * size, 3 * size)
        for (x, y), layer in self._doors[1]:
            left, top = origin[0] + x * size, origin[1] + y * size
            if seen.collidepoint(left, top):
                image, (across, down) = edges.piece(layer, size)
                surface.blit(image, (left + across, top + down))

    def _level(self, square: Square) -> int:
        return self._levels.at(*square) if self._levels else 0

    def _is_timber(self, x: int, y: int) -> bool:
        """Whether the walls at this corner of the grid stand on a raised deck, which would not bear stone."""
        top = max(product((x - 1, x), (y - 1, y)), key=self._level)
        return bool(self._materials and self._level(top) and self._materials.under(top).kind == "timber")

    def _paint_light(self, picture: Surface, region: Rect) -> None:
        if self._levels:
            light.brighten(picture, self._levels, region)
            light.cast_shadows(picture, self._levels, region)

    def _paint_slopes(self, picture: Surface, size: int, region: Rect) -> None:
        levels, materials = self._levels, self._materials
        if not (levels and materials):
            return
        for square in levels.uneven(region):
            x, y = square
            corner, variant = ((x - region.x) * size, (y - region.y) * size), (x + 3 * y) % cliffs.VARIANTS
            if flights := steps.flights_into(levels, square):
                material = materials.under(steps.top_of(levels, square))
                picture.blit(steps.treads(flights, material, size), corner, None, pygame.BLEND_PREMULTIPLIED)
            sides = tuple(levels.drop(square, (x + across, y + down)) > 0 for across, down in SIDES)
            if any(sides):
                picture.blit(cliffs.rim(materials.under(square), sides, variant, size), corner)
            if levels.terrain(x, y) != "#":  # a wall would hide them
                for image in _faces(levels, materials, square, variant, size):
                    picture.blit(image, corner)

    def _paint_edges(self, picture: Surface, size: int, region: Rect) -> None:
        if not self._pieces:
            return
        corners = product(range(region.left - 1, region.right + 1), range(region.top - 1, region.bottom + 1))
        placed = sorted(
            (y, turn, x, layer) for x, y in corners for turn, layer in self._pieces.get((x, y), ())
        )
        for prefix in ("shadow-", ""):
            for y, _, x, layer in placed:
                image, (across, down) = edges.piece(prefix + layer, size, self._is_timber(x, y))
                picture.blit(image, ((x - region.x) * size + across, (y - region.y) * size + down))

    def _paint_lines(self, picture: Surface, size: int, region: Rect) -> None:
        relief, breadth = self._relief, max(1, size // 4)
        for colour, kind in zip(_LINES, (relief.walls, relief.windows, relief.doors), strict=True):
            for edge in kind:
                x, y = edges.start_of(edge)
                shape = (breadth, size) if edge[2] == "east" else (size, breadth)
                pygame.draw.rect(picture, colour, (((x - region.x) * size, (y - region.y) * size), shape))

    def _paint_links(self, picture: Surface, size: int, region: Rect) -> None:
        for (one, other), shapes in self._links:
            part = Rect(one, (1, 1)).union((other, (1, 1))).inflate(2, 2).clip(region)
            if part:
                image = rasterise(
                    shapes, (part.x * 100, part.y * 100, part.w * 100, part.h * 100), size / 100
                )
                picture.blit(image, ((part.x - region.x) * size, (part.y - region.y) * size))


def _whole(picture: Surface, size: int) -> Rect:
    return Rect(0, 0, picture.width // size, picture.height // size)


def _faces(
    levels: Levels, materials: Materials, square: Square, variant: int, size: int
) -> Iterator[Surface]:
    """Of the drops that lean into this square, from the furthest to the nearest."""
    x, y = square

    def drop_into(low: Square, turns: int) -> int:
        across, down = SIDES[turns % 4]
        return 0 if levels.terrain(*low) == "#" else levels.drop((low[0] + across, low[1] + down), low)

    for turns in (0, 1, 3, 2):
        (across, down), (right, below) = SIDES[turns], SIDES[(turns + 1) % 4]
        ahead, beside = (x + across, y + down), (x + right, y + below)
        if drop := drop_into(square, turns):
            ends = drop_into((x - right, y - below), turns) < drop, drop_into(beside, turns) < drop
            yield cliffs.face(materials.under(ahead), drop, turns, variant, ends, size)
            continue
        drops = drop_into(beside, turns), drop_into(ahead, turns + 1)
        if all(drops) and levels.at(*ahead) == levels.at(x, y) == levels.at(*beside):
            yield cliffs.corner(materials.under((ahead[0] + right, ahead[1] + below)), drops, turns, size)
