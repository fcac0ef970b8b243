"""Vector drawing in tile pixels, with shapes that shade themselves."""

import io
import math
from collections.abc import Sequence
from random import Random

import pygame
from PIL import Image, ImageFilter

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.colour import SHADOW, lit, shaded

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height

OVERHANG = 16
SHADOW_STRENGTH = 0.42
_OVERSAMPLE = 3


class Canvas:
    """`rect`, `oval` and `polygon` are flat; `block`, `ball` and `solid` are lit and outlined."""

    def __init__(self, width: int = TILE_PX, height: int = TILE_PX, margin: int = 0) -> None:
        self.width, self.height, self._margin = width, height, margin
        self._shapes: list[str] = []
        self._shadows: list[str] = []

    def rect(self, box: Box, colour: str, opacity: float = 1, radius: float = 0) -> None:
        self._flat(_rect(box, radius), colour, opacity)

    def oval(self, x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> None:
        self._flat(_oval(x, y, rx, ry), colour, opacity)

    def polygon(self, points: Sequence[Point], colour: str, opacity: float = 1) -> None:
        self._flat(_polygon(points), colour, opacity)

    def line(self, points: Sequence[Point], colour: str, width: float = 1, opacity: float = 1) -> None:
        self._stroke(f"M{_listed(points)}", colour, width, opacity)

    def curve(self, points: Sequence[Point], colour: str, width: float = 1, opacity: float = 1) -> None:
        """From the first point to the third, bent towards the second."""
        self._stroke(f"M{_listed(points[:1])} Q{_listed(points[1:])}", colour, width, opacity)

    def beam(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.line(points, shaded(colour, 0.72), width + 2)
        self.line(points, colour, width)
        self.line([(x - width / 6, y - width / 5) for x, y in points], lit(colour, 0.25), width / 3)

    def block(self, box: Box, colour: str, radius: float = 1, ink: float = 1.2, relief: float = 0.5) -> None:
        self._lit(_rect(box, radius), box, colour, ink, relief)

    def ball(
        self, x: float, y: float, rx: float, ry: float, colour: str, ink: float = 1.2, relief: float = 0.8
    ) -> None:
        self._lit(_oval(x, y, rx, ry), (x - rx, y - ry, 2 * rx, 2 * ry), colour, ink, relief)

    def solid(self, points: Sequence[Point], colour: str, ink: float = 1.2, relief: float = 0.8) -> None:
        xs, ys = zip(*points, strict=True)
        self._lit(
            _polygon(points), (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), colour, ink, relief
        )

    def cast_oval(self, x: float, y: float, rx: float, ry: float) -> None:
        self._shadows.append(f"<{_oval(x, y, rx, ry)}/>")

    def cast_box(self, footprint: Box, reach: float) -> None:
        """The shadow of something that stands on this footprint."""
        left, top, width, height = footprint
        right, bottom, drop = left + width, top + height, reach * 0.65
        outline = [(left, top), (right, top), (right + reach, top + drop), (right + reach, bottom + drop)]
        self._shadows.append(f"<{_polygon([*outline, (left + reach, bottom + drop), (left, bottom)])}/>")

    def render(self, under: Image.Image | None = None) -> Image.Image:
        layers = [under, self._render_shadows() if self._shadows else None]
        picture = self._rasterise(self._shapes, self._margin)
        for layer in reversed(layers):
            if layer:
                picture = Image.alpha_composite(layer, picture)
        return picture

    def _render_shadows(self) -> Image.Image:
        spare = 8  # so that a shadow which runs on into the next tile does not fade at the border
        mask = self._rasterise(self._shadows, self._margin + spare).getchannel("A")
        mask = mask.filter(ImageFilter.GaussianBlur(1.6))
        mask = mask.crop((spare, spare, mask.width - spare, mask.height - spare))
        shadow = Image.new("RGBA", mask.size, SHADOW)
        shadow.putalpha(mask.point(lambda alpha: round(alpha * SHADOW_STRENGTH)))
        return shadow

    def _rasterise(self, shapes: list[str], margin: int) -> Image.Image:
        width, height = ((side + 2 * margin) * _OVERSAMPLE for side in (self.width, self.height))
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="scale({_OVERSAMPLE}) translate({margin} {margin})">{"".join(shapes)}</g></svg>'
        )
        surface = pygame.image.load(io.BytesIO(svg.encode()), "tile.svg")
        return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")).reduce(
            _OVERSAMPLE
        )

    def _flat(self, shape: str, colour: str, opacity: float) -> None:
        self._shapes.append(f'<{shape} fill="{colour}" opacity="{opacity:.2f}"/>')

    def _stroke(self, path: str, colour: str, width: float, opacity: float) -> None:
        self._shapes.append(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
            f'opacity="{opacity:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def _lit(self, shape: str, bounds: Box, colour: str, ink: float, relief: float) -> None:
        left, top, width, height = bounds
        name = f"light{len(self._shapes)}"
        outline = (
            f'stroke="{shaded(colour, 0.75)}" stroke-width="{ink}" stroke-linejoin="round"' if ink else ""
        )
        self._shapes.append(
            f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{left + width * 0.2:.2f}" '
            f'y1="{top:.2f}" x2="{left + width * 0.8:.2f}" y2="{top + height:.2f}">'
            f'<stop offset="0" stop-color="{lit(colour, 0.3 * relief)}"/>'
            f'<stop offset="0.45" stop-color="{colour}"/>'
            f'<stop offset="1" stop-color="{shaded(colour, 0.36 * relief)}"/></linearGradient></defs>'
            f'<{shape} fill="url(#{name})" {outline}/>'
        )


def prop_canvas() -> Canvas:
    """One square, with room to overhang it."""
    return Canvas(margin=OVERHANG)


def ring(x: float, y: float, rx: float, ry: float, count: int = 48, turn: float = 0) -> list[Point]:
    angles = (math.tau * (i / count + turn) for i in range(count))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def lumpy(rng: Random, x: float, y: float, rx: float, ry: float, corners: int = 7) -> list[Point]:
    outline = ring(x, y, rx, ry, corners, rng.random())
    return [(px + rx * rng.uniform(-0.16, 0.16), py + ry * rng.uniform(-0.16, 0.16)) for px, py in outline]


def scatter(rng: Random, count: int, inset: float) -> list[Point]:
    """Points at random in a square, back to front."""
    points = [
        (rng.uniform(inset, TILE_PX - inset), rng.uniform(inset, TILE_PX - inset)) for _ in range(count)
    ]
    return sorted(points, key=lambda point: point[1])


def spread(rng: Random, across: int, wander: float) -> list[Point]:
    """Points that cover a square evenly, back to front."""
    step = TILE_PX / across
    points = [
        (
            (column + 0.5) * step + rng.uniform(-wander, wander),
            (row + 0.5) * step + rng.uniform(-wander, wander),
        )
        for row in range(across)
        for column in range(across)
    ]
    return sorted(points, key=lambda point: point[1])


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _rect(box: Box, radius: float) -> str:
    return 'rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}"'.format(*box, radius)


def _oval(x: float, y: float, rx: float, ry: float) -> str:
    return f'ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rx:.2f}" ry="{ry:.2f}"'


def _polygon(points: Sequence[Point]) -> str:
    return f'path d="M{_listed(points)}Z"'
