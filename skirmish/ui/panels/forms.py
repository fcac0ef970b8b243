"""Laying out the close-set forms of the custom battle and the lab."""

from skirmish.ui import kit
from skirmish.ui.art import theme


def form_row(ui: kit.Ui, area: kit.Box, label: str, width: int = 70, height: int = 32) -> kit.Box:
    """Like `kit.field`, but closer set."""
    line = area.cut_top(height, 6)
    kit.label(ui, line.cut_left(width, theme.GAP), label, theme.NOTE)
    return line


def beside_title(body: kit.Box, width: int) -> kit.Box:
    """Room at the right of a page's title, given its body before anything is cut off it."""
    return kit.Box(body.right - width, body.y - theme.BUTTON - theme.GAP, width, theme.BUTTON)
