"""A field for a number or dice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from skirmish.content.errors import ContentError
from skirmish.content.toml.values import read_dice
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.odds.dice import NO_DICE, Dice
from skirmish.ui import kit
from skirmish.ui.art import theme

T = TypeVar("T")
DICE_WIDTH = 200
_USUAL = [
    NO_DICE,
    *map(Dice.parse, ("1D2", "1D3", "1D4", "1D6", "1D8", "1D10", "1D12", "2D4", "2D6", "2D8", "3D6")),
]


def dice_text_field(
    ui: kit.Ui, box: kit.Box, label: str, typed: str, step: int = 1, rolls: bool = True
) -> str:
    """Returns the text, right or wrong. Its buttons change the number, and the dice if it `rolls`."""
    try:
        dice = read_dice(typed)
    except ValueError:
        dice = NO_DICE
    line, side = box.copy(), min(box.h, 30)
    menu = line.cut_right(side + 8, 2) if rolls else None
    less, more = line.cut_left(side, 2), line.cut_right(side, 2)
    steps = -kit.icon_button(ui, less, f"{label} −", "minus")
    typed = kit.text_field(ui, line, label, typed)
    if steps := steps + kit.icon_button(ui, more, f"{label} +", "plus"):
        typed = str(Dice(dice.terms, max(-MAX_NUMBER, min(MAX_NUMBER, dice.flat + steps * step))))
    if menu:
        pressed = kit.icon_button(ui, menu, f"{label}: dice", "dice")
        rolled = kit.picked(ui, menu, _offers if pressed else None, _name(Dice(dice.terms)))
        if rolled is not None and rolled.terms != dice.terms:
            # A plain number gives way to the dice, and dice to their mean.
            typed = str(rolled.plus(dice.flat * bool(dice.terms)) if rolled.terms else round(dice.mean))
    return typed


def _name(dice: Dice) -> str:
    return str(dice) if dice.terms else "No dice"


def _offers() -> list[kit.Offer[Dice]]:
    return [kit.Offer(_name(dice), dice) for dice in _USUAL]


@dataclass(slots=True)
class _Typed:
    text: str
    value: Dice  # that the field last stood for
    problem: str = ""


class DiceFields:
    """Those of one screen. Each keeps what was typed in it, and its mistake, until its value changes."""

    def __init__(self) -> None:
        self._typed: dict[str, _Typed] = {}

    def problem_with(self, label: str) -> str:
        return self._typed[label].problem if label in self._typed else ""

    @property
    def problem(self) -> str | None:
        """The first mistake in any of them."""
        return next((f"{label}: {each.problem}" for label, each in self._typed.items() if each.problem), None)

    def forget(self, label: str) -> None:
        self._typed.pop(label, None)

    def clear(self) -> None:
        self._typed.clear()

    def draw(self, ui: kit.Ui, box: kit.Box, label: str, value: Dice, read: Callable[[str], T]) -> T | None:
        """Returns what `read` makes of the text, if that has just changed and `read` does not refuse it."""
        typed, result = self._typed.get(label), None
        if typed is None or typed.value != value:
            typed = self._typed[label] = _Typed(str(value), value)
        if (text := dice_text_field(ui, box, label, typed.text)) != typed.text:
            typed.text, typed.problem = text, ""
            try:
                result, typed.value = read(text), read_dice(text)
            except ValueError as error:
                result, typed.problem = None, str(error)
            except ContentError as error:
                typed.problem = error.problems[0].message
        if typed.problem:
            ui.plate(box.inflate(4, 4), None, theme.ATTACK, 9, 2)
            kit.tooltip(ui, box, typed.problem)
        return result
