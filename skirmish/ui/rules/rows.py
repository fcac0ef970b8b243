"""One rule as a row of the rules screen."""

from collections.abc import Callable
from dataclasses import dataclass

from skirmish.builder.house_rules.experiment import Experiment
from skirmish.ui import kit
from skirmish.ui.art import theme

_TRY, _MARGIN = 104, 10
_STRIPE = theme.mix(theme.PANEL, theme.RAISED, 0.45)


@dataclass(frozen=True)
class RuleRow:
    pages: tuple[str, ...]  # that it is on
    title: str
    about: str
    draw_controls: Callable[[kit.Ui, kit.Box], object]
    differs: bool  # from the default
    experiment: Callable[[], Experiment] | None = None
    reset: Callable[[], object] | None = None
    meaning: str = ""  # of its value
    delete: Callable[[kit.Host], object] | None = None  # in place of a reset
    width: int = 356  # of its controls
    group: str = ""  # the heading that it goes under on its own page
    problem: Callable[[], str] = str  # with what was typed in it

    def mentions(self, words: str) -> bool:
        text = f"{self.title} {self.about} {self.meaning}".casefold()
        return all(word in text for word in words.casefold().split())


def draw_row(ui: kit.Ui, area: kit.Box, row: RuleRow, striped: bool, why_not: str | None) -> None:
    """Cuts its own height off the top of the area. `why_not` is why nothing can be tried now."""
    width = area.w - row.width - theme.ROW - _TRY - 2 * _MARGIN - 2 * theme.GAP - theme.PAD
    lines = [(row.about, theme.NOTE), (row.meaning, theme.NOTE.tinted(theme.CREAM))]
    lines = [(row.problem(), theme.NOTE.tinted(theme.ATTACK))] if row.problem() else lines
    height = theme.LINE + sum(kit.paragraph_height(words, width, style) for words, style in lines if words)
    box = area.cut_top(height + 14)
    if striped:
        ui.plate(box, _STRIPE)
    if row.differs:
        ui.fill(kit.Box(box.x, box.y + 7, 3, box.h - 14), theme.GOLD)
    inside = box.inset(_MARGIN, 7)
    text = inside.cut_left(width, theme.PAD)
    style = theme.STRONG.tinted(theme.GOLD) if row.differs else theme.STRONG
    kit.label(ui, text.cut_top(theme.LINE), row.title + " •" * row.differs, style)
    for words, style in lines:
        if words and ui.shows(text):
            kit.paragraph(ui, text, words, style)
    line = inside.centred(inside.w, theme.ROW)
    row.draw_controls(ui, line.cut_left(row.width, theme.GAP))
    reset = line.cut_left(theme.ROW, theme.GAP)
    if row.delete and kit.icon_button(ui, reset, f"Delete {row.title}", "close"):
        row.delete(ui.app)
    if row.reset and kit.icon_button(ui, reset, f"Reset {row.title}", "undo"):
        row.reset()
    tip = "With it and without it, side by side."
    if row.experiment and kit.button(ui, line, "Try it", icon="flask", why_not=why_not, tip=tip):
        ui.app.go_to("try-it", row.experiment())
