"""Things to press. A button and its key are one command: the call is true for either."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from skirmish.ui.art import theme
from skirmish.ui.art.fonts import text_width
from skirmish.ui.art.icons import IconName
from skirmish.ui.kit import text
from skirmish.ui.kit.inputs import key_cap
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.ui import Touch, Ui
from skirmish.words import terms

T = TypeVar("T")
Look = Literal["plain", "primary", "selected", "danger"]

_COLOURS: dict[str, tuple[theme.Colour, theme.Colour, theme.Colour]] = {  # fill, edge, writing
    "plain": (theme.RAISED, (98, 90, 110), theme.CREAM),
    "primary": (theme.BLUE, (112, 172, 240), theme.WHITE),
    "selected": (theme.GOLD, (255, 232, 170), (38, 28, 12)),
    "danger": ((112, 48, 48), (226, 110, 92), (255, 226, 218)),
    "disabled": (theme.PANEL, (54, 49, 62), theme.FAINT),
}
_CAP = theme.STRONG.sized(15)
_ICON = 22
_MARGIN = 10


def named(option: object) -> str:
    """How an option reads unless its widget is told otherwise: `full-plate` as Full plate."""
    return terms.title(str(option))


def lit(fill: theme.Colour, touch: Touch) -> theme.Colour:
    """A fill as it looks under the pointer."""
    if not touch.hovered:
        return fill
    return theme.mix(fill, theme.INK, 0.2) if touch.held else theme.mix(fill, theme.WHITE, 0.1)


def _cap_width(key: str) -> int:
    return max(22, text_width(key_cap(key), _CAP) + 12)


def button_width(label: str, *, icon: IconName | None = None, key: str = "") -> int:
    """The width at which a button shows everything."""
    extras = (_ICON + theme.GAP if icon else 0) + (_cap_width(key) + theme.GAP if key else 0)
    return text_width(label, theme.STRONG) + extras + 2 * _MARGIN + theme.GAP


def cap(
    ui: Ui, line: Box, key: str, fill: theme.Colour = theme.PANEL, ink: theme.Colour = theme.CREAM
) -> None:
    """A key cap, cut off the right of the line."""
    box = line.cut_right(_cap_width(key), theme.GAP // 2).centred(_cap_width(key), 24)
    ui.plate(box, theme.mix(fill, theme.INK, 0.25), theme.mix(fill, ink, 0.45), 5)
    text.label(ui, box, key_cap(key), _CAP.tinted(ink), "centre")


def button_plate(
    ui: Ui, box: Box, label: str, key: str, look: Look, why_not: str | None
) -> tuple[bool, theme.Colour, theme.Colour]:
    """Draw a button's plate; returns whether it acts, and the colours of its fill and writing."""
    touch = ui.control(box, label, "button", ("enter",), enabled=not why_not)
    fill, edge, ink = _COLOURS["disabled" if why_not else look]
    ui.plate(box, fill if why_not else lit(fill, touch), edge)
    wanted = touch.clicked or bool(touch.key) or ui.pressed(key)
    if wanted and why_not:
        ui.app.toast(why_not)
    elif wanted:
        ui.app.play("click")
    return wanted and not why_not, fill, ink


def button(
    ui: Ui, box: Box, label: str, *,
    icon: IconName | None = None, key: str = "", look: Look = "plain", why_not: str | None = None,
    tip: str = "",
) -> bool:  # fmt: skip
    """True when pressed. Given `why_not`, it is greyed and says why. Short of room, it drops the icon."""
    acts, fill, ink = button_plate(ui, box, label, key, look, why_not)
    if not ui.painting:
        return acts
    line = box.inset(_MARGIN, 0)
    if key:
        cap(ui, line, key, fill, ink)
    if icon and line.w >= text_width(label, theme.STRONG) + _ICON + theme.GAP:
        text.icon(ui, line.cut_left(_ICON, theme.GAP), icon, ink)
    text.label(ui, line, label, theme.STRONG.tinted(ink), "left" if icon else "centre")
    text.tooltip(ui, box, why_not or tip)
    return acts


def icon_button(
    ui: Ui,
    box: Box,
    label: str,
    icon: IconName,
    *,
    key: str = "",
    look: Look = "plain",
    why_not: str | None = None,
) -> bool:
    """A button that shows only its icon; its label and key are its tooltip."""
    acts, _, ink = button_plate(ui, box, label, key, look, why_not)
    text.icon(ui, box, icon, ink, min(_ICON, box.h - 10))
    text.tooltip(ui, box, why_not or (f"{label} ({key_cap(key)})" if key else label))
    return acts


