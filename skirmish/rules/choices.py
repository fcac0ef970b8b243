"""The answers that a player, a bot or the dice can give. Figures are named by id."""

from dataclasses import dataclass
from typing import Literal, final

from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Edge
from skirmish.rules.model.figure import ActionKind, FigureId, Slot

DefenceKind = Literal["dodge", "parry", "shield-parry", "block"]


class IllegalChoiceError(ValueError):
    """The choice changed nothing. The message says why, in a player's words."""


@dataclass(frozen=True, slots=True)
class Pass:
    """End the activation, or turn down what is on offer.

    A caster who passes on a new target holds the spell, and a shooter goes into ambush.
    """


@dataclass(frozen=True, slots=True)
class Move:
    """A shut door on the way is opened. A leap or a rope goes straight to the square at its end."""

    path: tuple[Square, ...]  # each square entered, in order
    jumps: bool = False  # down any drop, in place of climbing


@dataclass(frozen=True, slots=True)
class UseDoor:
    """Open or shut a door on an edge of the figure's square."""

    door: Edge


@dataclass(frozen=True, slots=True)
class Barge:
    """Force open a door that an enemy stands behind."""

    door: Edge


@dataclass(frozen=True, slots=True)
class Delay:
    rank: int


@dataclass(frozen=True, slots=True)
class StandUp:
    pass


@dataclass(frozen=True, slots=True)
class Kneel:
    pass


@dataclass(frozen=True, slots=True)
class Wield:
    slot: Slot


@dataclass(frozen=True, slots=True)
class GiveUpSpell:
    pass


@dataclass(frozen=True, slots=True)
class Attack:
    target: FigureId
    feint: int = 0
    knock_out: bool | None = None  # None is the usual: a knock-out blow in a brawl, else to kill
    manoeuvre: str = ""


@dataclass(frozen=True, slots=True)
class Aim:
    target: FigureId
    waits: int = 1


@dataclass(frozen=True, slots=True)
class Ambush:
    pass


@dataclass(frozen=True, slots=True)
class Reload:
    pass


@dataclass(frozen=True, slots=True)
class Cast:
    spell: str
    target: FigureId | None = None
    square: Square | None = None


@dataclass(frozen=True, slots=True)
class Release(Cast):
    """Let go of a spell that is held or has lost its target, at any legal target. It takes no action."""


@dataclass(frozen=True, slots=True)
class Disengage:
    pass


@dataclass(frozen=True, slots=True)
class FirstAid:
    target: FigureId


@dataclass(frozen=True, slots=True)
class Recover:
    slot: Slot


@dataclass(frozen=True, slots=True)
class Work:
    task: int


@dataclass(frozen=True, slots=True)
class Challenge:
    target: FigureId


@dataclass(frozen=True, slots=True)
class Declare:
    kind: ActionKind


@dataclass(frozen=True, slots=True)
class Defend:
    kind: DefenceKind
    kneel: bool = False


@dataclass(frozen=True, slots=True)
class Strike:
    """Which blow a critical becomes."""

    blow: Literal["critical", "special"]


@dataclass(frozen=True, slots=True)
class UseTrait:
    """Let a trigger act: on this figure if there is a choice of them, or by a step to this square."""

    target: FigureId | None = None
    square: Square | None = None


@dataclass(frozen=True, slots=True)
class Shown:
    """What the dice showed, added up."""

    total: int


@dataclass(frozen=True, slots=True)
class TakenBack:
    """Stands in the record for a roll that the referee took back."""


Action = Attack | Aim | Ambush | Reload | Cast | Disengage | FirstAid | Recover | Work | Challenge | Barge
Order = Action | Pass | Move | StandUp | Kneel | Wield | GiveUpSpell | Release | UseDoor | Delay


@final
@dataclass(frozen=True, slots=True)
class InTurn:
    """Several orders at once. The rest are dropped at a reaction, a mishap or an illegal order."""

    orders: tuple[Order, ...]


Choice = Order | InTurn | Declare | Defend | Strike | UseTrait | Shown | TakenBack

PASS = Pass()
ACTION_KINDS: dict[type, ActionKind] = {
    Attack: "attack", Aim: "aim", Ambush: "ambush", Reload: "reload", Cast: "cast", Disengage: "disengage",
    FirstAid: "first-aid", Recover: "recover", Work: "work", Challenge: "challenge", Barge: "barge",
}  # fmt: skip
