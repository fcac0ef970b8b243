"""Panels and writing. Text is always drawn as it stands: there is no markup."""

from typing import Literal

import pygame

from skirmish.ui.art import theme
from skirmish.ui.art.fonts import shortened, text_image, text_width, wrapped
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.icons import icon as icon_image
from skirmish.ui.kit.focus import Writing
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.ui import Ui

Align = Literal["left", "centre", "right"]


def tooltip(ui: Ui, box: Box, text: str) -> None:
    """Explain the box while the pointer rests on it or the keyboard's focus is there."""
    if not (text and ui.painting):
        return
    focused = ui.focus_shown and (widget := ui.focused_widget()) and widget.box.contains(box)
    if ui.points_at(box) or (focused and not ui.tooltip):
        ui.tooltip = (text, box.copy())


def label(ui: Ui, box: Box, text: str, style: theme.Style = theme.BODY, align: Align = "left") -> Box:
    """One line, centred from top to bottom; returns where it went. Too long, it ends in an ellipsis."""
    shown = shortened(text, style, box.w)
    width = text_width(shown, style)
    left = box.x + {"left": 0, "centre": (box.w - width) // 2, "right": box.w - width}[align]
    place = Box(left, box.centery - style.size // 2, width, style.size)
    if text and ui.painting and ui.clip.colliderect(place.inflate(1, style.size // 2)):
        image = text_image(shown, style, ui.scale)
        ui.surface.blit(image, (ui.px(left), ui.px(box.y + box.h / 2) - image.height // 2))
        if shown != text:
            tooltip(ui, box, text)
    if text and ui.painting:
        ui.writings.append(Writing(text, place, ui.clip, ui.loose, shown == text))
    return place


def paragraph_height(text: str, width: int, style: theme.Style = theme.BODY) -> int:
    return len(wrapped(text, style, width)) * style.line


def paragraph(
    ui: Ui, area: Box, text: str, style: theme.Style = theme.BODY, align: Align = "left", gap: int = 0
) -> None:
    """Wrapped text, which cuts its own height off the top of the area. Too long, it ends in an ellipsis."""
    lines = wrapped(text, style, area.w)
    room = max(1, area.h // style.line)
    if len(lines) > room:
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        whole = area.copy()
    else:
        whole = Box(0, 0, 0, 0)
    for line in lines:
        label(ui, area.cut_top(style.line), line, style, align)
    tooltip(ui, whole, text if whole else "")
    area.cut_top(gap)


def icon(ui: Ui, box: Box, name: IconName, colour: theme.Colour = theme.CREAM, size: int = 22) -> None:
    if ui.shows(box):
        ui.picture(box, icon_image(name, ui.px(size), colour))


def heading(ui: Ui, area: Box, text: str, note: str = "") -> None:
    """A gold heading with a rule or a note beside it, cut off the top of the area."""
    line = area.cut_top(26, theme.GAP)
    if note:
        label(
            ui,
            line.cut_right(min(text_width(note, theme.NOTE), line.w // 2), theme.GAP),
            note,
            theme.NOTE,
            "right",
        )
    start = label(ui, line, text, theme.HEADING).right + 12
    if not note and line.right - start > 24 and ui.shows(line):
        ui.fill(Box(start, line.centery, line.right - start - 8, 1), theme.mix(theme.PANEL, theme.GOLD, 0.4))
        x, y, reach = ui.px(line.right - 5), ui.px(line.centery), ui.px(4)
        pygame.draw.polygon(
            ui.surface, theme.GOLD, [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        )


def panel(ui: Ui, box: Box, title: str = "", note: str = "", *, pad: int = theme.PAD) -> Box:
    """A panel, which hides what is beneath it from the mouse. Returns the room inside, below any title."""
    ui.control(box, "", "panel", focusable=False)
    ui.plate(box, theme.PANEL, theme.EDGE, 10)
    inside = box.inset(pad, min(pad, 12))
    if title:
        heading(ui, inside, title, note)
    return inside


def divider(ui: Ui, area: Box) -> None:
    """A thin rule with space about it, cut off the top of the area."""
    strip = area.cut_top(2 * theme.GAP + 1)
    ui.fill(Box(strip.x, strip.centery, strip.w, 1), theme.EDGE)


def fact(ui: Ui, box: Box, name: str, value: str, colour: theme.Colour = theme.CREAM) -> None:
    """A name on the left and its value on the right."""
    line = box.copy()
    width = min(
        text_width(value, theme.STRONG),
        max(line.w * 2 // 3, line.w - text_width(name, theme.NOTE) - theme.GAP),
    )
    label(ui, line.cut_right(width, theme.GAP), value, theme.STRONG.tinted(colour), "right")
    label(ui, line, name, theme.NOTE)


def tag(
    ui: Ui,
    centre: tuple[float, float],
    text: str,
    colour: theme.Colour = theme.CREAM,
    fill: theme.Colour = theme.PANEL,
) -> Box:
    """A small outlined label around a point, for marking the board. It stays inside the canvas."""
    style = theme.STRONG.sized(15).tinted(colour)
    box = Box(0, 0, min(text_width(text, style) + 18, ui.clip.w), 26)
    box.center = round(centre[0]), round(centre[1])
    box.clamp_ip(ui.clip)
    ui.plate(box, fill, colour, 7)
    label(ui, box.inset(9, 0), text, style, "centre")
    return box
