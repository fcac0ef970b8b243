"""Drawing a panel from a picture of itself, while nothing about it changes."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from skirmish.ui import kit
from skirmish.ui.kit.focus import Widget, Writing


@dataclass
class _Kept:
    state: object = None
    picture: pygame.Surface | None = None
    widgets: list[Widget] = field(default_factory=list)
    writings: list[Writing] = field(default_factory=list)


def draw_kept(ui: kit.Ui, box: kit.Box, name: str, contents: object, draw: Callable[[], object]) -> None:
    """`contents` must equal its last value only if `draw` would draw the same. Any input draws afresh."""
    kept, place = ui.remember(f"kept {name}", _Kept), ui.pixels(box)
    if ui.focus_shown or ui.gripped or ui.points_at(box) or not ui.clip.contains(box):
        kept.state = None
    state = contents, place, ui.scale
    if state != kept.state or not ui.painting:
        # The picture waits for the next frame, by when scrolling areas have learnt their length.
        kept.state, kept.picture = state if ui.painting else None, None
        draw()
    elif kept.picture:
        ui.surface.blit(kept.picture, place)
        ui.widgets += kept.widgets
        ui.writings += kept.writings
    else:
        widgets, writings = len(ui.widgets), len(ui.writings)
        draw()
        kept.widgets, kept.writings = ui.widgets[widgets:], ui.writings[writings:]
        kept.picture = ui.surface.subsurface(place.clip(ui.surface.get_rect())).copy()
