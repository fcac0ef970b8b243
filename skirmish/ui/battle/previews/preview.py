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
    tip: str = ""
    minor: bool = False  # it is left out of a crowded panel


class Note(NamedTuple):
    icon: IconName
    title: str
    detail: str = ""
    value: str = ""
    colour: Colour = theme.CREAM
    folds: bool = False  # in a crowded panel, its detail is a tooltip
    minor: bool = False  # it is left out of a crowded panel
    gist: str = ""  # in a very crowded panel, this stands in for the detail of one that does not fold
    short: str = ""  # its title once it is folded, if that is another


class PushMark(NamedTuple):
    figure: int
    start: Square
    end: Square  # over the edge, if it comes to one
    words: str
    chance: float
    falls: float = 0.0  # the chance that it goes over an edge
    fall: str = ""  # what that would come to, such as "for 1D6"
    balance: float = 1.0  # the chance of stopping at the edge
    presses: bool = False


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
    changes: list[Line] = field(default_factory=list)  # that traits make to the blow
    triggers: list[Note] = field(default_factory=list)
    damage: dict[int, float] = field(default_factory=dict)
    damage_title: str = "Damage if it lands"
    dice: str = ""
    fells_at: int | None = None
    tiles: list[Line] = field(default_factory=list)
    area: frozenset[Square] = frozenset()
    lanes: frozenset[Square] = frozenset()  # of an ambush
    colour: Colour = theme.ATTACK  # of its marks on the board
    tags: list[SquareTag] = field(default_factory=list)
    advantages: list[str] = field(default_factory=list)  # of an attack's square, such as "Flanking"
    pushes: list[PushMark] = field(default_factory=list)


def workings(name: str, chance: Chance) -> list[Line]:
    """The skill, each modifier, and what they come to."""
    lines = [Line(name, str(chance.skill))]
    for change in chance.modifiers:
        helps = change.points + change.ease > 0 or change.cause == "reroll"
        lines.append(Line(*terms.modifier(change), theme.GOOD if helps else theme.ATTACK))
    return lines + [Line("Roll on d100", f"{chance.value} or less", minor=True)] * bool(chance.modifiers)
