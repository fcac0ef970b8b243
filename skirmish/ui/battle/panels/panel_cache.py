"""Keeps a frame short by repainting only one of the panels around the board in it."""

from collections.abc import Callable
from string import ascii_letters, digits
from typing import NamedTuple

import pygame

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.kit.focus import Widget, Writing

_USUAL_STYLES = (theme.NOTE, theme.STRONG, theme.STRONG.sized(15))


class _CachedPanel(NamedTuple):
    picture: pygame.Surface
    widgets: list[Widget]
    writings: list[Writing]
    place: pygame.Rect
    made_for: object


class PanelCache:
    """The panels take turns, so none is more than a few frames old.

    One is repainted at once while it is pointed at or has the focus, and when its `subject` changes.
    """

    def __init__(self) -> None:
        self._panels: dict[str, _CachedPanel] = {}  # the oldest first
        self._time = -1.0
        self._had_input = self._hurried = False

    def begin(self, ui: kit.Ui) -> None:
        # A frame in which no time has passed is a screenshot, or the backdrop of a dialog.
        if ui.focus_shown or ui.app.time == self._time:
            self._panels.clear()
        if ui.painting:
            self._hurried = self._had_input  # a frame with input repaints less
            if not self._hurried:
                self._panels.pop(next(iter(self._panels), ""), None)
            self._time = ui.app.time
            (width, height), area = ui.surface.size, ui.pixels(ui.area)
            ui.surface.fill(theme.INK, (area.right, 0, width, height))
            ui.surface.fill(theme.INK, (0, area.bottom, width, height))
        self._had_input = not ui.painting

    def draw(
        self,
        ui: kit.Ui,
        name: str,
        box: kit.Box,
        subject: object,
        paint: Callable[[], object],
        may_wait: bool = False,
    ) -> None:
        """Also paints the gap around the box. One that `may_wait` lets a frame with input go by first."""
        place, still = ui.pixels(box.inflate(2 * theme.GAP, 2 * theme.GAP)), self._panels.get(name)
        made_for = subject, ui.points_at(box)
        live = ui.event or ui.points_at(box)
        waits = may_wait and self._hurried
        if still and still.place == place and (waits or still.made_for == made_for) and not live:
            ui.surface.blit(still.picture, place)
            ui.widgets += still.widgets
            ui.writings += still.writings
            return
        widgets, writings = len(ui.widgets), len(ui.writings)
        ui.surface.fill(theme.INK, place.clip(ui.surface.get_clip()))
        event = ui.event
        paint()
        if ui.event is not event:  # it took the key
            self._panels.pop(name, None)
        if ui.painting:
            picture = ui.surface.subsurface(place.clip(ui.surface.get_rect())).copy()
            self._panels.pop(name, None)
            self._panels[name] = _CachedPanel(
                picture, ui.widgets[widgets:], ui.writings[writings:], place, made_for
            )


def draw_letters_ahead(scale: float) -> None:
    """A letter is slow only the first time, at each of its places within a pixel."""
    for style in _USUAL_STYLES:
        kit.text_image("".join(letter * 5 for letter in f'{ascii_letters}{digits}.,:%"'), style, scale)
