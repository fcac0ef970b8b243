"""Words that float from a figure, clear of all other writing and of hit points."""

from functools import lru_cache

import pygame
from pygame import Surface

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.paint import rimmed
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import Canvas

_RISE = 16
_NUDGE = 6  # between the heights that are tried
# In nudges down and in half widths across, the nearest first. Upwards counts as nearer than downwards.
_PLACES = sorted(
    ((across, down) for across in (0, 1, -1, 2, -2) for down in range(-24, 17)),
    key=lambda place: abs(place[0]) * 5 + max(-place[1], 1.6 * place[1]),
)


@lru_cache(maxsize=64)
def _lettering(words: str, size: int, colour: theme.Colour, scale: float) -> Surface:
    text, rim = kit.text_image(words, theme.Style("bold", size, colour), scale), max(1, round(2.5 * scale))
    text = text.subsurface(text.get_bounding_rect())
    padded = Surface((text.width + 2 * rim, text.height + 2 * rim), pygame.SRCALPHA)
    padded.blit(text, (rim, rim))
    return rimmed(padded, rim)


class FloatingWords:
    """They keep the place that they first find, for as long as it stays clear."""

    def __init__(self, point: Point, words: str, colour: theme.Colour, size: int) -> None:
        self.words = words
        self._point, self._colour, self._size = point, colour, size
        self._lane: pygame.Rect | None = None  # that they rise through, in pixels from their point

    def __call__(self, canvas: Canvas, progress: float) -> None:
        if not canvas.in_view.collidepoint(self._point):
            return
        image = _lettering(self.words, self._size, self._colour, canvas.ui.scale)
        x, y = canvas.at(self._point)
        lane = self._lane.move(x, y) if self._lane else None
        writing = canvas.tags.written + canvas.tags.floating
        if lane is None or lane.w != image.width or lane.collidelist(writing) >= 0:
            lane = _free_lane(canvas, image.get_rect(center=(x, y)), writing)
        if lane is None:
            return  # the log says it too
        self._lane = lane.move(-x, -y)
        canvas.tags.floating.append(lane)
        image.set_alpha(round(255 * min(1, 4 * (1 - progress))))
        canvas.surface.blit(image, (lane.x, lane.y + (lane.h - image.height) * (1 - progress) ** 2))


def _free_lane(canvas: Canvas, wanted: pygame.Rect, writing: list[pygame.Rect]) -> pygame.Rect | None:
    """The nearest free place, with room to rise if there is any."""
    room, nudge, rise = canvas.room, canvas.ui.px(_NUDGE), canvas.ui.px(_RISE)
    for taken in (writing + canvas.tags.bars + canvas.tags.pointers, writing):
        for across, down in _PLACES:
            place = wanted.move(across * (wanted.w + nudge) // 2, down * nudge).clamp(room)
            if place.collidelist(taken) < 0:
                lane = place.union(place.move(0, -rise))
                return lane if lane.collidelist(taken) < 0 and room.contains(lane) else place
    return None
