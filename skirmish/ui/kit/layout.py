"""Laying out by cutting rectangles, and the one scale from logical units to pixels."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import pygame

from skirmish.ui.art.theme import GAP

SMALLEST = (1280, 720)  # the logical area never falls below this, so every screen is designed for it


def _room_for(window: tuple[int, int]) -> float:
    """The greatest scale at which the smallest logical area still fits."""
    return min(window[0] / SMALLEST[0], window[1] / SMALLEST[1])


def scale_for(window: tuple[int, int], percent: int | str) -> float:
    """Pixels to a logical unit. "auto" aims at an area of 1600×900; 100% grows only past 2560×1440."""
    room = _room_for(window)
    if isinstance(percent, int):
        return min(room, max(1, room / 2) * percent / 100)
    return min(room, max(1, room * 0.8))


def largest_percent(window: tuple[int, int]) -> int:
    """The UI scale past which this window has no more room."""
    return round(100 * _room_for(window) / scale_for(window, 100))


class Box(pygame.Rect):
    """A rectangle in logical units. Each `cut_` takes a strip off this box and returns the strip."""

    def cut_top(self, height: int, gap: int = 0) -> "Box":
        strip = Box(self.x, self.y, self.w, height)
        self.update(self.x, self.y + height + gap, self.w, max(0, self.h - height - gap))
        return strip

    def cut_bottom(self, height: int, gap: int = 0) -> "Box":
        strip = Box(self.x, self.bottom - height, self.w, height)
        self.h = max(0, self.h - height - gap)
        return strip

    def cut_left(self, width: int, gap: int = 0) -> "Box":
        strip = Box(self.x, self.y, width, self.h)
        self.update(self.x + width + gap, self.y, max(0, self.w - width - gap), self.h)
        return strip

    def cut_right(self, width: int, gap: int = 0) -> "Box":
        strip = Box(self.right - width, self.y, width, self.h)
        self.w = max(0, self.w - width - gap)
        return strip

    def inset(self, across: int, down: int | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, max(0, self.w - 2 * across), max(0, self.h - 2 * down))

    def centred(self, width: int, height: int) -> "Box":
        """A box in the middle of this one, and no larger."""
        width, height = min(width, self.w), min(height, self.h)
        return Box(self.x + (self.w - width) // 2, self.y + (self.h - height) // 2, width, height)

    def columns(self, shares: int | Sequence[float], gap: int = GAP) -> list["Box"]:
        """So many equal columns, or one for each share of the width."""
        return [Box(self.x + at, self.y, size, self.h) for at, size in _spans(self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: int = GAP) -> list["Box"]:
        return [Box(self.x, self.y + at, self.w, size) for at, size in _spans(self.h, shares, gap)]


def _spans(length: int, shares: int | Sequence[float], gap: int) -> list[tuple[int, int]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    edges = [round(edge) for edge in accumulate((weight * unit + gap for weight in weights), initial=0.0)]
    return [(start, max(0, end - start - gap)) for start, end in pairwise(edges)]
