"""What flies from one figure to another, each drawn at some progress from 0 to 1."""

from collections.abc import Callable
from math import dist, pi, sin

from pygame import Surface, Vector2

from skirmish.ui.art import effects, theme
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import Canvas, between, raised

Picture = Callable[[int, float], Surface]

_PUFFS = 7  # in a jet of flame


def direction(start: Point, end: Point) -> Vector2:
    return (Vector2(end) - start).normalize() if start != end else Vector2(1, 0)


def orb(size: int, _: float, colour: theme.Colour = effects.SPELL_VIOLET) -> Surface:
    return effects.glow(size, 0.5, colour)


def draw_missile(canvas: Canvas, progress: float, picture: Picture, start: Point, end: Point) -> None:
    height = min(0.9, dist(start, end) / 14)
    here, ahead = (
        raised(between(start, end, at), -height * sin(pi * at)) for at in (progress, progress + 0.01)
    )
    canvas.stamp(effects.pointed(picture(canvas.sized(1.1, 16), progress), *direction(here, ahead)), here)


def draw_tracer(canvas: Canvas, progress: float, start: Point, end: Point) -> None:
    canvas.line([between(start, end, progress**2), between(start, end, min(1, progress + 0.35))], theme.CREAM)


def draw_lightning(canvas: Canvas, progress: float, start: Point, end: Point) -> None:
    """In lengths, as one long bolt would be slow to turn."""
    lengths = max(1, round(dist(start, end) / 3))
    piece = effects.pointed(
        effects.lightning(canvas.sized(dist(start, end) / lengths, 8), progress), *direction(start, end)
    )
    for length in range(lengths):
        canvas.stamp(piece, between(start, end, (length + 0.5) / lengths))


def draw_flames(canvas: Canvas, progress: float, start: Point, end: Point) -> None:
    """A stream of puffs that swell as they go. Few sizes and stages are used, as each is slow to draw."""
    for puff in reversed(range(_PUFFS)):
        along = 2 * progress - puff / _PUFFS
        if 0 < along < 1.1:
            stage = round(along * 3) / 3
            canvas.stamp(
                effects.fireburst(canvas.sized(0.8 + stage, 12), 0.25 + stage / 4), between(start, end, along)
            )


def draw_spit(canvas: Canvas, progress: float, start: Point, end: Point) -> None:
    """A gobbet that trails a strand."""
    head = between(start, end, min(1, 1.6 * progress))
    canvas.line([between(start, end, progress**4), head], theme.CREAM)
    canvas.stamp(orb(canvas.sized(0.9, 14), progress, theme.CREAM), head)
