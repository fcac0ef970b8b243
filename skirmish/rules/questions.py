"""What a battle can ask. Each question knows its legal answers and its standing order."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.combat.attack_terms import AttackTerms
from skirmish.rules.combat.damage import Harm
from skirmish.rules.combat.defences import Defence
from skirmish.rules.combat.spells import cast_refusal, casts, release_refusal, releases
from skirmish.rules.combat.targets import manner_refusal
from skirmish.rules.effects.triggers import is_welcome
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.circumstances import Reaction, Timing
from skirmish.rules.model.figure import FigureId
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trait, Trigger
from skirmish.rules.odds.blows import best_defence
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Result
from skirmish.rules.standing_orders import (
    StandingOrders,
    best_attack,
    best_recipient,
    best_release,
    best_step,
    better_ahead,
    presses_well,
)

Answer = TypeVar("Answer", bound=do.Choice, covariant=True)
FreeAttack = Reaction | Literal["follow-up", "sweep", "other-shot", "free-attack"]


@dataclass(slots=True)
class Question(ABC, Generic[Answer]):
    side: int  # who decides
    figure: FigureId  # for whom

    @abstractmethod
    def choices(self, table: Table) -> Sequence[Answer]:
        """The legal answers, leaving out feints, knock-out blows and roundabout paths."""

    def refusal(self, table: Table, choice: do.Choice) -> str | None:
        return None if choice in self.choices(table) else "That is not on offer now"

    def standing_answer(self, table: Table, orders: StandingOrders) -> Answer | None:
        """What the side's standing orders say; None if it must be asked."""
        return None


@dataclass(slots=True)
class ChooseOrder(Question[do.Order | do.InTurn]):
    """The figure is activated. It is asked again after each order until the activation ends."""

    def choices(self, table: Table) -> list[do.Order]:
        return legal.orders(table, table.figures[self.figure])

    def refusal(self, table: Table, choice: do.Choice) -> str | None:
        return legal.refusal(table, table.figures[self.figure], choice)


@dataclass(slots=True)
class ChooseDeclaration(Question[do.Declare]):
    def choices(self, table: Table) -> list[do.Declare]:
        return list(map(do.Declare, legal.declarable(table, table.figures[self.figure])))


@dataclass(slots=True)
class ChooseSpell(Question[do.Cast | do.Pass]):
    """In the spell phase: start a spell, at the cost of this round's activation, or pass."""

    def choices(self, table: Table) -> list[do.Cast | do.Pass]:
        caster = table.figures[self.figure]
        return [do.PASS, *(cast for spell in caster.profile.spells for cast in casts(table, caster, spell))]

    def refusal(self, table: Table, choice: do.Choice) -> str | None:
        if type(choice) is not do.Cast:
            return None if choice == do.PASS else "Start a spell or pass"
        return cast_refusal(table, table.figures[self.figure], choice)


@dataclass(slots=True)
class TurnSpell(Question[do.Release | do.Pass]):
    """A spell is landing and its target is not legal: turn it on another, or pass to hold it."""

    def choices(self, table: Table) -> list[do.Release | do.Pass]:
        return [do.PASS, *releases(table, table.figures[self.figure])]

    def refusal(self, table: Table, choice: do.Choice) -> str | None:
        if not isinstance(choice, do.Release):
            return None if choice == do.PASS else "Turn the spell on another target, or hold it"
        return release_refusal(table, table.figures[self.figure], choice)

    def standing_answer(self, table: Table, orders: StandingOrders) -> do.Release | do.Pass | None:
        if orders.lost_target == "ask":
            return None
        return best_release(table, table.figures[self.figure]) or do.PASS


@dataclass(slots=True)
class OfferAttack(Question[do.Attack | do.Pass]):
    """An attack that costs no action: take it or pass. An `other-shot` replaces an aimed one."""

    occasion: FreeAttack
    targets: tuple[int, ...]
    waits: int = 0  # of a follow-up
    ahead: tuple[Square, ...] = ()  # of a waylay: the rest of the mover's path
    origin: Square | None = None  # of a waylay: where the ambusher attacks from
    knock_out: bool | None = None  # of a follow-up or sweep: as in the attack that earned it
    trait: str = ""  # that gives a free attack

    @property
    def timing(self) -> Timing:
        return Timing(self.occasion, self.waits)

    def in_position(self, table: Table) -> AbstractContextManager[None]:
        """The table as it would be for the attack, after any free step to close."""
        return table.supposing(table.figures[self.figure], self.origin)

    def choices(self, table: Table) -> list[do.Attack | do.Pass]:
        return [do.PASS, *(do.Attack(target, 0, self.knock_out) for target in self.targets)]

    def refusal(self, table: Table, choice: do.Choice) -> str | None:
        if not isinstance(choice, do.Attack):
            return None if choice == do.PASS else "Attack or pass"
        if choice.target not in self.targets:
            return "That figure cannot be attacked now"
        with self.in_position(table):
            return manner_refusal(table, table.figures[self.figure], choice, self.timing)

    def best(self, table: Table) -> do.Attack:
        targets = [table.figures[target] for target in self.targets]
        with self.in_position(table):
            return best_attack(table, table.figures[self.figure], targets, self.timing, self.knock_out)

    def standing_answer(self, table: Table, orders: StandingOrders) -> do.Attack | do.Pass | None:
        order: str = orders.lost_target if self.occasion == "other-shot" else orders.free_attacks
        if self.occasion in ("waylay", "return-fire"):
            order = orders.ambush
        if order == "ask":
            return None
        if self.occasion == "waylay" and order != "first":
            ambusher, mover = table.figures[self.figure], table.figures[self.targets[0]]
            if order == "return-fire" or better_ahead(table, ambusher, mover, self.ahead):
                return do.PASS
        return self.best(table)


