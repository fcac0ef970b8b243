"""Labels on the board, which keep clear of each other and of the miniatures."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.board.camera import Camera, Point

_STYLE = theme.STRONG.sized(15)
_HEIGHT = 26
_ICON = 21
_LONGEST = 420
_BAR_WEIGHT, _TAG_WEIGHT = 30, 60  # covering these is so much worse than covering a miniature
_FURTHEST_ROW = 4
_NEAR = 1.4  # squares; a tag that is further from its point has a line to it


class Tag(NamedTuple):
    point: Point
    words: str
    colour: theme.Colour
    icon: IconName | None = None
    clearance: float = 0  # squares about the point that it had better not cover
    shy: bool = False  # left out if it would cover anything


class Tags:
    def __init__(self, ui: kit.Ui, camera: Camera) -> None:
        self._ui, self._camera = ui, camera
        self.wanted: list[Tag] = []
        # In pixels:
        self.obstacles: list[pygame.Rect] = []  # miniatures and signs
        self.bars: list[pygame.Rect] = []  # of hit points
        self.pointers: list[pygame.Rect] = []  # to whose turn it is
        self.written: list[pygame.Rect] = []  # banners and tags, as they are drawn
        self.floating: list[pygame.Rect] = []  # words

    def draw(self, room: pygame.Rect, *, shy: bool) -> None:
        """The shy ones or the others, within these pixels. The earlier wanted get the better places."""
        ui, placed = self._ui, self.written
        plates: list[tuple[Tag, kit.Box]] = []
        for tag in self.wanted:
            within = room if shy else self._camera.viewport
            if tag.shy != shy or not within.collidepoint(self._camera.centre_of(tag.point)):
                continue
            width = min(_LONGEST, kit.text_width(tag.words, _STYLE) + 18 + (_ICON if tag.icon else 0))
            place = self._place(tag, ui.px(width), ui.px(_HEIGHT), room.inflate(-6, -6))
            if shy and _covered(place, self.obstacles + placed):
                continue
            placed.append(place)
            if place.collidelist(self.floating) >= 0:
                continue  # it waits for them to pass, since it would distract by moving
            self._lead(tag, place)
            plates.append(
                (tag, kit.Box(round(place.x / ui.scale), round(place.y / ui.scale), width, _HEIGHT))
            )
        for tag, box in plates:
            ui.plate(box, theme.mix(tag.colour, theme.INK, 0.8), tag.colour, 7)
            line, ink = box.inset(9, 0), theme.mix(tag.colour, theme.WHITE, 0.55)
            if tag.icon:
                kit.icon(ui, line.cut_left(_ICON - 5, 5), tag.icon, ink, 17)
            kit.label(ui, line, tag.words, _STYLE.tinted(ink))

    def _lead(self, tag: Tag, place: pygame.Rect) -> None:
        size, point = self._camera.square_px, Vector2(self._camera.centre_of(tag.point))
        start = Vector2(pygame.Rect(point, (1, 1)).clamp(place).topleft)
        if start.distance_to(point) > max(_NEAR, tag.clearance + 0.2) * size:
            surface, end, width = self._ui.surface, point.move_towards(start, 0.3 * size), self._ui.px(2)
            for ink, rim in ((theme.INK, 2), (tag.colour, 0)):
                pygame.draw.aaline(surface, ink, start, end, width + rim)
                pygame.draw.aacircle(surface, ink, end, width + 1 + rim / 2)

    def _place(self, tag: Tag, width: int, height: int, room: pygame.Rect) -> pygame.Rect:
        size, (x, y) = self._camera.square_px, self._camera.centre_of(tag.point)
        above = -max(1.3, tag.clearance) * size - height / 2
        below = max(0.62, tag.clearance) * size + height / 2
        beside = max(0.6, tag.clearance) * size + width / 2
        offsets = [(0.0, 0.0)] * (not tag.clearance) + [(0, above), (0, below), (beside, 0), (-beside, 0)]
        offsets += [(across, down) for down in (above, below) for across in (width / 2, -width / 2)]
        for rows in range(1, 1 + (2 if tag.shy else _FURTHEST_ROW)):
            offsets += [(0, above - rows * (height + 2)), (0, below + rows * (height + 2))]
            offsets += [] if tag.shy else [(beside + rows * size, 0), (-beside - rows * size, 0)]
        options: list[tuple[int, pygame.Rect]] = []
        for across, down in offsets:
            place = pygame.Rect(x + across - width / 2, y + down - height / 2, width, height).clamp(room)
            cost = _covered(place, self.obstacles) + _TAG_WEIGHT * _covered(place, self.written)
            cost += _BAR_WEIGHT * _covered(place, self.bars)
            if not cost:
                return place
            options.append((cost + len(options) * width, place))
        return min(options, key=lambda option: option[0])[1]


def _covered(place: pygame.Rect, others: list[pygame.Rect]) -> int:
    overlaps = (place.clip(others[index]) for index in place.collidelistall(others))
    return sum(overlap.w * overlap.h for overlap in overlaps)
