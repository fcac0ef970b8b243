"""The ground under the figures, painted a few chunks to a frame and then kept."""

from functools import lru_cache
from itertools import product
from random import Random

import pygame
from pygame import Surface

from skirmish.rules.geometry.board import Board
from skirmish.rules.model.scenario import Scenario
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.art.maps.stock_terrain import draw_changed
from skirmish.ui.art.relief.picture import ReliefPicture
from skirmish.ui.art.theme import INK, Colour, mix
from skirmish.ui.board.drawing.canvas import Canvas

_FLAT: dict[str, Colour] = {
    ".": (104, 146, 70), ",": (128, 128, 72), "=": (150, 140, 120), "*": (48, 96, 50), "#": (96, 88, 92),
    "~": (48, 122, 146),
}  # fmt: skip
_TABLETOP: Colour = (44, 32, 29)
_PLANK = 96
_FRAME = ((7, (18, 14, 16)), (5, (112, 76, 44)), (2, (168, 124, 72)), (1, (40, 28, 22)))
_GRID: Colour = (228, 228, 232)  # what the ground is multiplied by
_CHUNK_PX = 200
_MOST_SQUARES = 6  # along a chunk's side
_SKETCH_PX = 1280
_MOST_SKETCHED = 6000  # squares; a larger board would be slow to open, so its sketch starts as a plan
_LEAST_PAINTED = 10  # on such a board, smaller squares than this read better as a plan
_SPARE_CHUNKS = 150


