"""A line of words and small widgets that wraps like a sentence."""

from typing import TypeVar

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.kit.popups import Offers

T = TypeVar("T")
_HEIGHT, _GAP, _KEYWORD = 34, 6, 84


class Sentence:
    """It cuts each of its lines off the top of the area. The keyword stands in the margin."""

    def __init__(self, ui: kit.Ui, area: kit.Box, keyword: str, corner: int = 0) -> None:
        """`corner` is the width to leave free at the end of the first line."""
        self.ui, self._area = ui, area
        kit.label(ui, self.new_line(), keyword, theme.HEADING.sized(17))
        self._line.cut_right(corner)

    def new_line(self) -> kit.Box:
        """Returns its margin."""
        self._line = self._area.cut_top(_HEIGHT, _GAP)
        return self._line.cut_left(_KEYWORD)

    def room(self, width: int) -> kit.Box:
        width = min(width, self._area.w - _KEYWORD)
        if width > self._line.w:
            self.new_line()
        return self._line.cut_left(width, _GAP)

    def words(self, words: str) -> None:
        if words:
            kit.label(
                self.ui,
                self.room(kit.text_width(words, theme.BODY) + 4),
                words,
                theme.BODY.tinted(theme.MUTED),
                "centre",
            )

    def pick(self, label: str, shown: str, offers: Offers[T]) -> T | None:
        return kit.picker(self.ui, self.room(kit.text_width(shown, theme.STRONG) + 42), label, shown, offers)

    def add(self, label: str, offers: Offers[T], why_not: str | None = None) -> T | None:
        return kit.adder(self.ui, self.room(kit.button_width(label, icon="plus")), label, offers, why_not)

    def number(self, label: str, value: int, low: int, high: int, step: int = 1, unit: str = "") -> int:
        return kit.stepper(
            self.ui, self.room(128), label, value, low, high, step, lambda number: f"{number}{unit}"
        )

    def remove(self, label: str) -> bool:
        box = self.room(28)
        return kit.icon_button(self.ui, box.centred(28, 28), label, "close")