_DEFENDS = {
    (kind, kneel): do.Defend(kind, kneel)
    for kind in ("dodge", "parry", "shield-parry", "block")
    for kneel in (False, True)
}


@dataclass(slots=True)
class ChooseDefence(Question[do.Defend | do.Pass]):
    attacker: FigureId
    result: Result  # of the attack roll
    ways: tuple[Defence, ...]
    terms: AttackTerms | None  # None against a spell

    @property
    def harm(self) -> Harm | None:
        return self.terms.harm if self.terms else None

    def choices(self, table: Table) -> list[do.Defend | do.Pass]:
        return [do.PASS, *(_DEFENDS[way.kind, way.kneel] for way in self.ways)]

    def best(self, table: Table, may_kneel: bool = False) -> do.Defend | do.Pass:
        way: Defence | None = self.ways[0]
        if self.terms is not None:
            way = best_defence(self.terms.rolls, self.result, self.ways, self.terms.harm, may_kneel)
        return do.PASS if way is None else _DEFENDS[way.kind, way.kneel]

    def standing_answer(self, table: Table, orders: StandingOrders) -> do.Defend | do.Pass | None:
        if orders.defence == "ask":
            return None
        return self.best(table, orders.defence == "kneel" and self.ways[-1].kind == "block")


@dataclass(slots=True)
class ChooseBlow(Question[do.Strike]):
    """A critical has landed, and the special would do more on average."""

    target: FigureId
    harm: Harm

    def choices(self, table: Table) -> list[do.Strike]:
        return [do.Strike("special"), do.Strike("critical")]

    def standing_answer(self, table: Table, orders: StandingOrders) -> do.Strike | None:
        return None if orders.critical == "ask" else do.Strike("special")


@dataclass(slots=True)
class OfferTrait(Question[do.UseTrait | do.Pass]):
    """A trigger leaves something to its bearer: whether it acts, on whom, or where to step."""

    trait: Trait
    trigger: Trigger
    targets: tuple[FigureId, ...]  # whom it may act on; for a step, the one who steps
    squares: tuple[Square, ...] = ()  # to step to
    follows: bool = False  # the step is into the square that a pushed foe has left

    def choices(self, table: Table) -> list[do.UseTrait | do.Pass]:
        if self.squares:
            return [do.PASS, *(do.UseTrait(square=square) for square in self.squares)]
        return [*[do.PASS] * self.trigger.may, *map(do.UseTrait, self.targets)]

    def best(self, table: Table) -> do.UseTrait | do.Pass:
        if self.squares:
            square = best_step(table, table.figures[self.targets[0]], self.squares, self.follows)
            return do.UseTrait(square=square) if square else do.PASS
        if self.trigger.may and not is_welcome(self.trait, self.trigger):
            return do.PASS
        targets = [table.figures[target] for target in self.targets]
        target = best_recipient(table, self.trigger, targets)
        if self.trigger.may and self.trigger.do == "press":
            presser = table.figures[self.figure]
            if not presses_well(table, presser, target, round(self.trigger.amount.mean)):
                return do.PASS
        return do.UseTrait(target.id)

    def standing_answer(self, table: Table, orders: StandingOrders) -> do.UseTrait | do.Pass | None:
        routine = self.follows or self.trigger.do == "press"
        asks = orders.traits == "ask" or (orders.traits == "choices" and not routine)
        return None if asks else self.best(table)


@dataclass(slots=True)
class RollDice(Question[do.Shown | do.TakenBack]):
    """Put only to a side that rolls real dice."""

    count: int
    sides: int
    purpose: str
    chance: Chance | None = field(default=None, compare=False)  # of a d100

    def choices(self, table: Table) -> list[do.Shown]:
        return list(map(do.Shown, range(self.count, self.count * self.sides + 1)))

    def refusal(self, table: Table, choice: do.Choice) -> str | None:
        most = self.count * self.sides
        if choice == do.TakenBack() or (isinstance(choice, do.Shown) and self.count <= choice.total <= most):
            return None
        return f"{self.count}D{self.sides} shows a number from {self.count} to {most}"