def toggle(ui: Ui, box: Box, label: str, on: bool, *, key: str = "", tip: str = "") -> bool:
    """A switch with its label; returns its new position."""
    touch = ui.control(box, label, "toggle", ("enter", "space"))
    if touch.clicked or touch.key or ui.pressed(key):
        on = not on
    line = box.copy()
    track = line.cut_left(44, 10).centred(44, 24)
    ui.plate(track, lit(theme.GOLD if on else theme.WELL, touch), theme.GOLD if on else theme.FAINT, 12)
    knob = Box(track.right - 21 if on else track.x + 3, track.y + 3, 18, 18)
    ui.plate(knob, theme.INK if on else theme.MUTED, None, 9)
    if key:
        cap(ui, line, key)
    text.label(ui, line, label, theme.BODY)
    text.tooltip(ui, box, tip)
    return on


def _choose(
    ui: Ui, box: Box, label: str, names: Sequence[str], index: int
) -> tuple[int, list[tuple[Box, Touch]]]:
    """The input side of a row of options: the one now chosen, and the place of each."""
    whole = ui.control(box, label, "choice", ("left", "right"))
    if whole.key:
        index = max(0, min(len(names) - 1, index + (1 if whole.key == "right" else -1)))
    widths = [text_width(name, theme.STRONG) + 12 for name in names]
    even = max(widths, default=0) * len(names) <= box.w
    places = box.columns(len(names) if even else widths, 0)
    parts = [
        (at, ui.control(at, name, "part", focusable=False)) for at, name in zip(places, names, strict=True)
    ]
    return next((n for n, (_, touch) in enumerate(parts) if touch.clicked), index), parts


def segmented(
    ui: Ui, box: Box, label: str, options: Sequence[T], value: T, name: Callable[[T], str] = named
) -> T:
    """A few options side by side; returns the chosen one. The label is not drawn."""
    names = [name(option) for option in options]
    chosen, parts = _choose(ui, box, label, names, options.index(value) if value in options else -1)
    ui.plate(box, theme.WELL, theme.EDGE)
    for index, (place, touch) in enumerate(parts):
        fill, edge, ink = _COLOURS["selected"] if index == chosen else (theme.RAISED, None, theme.MUTED)
        if index == chosen or touch.hovered:
            ui.plate(place.inset(2), fill, edge, 6)
        text.label(ui, place.inset(3, 0), names[index], theme.STRONG.tinted(ink), "centre")
    return options[chosen] if chosen >= 0 else value


def tabs(ui: Ui, box: Box, label: str, options: Sequence[T], value: T, name: Callable[[T], str] = named) -> T:
    """Like `segmented`, for pages. Ctrl+Tab turns to the next."""
    names = [name(option) for option in options]
    chosen, parts = _choose(ui, box, label, names, options.index(value))
    if ui.pressed("ctrl+tab"):
        chosen = (chosen + 1) % len(options)
    ui.fill(Box(box.x, box.bottom - 1, box.w, 1), theme.EDGE)
    for index, (place, touch) in enumerate(parts):
        ink = theme.GOLD if index == chosen else theme.CREAM if touch.hovered else theme.MUTED
        text.label(ui, place.inset(3, 0), names[index], theme.STRONG.tinted(ink), "centre")
        if index == chosen:
            ui.fill(Box(place.x, place.bottom - 3, place.w, 3), theme.GOLD)
    return options[chosen]


def region(ui: Ui, box: Box, label: str) -> Touch:
    """A bare area for the mouse, such as the board, where a drag is not a click."""
    return ui.control(box, label, "region", focusable=False, drags=True)


def page(ui: Ui, title: str, note: str = "", most: tuple[int, int] = (1600, 940)) -> Box:
    """The frame of an ordinary screen, with a Back button. Returns its body: from 1248×636 up to `most`."""
    body = ui.area.inset(16).centred(most[0], most[1] + 44 + theme.GAP)
    top = body.cut_top(44, theme.GAP)
    if button(ui, top.cut_left(136, 20), "Back", icon="chevron-left", key="escape"):
        ui.app.top.back()
    top.cut_left(text.label(ui, top, title, theme.TITLE).w, 20)
    text.label(ui, top, note, theme.BODY.tinted(theme.MUTED), "right")
    return body
