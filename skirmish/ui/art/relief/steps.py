"""Treads, which lead down into a square from its neighbours that are one level higher."""

from functools import lru_cache
from math import sin, tau
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from skirmish.rules.geometry.grid import Square
from skirmish.ui.art.paint import VIOLET_SHADOW, WARM_LIGHT, Rgb, lit
from skirmish.ui.art.relief.levels import SIDES, Levels
from skirmish.ui.art.relief.materials import Material

_UNITS = 120  # to a square
_MARGIN = 8
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_EARTH: Rgb = (128, 94, 62)

# Slabs are painted in coats. Each has a colour, an opacity, and how far it reaches all round and then south.
_Coat = tuple[Rgb, int, int, int]


class Stairway(NamedTuple):
    across: int  # which way the higher square lies
    down: int
    goes_on: bool  # to a lower square on the other side


def flights_into(levels: Levels, square: Square) -> tuple[Stairway, ...]:
    """A square between a higher and a lower one is all treads, so a staircase is unbroken."""
    x, y = square
    found = [
        Stairway(across, down, levels.is_step((x - across, y - down), square))
        for across, down in SIDES
        if levels.is_step(square, (x + across, y + down))
    ]
    for across, down in _CORNERS:
        corner, beside = (x + across, y + down), ((x + across, y), (x, y + down))
        if levels.is_step(square, corner) and all(levels.is_step(each, corner) for each in beside):
            goes_on = any(levels.is_step(low, square) for low in ((x - across, y), (x, y - down)))
            found.append(Stairway(across, down, goes_on))
    return tuple(found)


def top_of(levels: Levels, square: Square) -> Square:
    """Where the steps up from this square lead. A flight is built of what it leads to."""
    while flights := flights_into(levels, square):
        square = square[0] + flights[0].across, square[1] + flights[0].down
    return square


@lru_cache(maxsize=256)
def treads(flights: tuple[Stairway, ...], material: Material, size: int) -> Surface:
    """Premultiplied. Turf is cut into uneven terraces, and anything else has built steps."""
    if material.kind == "rock":
        picture = _wavy(_slabs(flights, [_TERRACE] * 3))
    else:
        picture = _slabs(flights, [_stair(material.colour, tread) for tread in range(4)])
    square = picture.subsurface(_MARGIN, _MARGIN, _UNITS, _UNITS)
    return pygame.transform.smoothscale(square.premul_alpha(), (size, size))


_TERRACE: list[_Coat] = [
    (VIOLET_SHADOW, 30, 29, 5),
    (VIOLET_SHADOW, 60, 22, 5),
    (VIOLET_SHADOW, 95, 17, 5),
    (lit(_EARTH, -0.55), 230, 12, 7),
    (_EARTH, 235, 9, 7),
    (WARM_LIGHT, 100, 3, 0),
    (WARM_LIGHT, 34, -1, 0),
    (WARM_LIGHT, 12, -8, 0),
]


def _stair(colour: Rgb, tread: int) -> list[_Coat]:
    top = lit(colour, 0.3 - 0.13 * tread)
    return [
        (lit(colour, -0.5), 150, 9, 7),
        (lit(colour, -0.8), 240, 6, 7),
        (lit(colour, -0.38), 240, 3, 7),
        (lit(top, 0.45), 240, 3, 0),
        (top, 235, -1, 0),
    ]


def _slabs(flights: tuple[Stairway, ...], coats: list[list[_Coat]]) -> Surface:
    """Each tread is laid over the one below it. A flight that does not go on has only one."""
    picture = Surface((_UNITS + 2 * _MARGIN,) * 2, pygame.SRCALPHA)
    for tread in range(len(coats), -1, -1):
        reach = tread * _UNITS // len(coats)
        for colour, opacity, wider, lower in coats[min(tread, len(coats) - 1)]:
            for across, down, goes_on in flights:
                if goes_on or tread <= 1:
                    slab = Rect(across * _UNITS + _MARGIN, down * _UNITS + _MARGIN, _UNITS, _UNITS)
                    slab.inflate_ip(2 * (reach + wider), 2 * (reach + wider))
                    slab.height += lower
                    picture.fill((*colour, opacity), slab.clip(picture.get_rect()))
    return picture


def _wavy(picture: Surface) -> Surface:
    """The waves repeat with each square, so that neighbours join."""
    for across, down in ((1, 0), (0, 1)):
        bent = Surface(picture.size, pygame.SRCALPHA)
        for at in range(picture.width):
            turn = tau * at / _UNITS
            shift = round(2.2 * sin(turn) + 1.3 * sin(3 * turn + 1) + 0.7 * sin(7 * turn))
            strip = Rect(at, 0, 1, picture.height) if down else Rect(0, at, picture.width, 1)
            bent.blit(picture, strip.move(across * shift, down * shift), strip)
        picture = bent
    return picture
