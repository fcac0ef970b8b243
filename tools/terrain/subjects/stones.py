"""Single wall squares. Each is tall, fills its square and is the same cold grey as a stone wall."""

from random import Random

from PIL import Image

from tools.terrain.canvas import Canvas, Point, prop_canvas, ring
from tools.terrain.colour import lit, shaded, weathered
from tools.terrain.details import MOSS, boards, ivy, rock, tuft
from tools.terrain.subjects.houses import TIMBER
from tools.terrain.subjects.walls import IRON, WALL_FACE, WALL_TOP
from tools.terrain.tiles import Family, variants

_RUNES = (
    [(0, 11), (0, -11), (7, -5), (0, 1), (7, 10)],
    [(-6, -10), (5, -3), (-5, 3), (6, 10)],
    [(-6, 10), (6, -3), (0, -11), (-6, -3), (6, 10)],
    [(-7, -9), (0, -1), (0, -11), (0, 11), (0, -1), (7, -9)],
)


def _plinth(canvas: Canvas, stone: str) -> None:
    canvas.cast_box((3, 22, 57, 40), 15)
    canvas.block((2, 24, 60, 39), WALL_FACE, 2, 1.6)
    canvas.block((2, 20, 60, 34), stone, 2, 1.2)


def pillar(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    stone = weathered(WALL_TOP, rng, 0.1)
    _plinth(canvas, stone)
    canvas.ball(32, 40, 25, 12, shaded(stone, 0.2))
    canvas.ball(32, 37, 25, 12, lit(stone, 0.15))
    foot = [(x, y) for x, y in ring(32, 36, 20, 10, 24) if y >= 36]
    canvas.solid([(12, -2), (52, -2), *foot], shaded(stone, 0.25), 1.4, 0)
    for flute, light in enumerate((0.2, 0.42, 0.28, 0.05, -0.18, -0.38)):
        tint = lit(stone, light) if light > 0 else shaded(stone, -light)
        canvas.rect((13.3 + flute * 6.3, 0, 5.4, 45.5 - abs(flute - 2.5) ** 2 * 0.85), tint, radius=2.6)
    canvas.ball(32, 1, 23, 11.5, shaded(stone, 0.25))
    canvas.ball(32, -3.5, 23, 11.5, lit(stone, 0.35), 1.2, 0.5)
    canvas.ball(32, -3.5, 15, 7, lit(stone, 0.2), 0.5, 0)
    if rng.random() < 0.6:
        ivy(canvas, rng, rng.choice([16, 46]), 36, 11, 22)
    return canvas.render()


def post(rng: Random) -> Image.Image:
    """A baulk of oak that holds up a roof, with a lantern."""
    canvas = prop_canvas()
    _plinth(canvas, WALL_TOP)
    canvas.block((12, -13, 40, 62), TIMBER, 1, 1.6)
    boards(canvas, rng, (12, 7, 40, 42), 2, lit(TIMBER, 0.08))
    canvas.block((12, -13, 40, 21), "#6e4a2e")
    for size in (14, 9, 4):
        canvas.ball(32, -2.5, size, size * 0.55, "#7d5636", 0.4, 0)
    for size in (15, 11):
        canvas.oval(32, 27, size, size, "#ffd672", 0.13)
    canvas.block((26, 19, 12, 16), "#ffd672", 2, 2)
    canvas.solid([(24, 20), (32, 13), (40, 20)], IRON)
    return canvas.render()


def _crag(canvas: Canvas, rng: Random, shape: list[Point], crown: float) -> None:
    """A rock of three facets. Its eight points go clockwise from the bottom left."""
    outline = [(x + rng.uniform(-3, 3), y + rng.uniform(-2.5, 2.5)) for x, y in shape]
    stone = weathered("#8b8a95", rng, 0.12)
    peak = (rng.uniform(35, 44), crown)
    canvas.cast_box((8, 26, 50, 34), 15)
    canvas.solid(outline, stone, 1.8, 0.6)
    canvas.polygon([*outline[2:6], peak], lit(stone, 0.35))
    canvas.polygon([peak, *outline[5:]], shaded(stone, 0.35))
    for _ in range(9):
        x, y = rng.uniform(14, 42), rng.uniform(crown, 55)
        canvas.oval(
            x, y, rng.uniform(1.5, 5), rng.uniform(1, 2.5), rng.choice([MOSS, "#c8c6a8", WALL_FACE]), 0.55
        )
    rock(canvas, rng, rng.choice([8, 55]), 58, 6, stone)
    for _ in range(5):
        tuft(canvas, rng.uniform(8, 56), 64, rng.uniform(6, 9), "#4f7c3c")


def boulder(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    _crag(canvas, rng, [(7, 60), (0, 40), (5, 14), (22, -3), (46, -1), (61, 17), (64, 50), (44, 63)], 27)
    return canvas.render()


def standing_stone(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    _crag(canvas, rng, [(4, 60), (6, 30), (10, 2), (20, -12), (43, -12), (54, 0), (60, 56), (43, 63)], 7)
    rune = [(26 + x, 31 + y) for x, y in rng.choice(_RUNES)]
    canvas.line(rune, "#8a4fd0", 6, 0.35)
    canvas.line(rune, "#ecd6ff", 1.8)
    return canvas.render()


def families() -> list[Family]:
    return [
        variants("pillar", "wall", 4, pillar),
        variants("post", "wall", 1, post),
        variants("boulder", "wall", 4, boulder),
        variants("standing stone", "wall", 6, standing_stone),
    ]
