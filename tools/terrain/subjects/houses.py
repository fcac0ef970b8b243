"""Buildings, each of which fills a block of wall squares."""

from functools import partial
from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.canvas import Box, Canvas
from tools.terrain.colour import SHADE, lit, mix, shaded, weathered
from tools.terrain.details import MOSS, boards, dressed_stone, ivy
from tools.terrain.tiles import Family, spanning

PLASTER = "#ecdfc0"
TIMBER = "#5c3b26"
THATCH = "#b99553"
_STOREY = 56


def half_timbering(canvas: Canvas, bay: Box, braced: bool) -> None:
    left, top, width, height = bay
    right, bottom = left + width, top + height - 2
    if braced:
        canvas.line([(left + 3, bottom), (left + width / 2, top + 3), (right - 3, bottom)], TIMBER, 3.5)
    canvas.line([(left, top + 2), (right, top + 2), (right, bottom), (left, bottom), (left, top)], TIMBER, 5)


def window(canvas: Canvas, x: float, y: float) -> None:
    for side in (-15, 8):
        canvas.block((x + side, y - 8, 7, 17), "#4f7468", 1, 0.9)
    canvas.block((x - 8, y - 8, 16, 17), "#ffd672", 1, 2, 0.7)
    canvas.line([(x, y - 8), (x, y + 9)], TIMBER, 1.4)
    canvas.line([(x - 8, y), (x + 8, y)], TIMBER, 1.4)


def _door(canvas: Canvas, rng: Random, x: float, bottom: float, width: float) -> None:
    canvas.block((x - width / 2 - 3, bottom - 43, width + 6, 42), TIMBER, 3)
    boards(canvas, rng, (x - width / 2, bottom - 40, width, 36), round(width / 6), "#94582e")
    for y in (bottom - 33, bottom - 14):
        canvas.line([(x - width / 2 + 1, y), (x + width / 2 - 1, y)], "#38343e", 1.8)
    canvas.oval(x + 5, bottom - 23, 1.7, 1.7, "#f0cd6a")
    canvas.block((x - width / 2 - 5, bottom - 6, width + 10, 5.4), "#b8b0a2", 1.5, 1)


def _front(canvas: Canvas, rng: Random, boarded: bool) -> None:
    left, width, top = 4, canvas.width - 8, canvas.height - _STOREY
    canvas.rect((0, top, canvas.width, _STOREY), SHADE, 0.4)
    canvas.block((left, top, width, _STOREY - 1), PLASTER, 1, 2, 0.25)
    bays = round(width / 48)
    door_bay = (bays - 1) // 2
    if boarded:
        boards(canvas, rng, (left, top, width, _STOREY - 10), round(width / 10), "#9c4a36")
    for bay in range(bays):
        box = (left + 2 + (width - 4) * bay / bays, top, (width - 4) / bays, _STOREY - 9)
        glazed = abs(bay - door_bay) % 2 == 1
        half_timbering(canvas, box, braced=not glazed and bay != door_bay)
        if glazed and not boarded:
            window(canvas, box[0] + box[2] / 2, top + 28)
    canvas.rect((left, canvas.height - 11, width, 10), shaded("#8b8480", 0.55))
    for stone in range(stones := round(width / 15)):
        box = (left + width * stone / stones, canvas.height - 11, width / stones, 10)
        dressed_stone(canvas, box, weathered("#8b8480", rng, 0.25))
    _door(canvas, rng, left + width * (door_bay + 0.5) / bays, canvas.height, 44 if boarded else 22)
    canvas.rect((left, top, width, 16), SHADE, 0.3)
    ivy(canvas, rng, canvas.width - 16, canvas.height - 22, 11, 17)


def _tiled_slope(canvas: Canvas, rng: Random, top: float, bottom: float, course: float, colour: str) -> None:
    """Laid from the eaves up, so that each course laps the one below."""
    rows = round((bottom - top) / course)
    across = round(canvas.width / 13)
    breadth = (canvas.width - 6) / across
    for row in reversed(range(rows)):
        y = top + (bottom - top) * row / rows
        for column in range(across + row % 2):
            start = 3 + (column - row % 2 / 2) * breadth
            left, right = max(start, 3), min(start + breadth, canvas.width - 3)
            tint = shaded(weathered(colour, rng, 0.2), 0.16 * row / rows)
            tint = mix(tint, MOSS, 0.5 * (rng.random() < 0.03))
            height = course + 3 + rng.uniform(-0.6, 0.6)
            canvas.rect((left, y - 2, right - left, height + 1), SHADE, 0.45, 4)
            canvas.block((left + 0.4, y - 3, right - left - 0.8, height), tint, 4, 0, 0.35)


def _thatched_slope(
    canvas: Canvas, rng: Random, top: float, bottom: float, course: float, colour: str
) -> None:
    rows = max(1, round((bottom - top) / course / 2.2))
    depth = (bottom - top) / rows
    for row in reversed(range(rows)):
        y, layer = top + row * depth, shaded(colour, 0.14 * row / rows)
        canvas.rect((2, y + depth - 2, canvas.width - 4, 6), SHADE, 0.3, 3)
        canvas.rect((2, y, canvas.width - 4, depth), layer)
        for _ in range(canvas.width * 2):
            x, end = rng.uniform(4, canvas.width - 4), y + depth + rng.triangular(-depth * 0.7, 3, 1)
            straw = rng.choice([lit, shaded])(layer, rng.uniform(0, 0.3))
            canvas.line([(x, max(y, end - rng.uniform(6, 14))), (x + rng.uniform(-1, 1), end)], straw, 1.2)