class Terrain:
    """A chunk that there is no time to paint is stretched from a small sketch of the whole board."""

    def __init__(self, scenario: Scenario) -> None:
        self._opening = self._board = scenario.board
        self.ground = GroundPicture(scenario.map_file, scenario.board.rows)
        self._relief = ReliefPicture(self.ground, scenario.board.relief)
        self._plan, self._plan_of = Surface((0, 0)), (scenario.board.rows, 0)
        self._chunks: dict[tuple[int, int], Surface] = {}
        self._size = self._span = 1
        board = scenario.board
        self._sketch_px = max(1, min(32, _SKETCH_PX // max(board.width, board.height)))
        self._sketch_is_flat = board.width * board.height > _MOST_SKETCHED
        if self._sketch_is_flat:
            self._sketch = self._planned(board.rows, self._sketch_px).copy()
        else:
            self._sketch = self.ground.draw(self._sketch_px)
            self._relief.paint(self._sketch, self._sketch_px)

    def draw(self, canvas: Canvas, board: Board) -> None:
        self._keep_up(canvas.size, board)
        camera, span = canvas.camera, self._span
        _draw_surround(canvas)
        if self._sketch_is_flat and canvas.size < canvas.ui.px(_LEAST_PAINTED):
            canvas.surface.blit(self._planned(board.rows, canvas.size), camera.origin)
            return
        seen = camera.squares_in_view.clip(0, 0, board.width, board.height)
        across, down = (
            range(low // span, (high - 1) // span + 1)
            for low, high in ((seen.x, seen.right), (seen.y, seen.bottom))
        )
        wanted, painted = list(product(across, down)), 0
        if len(self._chunks) > len(wanted) + _SPARE_CHUNKS:
            self._chunks = {key: self._chunks[key] for key in wanted if key in self._chunks}
        for key in wanted:
            region = pygame.Rect(key[0] * span, key[1] * span, span, span).clip(
                0, 0, board.width, board.height
            )
            if key not in self._chunks and (canvas.has_time or not painted):
                self._chunks[key], painted = self._paint(region), painted + 1
            corner = camera.origin[0] + region.x * canvas.size, camera.origin[1] + region.y * canvas.size
            canvas.surface.blit(self._chunks.get(key) or self._sketched(region), corner)
        self._relief.draw_doors(canvas.surface, canvas.size, camera.origin, board.relief)

    def _planned(self, rows: tuple[str, ...], size: int) -> Surface:
        if self._plan_of != (rows, size):
            self._plan, self._plan_of = _plan(rows, size), (rows, size)
            self._relief.paint_plan(self._plan, size)
        return self._plan

    def _keep_up(self, size: int, board: Board) -> None:
        if size != self._size:
            self._size, self._span, self._chunks = size, max(1, min(_MOST_SQUARES, _CHUNK_PX // size)), {}
        if board is not self._board:
            rows = [
                y for y, (old, new) in enumerate(zip(self._board.rows, board.rows, strict=True)) if old != new
            ]
            stale = {near // self._span for y in rows for near in (y - 1, y, y + 1)}
            self._chunks = {key: chunk for key, chunk in self._chunks.items() if key[1] not in stale}
            self._board = board

    def _paint(self, region: pygame.Rect) -> Surface:
        size, rows = self._size, self._board.rows
        chunk = self.ground.draw(size, region)
        for x, y in product(range(region.x, region.right), range(region.y, region.bottom)):
            if rows[y][x] != self._opening.rows[y][x]:
                chunk.blit(draw_changed(rows, (x, y), size), ((x - region.x) * size, (y - region.y) * size))
        if size >= 12:
            line = max(1, size // 64)
            for at in range(0, max(chunk.size), size):
                chunk.fill(_GRID, (at, 0, line, chunk.height), pygame.BLEND_RGB_MULT)
                chunk.fill(_GRID, (0, at, chunk.width, line), pygame.BLEND_RGB_MULT)
        self._relief.paint(chunk, size, region)
        if self._sketch_is_flat or size >= self._sketch_px:
            part = self._sketch_of(region)
            pygame.transform.scale(chunk, part.size, part)
        self._relief.paint_numbers(chunk, size, region)
        return chunk

    def _sketch_of(self, region: pygame.Rect) -> Surface:
        return self._sketch.subsurface([length * self._sketch_px for length in region])

    def _sketched(self, region: pygame.Rect) -> Surface:
        return pygame.transform.scale(self._sketch_of(region), (region.w * self._size, region.h * self._size))


def _plan(rows: tuple[str, ...], square_px: int) -> Surface:
    """Each terrain as one flat colour."""
    picture = pygame.image.frombytes("".join(rows).encode(), (len(rows[0]), len(rows)), "P")
    for symbol, colour in _FLAT.items():
        picture.set_palette_at(ord(symbol), colour)
    return pygame.transform.scale_by(picture.convert(), square_px)


@lru_cache(maxsize=1)
def _planks(size: tuple[int, int], breadth: int) -> Surface:
    """Dark wood: noise stretched along the grain, with a seam between planks."""
    grain, noise = Random(0), Surface((5, size[1] // 2 + 1)).convert()
    for x, y in product(range(noise.width), range(noise.height)):
        shade = 0.08 * (2 * y // breadth % 3) + grain.uniform(0, 0.3)
        noise.set_at((x, y), mix(_TABLETOP, INK, shade))
    wood = pygame.transform.smoothscale(noise, size)
    for seam in range(breadth, size[1], breadth):
        wood.fill(INK, (0, seam, size[0], max(1, breadth // 60)))
    return wood


def _draw_surround(canvas: Canvas) -> None:
    """The table that the board lies on, and its wooden frame."""
    view, board = canvas.camera.viewport, canvas.camera.board_px
    covered, planks = board.clip(view), _planks(view.size, canvas.ui.px(_PLANK))
    for strip in (
        (view.x, view.y, view.w, covered.y - view.y),
        (view.x, covered.bottom, view.w, view.bottom - covered.bottom),
        (view.x, covered.y, covered.x - view.x, covered.h),
        (covered.right, covered.y, view.right - covered.right, covered.h),
    ):
        canvas.surface.blit(planks, strip, pygame.Rect(strip).move(-view.x, -view.y))
    for reach, colour in _FRAME:
        rim = max(1, canvas.ui.px(reach))
        edge = board.inflate(2 * rim, 2 * rim).clip(view.inflate(4 * rim, 4 * rim))
        pygame.draw.rect(canvas.surface, colour, edge, rim)
