"""A forecast as plain values, worked out once and drawn in every frame, in the panel and on the board."""

from dataclasses import dataclass, field
from typing import NamedTuple

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import Figure
from skirmish.rules.odds.chance import Chance
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.theme import Colour
from skirmish.words import terms


class Line(NamedTuple):
    name: str
    value: str
    colour: Colour = theme.CREAM


class Note(NamedTuple):
    icon: IconName
    title: str
    detail: str = ""
    value: str = ""
    colour: Colour = theme.CREAM


class SquareTag(NamedTuple):
    square: Square
    words: str
    colour: Colour


@dataclass(slots=True, eq=False)
class Preview:
    title: str
    actor: Figure
    doing: str
    target: Figure | None = None
    warnings: list[Note] = field(default_factory=list)
    chance: tuple[str, float] | None = None
    lines: list[Line] = field(default_factory=list)  # how that chance comes about
    notes: list[Note] = field(default_factory=list)
    listings: dict[str, list[Line]] = field(default_factory=dict)  # by their titles
    damage: dict[int, float] = field(default_factory=dict)  # if it lands
    dice: str = ""
    fells_at: int | None = None
    tiles: list[Line] = field(default_factory=list)
    area: frozenset[Square] = frozenset()
    lanes: frozenset[Square] = frozenset()  # of an ambush
    colour: Colour = theme.ATTACK  # of its marks on the board
    tags: list[SquareTag] = field(default_factory=list)


def workings(name: str, chance: Chance) -> list[Line]:
    """The skill, each modifier, and what they come to."""
    lines = [Line(name, str(chance.skill))]
    for change in chance.modifiers:
        lines.append(
            Line(*terms.modifier(change), theme.GOOD if change.points + change.ease > 0 else theme.ATTACK)
        )
    return [*lines, Line("Roll on d100", f"{chance.value} or less")] if chance.modifiers else lines