def _chimney(canvas: Canvas, rng: Random, x: float, y: float) -> None:
    canvas.polygon(
        [(x + 22, y + 6), (x + 38, y + 22), (x + 38, y + 46), (x + 10, y + 46), (x, y + 36)], SHADE, 0.3
    )
    canvas.block((x, y + 10, 24, 26), "#5d565c")
    for row, joints in enumerate([(0, 12), (0, 8, 16), (0, 12)]):
        for joint in joints:
            dressed_stone(
                canvas, (x + joint, y + 13 + row * 7.6, 24 / len(joints), 7.6), weathered("#968c88", rng)
            )
    canvas.block((x - 2, y, 28, 15), "#cfc6b6", 2)
    canvas.rect((x + 4, y + 3.5, 16, 7.5), SHADE, radius=2)


def _dormer(canvas: Canvas, x: float, y: float, colour: str) -> None:
    canvas.polygon(
        [(x, y - 30), (x + 32, y - 4), (x + 32, y + 26), (x - 10, y + 26), (x - 18, y + 20)], SHADE, 0.28
    )
    canvas.solid(
        [(x - 18, y + 20), (x - 18, y - 2), (x, y - 18), (x + 18, y - 2), (x + 18, y + 20)], PLASTER, 1.4, 0.4
    )
    window(canvas, x, y + 7)
    for side, tint in ((-23, lit(colour, 0.2)), (23, shaded(colour, 0.25))):
        canvas.solid([(x, y - 34), (x + side, y - 14), (x + side, y + 1), (x, y - 17)], tint, 1.3, 0.4)


def house(
    rng: Random, squares: int, roof: str, dormers: tuple[float, ...], barn: bool = False
) -> Image.Image:
    canvas = Canvas(squares * TILE_PX, 3 * TILE_PX)
    _front(canvas, rng, barn)
    ridge, eaves = 42, canvas.height - _STOREY + 6
    canvas.block((1, 1, canvas.width - 2, eaves), shaded(roof, 0.45), 3, 2)
    slope = _thatched_slope if roof == THATCH else _tiled_slope
    slope(canvas, rng, 5, ridge, 7.5, lit(roof, 0.2))
    slope(canvas, rng, ridge + 3, eaves, 10.5, roof)
    for x in (3.5, canvas.width - 3.5):
        canvas.beam([(x, 4), (x, eaves - 1)], TIMBER if roof == THATCH else shaded(roof, 0.3), 4)
    canvas.rect((2, ridge + 3, canvas.width - 4, 5), SHADE, 0.3)
    for piece in range(pieces := squares * 4):
        length = (canvas.width - 3) / pieces
        canvas.block(
            (1.5 + piece * length, ridge - 4, length, 9), weathered(lit(roof, 0.12), rng), 3, 0.9, 0.9
        )
    for place in dormers:
        _dormer(canvas, canvas.width * place, 98, roof)
    if not barn:
        _chimney(canvas, rng, canvas.width * rng.uniform(0.12, 0.72), 24)
    return canvas.render()


def tent(_: Random) -> Image.Image:
    """A square pavilion, which fills its four squares better than a round one."""
    cloth, stripe = "#efe4c8", "#a8403c"
    canvas = Canvas(2 * TILE_PX, 2 * TILE_PX)
    canvas.cast_box((8, 34, 106, 84), 10)
    left, right, back, eaves, peak = 4, 118, 16, 80, (61, 22)
    canvas.block((left + 3, eaves, right - left - 6, 41), shaded(cloth, 0.15), 2, 1.5)
    for x in range(left + 16, right - 4, 14):
        canvas.line([(x, eaves), (x, 120)], shaded(cloth, 0.35), 1, 0.6)
    canvas.polygon([(61, eaves), (45, 121), (77, 121)], "#2a1c28")
    for side in (-1, 1):
        canvas.solid([(61, eaves), (61 + side * 12, 121), (61 + side * 23, 112)], cloth, 1)
    corners = [(left + 6, back), (right - 6, back), (right, eaves), (left, eaves)]
    canvas.solid(corners, cloth, 3)
    for side, shade in enumerate((0.0, 0.36, 0.1, 0.0)):
        (x0, y0), (x1, y1) = corners[side], corners[(side + 1) % 4]
        for panel in range(7):
            hem = [(x0 + (x1 - x0) * t / 7, y0 + (y1 - y0) * t / 7) for t in (panel, panel + 1)]
            colour = shaded(cloth if panel % 2 else stripe, shade)
            if side == 2:
                canvas.ball((hem[0][0] + hem[1][0]) / 2, eaves, 8.1, 8, colour, 1, 0.5)
            canvas.polygon([(peak[0], peak[1] + 12), *hem], colour)
    canvas.beam([(peak[0], peak[1] + 12), (peak[0], 4)], TIMBER, 2)
    canvas.solid([(62, 3), (86, 8), (62, 14)], "#e8c16a", 1)
    return canvas.render()


def families() -> list[Family]:
    return [
        spanning("tiled house", "wall", partial(house, squares=4, roof="#b45c3e", dormers=(0.3, 0.7))),
        spanning("slate house", "wall", partial(house, squares=4, roof="#66758a", dormers=(0.3,))),
        spanning("cottage", "wall", partial(house, squares=3, roof=THATCH, dormers=())),
        spanning("barn", "wall", partial(house, squares=5, roof="#85694e", dormers=(0.5,), barn=True)),
        spanning("tent", "wall", tent),
    ]
