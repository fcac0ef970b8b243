"""A scenario's map with its figures set out on it."""

from itertools import pairwise
from statistics import fmean

import pygame

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import opening_look
from skirmish.ui.art.figures.miniature import miniature
from skirmish.ui.art.icons import icon
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.art.relief.picture import ReliefPicture
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge

FRAME = (122, 84, 48)
_RIM = 4
_SMALLEST_MINIATURE = 12  # pixels to a square; below that a figure is just its side's shape


def set_out(picture: pygame.Surface, scenario: Scenario, square_px: int, first: Square = (0, 0)) -> None:
    """Draw the figures, each facing its enemies, on a picture whose top left square is `first`."""
    enemies_x = [
        fmean([each.square[0] for each in scenario.figures if each.side != side] or [0])
        for side in range(len(scenario.sides))
    ]
    for figure in sorted(scenario.figures, key=lambda each: each.square[1]):
        x, y = ((at - start + 0.5) * square_px for at, start in zip(figure.square, first, strict=True))
        if square_px < _SMALLEST_MINIATURE:
            badge = side_badge(figure.side, max(square_px, 6))
            picture.blit(badge, badge.get_rect(center=(x, y)))
        else:
            look = opening_look(figure.profile, figure.side)
            sprite = miniature(look, square_px, facing_left=figure.square[0] > enemies_x[figure.side])
            picture.blit(sprite.surface, sprite.topleft((x, y)))


def outline(picture: pygame.Surface, zone: set[Square], colour: theme.Colour, square_px: int) -> None:
    for x, y in zone:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        neighbours = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        for ends, neighbour in zip(pairwise(corners), neighbours, strict=True):
            if neighbour not in zone:
                start, end = (pygame.Vector2(corner) * square_px for corner in ends)
                pygame.draw.line(picture, colour, start, end, max(2, square_px // 9))


def _mark_goals(picture: pygame.Surface, scenario: Scenario, square_px: int) -> None:
    for goal in scenario.goals:
        zone = set(scenario.zones.get(goal.zone, ()))
        contested = any(other.zone == goal.zone and other.side != goal.side for other in scenario.goals)
        colour = theme.WARNING if contested else SIDE_COLOURS[goal.side]
        outline(picture, zone, colour, square_px)
    for task in scenario.tasks:
        centre = (pygame.Vector2(task.square) + pygame.Vector2(0.5, 0.5)) * square_px
        pygame.draw.aacircle(picture, theme.INK, centre, max(7, square_px * 0.45))
        mark = icon("task", max(10, square_px * 2 // 3), theme.WARNING)
        picture.blit(mark, mark.get_rect(center=centre))


class MapPreview:
    """Keeps its picture until it is given another scenario or size."""

    def __init__(self) -> None:
        self._scenario: Scenario | None = None
        self._ground: GroundPicture | None = None
        self._bare = self._picture = pygame.Surface((0, 0))
        self.square_px = 0
        self.pixels = pygame.Rect()  # where the board was last drawn

    def draw(self, ui: kit.Ui, box: kit.Box, scenario: Scenario) -> None:
        """Draw the board as large as fits, in the middle of the box."""
        room, board = ui.pixels(box.inset(_RIM)), scenario.board
        self.square_px = max(1, min(room.w // board.width, room.h // board.height))
        self.pixels = pygame.Rect(0, 0, board.width * self.square_px, board.height * self.square_px)
        self.pixels.center = room.center
        if not ui.painting:
            return
        rim = self.pixels.inflate(2 * ui.px(_RIM), 2 * ui.px(_RIM))
        pygame.draw.rect(ui.surface, FRAME, rim, ui.px(_RIM), border_radius=ui.px(_RIM))
        ui.surface.blit(self._painted(scenario), self.pixels)
        if self._ground and self._ground.trouble:
            words = f"{self._ground.trouble}\nThe stock terrain stands in for the map's art."
            with ui.canvas(box):
                kit.tooltip(ui, kit.tag(ui, box.midbottom, "No map art", theme.WARNING), words)
        if square := self.square_at(ui.pointer_px):
            names = [each.profile.name for each in scenario.figures if each.square == square]
            names += [task.name for task in scenario.tasks if task.square == square]
            if level := scenario.board.level(square):
                names.append(f"level {level}" if names else f"Level {level}")
            kit.tooltip(ui, self.box_of(ui, square), ", ".join(names))

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        if not self.pixels.collidepoint(pixel):
            return None
        return (pixel[0] - self.pixels.x) // self.square_px, (pixel[1] - self.pixels.y) // self.square_px

    def box_of(self, ui: kit.Ui, square: Square) -> kit.Box:
        left, top = (
            start + at * self.square_px for start, at in zip(self.pixels.topleft, square, strict=True)
        )
        return kit.Box([round(length / ui.scale) for length in (left, top, self.square_px, self.square_px)])

    def _painted(self, scenario: Scenario) -> pygame.Surface:
        last = self._scenario
        if scenario is last and self._picture.size == self.pixels.size:
            return self._picture
        if not (self._ground and last and (last.map_file, last.board) == (scenario.map_file, scenario.board)):
            self._ground = GroundPicture(scenario.map_file, scenario.board.rows)
            self._bare = pygame.Surface((0, 0))
        if self._bare.size != self.pixels.size:
            self._bare = self._ground.draw(self.square_px)
            relief = ReliefPicture(self._ground, scenario.board.relief)
            relief.paint(self._bare, self.square_px)
            relief.paint_numbers(self._bare, self.square_px)
            relief.draw_doors(self._bare, self.square_px, (0, 0), scenario.board.relief)
        self._scenario, self._picture = scenario, self._bare.copy()
        _mark_goals(self._picture, scenario, self.square_px)
        set_out(self._picture, scenario, self.square_px)
        return self._picture
