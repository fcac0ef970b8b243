"""Everything on the table at one moment. A battle is a table, and so is a view folded from its events."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal, NamedTuple

from skirmish.rules.compiling import mypyc_attr
from skirmish.rules.effects.watch import Watch, watch_for
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Mask, Square, distance_squared
from skirmish.rules.model.combatant import loadout_of
from skirmish.rules.model.figure import ActionKind, Figure, FigureId, Slot, State
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario

TurnKind = Literal["spell", "declaration", "spell-start", "aimed-shot", "follow-up", "activation"]


class Turn(NamedTuple):
    """One place in the round's queue."""

    order: tuple[int, ...]  # the queue is sorted by this
    kind: TurnKind
    figure: FigureId
    rank: int
    target: FigureId | None = None  # of an aimed shot
    knock_out: bool | None = None  # of a follow-up: as in the attack that it follows
    slot: Slot | None = None  # of a follow-up in a routine


class TaskProgress(NamedTuple):
    hit_points: int
    botches: int = 0


class Loss(NamedTuple):
    side: int
    by_firearm: bool


class Outcome(NamedTuple):
    winner: int | None  # None is a draw
    reason: Literal["goal", "last-standing", "round-limit", "no-survivor"]
    goal: int | None = None


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass
class Table:
    scenario: Scenario
    rules: Ruleset
    board: Board
    figures: list[Figure]  # indexed by id; nobody is ever taken out
    tasks: tuple[TaskProgress, ...] = ()
    held: tuple[int, ...] = ()  # for each goal, the rounds that count towards it
    beaten: tuple[int, ...] = ()
    law: int = 0
    round: int = 0
    queue: list[Turn] = field(default_factory=list)  # still to come this round
    turn: Turn | None = None
    moved: int = 0  # inches, in this activation
    action: ActionKind | Literal["lost"] | None = None  # spent in this activation
    changed_weapon: bool = False
    released: bool = False  # a held spell, in this activation
    outcome: Outcome | None = None
    last_blood: int = 0  # the round of the latest wound, which tells how long a stand-off has lasted
    halted: bool = False  # a failed roll has ended this activation's move
    due: tuple[int, ...] = ()  # the scenario's reinforcements that are still to come
    losses: tuple[Loss, ...] = ()  # this round, under `morale`

    def __post_init__(self) -> None:
        self.take_stock()

    def take_stock(self) -> None:
        """Work out afresh where the active figures stand, and who is stirring."""
        self.occupant: dict[Square, Figure] = {}
        self.stirring = [figure for figure in self.figures if figure.state == "stirring"]
        self.loadouts = tuple([loadout_of(figure.profile, self.rules) for figure in self.figures])
        self.watch = self._watch() if self.figures else None  # None in a battle without traits
        self.stands = [0] * len(self.scenario.sides)  # for each side, the mask of its squares
        self.crowd = 0  # and of them all
        for figure in self.figures:
            if figure.state == "active":
                self._come_or_go(figure)
                self.occupant[figure.square] = figure

    def _watch(self) -> Watch | None:
        extra = [trait for traits in self.scenario.zone_traits.values() for trait in traits]
        extra += [gift.trait for figure in self.figures for gift in figure.gifts]
        return watch_for(self.loadouts, tuple(extra))

    def _come_or_go(self, figure: Figure) -> None:
        bit = self.board.bit(figure.square)
        self.stands[figure.side] ^= bit
        self.crowd ^= bit

    @staticmethod
    def set_out(scenario: Scenario) -> "Table":
        rules, figures = scenario.rules, []
        for number, placement in enumerate(scenario.figures):
            if (profile := fitted(placement.profile, rules)) is not placement.profile:
                placement = placement._replace(profile=profile)
            figures.append(Figure.set_out(number, placement, rules))
        return Table(
            scenario,
            rules,
            scenario.board,
            figures,
            tasks=tuple(TaskProgress(task.hit_points) for task in scenario.tasks),
            held=(0,) * len(scenario.goals),
            due=tuple(range(len(scenario.reinforcements))),
        )

    def copy(self) -> "Table":
        twin = Table(self.scenario, self.rules, self.board, [])
        twin.become(self)
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Table, _values(self)

    def become(self, other: "Table") -> None:
        """Take on a copy of the other table's state."""
        for name, value in zip(_NAMES, _values(other), strict=True):
            setattr(self, name, value)
        self.figures = [figure.copy() for figure in other.figures]
        self.queue = other.queue.copy()
        self.occupant = {square: self.figures[figure.id] for square, figure in other.occupant.items()}
        self.stirring = [self.figures[figure.id] for figure in other.stirring]
        self.stands, self.crowd, self.loadouts = other.stands.copy(), other.crowd, other.loadouts
        self.watch = other.watch

    def active(self, side: int | None = None) -> list[Figure]:
        return [f for f in self.figures if f.state == "active" and (side is None or f.side == side)]

    def enemies(self, figure: Figure) -> list[Figure]:
        side = figure.side
        return [other for other in self.figures if other.side != side and other.state == "active"]

    def enemy_squares(self, figure: Figure) -> Mask:
        return self.crowd ^ self.stands[figure.side]

    def engaged_with(self, figure: Figure) -> list[Figure]:
        enemies = []
        if figure.state == "active":
            for square in self.board.beside_among(figure.square, self.enemy_squares(figure)):
                enemies.append(self.occupant[square])
        return enemies

    def is_free(self, square: Square) -> bool:
        return square in self.board.enterable and square not in self.occupant

    def nearest_free(self, square: Square, radius: int) -> Square | None:
        """On the same level and in sight, if there is one."""
        board, level = self.board, self.board.level(square)

        def remoteness(other: Square) -> tuple[bool, int]:
            apart = board.level(other) != level or (
                board.relief.walls != () and not board.sees(square, other)
            )
            return apart, distance_squared(square, other)

        return min(filter(self.is_free, board.around(square, radius)), key=remoteness, default=None)

    def law_at(self, square: Square) -> int:
        zones, changes = self.scenario.zones, self.scenario.law_zones
        return self.law + sum(change for zone, change in changes.items() if square in zones[zone])

    def place(self, figure: Figure, square: Square) -> None:
        if figure.state == "active":
            self.occupant[square] = self.occupant.pop(figure.square)
            moved = self.board.bit(figure.square) ^ self.board.bit(square)
            self.stands[figure.side] ^= moved
            self.crowd ^= moved
        figure.square = square

    def set_state(self, figure: Figure, state: State) -> None:
        was, figure.state = figure.state, state
        if was == "active":
            self._come_or_go(self.occupant.pop(figure.square))
        if state == "active":
            self._come_or_go(figure)
            self.occupant[figure.square] = figure
        if "stirring" in (was, state):
            self.stirring = [other for other in self.figures if other.state == "stirring"]

    @contextmanager
    def supposing(
        self,
        figure: Figure,
        square: Square | None = None,
        hand: Slot | None = None,
        prone: bool | None = None,
        inches: int = 0,
    ) -> Iterator[None]:
        """Ask any rule what would hold with the figure on a free square, or otherwise armed or posed.

        `inches` are those that the activated figure would spend to get there.
        """
        really = figure.square, figure.hand, figure.prone
        if square is not None and self.occupant.get(square, figure) is not figure:
            raise ValueError(f"{square} is taken")
        self.place(figure, figure.square if square is None else square)
        figure.take_up(figure.hand if hand is None else hand)
        figure.prone = figure.prone if prone is None else prone
        self.moved += inches
        try:
            yield
        finally:
            self.moved -= inches
            self.place(figure, really[0])
            figure.take_up(really[1])
            figure.prone = really[2]


_NAMES = tuple(field.name for field in fields(Table))
_values = attrgetter(*_NAMES)
