"""Small flat things that are strewn over ground and water. Each is drawn about the point (0, 0)."""

from random import Random

from tools.terrain import details
from tools.terrain.canvas import Canvas, lumpy, ring
from tools.terrain.colour import SHADOW, lit, weathered


def grass(canvas: Canvas, rng: Random) -> None:
    colour, opacity = rng.choice([("#f0eea8", 0.3), ("#24402c", 0.34), ("#24402c", 0.2)])
    details.tuft(canvas, 0, 0, rng.uniform(4, 7.5), colour, opacity)


def dry_grass(canvas: Canvas, rng: Random) -> None:
    details.tuft(canvas, 0, 0, rng.uniform(4, 8), rng.choice(["#6f5c30", "#f4e4a8", "#8a7440"]), 0.5)


def pebble(canvas: Canvas, rng: Random) -> None:
    details.pebble(canvas, 0, 0, rng.uniform(1, 2.8), weathered("#b4a894", rng, 0.4))


def clod(canvas: Canvas, rng: Random) -> None:
    details.pebble(canvas, 0, 0, rng.uniform(1.4, 3.8), weathered("#6e5840", rng, 0.3))


def stone(canvas: Canvas, rng: Random) -> None:
    details.rock(canvas, rng, 0, 0, rng.uniform(3, 6.5))


def stone_awash(canvas: Canvas, rng: Random) -> None:
    size = rng.uniform(4, 7)
    canvas.oval(0, 1.5, size + 3, size * 0.8 + 2, "#eaf8fa", 0.5)
    details.rock(canvas, rng, 0, 0, size)


def leaves(canvas: Canvas, rng: Random) -> None:
    for _ in range(4):
        leaf = lumpy(rng, rng.uniform(-10, 10), rng.uniform(-8, 8), 3, 1.9, 5)
        canvas.polygon([(x + 0.6, y + 0.8) for x, y in leaf], SHADOW, 0.25)
        canvas.polygon(leaf, rng.choice(["#d88a2c", "#c0562a", "#e6b440", "#a8402a"]))


def petals(canvas: Canvas, rng: Random) -> None:
    colour = rng.choice(["#f4b8d0", "#f8d0e0", "#fff4ec"])
    for _ in range(5):
        canvas.oval(rng.uniform(-9, 9), rng.uniform(-7, 7), 1.7, 1.3, colour)


def heather(canvas: Canvas, rng: Random) -> None:
    for _ in range(9):
        colour = rng.choice(["#7c5a8c", "#9a74a8", "#5c4870"])
        canvas.oval(rng.triangular(-11, 11), rng.triangular(-7, 7), 1.4, 1.9, colour, 0.8)


def bones(canvas: Canvas, rng: Random) -> None:
    lean = rng.uniform(-4, 4)
    canvas.beam([(-9, lean), (9, -lean)], "#f4ecd8", 1.2)
    for x in (-5, -1, 3, 7):
        canvas.curve([(x - 2, -6 - x * lean / 9), (x + 3, 0), (x - 2, 6 - x * lean / 9)], "#f8f2e2", 1.5)


def sparkle(canvas: Canvas, rng: Random) -> None:
    canvas.oval(0, 0, size := rng.uniform(0.8, 1.7), size, "#ffffff", 0.9)


def cinders(canvas: Canvas, rng: Random) -> None:
    for _ in range(3):
        x, y = rng.uniform(-9, 9), rng.uniform(-7, 7)
        canvas.line(
            [(x, y), (x + rng.uniform(-7, 7), y + rng.uniform(-3, 3))], "#2c2628", rng.uniform(1, 2.4), 0.6
        )


def reeds(canvas: Canvas, rng: Random) -> None:
    details.reeds(canvas, rng, 0, 4, rng.uniform(12, 19), ("#34482a", "#6c8440", "#a4ac5c"))
    if rng.random() < 0.4:
        canvas.line([(2, -15), (2.4, -10)], "#5a3820", 2.6)


def tussock(canvas: Canvas, rng: Random) -> None:
    canvas.oval(2, 4, 10, 3.5, SHADOW, 0.25)
    details.reeds(canvas, rng, 0, 5, rng.uniform(14, 21), ("#54442c", "#86703e", "#c4ac68"))


def lily_pads(canvas: Canvas, rng: Random) -> None:
    for x, y, size in ((0, 0, rng.uniform(5, 7)), (9, 5, 4), (-7, 7, 3))[: rng.randint(1, 3)]:
        canvas.solid([(x, y), *ring(x, y, size, size * 0.75, 12, rng.random())[1:]], "#7ca448", 0.5)
    if rng.random() < 0.3:
        canvas.ball(0, -1, 2.6, 2.2, "#fbe0ec", 0.4)


def ripple(canvas: Canvas, rng: Random) -> None:
    half = rng.uniform(4, 10)
    canvas.curve([(-half, 0), (0, rng.uniform(2, 4)), (half, 0)], "#d8f2f0", 1.2, rng.uniform(0.15, 0.4))


def whitecap(canvas: Canvas, rng: Random) -> None:
    half, opacity = rng.uniform(7, 16), rng.uniform(0.2, 0.65)
    for side in (-1, 1):
        canvas.curve([(side * half, 3), (side * half * 0.3, 4), (0, -2)], "#eaf8fa", 1.5, opacity)


def floe(canvas: Canvas, rng: Random) -> None:
    size = rng.uniform(4, 12)
    outline = lumpy(rng, 0, 0, size, size * 0.7, 6)
    canvas.polygon([(x + 0.8, y + 2.2) for x, y in outline], "#7aa4c4")
    canvas.polygon(outline, lit("#d4e6f6", rng.uniform(0, 0.15)))
