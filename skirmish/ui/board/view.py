"""The board as a screen uses it."""

from collections.abc import Sequence
from math import inf

import pygame

from skirmish.rules.events import Event
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.ui import kit
from skirmish.ui.board import colours
from skirmish.ui.board.animation.motion import Motion
from skirmish.ui.board.animation.playback import Playback
from skirmish.ui.board.camera import Camera
from skirmish.ui.board.drawing.canvas import Canvas
from skirmish.ui.board.drawing.markings import Markings
from skirmish.ui.board.drawing.miniatures import Miniatures, headroom
from skirmish.ui.board.drawing.terrain import Terrain
from skirmish.ui.board.drawing.trait_zones import TraitZones
from skirmish.ui.board.overlay import Overlay
from skirmish.words.entry import Entry
from skirmish.words.log import Narrator

_ALLOWANCE = 0.002  # seconds that a frame may spend on first draws
_BLUER = 35  # than it is red: water


def _sights(scenario: Scenario) -> list[Square]:
    zones = (square for goal in scenario.goals if goal.zone for square in scenario.zones[goal.zone])
    return [*(each.square for each in scenario.figures), *(task.square for task in scenario.tasks), *zones]


_SECONDS_A_ZOOM = 0.07  # a trackpad sends a wheel event in every frame


