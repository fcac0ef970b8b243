"""The widgets of a screen, and how the keyboard moves among them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from skirmish.ui.kit.inputs import ARROWS
from skirmish.ui.kit.layout import Box


@dataclass(slots=True)
class Widget:
    id: str
    label: str
    kind: str
    box: Box
    clip: Box  # only the part of the box inside this shows
    keys: Collection[str]  # what it answers while it has the focus
    focusable: bool
    enabled: bool
    loose: bool  # on a canvas, where things may overlap and run off the edge
    ring: Box | None = None  # where its focus is shown, if not around all of it


@dataclass(slots=True)
class Writing:
    text: str
    box: Box
    clip: Box
    loose: bool
    whole: bool  # false if an ellipsis stands for some of it


def next_focus(widgets: Sequence[Widget], current: Widget | None, key: str) -> Widget | None:
    """Where Tab, Shift+Tab or an arrow key takes the focus."""
    stops = [widget for widget in widgets if widget.focusable]
    if not stops:
        return None
    if current not in stops:
        return stops[-1 if key in ("shift+tab", "up") else 0]
    if key in ARROWS:
        return _nearest(stops, current, *ARROWS[key])
    return stops[(stops.index(current) + (1 if key == "tab" else -1)) % len(stops)]


def _nearest(stops: Sequence[Widget], current: Widget, across: int, down: int) -> Widget:
    here = current.box

    def ahead(box: Box) -> bool:
        if across:
            return box.left >= here.right if across > 0 else box.right <= here.left
        return box.top >= here.bottom if down > 0 else box.bottom <= here.top

    def distance(widget: Widget) -> tuple[bool, float]:
        box = widget.box
        x = max(0, box.left - here.right, here.left - box.right)
        y = max(0, box.top - here.bottom, here.top - box.bottom)
        along, aside = (x, y) if across else (y, x)
        # Going up or down stays in a scrolling area until its end, though its next row is out of sight.
        leaves_area = widget.clip != current.clip and widget.clip.contains(current.clip)
        return bool(down) and leaves_area, along + 4 * aside

    reachable = (s for s in stops if ahead(s.box) and (s.clip == current.clip or s.box.colliderect(s.clip)))
    return min(reachable, key=distance, default=current)
