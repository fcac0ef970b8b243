"""Fields for numbers and text. Each takes the value and returns the new one; its label is not drawn."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from skirmish.rules.limits import MAX_NAME_LENGTH
from skirmish.ui.art.fonts import letters_within, text_width
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.theme import BLUE, BODY, CREAM, EDGE, FAINT, GAP, GOLD, NOTE, RAISED, ROW, STRONG, WELL
from skirmish.ui.kit import text
from skirmish.ui.kit.buttons import lit
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.ui import TYPING, Touch, Ui

_STEPS = {"left": -1, "right": 1, "-": -1, "+": 1, "=": 1, "pagedown": -10, "pageup": 10}
_EDITING = (TYPING, "left", "right", "home", "end", "backspace", "delete", "ctrl+a", "ctrl+v")
_FIRST_REPEAT, _REPEAT = 0.4, 0.06


def field(ui: Ui, area: Box, label: str, width: int = 140, tip: str = "") -> Box:
    """Cut a form's row off the top of the area and write its label; returns the room for its widget."""
    line = area.cut_top(ROW, GAP)
    name = line.cut_left(width, GAP)
    text.label(ui, name, label, NOTE)
    text.tooltip(ui, name, tip)
    return line


@dataclass(slots=True)
class _Counting:
    digits: str = ""  # typed since the stepper took the focus
    repeat_at: float = 0.0


def _nudge(ui: Ui, box: Box, label: str, icon: IconName, able: bool, state: _Counting) -> bool:
    """One end of a stepper: true when pressed, and again and again while it is held."""
    touch = ui.control(box, label, "part", focusable=False)
    ui.plate(box.inset(2), lit(RAISED, touch) if able else WELL, None, 6)
    text.icon(ui, box, icon, CREAM if able else FAINT, 16)
    if touch.pressed or (touch.held and touch.hovered and ui.app.time >= state.repeat_at):
        state.repeat_at = ui.app.time + (_FIRST_REPEAT if touch.pressed else _REPEAT)
        return True
    return False


