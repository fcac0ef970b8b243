"""Asks what a person's own dice showed, by keys or by a pad."""

from skirmish.rules.battle import Battle
from skirmish.rules.choices import Shown
from skirmish.rules.questions import RollDice
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.battle.previews.panel import faces
from skirmish.words.dice import roll_request
from skirmish.words.referee import number_shown

_ROWS = ("789", "456", "123")
_MOST_DIGITS = 5


class DicePad:
    def __init__(self, battle: Battle, question: RollDice) -> None:
        self._battle, self._question, self._request = battle, question, roll_request(battle, question)
        self._typed = self._complaint = ""

    def draw(self, ui: kit.Ui, box: kit.Box, player: str) -> Shown | None:
        """Returns the roll once a possible one is entered."""
        question = self._question
        area = kit.panel(ui, box, "Your roll", player)
        faces(ui, area, self._battle.figures[question.figure], self._request.means)
        kit.paragraph(ui, area.cut_top(3 * theme.LINE, 4), self._request.words, theme.STRONG)
        kit.label(ui, area.cut_top(theme.LINE, 6), self._request.needs, theme.STRONG.tinted(theme.GOLD))
        self._draw_reading(ui, area)
        for_me = area.cut_bottom(theme.ROW, theme.GAP)
        entered = self._draw_pad(ui, area.cut_top(min(area.h, 220)))
        if kit.button(ui, for_me, "Roll this one for me", icon="dice", key="r"):
            return Shown(self._battle.dice.roll(question.count, question.sides))
        return self._read() if entered else None

    def _draw_reading(self, ui: kit.Ui, area: kit.Box) -> None:
        question, box = self._question, area.cut_top(48, 2)
        ui.plate(box, theme.WELL, theme.ATTACK if self._complaint else theme.GOLD)
        kit.label(ui, box, self._typed, theme.NUMBER, "centre")
        usual = f"{question.count} to {question.count * question.sides}"
        usual += "; 00 is 100" * ((question.count, question.sides) == (1, 100))
        style = theme.NOTE.tinted(theme.ATTACK) if self._complaint else theme.NOTE
        kit.label(ui, area.cut_top(theme.LINE, 6), self._complaint or usual, style, "centre")

    def _draw_pad(self, ui: kit.Ui, box: kit.Box) -> bool:
        *upper, last = (row.columns(3, 6) for row in box.rows(4, 6))
        digits = [
            pair for row, names in zip(upper, _ROWS, strict=True) for pair in zip(row, names, strict=True)
        ]
        for place, digit in [*digits, (last[1], "0")]:
            if kit.button(ui, place, digit) or ui.pressed(digit, f"shift+{digit}"):
                self._typed, self._complaint = (self._typed + digit)[:_MOST_DIGITS], ""
        if kit.icon_button(ui, last[0], "Rub out", "undo", key="backspace"):
            self._typed = self._typed[:-1]
        why_not = None if self._typed else "Type the number first."
        return kit.button(ui, last[2], "Enter", look="primary", why_not=why_not) or (
            bool(self._typed) and ui.pressed("enter")
        )

    def _read(self) -> Shown | None:
        shown = Shown(number_shown(self._typed, self._question.count, self._question.sides))
        self._typed, self._complaint = "", self._battle.refusal(shown) or ""
        return None if self._complaint else shown
