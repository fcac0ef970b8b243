"""What a cliff is made of, judged from the picture of the ground on top of it."""

from colorsys import rgb_to_hsv
from itertools import product
from typing import Literal, NamedTuple

import pygame

from skirmish.rules.geometry.grid import Square
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.art.paint import Rgb, rgb
from skirmish.ui.art.relief.levels import Levels

_BLOCK = 10  # squares along the side of a part of the picture that is sampled at once
_SAMPLE_PX = 4
_MOST_SAMPLED = 60  # squares of one plateau
_ROCK: Rgb = (172, 148, 118)
_STONE: Rgb = (168, 160, 150)


class Material(NamedTuple):
    kind: Literal["rock", "masonry", "timber"]
    colour: Rgb


def material_under(colours: list[Rgb]) -> Material:
    """Rock lies under greenery, timber under brown, and masonry under anything else."""
    if sum(0.15 < hue < 0.45 and depth > 0.25 for hue, depth in map(_hue, colours)) * 4 >= len(colours):
        return Material("rock", _ROCK)
    red, green, blue = (sorted(channel)[len(colours) // 2] for channel in zip(*colours, strict=True))
    hue, depth = _hue((red, green, blue))
    if 0.05 < hue < 0.105 and depth > 0.4:
        return Material("timber", (red, green, blue))
    return Material("masonry", rgb(pygame.Color(red, green, blue).lerp(_STONE, 0.6)))


def _hue(colour: Rgb) -> tuple[float, float]:
    """With its saturation."""
    return rgb_to_hsv(*colour)[:2]


class Materials:
    """A plateau, which is the joined squares of one level, is of one material all round."""

    def __init__(self, ground: GroundPicture, levels: Levels) -> None:
        self._ground, self._levels = ground, levels
        self._board = pygame.Rect(0, 0, len(ground.rows[0]), len(ground.rows))
        self._blocks: dict[Square, pygame.Surface] = {}
        self._known: dict[Square, Material] = {}

    def under(self, square: Square) -> Material:
        square = self._levels.on_board(*square)
        if square not in self._known:
            plateau = self._plateau(square)
            floor = [each for each in plateau if self._levels.terrain(*each) == "."] or plateau
            sampled = floor[:_MOST_SAMPLED]
            self._known |= dict.fromkeys(plateau, material_under([self._colour(*each) for each in sampled]))
        return self._known[square]

    def _plateau(self, start: Square) -> list[Square]:
        level, found, edge = self._levels.at(*start), {start}, [start]
        while edge:
            x, y = edge.pop()
            for near in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                if near not in found and self._board.collidepoint(near) and self._levels.at(*near) == level:
                    found.add((near[0], near[1]))
                    edge.append((near[0], near[1]))
        return sorted(found)

    def _colour(self, x: int, y: int) -> Rgb:
        corner = x - x % _BLOCK, y - y % _BLOCK
        if corner not in self._blocks:
            block = pygame.Rect(corner, (_BLOCK, _BLOCK)).clip(self._board)
            self._blocks[corner] = pygame.transform.smoothscale(
                self._ground.draw(_SAMPLE_PX, block), block.size
            )
        return rgb(self._blocks[corner].get_at((x % _BLOCK, y % _BLOCK)))
