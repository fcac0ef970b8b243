"""Words over the board: banners, and the dice of a roll."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

import pygame

from skirmish.rules.geometry.grid import Square
from skirmish.rules.odds.grading import Roll
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.d10 import numbered_d10
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.board import colours
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import Canvas, medal

DICE_SECONDS = 2.0
_TUMBLE = 0.13  # the share of those in which they are still rolling
_DIE = 46
_TRAY = (290, 60)


class Throw(NamedTuple):
    """A d100 roll as its tray shows it."""

    side: int
    title: str
    chance: int
    roll: Roll
    verdict: str
    good: bool


def _plate(
    canvas: Canvas, box: kit.Box, fill: theme.Colour, edge: theme.Colour, radius: int, line: int
) -> None:
    canvas.ui.plate(box, fill, edge, radius, line)
    canvas.tags.written.append(canvas.ui.pixels(box))


def _slide(progress: float, reach: int) -> int:
    """How far out of sight a thing is as it comes and goes."""
    return round(reach * max(0, 1 - 14 * min(progress, 1 - progress)) ** 2)


def draw_round(canvas: Canvas, progress: float, words: str) -> None:
    ui = canvas.ui
    box = ui.clip.centred(kit.text_width(words, theme.TITLE) + 72, 52)
    box.top = ui.clip.top + 14 - _slide(progress, 70)
    _plate(canvas, box, theme.PANEL, theme.GOLD, 12, 2)
    kit.label(ui, box, words, theme.TITLE, "centre")


def draw_alarm(
    canvas: Canvas, progress: float, near: Square, icon: IconName, name: str, who: str, why: str
) -> None:
    """The banner of a reaction. It keeps to the half of the board that the figures are not in."""
    ui, heading = canvas.ui, theme.TITLE.sized(26).tinted(colours.WARNING)
    lead = kit.text_width(name, heading)
    width = 104 + lead + max(kit.text_width(who, theme.STRONG), kit.text_width(why, theme.NOTE))
    box = ui.clip.inset(8).centred(width, 64)
    if canvas.at(near)[1] < canvas.camera.viewport.top + ui.px(150) + canvas.size:
        box.bottom = ui.clip.bottom - _TRAY[1] - 22 + _slide(progress, 150)
    else:
        box.top = ui.clip.top + 12 - _slide(progress, 80)
    _plate(canvas, box, theme.mix(theme.INK, colours.WARNING, 0.14), colours.WARNING, 12, 2)
    line = box.inset(14, 9)
    ui.picture(line.cut_left(42, 12), medal(icon, ui.px(42), colours.WARNING))
    kit.label(ui, line.cut_left(lead, 18), name, heading)
    kit.label(ui, line.cut_top(line.h // 2), who, theme.STRONG)
    kit.label(ui, line, why, theme.NOTE)


def draw_spotlight(canvas: Canvas, progress: float, ends: Callable[[], list[Point]]) -> None:
    """Ripples spread from whoever reacts, and a line runs to the victim. Either may be on the move."""
    source, target = ends()
    for ripple in range(2):
        share = (3 * progress + ripple / 2) % 1
        radius, width = canvas.sized(0.6 + 1.1 * share, 10), canvas.sized(0.09 * (1 - share))
        pygame.draw.aacircle(canvas.surface, colours.WARNING, canvas.at(source), radius, width)
    canvas.ring(source, colours.WARNING)
    canvas.ring(target, colours.ATTACK)
    canvas.dashes(source, target, colours.WARNING, arrow=True)


def draw_throw(canvas: Canvas, progress: float, throw: Throw, near: Square, second: bool) -> None:
    """A tray at the foot of the board, or its head if the figures are there. A defence is the `second`."""
    ui, (width, height) = canvas.ui, _TRAY
    box = kit.Box(ui.clip.centerx + (4 if second else -width - 4), 0, width, height)
    if canvas.at(near)[1] > canvas.camera.viewport.bottom - ui.px(height + 20) - canvas.size:
        box.top = ui.clip.top + 84
    else:
        box.bottom = ui.clip.bottom - 12
    _plate(canvas, box, theme.PANEL, SIDE_COLOURS[throw.side], 10, 1)
    line, rolling = box.inset(10, 7), max(0, 1 - progress / _TUMBLE)
    for place, digit in enumerate(divmod(throw.roll.number % 100, 10)):
        shown = (digit + round(7 * rolling) * (3 + 4 * place)) % 10
        die = numbered_d10(f"{shown}{'' if place else 0}", ui.px(_DIE), SIDE_COLOURS[throw.side])
        if rolling:
            die = pygame.transform.rotozoom(die, (400 - 700 * place) * rolling**2, 1)
        ui.picture(
            line.cut_left(_DIE, 8 * place).move(0, -round(14 * rolling * abs(sin(2 * pi * rolling)))), die
        )
    kit.label(ui, line.cut_top(line.h // 2), throw.title, theme.NOTE)
    needs = kit.label(ui, line, f"Needs {throw.chance}", theme.STRONG)
    line.cut_left(needs.w, 6)
    if not rolling:
        colour = colours.GOOD if throw.good else colours.ATTACK
        kit.label(ui, line, throw.verdict, theme.STRONG.tinted(colour), "right")