def stepper(
    ui: Ui,
    box: Box,
    label: str,
    value: int,
    low: int,
    high: int,
    step: int = 1,
    name: Callable[[int], str] = str,
) -> int:
    """A number with − and +. With the focus it also takes ←, →, PgUp, PgDn and typed digits."""
    touch = ui.control(box, label, "stepper", (*_STEPS, *"0123456789", "backspace"))
    state = ui.remember(f"stepper {touch.id}", _Counting)
    if touch.pressed:
        ui.focus = touch.id
    ui.plate(box, WELL, GOLD if touch.focused else EDGE)
    middle, end = box.copy(), min(box.h, box.w // 4)
    steps = _STEPS.get(touch.key, 0)
    steps -= _nudge(ui, middle.cut_left(end), f"{label} −", "minus", value > low, state)
    steps += _nudge(ui, middle.cut_right(end), f"{label} +", "plus", value < high, state)
    if steps or not touch.focused:
        state.digits = ""
    if steps:
        value = max(low, min(high, value + steps * step))
    elif touch.key:
        typed = (
            (state.digits or str(abs(value)))[:-1] if touch.key == "backspace" else state.digits + touch.key
        )
        state.digits = typed if len(typed) <= len(str(high)) else touch.key
        value = max(low, min(high, int(state.digits) if state.digits.isdigit() else 0))
    text.label(ui, middle, name(value), STRONG, "centre")
    return value


def slider(
    ui: Ui,
    box: Box,
    label: str,
    value: int,
    low: int,
    high: int,
    step: int = 1,
    name: Callable[[int], str] = str,
) -> int:
    """A number on a track, written to its right."""
    line = box.copy()
    reading = line.cut_right(max(text_width(name(n), STRONG) for n in (low, value, high)) + GAP)
    touch = ui.control(line, label, "slider", (*_STEPS, "home", "end"))
    track = line.inset(10, 0).centred(line.w, 8)
    wanted = {"home": low, "end": high}.get(touch.key, value + _STEPS.get(touch.key, 0) * step)
    if touch.held:
        wanted = low + round((ui.pointer[0] - track.x) / max(1, track.w) * (high - low) / step) * step
    if touch.held or touch.key:
        value = max(low, min(high, wanted))
    reach = round(track.w * max(0, min(1, (value - low) / max(1, high - low))))
    ui.plate(track, WELL, EDGE, 4)
    ui.plate(Box(track.x, track.y, reach, track.h), GOLD, None, 4)
    ui.plate(Box(track.x + reach - 10, track.centery - 10, 20, 20), lit(CREAM, touch), WELL, 10)
    text.label(ui, reading, name(value), STRONG, "right")
    return value


@dataclass(slots=True)
class _Caret:
    at: int = 0
    first: int = 0  # the first letter in view
    all_selected: bool = True


def _edit(value: str, touch: Touch, caret: _Caret, limit: int) -> str:
    typed = pygame.scrap.get_text().strip() if touch.key == "ctrl+v" else touch.typed
    typed = "".join(letter for letter in typed if letter.isprintable() or letter == "\N{IDEOGRAPHIC SPACE}")
    start, end = (0, len(value)) if caret.all_selected else (caret.at, caret.at)
    moves = {"left": start - 1, "right": end + 1, "home": 0, "end": len(value)}
    if touch.key in moves:
        caret.at, caret.all_selected = max(0, min(len(value), moves[touch.key])), False
    elif touch.key == "ctrl+a":
        caret.all_selected = True
    elif typed or touch.key in ("backspace", "delete"):
        if start == end:
            start, end = max(0, start - (touch.key == "backspace")), end + (touch.key == "delete")
        typed = typed[: max(0, limit - len(value[:start] + value[end:]))]
        value = value[:start] + typed + value[end:]
        caret.at, caret.all_selected = start + len(typed), False
    return value


def text_field(
    ui: Ui, box: Box, label: str, value: str, *, hint: str = "", limit: int = MAX_NAME_LENGTH
) -> str:
    """A line to type in. On taking the focus its text is selected, so typing replaces it."""
    touch = ui.control(box, label, "text", _EDITING)
    caret = ui.remember(f"caret {touch.id}", _Caret)
    line = box.inset(10, 0)
    ui.plate(box, WELL, GOLD if touch.focused else FAINT if touch.hovered else EDGE)
    if not touch.focused:
        caret.at, caret.first, caret.all_selected = len(value), 0, True
        ui.focus = touch.id if touch.pressed else ui.focus
        text.label(ui, line, value or hint, BODY if value else BODY.tinted(FAINT))
        return value
    if touch.pressed:
        caret.at = caret.first + letters_within(value[caret.first :], BODY, ui.pointer[0] - line.x + 4)
        caret.all_selected = False
    caret.at = len(value) if caret.all_selected else min(caret.at, len(value))
    value = _edit(value, touch, caret, limit)
    if composing := ui.app.composing:
        start, end = (0, len(value)) if caret.all_selected else (caret.at, caret.at)
        shown = _Caret(start + len(composing), min(caret.first, start), all_selected=False)
        _draw_editing(ui, line, value[:start] + composing + value[end:], hint, shown, len(composing))
    else:
        _draw_editing(ui, line, value, hint, caret)
    return value


def _draw_editing(ui: Ui, line: Box, value: str, hint: str, caret: _Caret, underlined: int = 0) -> None:
    """The `underlined` letters before the caret are not yet typed."""
    fitting_before = letters_within(value[: caret.at][::-1], BODY, line.w - 1)
    caret.first = max(min(caret.first, caret.at - 1), caret.at - fitting_before, 0)
    shown = value[caret.first :]
    shown = shown[: letters_within(shown, BODY, line.w - 1)]
    if caret.all_selected:
        ui.fill(Box(line.x, line.centery - 11, text_width(shown, BODY), 22), BLUE)
    text.label(ui, line, shown or hint, BODY if shown else BODY.tinted(FAINT))
    left, right = (
        text_width(value[caret.first : max(caret.first, caret.at - back)], BODY) for back in (underlined, 0)
    )
    ui.fill(Box(line.x + left, line.centery + 10, right - left, 2), CREAM)
    bar = Box(line.x + right, line.centery - 10, 2, 20)
    if ui.painting:
        ui.app.display.place_input_method(ui.pixels(bar))
    if ui.app.time % 1 < 0.6:
        ui.fill(bar, GOLD)
