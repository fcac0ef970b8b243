"""Labels on the board, which keep clear of each other and of the miniatures."""

from typing import NamedTuple

import pygame

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.board.camera import Camera, Point

_STYLE = theme.STRONG.sized(15)
_HEIGHT = 26
_ICON = 21
_LONGEST = 420
_TAG_WEIGHT = 6  # covering another tag is this much worse than covering a miniature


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
        self.obstacles: list[pygame.Rect] = []  # in pixels

    def draw(self, room: pygame.Rect) -> None:
        """Within these pixels. The earlier a tag was wanted, the better its place."""
        ui, placed = self._ui, list[pygame.Rect]()
        for tag in self.wanted:
            if not self._camera.viewport.collidepoint(self._camera.centre_of(tag.point)):
                continue
            width = min(_LONGEST, kit.text_width(tag.words, _STYLE) + 18 + (_ICON if tag.icon else 0))
            place = self._place(tag, ui.px(width), ui.px(_HEIGHT), placed, room.inflate(-6, -6))
            if tag.shy and (
                _covered(place, self.obstacles + placed)
                or not room.collidepoint(self._camera.centre_of(tag.point))
            ):
                continue
            placed.append(place)
            box = kit.Box(round(place.x / ui.scale), round(place.y / ui.scale), width, _HEIGHT)
            ui.plate(box, theme.mix(tag.colour, theme.INK, 0.8), tag.colour, 7)
            line, ink = box.inset(9, 0), theme.mix(tag.colour, theme.WHITE, 0.55)
            if tag.icon:
                kit.icon(ui, line.cut_left(_ICON - 5, 5), tag.icon, ink, 17)
            kit.label(ui, line, tag.words, _STYLE.tinted(ink))

    def _place(
        self, tag: Tag, width: int, height: int, placed: list[pygame.Rect], room: pygame.Rect
    ) -> pygame.Rect:
        size, (x, y) = self._camera.square_px, self._camera.centre_of(tag.point)
        above = -max(1.3, tag.clearance) * size - height / 2
        below = max(0.62, tag.clearance) * size + height / 2
        beside = max(0.6, tag.clearance) * size + width / 2
        offsets = [(0.0, 0.0)] * (not tag.clearance) + [(0, above), (0, below), (beside, 0), (-beside, 0)]
        offsets += [(across, down) for down in (above, below) for across in (width / 2, -width / 2)]
        offsets += [
            (0, down)
            for rows in (1, 2)
            for down in (above - rows * (height + 2), below + rows * (height + 2))
        ]
        options: list[tuple[int, pygame.Rect]] = []
        for across, down in offsets:
            place = pygame.Rect(x + across - width / 2, y + down - height / 2, width, height).clamp(room)
            cost = _covered(place, self.obstacles) + _TAG_WEIGHT * _covered(place, placed)
            if not cost:
                return place
            options.append((cost + len(options) * width, place))
        return min(options, key=lambda option: option[0])[1]


def _covered(place: pygame.Rect, others: list[pygame.Rect]) -> int:
    overlaps = (place.clip(others[index]) for index in place.collidelistall(others))
    return sum(overlap.w * overlap.h for overlap in overlaps)
