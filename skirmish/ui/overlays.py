"""What is drawn over every screen: the focus ring, a tooltip and toasts."""

from skirmish.ui.art.fonts import text_width, wrapped
from skirmish.ui.art.theme import BODY, FAINT, GAP, GOLD, INK, STRONG, WHITE, Colour, Style
from skirmish.ui.kit import text
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.ui import Ui

_TIP_DELAY = 0.3
_MOST_TOASTS = 3


class Overlays:
    def __init__(self) -> None:
        self.toasts: dict[str, float] = {}  # words, and the time at which they go
        self._tip = ("", 0.0)

    def toast(self, words: str, now: float) -> None:
        self.toasts.pop(words, None)
        self.toasts[words] = now + 2.5 + len(words) / 25
        self.toasts = dict(list(self.toasts.items())[-_MOST_TOASTS:])

    def draw(self, ui: Ui) -> None:
        if ui.focus_shown and (widget := ui.focused_widget()):
            with ui.canvas(widget.clip.inflate(6, 6)):
                ui.plate(widget.ring or widget.box.inflate(6, 6), None, WHITE, 9, 2)
        with ui.canvas(ui.area):
            self._draw_toasts(ui)
            self._draw_tooltip(ui)

    def _draw_toasts(self, ui: Ui) -> None:
        self.toasts = {words: until for words, until in self.toasts.items() if until > ui.app.time}
        top = 2 * GAP  # over the title, since hints and banners are just below it
        for words in self.toasts:
            box = _sized_for(words, STRONG, 640)
            box.midtop = ui.area.centerx, top
            _bubble(ui, box, words, STRONG, GOLD)
            top = box.bottom + GAP

    def _draw_tooltip(self, ui: Ui) -> None:
        words, beside = ui.tooltip or ("", ui.area)
        if bool(words) != bool(self._tip[0]):  # once one shows, its neighbours' show at once
            self._tip = (words, ui.app.time)
        if not words or ui.app.time - self._tip[1] < _TIP_DELAY:
            return
        style = BODY.sized(15)
        box = _sized_for(words, style, 420)
        box.midbottom = beside.centerx, beside.top - 6
        if box.top < GAP:
            box.top = beside.bottom + 6
        _bubble(ui, box.clamp(ui.area.inset(GAP)), words, style, FAINT)


def _sized_for(words: str, style: Style, widest: int) -> Box:
    lines = wrapped(words, style, widest)
    width = max((text_width(line, style) for line in lines), default=0) + 1
    return Box(0, 0, width + 24, min(len(lines), 20) * style.line + 16)


def _bubble(ui: Ui, box: Box, words: str, style: Style, edge: Colour) -> None:
    ui.plate(box, INK, edge)
    text.paragraph(ui, box.inset(12, 8), words, style)
