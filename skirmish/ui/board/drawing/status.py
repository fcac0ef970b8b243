"""What is drawn about each standing figure: its hit points, badges, level and engagements."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.paint import css, rasterise
from skirmish.ui.board import colours
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import Canvas, medal, raised
from skirmish.ui.board.drawing.crowding import CROWDED
from skirmish.ui.board.drawing.tags import Tag
from skirmish.ui.board.portraits import pip_row
from skirmish.ui.board.standing import Sign, signs

_BAR = 0.43  # below the square's centre
_LOWEST_BADGE = 0.16
_BADGES_IN_A_CROWD, _MOST_BADGES = 3, 4
_BOND: theme.Colour = (236, 62, 56)
_BOND_LEVEL = 0.24  # it runs from base to base
_BOW = 0.72
_ROUND = list(product((-1, 0, 1), repeat=2))

_Badge = tuple[IconName, theme.Colour]


class Upright(NamedTuple):
    """A standing figure as it is drawn in this frame."""

    figure: Figure
    point: Point
    lift: float
    scale: float
    facing_left: bool


class Status:
    """The rules are asked again only when the table has changed."""

    def __init__(self) -> None:
        self.bonds: list[tuple[int, int]] = []  # each pair that is engaged
        self.melee: set[Square] = set()  # their squares, and those round them
        self._places: object = None
        self._levels: dict[int, int] = {}
        self._aiming: set[int] = set()
        self._signs: dict[int, tuple[Figure, object, list[Sign]]] = {}
        self._surroundings: dict[int, object] = {}

    def keep_up(self, table: Table) -> None:
        self._aiming = {turn.figure for turn in table.queue if turn.kind == "aimed-shot"}
        places = table.board, [(square, figure.id) for square, figure in table.occupant.items()]
        if places == self._places:
            return
        self._places, active = places, table.active()
        foes = {figure.id: table.engaged_with(figure) for figure in active}
        self._surroundings = {who: [(foe.id, foe.square) for foe in each] for who, each in foes.items()}
        self.bonds = [(who, foe.id) for who, each in foes.items() for foe in each if who < foe.id]
        engaged = [figure.square for figure in active if foes[figure.id]]
        self.melee = {(x + across, y + down) for x, y in engaged for across, down in _ROUND}
        levels = {figure.id: table.board.level(figure.square) for figure in active}
        lowest = min(levels.values(), default=0)
        self._levels = {
            who: level
            for who, level in levels.items()
            if level > min((levels[foe.id] for foe in foes[who]), default=lowest)
        }

    def level_of(self, figure: Figure) -> int | None:
        """Of one who stands above anybody else. A melee has no room for more than who is above a foe."""
        return self._levels.get(figure.id)

    def signs_of(self, table: Table, figure: Figure) -> list[Sign]:
        known = self._signs.get(figure.id)
        moment = figure.id in self._aiming, self._surroundings.get(figure.id)
        if known is None or known[1] != moment or known[0] != figure:
            found = [sign for sign in signs(table, figure) if sign.badged]
            found += [
                Sign("target", colours.side_tint(goal.side), "Hunted", "")
                for goal in table.scenario.goals
                if (goal.kind, goal.figure) == ("fell", figure.id)
            ]
            known = self._signs[figure.id] = figure.copy(), moment, found
        return known[2]

    def tag_of(self, table: Table, figure: Figure) -> Tag | None:
        """Its badges in words."""
        names = [sign.name for sign in self.signs_of(table, figure)]
        if (level := self.level_of(figure)) is not None:
            names.append(f"Level {level}")
        return Tag(figure.square, " · ".join(names), colours.PLAIN, clearance=0.5) if names else None

    def draw_bonds(self, canvas: Canvas, still: dict[int, Figure], singled_out: Collection[int]) -> None:
        """Between those who are engaged, and are not on the move."""
        for one, other in self.bonds:
            if one in still and other in still:
                (x, y), (far_x, far_y) = sorted((still[one].square, still[other].square))
                bright = one in singled_out or other in singled_out
                canvas.stamp(
                    _bond(canvas.size, far_x - x, far_y - y, bright),
                    ((x + far_x) / 2, (y + far_y) / 2 + _BOND_LEVEL),
                )

    def draw(self, canvas: Canvas, table: Table, standing: Sequence[Upright]) -> None:
        for shown in standing:
            self._draw_badges(canvas, table, shown)
        width, height = canvas.sized(0.8), canvas.sized(0.15, 6)
        for figure, point, *_ in standing:
            canvas.tags.bars.append(canvas.stamp(pip_row(figure, width, height), raised(point, _BAR)))

    def _draw_badges(self, canvas: Canvas, table: Table, shown: Upright) -> None:
        """They go at its back, where they hide neither its face nor its weapon; or at its feet if it lies."""
        figure, (x, y), _, scale, facing_left = shown
        size, crowded = canvas.sized(0.34, 15), scale <= CROWDED
        back = (1 if facing_left != figure.prone else -1) * (0.33 if crowded else 0.44)
        in_a_file = crowded and figure.square not in self.melee  # where the marks would hide the figures
        if (level := self.level_of(figure)) is not None and not (shown.lift or in_a_file):
            canvas.stamp(_level_mark(level, canvas.sized(0.36, 17)), (x - back, y + _LOWEST_BADGE - 0.03))
        if not (found := self.signs_of(table, figure)):
            return
        badges: list[_Badge] = list(dict.fromkeys((sign.icon, sign.colour) for sign in found))
        room = _BADGES_IN_A_CROWD if crowded else _MOST_BADGES
        if len(badges) > room:
            badges[room - 1 :] = [("plus", theme.CREAM)]
        pitch = size / canvas.size * 0.92
        if crowded and len(badges) == room:
            pitch = min(pitch, 0.3)
        for row, (name, colour) in enumerate(badges):
            canvas.stamp(medal(name, size, colour), (x + back, y + _LOWEST_BADGE - row * pitch))


@lru_cache(maxsize=32)
def _bond(size: int, across: int, down: int, bright: bool) -> Surface:
    """One from north to south bows out both ways, round the head that would hide it."""
    x, y = 50 * across, 50 * down
    bows = (0,) if across else (-100 * _BOW, 100 * _BOW)
    path = "".join(f"M{-x} {-y}Q{bow} 0 {x} {y}" for bow in bows)
    width = 13 if across else 8
    strokes = [(theme.INK, width + 7), (_BOND, width), *[(theme.WHITE, width * 0.36)] * bright]
    shapes = "".join(
        f'<path d="{path}" fill="none" stroke="{css(ink)}" stroke-width="{breadth}"/>'
        for ink, breadth in strokes
    )
    return rasterise(shapes, (-60, -60, 120, 120), size / 100)


@lru_cache(maxsize=32)
def _level_mark(level: int, size: int) -> Surface:
    """The number on a plate that points up."""
    paint = f'fill="{css(theme.INK)}" stroke="{css(theme.CREAM)}" stroke-width="7" stroke-linejoin="round"'
    mark = rasterise(f'<path d="M0 -52L36 -22V48H-36V-22Z" {paint}/>', (-42, -58, 84, 112), size / 100)
    digit = kit.text_image(str(level), theme.Style("bold", round(size * 0.76), theme.WHITE), 1)
    digit = digit.subsurface(digit.get_bounding_rect())
    mark.blit(digit, digit.get_rect(center=pygame.Vector2(mark.width / 2, mark.height * 0.6)))
    return mark
