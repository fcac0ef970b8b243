"""Missiles, blows and spells, each as a sprite for a size in pixels and a progress from 0 to 1.

Centre a sprite on its place. Those with a direction point right, and `pointed` turns them.
The surfaces are shared: copy before changing.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface
from pygame.typing import ColorLike

from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import Rgb, css, group, lit, rasterise, rgb

SPELL_VIOLET: Rgb = (199, 125, 255)

_WHITE: Rgb = (255, 255, 255)
_YELLOW: Rgb = (255, 214, 84)
_FLAME: Rgb = (255, 128, 36)
_EMBER: Rgb = (206, 52, 30)
_FRAMES = 24
_LARGEST_DRAWN = 288  # larger sprites are stretched from this, to keep frames quick and the cache small
_RUNES = ("M-2 3V-3L2 -1L-2 1", "M0 -3L2 0L0 3L-2 0Z", "M0 3V-3M-2 -3L0 0L2 -3", "M1 -3L-2 0H2L-1 3")

# Draws an effect at some progress, as SVG that reaches 50 units from the origin.
_Drawing = Callable[[float, Rgb], str]


def pointed(sprite: Surface, dx: float, dy: float) -> Surface:
    """The sprite turned to point along (dx, dy), in screen directions."""
    return pygame.transform.rotozoom(sprite, -math.degrees(math.atan2(dy, dx)), 1)


def arrow(size: int, progress: float) -> Surface:
    return _missile("arrow", size, _frame(progress))


def bolt(size: int, progress: float) -> Surface:
    return _missile("bolt", size, _frame(progress))


def javelin(size: int, progress: float) -> Surface:
    return _missile("javelin", size, _frame(progress))


def musket_flash(size: int, progress: float) -> Surface:
    """The muzzle is at the centre."""
    return _sprite(_musket_flash, size, progress, _FLAME)


def smoke(size: int, progress: float) -> Surface:
    return _sprite(_smoke, size, progress, (236, 232, 226))


def slash(size: int, progress: float) -> Surface:
    return _sprite(_slash, size, progress, (190, 220, 255))


def sparks(size: int, progress: float) -> Surface:
    return _sprite(_sparks, size, progress, _YELLOW)


def fireburst(size: int, progress: float) -> Surface:
    return _sprite(_fireburst, size, progress, _FLAME)


def glow(size: int, progress: float, colour: ColorLike = SPELL_VIOLET) -> Surface:
    """Swells to its brightest at 0.5, then fades."""
    return _sprite(_glow, size, progress, rgb(colour))


def spell_circle(size: int, progress: float, colour: ColorLike = SPELL_VIOLET) -> Surface:
    """Turns with progress, and ends as it began so that it can loop."""
    return _sprite(_spell_circle, size, progress, rgb(colour))


def lightning(size: int, progress: float) -> Surface:
    """A strip `size` long, with the bolt running from its left edge to its right."""
    return _lightning(size, _frame(progress) // 3 * 3)


def _frame(progress: float) -> int:
    return round(min(max(progress, 0), 1) * _FRAMES)


def _sprite(drawing: _Drawing, size: int, progress: float, colour: Rgb) -> Surface:
    drawn = _drawn(drawing, min(size, _LARGEST_DRAWN), _frame(progress), colour)
    return drawn if size <= _LARGEST_DRAWN else pygame.transform.smoothscale(drawn, (size, size))


@lru_cache(maxsize=256)
def _drawn(drawing: _Drawing, size: int, frame: int, colour: Rgb) -> Surface:
    return rasterise(drawing(frame / _FRAMES, colour), (-50, -50, 100, 100), size / 100)


@lru_cache(maxsize=96)
def _missile(name: str, size: int, frame: int) -> Surface:
    painter = Painter()
    spinning = group(painter.layer("missiles", name), f"scale(1 {1 - 0.25 * math.sin(frame) ** 2:.2f})")
    return rasterise(painter.drawing(spinning), (-50, -50, 100, 100), size / 100)


def _fill(path: str, colour: Rgb, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{css(colour)}" opacity="{opacity:.2f}"/>'


def _line(path: str, colour: Rgb, width: float, opacity: float = 1) -> str:
    pen = f'stroke="{css(colour)}" stroke-width="{width:.2f}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen} opacity="{opacity:.2f}"/>'


def _point(radius: float, angle: float) -> tuple[float, float]:
    return radius * math.cos(angle), radius * math.sin(angle)


def _through(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"A{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {x + radius:.1f} {y:.1f}{arc} {x - radius:.1f} {y:.1f}Z"


def _star(x: float, y: float, radius: float, points: int = 4) -> str:
    corners = [_point(radius * (0.28 if n % 2 else 1), n * math.pi / points) for n in range(points * 2)]
    return _through([(x + dx, y + dy) for dx, dy in corners]) + "Z"


def _halo(radius: float, colour: Rgb, opacity: float) -> str:
    stops = "".join(
        f'<stop offset="{at}" stop-color="{css(lit(colour, light))}" stop-opacity="{share * opacity:.2f}"/>'
        for at, light, share in ((0, 0.6, 1), (0.45, 0.0, 0.55), (1, 0.0, 0))
    )
    circle = f'cx="0" cy="0" r="{radius:.1f}"'
    gradient = f'<radialGradient id="halo" gradientUnits="userSpaceOnUse" {circle}>{stops}</radialGradient>'
    return f'<defs>{gradient}</defs><circle {circle} fill="url(#halo)"/>'


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def _musket_flash(progress: float, colour: Rgb) -> str:
    tongue = "M0 0L10 -15L13 -6L29 -14L25 -5L49 0L25 5L29 14L13 6L10 15Z"
    reach, fade = 0.6 + 0.4 * _eased(progress), 1 - progress**2
    layers = ((colour, 1), (_YELLOW, 0.72), (_WHITE, 0.42))
    flames = "".join(group(_fill(tongue, heat, fade), f"scale({reach * part:.2f})") for heat, part in layers)
    return group(_halo(34, colour, fade * 0.8), "translate(14 0)") + flames


def _billows(seed: int, spread: float, rise: float, swell: float) -> list[tuple[float, float, float]]:
    scatter = Random(seed)
    centres = [_point(spread * math.sqrt(n / 11), n * 2.4) for n in range(12)]
    return [(x, y - rise, swell * scatter.uniform(0.65, 1)) for x, y in centres]


def _cloud(billows: list[tuple[float, float, float]], shrink: float, colour: Rgb, opacity: float) -> str:
    """Shrunken clouds sit to the upper left of the whole one, where the light falls."""
    path = "".join(
        _circle(x - r * (1 - shrink) / 2, y - r * (1 - shrink) / 2, r * shrink) for x, y, r in billows
    )
    return _fill(path, colour, opacity)


def _smoke(progress: float, colour: Rgb) -> str:
    grown, fade = _eased(progress), 1 - progress**1.5
    billows = _billows(1, 5 + 22 * grown, 8 * progress, 7 + 9 * grown)
    return _cloud(billows, 1, lit(colour, -0.3), fade * 0.8) + _cloud(billows, 0.78, colour, fade * 0.9)


def _slash(progress: float, colour: Rgb) -> str:
    tail, head = -1.4 + 2.4 * progress**2, -1.1 + 2.5 * _eased(progress)

    def crescent(thickness: float) -> str:
        steps = [(n / 16, tail + (head - tail) * n / 16) for n in range(17)]
        inner = [_point(46 - thickness * math.sin(math.pi * part**2), angle) for part, angle in steps]
        return _through([_point(46, angle) for _, angle in steps] + inner[::-1]) + "Z"

    fade = 1 - progress**4
    return group(
        _fill(crescent(15 * math.sin(math.pi * progress) + 2), colour, fade * 0.5)
        + _fill(crescent(7 * math.sin(math.pi * progress) + 1), _WHITE, fade),
        "translate(-22 0)",
    )


def _flying(progress: float, colour: Rgb) -> str:
    scatter, streaks = Random(2), ""
    for n in range(13):
        angle, reach = n * 2.4, scatter.uniform(26, 47)
        streaks += _through([_point(reach * part, angle) for part in (progress, _eased(progress))])
    fade = 1 - progress**3
    return _line(streaks, _FLAME, 3.2, fade * 0.7) + _line(streaks, colour, 1.6, fade)


def _sparks(progress: float, colour: Rgb) -> str:
    flash = _fill(_star(0, 0, 30 * (1 - progress) ** 2), _WHITE)
    return _halo(30, colour, (1 - progress) ** 2) + _flying(progress, lit(colour, 0.6)) + flash


def _fireburst(progress: float, colour: Rgb) -> str:
    grown, fade, heat = _eased(progress), 1 - progress**3, 1 - progress**2
    billows = _billows(3, 4 + 25 * grown, 4 * progress, 7 + 10 * grown)
    soot = _cloud(billows, 1, lit(_EMBER, -0.8 * progress), fade * 0.9)
    flames = "".join(
        group(_cloud(billows, 0.95, flame, fade), f"rotate({n * 70}) scale({reach:.2f})")
        for n, (flame, reach) in enumerate(
            ((colour, 0.9 * heat), (_YELLOW, 0.66 * heat**2), (lit(_YELLOW, 0.9), 0.42 * heat**4))
        )
        if reach > 0.01
    )
    return _halo(49, colour, heat) + soot + flames + _flying(progress, _YELLOW)


def _glow(progress: float, colour: Rgb) -> str:
    strength = math.sin(math.pi * progress)
    places = [_point(10 + 3 * n, n * 2.4) for n in range(8)]
    motes = "".join(_star(x, y + 10 - 22 * progress, 4.5 * strength) for x, y in places)
    return _halo(34 + 15 * strength, colour, strength * 0.85) + _fill(motes, lit(colour, 0.85), strength)


def _spell_circle(progress: float, colour: Rgb) -> str:
    bright, turn = lit(colour, 0.6), 60 * (progress % 1)
    runes = "".join(
        group(_line(_RUNES[n % 4], bright, 0.9), f"rotate({n * 15 + turn:.1f}) translate(0 -42.5) scale(.85)")
        for n in range(24)
    )
    triangles = "".join(
        _through([_point(37, (n + 2 * k) * math.pi / 3) for k in range(3)]) + "Z" for n in (0, 1)
    )
    seal = group(_line(triangles + _circle(0, 0, 18.5), bright, 0.8, 0.75), f"rotate({-turn:.1f})")
    band = _line(_circle(0, 0, 42.5), lit(colour, -0.55), 10, 0.9)
    edges = _circle(0, 0, 47.5) + _circle(0, 0, 37.5)
    wash = _line(_circle(0, 0, 35), colour, 5, 0.3) + _line(_circle(0, 0, 36.5), colour, 2, 0.5)
    return wash + band + _line(edges, colour, 3.6, 0.35) + _line(edges, bright, 0.9) + seal + runes


@lru_cache(maxsize=18)
def _lightning(length: int, frame: int) -> Surface:
    scatter, reach = Random(frame), min(length / 5, 18 + length / 24)
    kinks = 6 + min(length // 50, 20)
    points = [
        (length * n / kinks, scatter.uniform(-0.5, 0.5) * reach * (0 < n < kinks)) for n in range(kinks + 1)
    ]
    forks = "".join(
        _through([(x, y), (x + reach * 0.4, y * 1.5), (x + reach * 0.7, y * 1.2), (x + reach, y * 1.8)])
        for x, y in points[1:-2:2]
    )
    main, fade, blue = _through(points), 1 - (frame / _FRAMES) ** 3, (130, 180, 255)
    strokes = _line(main, blue, reach * 0.5, fade * 0.3) + _line(main + forks, blue, reach * 0.18, fade * 0.8)
    strokes += _line(main, _WHITE, reach * 0.1, fade) + _line(forks, _WHITE, reach * 0.04, fade)
    return rasterise(strokes, (0, -reach, length, 2 * reach), 1)
