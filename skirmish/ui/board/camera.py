"""Which part of the board is in view, and how large."""

from collections.abc import Sequence
from math import floor

import pygame
from pygame import Vector2

from skirmish.rules.geometry.grid import Square

Point = tuple[float, float]  # in squares; a whole number is a square's centre

_HEADROOM = 1.15  # squares above the board, for a man in its top row and the pointer over him
_MARGIN = 0.12
_ELBOW_ROOM = 2
_ZOOM_STEP = 1.2
# The side of a square, in logical units.
_LEAST_READABLE = 26
_COMFORTABLE = 50
_LARGEST = 120
_GLIDE = 9  # the share of the way left that a second would cover at the starting speed


class Camera:
    """`sights` are the squares that matter as the battle opens, the first most of all.

    `headroom` is the further squares to leave above the board, for miniatures taller than a man.
    """

    def __init__(self, columns: int, rows: int, sights: Sequence[Square], headroom: float = 0) -> None:
        self.columns, self.rows, self._headroom = columns, rows, _HEADROOM + headroom
        self.viewport = pygame.Rect()
        self.square_px = 1
        self.origin = (0, 0)  # the pixel at the board's top left corner
        self._scale = 1.0
        self._focus = Vector2(sights[0])
        self._sights = pygame.Rect(sights[0], (1, 1)).unionall([(*square, 1, 1) for square in sights])
        self._bound_for: Vector2 | None = None
        self._fitted = True

    def frame(self, viewport: pygame.Rect, scale: float) -> None:
        """Take this part of the window."""
        if (viewport, scale) == (self.viewport, self._scale):
            return
        first, growth = not self.viewport, scale / self._scale
        self.viewport, self._scale = viewport, scale
        self._set_size(0 if self._fitted else self.square_px * growth)
        if first:
            self._open()
        self._settle()

    def _open(self) -> None:
        """A board that is small when whole starts closer: on all the sights, or else on the first."""
        scene = self._sights.inflate(2 * _ELBOW_ROOM, 2 * _ELBOW_ROOM)
        framed = min(self.viewport.w / scene.w, self.viewport.h / scene.h, _COMFORTABLE * self._scale)
        if max(framed, self.square_px) < _LEAST_READABLE * self._scale:
            self._set_size(_COMFORTABLE * self._scale)
        elif framed > self.square_px * _ZOOM_STEP:
            self._set_size(framed)
            self._focus = Vector2(scene.x + (scene.w - 1) / 2, scene.y + (scene.h - 1) / 2)

    def fit(self) -> None:
        self._set_size(0)
        self._settle()

    def zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        """Zoom in, or out if negative, keeping still what is at that pixel or else in the middle."""
        offset = Vector2(about or self.viewport.center) - self.viewport.center
        held, wanted = self._focus + offset / self.square_px, self.square_px * _ZOOM_STEP**steps
        self._set_size(max(wanted, self.square_px + 1) if steps > 0 else min(wanted, self.square_px + steps))
        self.centre_on(held - offset / self.square_px)

    def pan(self, across: float, down: float) -> None:
        """Drag the ground by so many pixels."""
        self.centre_on(self._focus - Vector2(across, down) / self.square_px)

    def centre_on(self, point: Point | Vector2) -> None:
        self._focus, self._bound_for = Vector2(point), None
        self._settle()

    def show(self, square: Square) -> None:
        """Glide to the square, unless it is well in view already."""
        if not self.viewport:
            self._focus = Vector2(square)
            return
        reach = Vector2(self.viewport.size) / self.square_px / 2 - (1.2, 1.6)
        away = Vector2(square) - (self._focus if self._bound_for is None else self._bound_for)
        if abs(away.x) > reach.x or not self._headroom - _HEADROOM - reach.y <= away.y <= reach.y:
            self._bound_for = self._clamped(Vector2(square))

    def glide(self, seconds: float) -> None:
        if self._bound_for is None:
            return
        self._focus = self._focus.lerp(self._bound_for, min(1, _GLIDE * seconds))
        if self._focus.distance_to(self._bound_for) * self.square_px < 1:
            self._bound_for = None
        self._settle()

    def centre_of(self, point: Point) -> tuple[int, int]:
        size, (left, top) = self.square_px, self.origin
        return left + floor((point[0] + 0.5) * size), top + floor((point[1] + 0.5) * size)

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        if not (self.viewport.collidepoint(pixel) and self.board_px.collidepoint(pixel)):
            return None
        return (pixel[0] - self.origin[0]) // self.square_px, (pixel[1] - self.origin[1]) // self.square_px

    @property
    def board_px(self) -> pygame.Rect:
        return pygame.Rect(self.origin, (self.columns * self.square_px, self.rows * self.square_px))

    @property
    def squares_in_view(self) -> pygame.Rect:
        left, top = (
            (edge - at) // self.square_px for edge, at in zip(self.viewport.topleft, self.origin, strict=True)
        )
        return pygame.Rect(
            left, top, self.viewport.w // self.square_px + 2, self.viewport.h // self.square_px + 2
        )

    def _fitting_px(self) -> int:
        across = self.viewport.w / (self.columns + 2 * _MARGIN)
        down = self.viewport.h / (self.rows + self._headroom + _MARGIN)
        return max(1, floor(min(across, down, _LARGEST * self._scale)))

    def _set_size(self, square_px: float) -> None:
        least = self._fitting_px()
        self.square_px = max(least, round(min(square_px, _LARGEST * self._scale)))
        self._fitted, self._bound_for = self.square_px == least, None

    def _clamped(self, focus: Vector2) -> Vector2:
        half = Vector2(self.viewport.size) / self.square_px / 2
        low = Vector2(-0.5 - _MARGIN, -0.5 - self._headroom) + half
        high = Vector2(self.columns - 0.5 + _MARGIN, self.rows - 0.5 + _MARGIN) - half
        x, y = (
            (least + most) / 2 if least > most else min(max(at, least), most)
            for at, least, most in zip(focus, low, high, strict=True)
        )
        return Vector2(x, y)

    def _settle(self) -> None:
        if self.viewport:
            self._focus = self._clamped(self._focus)
            corner = Vector2(self.viewport.center) - (self._focus + Vector2(0.5, 0.5)) * self.square_px
            self.origin = round(corner.x), round(corner.y)
