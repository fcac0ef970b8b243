"""The custom battle's map, on which any figure can be picked up and put down elsewhere."""

import pygame

from skirmish.builder.draft import Draft
from skirmish.builder.draft_scenario import DraftScenario
from skirmish.rules.geometry.grid import Square
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import opening_look
from skirmish.ui.art.figures.miniature import miniature
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.kit.inputs import ARROWS
from skirmish.ui.panels.map_preview import MapPreview, outline

_KEYS = (*ARROWS, "enter", "space", "pageup", "pagedown")


class Deployment:
    def __init__(self) -> None:
        self.preview = MapPreview()
        self._parade: DraftScenario | None = None
        self._held: int | None = None
        self._cursor: Square | None = None
        self._down = self._dragged = False

    def hint(self, ui: kit.Ui) -> str:
        by_keys = ui.focus == "Battlefield" and ui.focus_shown
        if self._parade and self._held is not None:
            name = self._parade.scenario.figures[self._held].profile.name
            return f"{'Arrows and Enter put down' if by_keys else 'Click a square for'} {name}."
        if by_keys:
            return "Arrows move, PgUp and PgDn go from figure to figure, Enter picks one up."
        return "Drag any figure, or click it and then a square. M does it by keys."

    def draw(self, ui: kit.Ui, box: kit.Box, set_out: DraftScenario, side: int) -> Draft:
        """Returns the draft, with any move made."""
        if set_out is not self._parade:
            self._parade, self._held = set_out, None
        if self._cursor is None or self._cursor not in set_out.scenario.board:
            self._cursor = next((each.square for each in set_out.scenario.figures), (0, 0))
        if ui.pressed("m"):
            ui.focus_on("Battlefield")
        touch = ui.control(box, "Battlefield", "board", _KEYS)
        self.preview.draw(ui, box, set_out.scenario)
        pointed = self.preview.square_at(ui.pointer_px) if touch.hovered else None
        if pointed and self._held is None and set_out.figure_at(pointed) is None:
            feet = pointed[0], pointed[1] + 1  # a miniature's head is in the square above its own
            pointed = pointed if set_out.figure_at(feet) is None else feet
        if touch.right_clicked or (self._held is not None and ui.pressed("escape")):
            self._held = None
        square = self._keyed(touch.key, set_out, self._cursor) or self._moused(touch, pointed)
        if ui.painting:
            self._draw_marks(ui, set_out, side, self._cursor if touch.focused and ui.focus_shown else pointed)
        return self._act(ui, set_out, square) if square else set_out.draft

    def _keyed(self, key: str, set_out: DraftScenario, cursor: Square) -> Square | None:
        """The square to act on, if any."""
        figures = set_out.scenario.figures
        if key in ARROWS:
            step = cursor[0] + ARROWS[key][0], cursor[1] + ARROWS[key][1]
            self._cursor = step if step in set_out.scenario.board else cursor
        elif key.startswith("page") and figures:
            here = set_out.figure_at(cursor)
            index = 0 if here is None else here + (1 if key == "pagedown" else -1)
            self._cursor = figures[index % len(figures)].square
        return cursor if key in ("enter", "space") else None

    def _moused(self, touch: kit.Touch, pointed: Square | None) -> Square | None:
        if touch.pressed:
            self._down, self._dragged = True, False
            return pointed
        self._dragged |= touch.drag != (0, 0)
        dropped = self._down and self._dragged and not touch.held and self._held is not None
        self._down = touch.held
        return pointed if dropped else None

    def _act(self, ui: kit.Ui, set_out: DraftScenario, square: Square) -> Draft:
        held, there = self._held, set_out.figure_at(square)
        if held is None or held == there:
            self._held = None if held == there else there
        elif refusal := set_out.refusal(held, square):
            ui.app.toast(refusal)
        else:
            ui.app.play("step")
            self._held = None
            return set_out.moved(held, square)
        return set_out.draft

    def _draw_marks(self, ui: kit.Ui, set_out: DraftScenario, side: int, pointed: Square | None) -> None:
        size, board = self.preview.square_px, self.preview.pixels
        picture = ui.surface.subsurface(board.clip(ui.surface.get_rect()))

        def ring(square: Square, colour: theme.Colour) -> pygame.Rect:
            place = pygame.Rect(square[0] * size, square[1] * size, size, size)
            pygame.draw.rect(picture, colour, place.inflate(4, 4), ui.px(2), border_radius=size // 6)
            return place

        zone = set_out.draft.ground.zones.get(set_out.draft.sides[side].zone, ())
        outline(picture, set(zone), SIDE_COLOURS[side], size)
        if self._held is not None:
            figure = set_out.scenario.figures[self._held]
            ring(figure.square, theme.GOLD)
            if pointed:
                place = ring(pointed, theme.ATTACK if set_out.refusal(self._held, pointed) else theme.CREAM)
                sprite = miniature(opening_look(figure.profile, figure.side), max(size, ui.px(16)))
                ghost = sprite.surface.copy()
                ghost.set_alpha(170)
                picture.blit(ghost, sprite.topleft(place.center))
        elif pointed:
            ring(pointed, theme.CREAM)
