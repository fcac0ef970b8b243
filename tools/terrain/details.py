"""Small things that many tiles are made of."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.canvas import Box, Canvas, lumpy
from tools.terrain.colour import SHADOW, lit, mix, shaded, weathered

MOSS = "#6c8c45"
LEAVES = ("#35602f", "#4a7a38", "#6c9c46")


def bond(rng: Random, box: Box, course: float, length: float, colour: str) -> Iterator[tuple[Box, str]]:
    """Stones in courses, each with its tint. One that crosses a tile's border is alike on both sides."""
    left, top, width, height = box
    rows = max(1, round(height / course))
    for row in range(rows):
        first = length * (0.25 + row * 0.37 % 0.55)
        last = TILE_PX + first - length
        count = max(1, round((last - first) / length))
        inner = [first + (last - first) * (i + rng.uniform(-0.22, 0.22)) / count for i in range(1, count)]
        for start, end in pairwise([first - length, first, *inner, last, last + length]):
            shared = start < 0 or end > TILE_PX
            tint = weathered(colour, Random(row), 0.07) if shared else weathered(colour, rng, 0.22)
            start = start if left <= 0 else max(start, left)
            end = end if left + width >= TILE_PX else min(end, left + width)
            if end - start > 2:
                yield (start, top + row * height / rows, end - start, height / rows), tint


def dressed_stone(canvas: Canvas, box: Box, colour: str, radius: float = 2, relief: float = 0.35) -> None:
    left, top, width, height = box
    canvas.block((left + 0.55, top + 0.55, width - 1.1, height - 1.1), colour, radius, 0, relief)
    canvas.line(
        [(left + radius + 0.5, top + 1.4), (left + width - radius - 1, top + 1.4)], lit(colour, 0.5), 1, 0.55
    )


def masonry(canvas: Canvas, rng: Random, box: Box, course: float, length: float, colour: str) -> None:
    canvas.rect(box, shaded(colour, 0.5))
    for stone, tint in bond(rng, box, course, length, colour):
        dressed_stone(canvas, stone, tint)


def plank(canvas: Canvas, rng: Random, box: Box, colour: str) -> None:
    """A board with its grain along its longer side."""
    left, top, width, height = box
    canvas.block((left + 0.45, top + 0.45, width - 0.9, height - 0.9), colour, 0.8, 0, 0.18)
    for _ in range(1 + int(max(width, height) / 18)):
        side, start = rng.uniform(0.2, 0.8), rng.uniform(0.04, 0.6)
        grain = [(start, side), (start + 0.17, side + rng.uniform(-0.15, 0.15)), (start + 0.35, side)]
        if height > width:
            grain = [(across, along) for along, across in grain]
        streak = rng.choice([shaded(colour, 0.4), lit(colour, 0.3)])
        canvas.curve([(left + u * width, top + v * height) for u, v in grain], streak, 0.8, 0.5)


def boards(canvas: Canvas, rng: Random, box: Box, count: int, colour: str, upright: bool = True) -> None:
    left, top, width, height = box
    canvas.rect(box, shaded(colour, 0.6))
    for i in range(count):
        if upright:
            board = (left + width * i / count, top, width / count, height)
        else:
            board = (left, top + height * i / count, width, height / count)
        plank(canvas, rng, board, weathered(colour, rng, 0.16))


def pebble(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    canvas.oval(x + 0.6, y + 0.8, size, size * 0.72, SHADOW, 0.28)
    canvas.oval(x, y, size, size * 0.72, colour)


def rock(canvas: Canvas, rng: Random, x: float, y: float, size: float, colour: str = "#a09c94") -> None:
    colour = weathered(colour, rng, 0.25)
    canvas.oval(x + size * 0.3, y + size * 0.35, size * 1.1, size * 0.8, SHADOW, 0.33)
    canvas.solid(lumpy(rng, x, y, size, size * 0.8), shaded(colour, 0.12), 0.9)
    canvas.polygon(
        lumpy(rng, x - size * 0.15, y - size * 0.24, size * 0.62, size * 0.42, 5), lit(colour, 0.25)
    )


def tuft(canvas: Canvas, x: float, y: float, height: float, colour: str, opacity: float = 1) -> None:
    blades = [(-2.2, 0), (-4, -0.7), (-1, -0.25), (0.2, -1), (1, -0.25), (4, -0.8), (2.2, 0)]
    canvas.polygon([(x + dx * height / 6, y + dy * height) for dx, dy in blades], colour, opacity)


def reeds(canvas: Canvas, rng: Random, x: float, y: float, height: float, colours: tuple[str, ...]) -> None:
    """A fan of long blades, the darkest at the back."""
    for colour in colours:
        for _ in range(4):
            lean, tall = rng.uniform(-0.65, 0.65) * height, height * rng.uniform(0.6, 1)
            canvas.curve(
                [(x + lean * 0.25, y), (x + lean * 0.35, y - tall * 0.7), (x + lean, y - tall)], colour, 1.3
            )


def ivy(canvas: Canvas, rng: Random, x: float, y: float, across: float, down: float) -> None:
    for colour in LEAVES:
        for _ in range(10):
            leaf_x, leaf_y = x + rng.triangular(-across, across), y + rng.triangular(-down, down)
            canvas.ball(leaf_x, leaf_y, 2.7, 2.2, mix(colour, MOSS, rng.uniform(0, 0.3)), 0.4)
