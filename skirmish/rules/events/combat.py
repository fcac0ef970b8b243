"""Events for attacks and what they do."""

from dataclasses import dataclass
from typing import Literal

from skirmish.rules.combat.damage import Damage
from skirmish.rules.combat.defences import Blow, Defence
from skirmish.rules.events.base import Event
from skirmish.rules.model.body import Location
from skirmish.rules.model.circumstances import Occasion, Reaction
from skirmish.rules.model.figure import FigureId, State
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Roll

Mishap = Literal["loses-action", "falls", "drops", "damages"]
Fate = Literal[
    "wound", "knock-out", "bleeding", "major-wound", "challenge", "exit", "healing", "referee", "trait",
    "gap", "fall", "morale",
]  # fmt: skip


@dataclass(slots=True)
class Reacted(Event):
    figure: FigureId
    enemy: FigureId
    reaction: Reaction

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        figure.reaction = figure.ambush = False


@dataclass(slots=True)
class Attacked(Event):
    """With the weapon then in hand."""

    figure: FigureId
    target: FigureId
    occasion: Occasion
    chance: Chance
    roll: Roll
    misfired: bool
    knock_out: bool
    manoeuvre: str = ""


@dataclass(slots=True)
class Defended(Event):
    figure: FigureId
    attacker: FigureId
    defence: Defence
    roll: Roll
    stopped: bool
    defences: int  # so far this round

    def apply(self, table: Table) -> None:
        table.figures[self.figure].defences = self.defences


@dataclass(slots=True)
class Struck(Event):
    """A blow or spell lands, whether or not it gets through armour."""

    figure: FigureId
    attacker: FigureId
    blow: Blow | Literal["spell"]
    damage: Damage
    total: int  # before armour
    points: int  # through armour
    location: Location | None
    hit_points: int
    parts: tuple[int, ...]
    untreated: int
    armour_rolled: int | None = None  # what rolled armour came to

    @property
    def armour(self) -> int:
        """The points that armour could stop."""
        return self.damage.armour if self.armour_rolled is None else self.armour_rolled

    @property
    def absorbed(self) -> int:
        return min(self.total, self.armour)

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        figure.hit_points, figure.parts, figure.untreated = self.hit_points, self.parts, self.untreated
        if self.points:
            table.last_blood = table.round


@dataclass(slots=True)
class HitPointsChanged(Event):
    figure: FigureId
    why: Literal["bleeding", "healing", "referee", "trait", "fall"]
    change: int
    hit_points: int
    parts: tuple[int, ...]
    by: FigureId | None = None  # the bearer of the trait, or the one who pushed

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        figure.hit_points, figure.parts = self.hit_points, self.parts
        figure.untreated += self.why in ("referee", "fall") and self.change < 0


@dataclass(slots=True)
class StateChanged(Event):
    figure: FigureId
    state: State
    why: Fate

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        table.set_state(figure, self.state)
        # Whoever goes down, or comes round, is on the ground and starts afresh.
        figure.prone, figure.stunned, figure.last_round = True, 0, None
        figure.ambush = figure.shielded = figure.loses_action = False


@dataclass(slots=True)
class StunChanged(Event):
    figure: FigureId
    activations: int
    wearing_off: bool = False  # it has just lost an activation

    def apply(self, table: Table) -> None:
        table.figures[self.figure].stunned = self.activations


@dataclass(slots=True)
class BleedingChanged(Event):
    figure: FigureId
    bleeding: bool

    def apply(self, table: Table) -> None:
        table.figures[self.figure].bleeding = self.bleeding


@dataclass(slots=True)
class MajorWound(Event):
    figure: FigureId
    last_round: int

    def apply(self, table: Table) -> None:
        table.figures[self.figure].last_round = self.last_round


@dataclass(slots=True)
class Fumbled(Event):
    figure: FigureId
    number: int  # on the D6
    mishap: Mishap

    def apply(self, table: Table) -> None:
        table.figures[self.figure].loses_action |= self.mishap == "loses-action"
