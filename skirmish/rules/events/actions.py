"""Events for what figures do, short of fighting."""

from dataclasses import dataclass
from typing import Literal

from skirmish.rules.events.base import Event
from skirmish.rules.geometry.footing import Crossing, Going
from skirmish.rules.geometry.grid import Square, Terrain
from skirmish.rules.geometry.relief import Edge
from skirmish.rules.model.figure import Casting, Enchantment, Figure, FigureId, Item, Slot
from skirmish.rules.model.table import Table, TaskProgress
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Roll

Test = Literal[
    "stun", "bleeding", "concentration", "casting", "binding", "first-aid", "task", "challenge", "resistance",
    "trait", "balance", "climb", "jump", "barge", "morale",
]  # fmt: skip
# "pushed" is by a change of terrain, and "driven" by a trigger.
Placing = Literal["closed-in", "pushed", "referee", "driven", "followed", "stepped", "fell"]
ItemChange = Literal["shot", "reloading", "reloaded", "damaged", "broke", "dropped", "recovered"]
SpellEnd = Literal[
    "landed", "failed", "given-up", "wounded", "stunned", "fallen", "no-target", "abandoned", "unreleased"
]


@dataclass(slots=True)
class Stepped(Event):
    figure: FigureId
    path: tuple[Square, ...]  # more than one square only through friends
    moved: int  # inches so far
    how: Going = "step"

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        table.place(figure, self.path[-1])
        table.moved = figure.last_move = self.moved
        figure.shielded = False


@dataclass(slots=True)
class Halted(Event):
    """A failed crossing ends the move."""

    figure: FigureId
    how: Crossing
    towards: Square
    moved: int

    def apply(self, table: Table) -> None:
        table.moved, table.halted = self.moved, True


@dataclass(slots=True)
class Fell(Event):
    """Down a drop; the events that follow give the harm."""

    figure: FigureId
    square: Square
    levels: int

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        table.place(figure, self.square)
        figure.prone, figure.shielded = True, False


@dataclass(slots=True)
class DoorChanged(Event):
    figure: FigureId
    door: Edge
    opened: bool
    moved: int

    def apply(self, table: Table) -> None:
        table.board, table.moved = table.board.with_door(self.door, self.opened), self.moved


@dataclass(slots=True)
class Placed(Event):
    """A change of square that is not part of a move."""

    figure: FigureId
    square: Square
    why: Placing

    def apply(self, table: Table) -> None:
        table.place(table.figures[self.figure], self.square)


@dataclass(slots=True)
class Stood(Event):
    figure: FigureId
    moved: int

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        figure.prone = figure.shielded = figure.lame = False
        table.moved = self.moved


@dataclass(slots=True)
class WentProne(Event):
    figure: FigureId
    how: Literal["knelt", "behind-shield", "fell", "lamed"]

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        figure.prone = True
        figure.shielded |= self.how == "behind-shield"
        figure.lame |= self.how == "lamed"


@dataclass(slots=True)
class Wielded(Event):
    figure: FigureId
    slot: Slot
    chosen: bool  # the activation's one free change, and not a weapon lost or recovered

    def apply(self, table: Table) -> None:
        table.figures[self.figure].take_up(self.slot)
        table.changed_weapon |= self.chosen


@dataclass(slots=True)
class ItemChanged(Event):
    figure: FigureId
    slot: Slot
    item: Item
    how: ItemChange

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        items = list(figure.items)
        items[self.slot] = self.item
        figure.items = tuple(items)


@dataclass(slots=True)
class AmbushChanged(Event):
    figure: FigureId
    ambush: bool

    def apply(self, table: Table) -> None:
        table.figures[self.figure].ambush = self.ambush


@dataclass(slots=True)
class Tested(Event):
    """Any d100 roll that is not an attack or a defence."""

    figure: FigureId
    test: Test
    chance: Chance
    roll: Roll


@dataclass(slots=True)
class ArmourTested(Event):
    """Whether armour makes the coming roll Hard: it does if the number is within the penalty."""

    figure: FigureId
    penalty: int
    number: int


@dataclass(slots=True)
class Tended(Event):
    figure: FigureId
    patient: FigureId
    untreated: int

    def apply(self, table: Table) -> None:
        table.figures[self.patient].untreated = self.untreated


@dataclass(slots=True)
class Worked(Event):
    figure: FigureId
    task: int
    points: int
    progress: TaskProgress

    def apply(self, table: Table) -> None:
        table.tasks = (*table.tasks[: self.task], self.progress, *table.tasks[self.task + 1 :])


@dataclass(slots=True)
class TerrainChanged(Event):
    changes: tuple[tuple[Square, Terrain], ...]

    def apply(self, table: Table) -> None:
        table.board = table.board.changed(self.changes)


@dataclass(slots=True)
class Challenged(Event):
    figure: FigureId
    target: FigureId
    points: int
    nerve: int

    def apply(self, table: Table) -> None:
        target = table.figures[self.target]
        target.nerve, target.challenged = self.nerve, True


@dataclass(slots=True)
class SpellBegun(Event):
    figure: FigureId
    casting: Casting
    magic_points: int

    def apply(self, table: Table) -> None:
        caster = table.figures[self.figure]
        caster.casting, caster.magic_points = self.casting, self.magic_points


@dataclass(slots=True)
class SpellChanged(Event):
    """`moved` is the caster's own move, which has broken its line to the target or mended it."""

    figure: FigureId
    casting: Casting
    how: Literal["held", "turned", "released", "moved"]

    def apply(self, table: Table) -> None:
        table.figures[self.figure].casting = self.casting
        table.released |= self.how == "released"


@dataclass(slots=True)
class SpellEnded(Event):
    figure: FigureId
    casting: Casting
    end: SpellEnd

    def apply(self, table: Table) -> None:
        table.figures[self.figure].casting = None
        table.queue = [turn for turn in table.queue if (turn.kind, turn.figure) != ("spell", self.figure)]


@dataclass(slots=True)
class Enchanted(Event):
    figure: FigureId
    spell: str
    gained: bool  # or else it wore off
    enchantments: tuple[Enchantment, ...]

    def apply(self, table: Table) -> None:
        table.figures[self.figure].enchantments = self.enchantments


@dataclass(slots=True)
class Entered(Event):
    newcomer: Figure
    summoner: FigureId | None
    reinforcement: int | None = None  # with neither, the referee added it

    def apply(self, table: Table) -> None:
        table.due = tuple([number for number in table.due if number != self.reinforcement])
        table.figures.append(self.newcomer.copy())
        table.take_stock()
