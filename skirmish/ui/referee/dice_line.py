"""Asking what a person's own dice showed."""

import secrets

from skirmish.rules.questions import RollDice
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.referee.session import Session
from skirmish.words import terms
from skirmish.words.dice import needs
from skirmish.words.referee import names_of, number_shown

_TOTAL = "What your dice show"


class DiceLine:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._typed = ""
        self._refused = False

    def draw(self, ui: kit.Ui, line: kit.Box, throw: RollDice) -> None:
        session = self._session
        why_not = None if session.typed else "Nothing has been typed in this exchange"
        back = kit.icon_button(
            ui, line.cut_right(theme.BUTTON, theme.GAP), "Take back", "undo", why_not=why_not
        )
        rolled = kit.button(ui, line.cut_right(120, theme.GAP), "Roll for me")
        entered = kit.button(ui, line.cut_right(110, theme.GAP), "OK", key="enter", look="primary")
        if ui.focus is None:
            ui.focus_on(_TOTAL)
        self._typed = kit.text_field(ui, line.cut_right(80, theme.GAP), _TOTAL, self._typed, limit=6)
        self._draw_request(ui, line, throw)
        if not (back or rolled or entered):
            return
        total = _possible(self._typed.strip(), throw)
        self._typed, self._refused = "", entered and total is None
        ui.focus_on(_TOTAL)
        if back:
            session.take_back()
        elif rolled:
            session.answer(sum(1 + secrets.randbelow(throw.sides) for _ in range(throw.count)))
        elif total is not None:
            session.answer(total)

    def _draw_request(self, ui: kit.Ui, line: kit.Box, throw: RollDice) -> None:
        dice, name = f"{throw.count}D{throw.sides}", names_of(self._session.scene, (throw.side,))
        request = f"{name} rolls {dice} {terms.purpose(throw.purpose)}"
        kit.label(ui, line.cut_top(theme.LINE), request, theme.STRONG.tinted(theme.GOLD))
        if self._refused:
            refusal = f"{dice} shows a number from {throw.count} to {throw.count * throw.sides}"
            kit.label(ui, line, refusal, theme.NOTE.tinted(theme.ATTACK))
        else:
            kit.label(
                ui, line, needs(throw.chance, self._session.scene.rules) or "Type the total.", theme.NOTE
            )


def _possible(typed: str, throw: RollDice) -> int | None:
    total = number_shown(typed, throw.count, throw.sides) if typed.isdecimal() else 0
    return total if throw.count <= total <= throw.count * throw.sides else None