class BoardView:
    """Shows a table folded from events, and so may lag the battle. It never runs a rule that changes it."""

    def __init__(self, app: kit.Host, opening: Table, events: Sequence[Event] = ()) -> None:
        self._app = app
        self._box = kit.Box(0, 0, 0, 0)
        self._opening: Table | None = None
        self._painted_at: float | None = None
        self.pointed: Square | None = None
        self.reset(opening, events)

    @property
    def table(self) -> Table:
        return self._narrator.table

    @property
    def log(self) -> list[Entry]:
        return self._narrator.entries

    @property
    def shown(self) -> int:
        """How many of the events have reached the table."""
        return self._playback.shown

    @property
    def busy(self) -> bool:
        return self._playback.busy

    @property
    def alarmed(self) -> bool:
        """Whether the banner of a reaction is up."""
        return self._motion.shows("alarm")

    @property
    def shows_dice(self) -> bool:
        return self._motion.shows("attack-dice") or self._motion.shows("defence-dice")

    def clear_banners(self) -> None:
        """Make way for other words over the board."""
        self._motion.clear("banner")
        self._motion.clear("alarm")

    def reset(self, opening: Table, events: Sequence[Event]) -> None:
        """Show at once the table after these events."""
        if opening is not self._opening:
            self._set_out(opening)
        self._playback.follow(events)
        self._playback.catch_up()
        self._playback.still()

    def follow(self, events: Sequence[Event]) -> None:
        """Take all of the battle's events so far. New ones are acted out; any taken back are undone."""
        self._playback.follow(events)
        if not self._app.settings.pace:
            self._playback.catch_up(alarms=True)

    def catch_up(self) -> None:
        self._playback.catch_up()

    def update(self, seconds: float) -> None:
        pace = self._app.settings.pace
        if not pace:
            self._playback.catch_up(alarms=True)
        self._playback.advance(seconds / (pace or 1))
        self.camera.glide(seconds if pace else inf)

    _next_zoom = 0.0

    def handle(self, ui: kit.Ui, box: kit.Box) -> kit.Touch:
        """Take this box for the board. Dragging pans it and the wheel zooms."""
        self._box, camera = box.copy(), self.camera
        camera.frame(ui.pixels(box), ui.scale)
        touch = kit.region(ui, box, "Board")
        if touch.drag != (0, 0):
            camera.pan(*touch.drag)
        if touch.hovered and (clicks := ui.wheel(box)) and ui.app.time >= self._next_zoom:
            self._next_zoom = ui.app.time + _SECONDS_A_ZOOM
            camera.zoom(1 if clicks > 0 else -1, ui.pointer_px)
        self.pointed = self._square_under(ui.pointer_px) if touch.hovered else None
        return touch

    def draw(self, ui: kit.Ui, overlay: Overlay | None = None) -> None:
        if not (ui.painting and self._box):
            return
        overlay, table, motion = overlay or Overlay(), self.table, self._motion
        # The first frame is drawn in full, and so is a screenshot, in which no time has passed.
        lavish = self._painted_at in (None, self._app.time)
        if self._painted_at is None:
            self._miniatures.prepare(table, self.camera.square_px)
        self._painted_at = self._app.time
        with ui.canvas(self._box):
            canvas = Canvas(ui, self.camera, inf if lavish else _ALLOWANCE)
            canvas.room = ui.pixels(overlay.clear_part or self._box)
            self._miniatures.arrange(table, overlay.ghosts, at_once=lavish)
            self._terrain.draw(canvas, table.board)
            self._markings.draw_on_ground(canvas, table)
            self._trait_zones.draw(canvas)
            self._miniatures.draw_fallen(canvas, table)
            for mark in overlay.on_ground:
                mark(canvas)
            motion.draw(canvas, "ground")
            pointed = table.occupant.get(self.pointed) if self.pointed else None
            self._miniatures.draw_standing(canvas, table, overlay.highlighted)
            for figure, square in overlay.ghosts:
                self._miniatures.draw_ghost(canvas, table, table.figures[figure], square)
            self._markings.draw_in_air(canvas, table)
            for mark in overlay.in_air:
                mark(canvas)
            motion.draw(canvas, "air")
            self._miniatures.draw_status(canvas, table)
            # Each kind of writing keeps clear of what was written before it.
            motion.draw(canvas, "banner", "alarm", "attack-dice", "defence-dice")
            unasked = pointed and not self.busy and all(tag.shy for tag in overlay.tags)
            if pointed and unasked and (badges := self._miniatures.status.tag_of(table, pointed)):
                canvas.tags.wanted.insert(0, badges)
            canvas.tags.wanted[:0] = overlay.tags
            canvas.tags.draw(canvas.room, shy=False)
            motion.draw(canvas, "words")
            canvas.tags.draw(canvas.room, shy=True)
            if self.pointed and overlay.tells_of_zones and not pointed:
                self._trait_zones.explain(canvas, self.pointed)
            if trouble := self._terrain.ground.trouble:
                tag = kit.tag(ui, self._box.bottomleft, "No map art", colours.WARNING)
                kit.tooltip(ui, tag, f"{trouble}\nThe stock terrain stands in for the map's art.")

    def _set_out(self, opening: Table) -> None:
        board, self._opening = opening.board, opening
        self.camera = Camera(
            board.width, board.height, _sights(opening.scenario) or [(0, 0)], headroom(opening)
        )
        self._narrator, self._motion = Narrator(opening), Motion()
        self._playback = Playback(self._narrator, self._motion, self.camera, self._app.play, self._is_water)
        self._terrain, self._markings = Terrain(opening.scenario), Markings(opening.scenario)
        self._trait_zones = TraitZones(opening.scenario)
        self._miniatures = Miniatures(self._motion)
        self._painted_at = None

    def _is_water(self, gap: Square) -> bool:
        """The rules know only gaps, so it goes by whether the map paints this one blue."""
        picture = self._terrain.ground.draw(self.camera.square_px, pygame.Rect(gap, (1, 1)))
        middle = picture.get_rect().scale_by(0.4)  # its rim may be a bank
        red, _, blue, _ = pygame.transform.average_color(picture, middle)
        return blue > red + _BLUER

    def _square_under(self, pixel: tuple[int, int]) -> Square | None:
        """A miniature counts as its own square, except over the middle of another that can be stood on."""
        square, camera = self.camera.square_at(pixel), self.camera
        if square in self.table.board.enterable and square is not None:
            off_centre = max(
                abs(at - centre) for at, centre in zip(pixel, camera.centre_of(square), strict=True)
            )
            if off_centre <= camera.square_px * 0.2:
                return square
        return self._miniatures.square_under(pixel) or square
