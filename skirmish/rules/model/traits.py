"""Rules as data: a trait is a named list of changes and triggers, each with its conditions."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from skirmish.rules.odds.chance import Cause
from skirmish.rules.odds.dice import NO_DICE, Dice

Operator = Literal["=", "!=", "<", "<=", ">", ">="]
On = Literal[
    "attacks", "misses", "hits", "wounds", "fells", "is-stopped", "parries", "dodges", "blocks", "is-missed",
    "is-hit", "is-wounded", "fails", "activation", "round-end",
]  # fmt: skip
# In the order in which triggers act.
Do = Literal[
    "reroll", "damage", "heal", "take", "give", "stun", "disarm", "knock-down", "attack", "push", "press",
    "step",
]  # fmt: skip
To = Literal["self", "foe", "friend", "another-foe"]
Limit = Literal["round", "battle"]

FOE = "foe."  # before a fact


class Check(NamedTuple):
    comparison: Operator
    value: int | str  # true and false are 1 and 0


class Requirement(NamedTuple):
    """One of an effect's conditions. It holds if any of its checks passes."""

    fact: str
    checks: tuple[Check, ...]
    of_foe: bool = False


def requires(fact: str, *values: int | str, comparison: Operator = "=") -> Requirement:
    """`fact` may begin with "foe."."""
    checks = tuple(Check(comparison, value if isinstance(value, str) else int(value)) for value in values)
    return Requirement(fact.removeprefix(FOE), checks, fact.startswith(FOE))


class Change(NamedTuple):
    what: str
    when: tuple[Requirement, ...] = ()
    of_foe: bool = False
    add: Dice = NO_DICE
    per: str = ""  # a fact that `add` is multiplied by; it may begin with "foe."
    ease: int = 0
    forbid: bool = False
    set: int | None = None
    times: float = 1.0


class Trigger(NamedTuple):
    on: On
    do: Do
    to: To
    when: tuple[Requirement, ...] = ()
    within: int = 1  # squares, for a friend or another foe
    whom: tuple[Requirement, ...] = ()  # and what must hold of that figure
    amount: Dice = Dice(flat=1)
    trait: str = ""  # to give or take
    rounds: int = 0  # that it lasts; with neither this nor the next, it lasts the battle
    until_activation: bool = False
    resist: str = ""  # a characteristic
    may: bool = False
    limit: Limit | None = None
    uses: int = 1  # within the limit

    @property
    def picks(self) -> bool:
        """Whether the bearer picks whom it acts on."""
        return self.to in ("friend", "another-foe")


Effect = Change | Trigger


@dataclass(frozen=True)
class Trait:
    name: str
    effects: tuple[Effect, ...] = ()
    when: tuple[Requirement, ...] = ()
    manoeuvre: bool = False
    about: str = ""
    # Every trait that its triggers give, or theirs in turn. The list is flat, so a trait can give itself.
    gives: tuple["Trait", ...] = ()
    cause: Cause = "trait"  # the game's own rules are itemised under their own causes

    def __hash__(self) -> int:
        return hash(self.name)

    def given(self, name: str) -> "Trait":
        """The trait that one of its triggers names."""
        return replace(next(each for each in self.gives if each.name == name), gives=self.gives)


class Gift(NamedTuple):
    """A trait that a trigger has given a figure."""

    trait: Trait
    last_round: int | None = None
    until_activation: bool = False


class Spent(NamedTuple):
    """One use of a limited trigger."""

    trait: str
    effect: int  # its place in the trait
    limit: Limit
