"""A scene in play: everyone declares, the dice are rolled, and each pairing's winner steers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from skirmish.rules.names import spoken
from skirmish.rules.odds.chance import greatest_penalty
from skirmish.rules.odds.contest_dice import FUMBLE_COST, dice_won
from skirmish.rules.odds.dice import NOBODY, Dice, Roller, SeededDice
from skirmish.rules.odds.grading import roll_against
from skirmish.rules.scenes.chances import declared_roll
from skirmish.rules.scenes.events import (
    Declaration,
    Ended,
    Out,
    PointsLost,
    RangeSet,
    Rolled,
    SceneEvent,
    SideDeclared,
    Stalemate,
)
from skirmish.rules.scenes.scene import QUARRY, RANGES, Scene, declaring_order, starting_points


class NotAllowedError(ValueError):
    """A choice that the rules refuse, in a player's words. Nothing has changed."""


class Steer(NamedTuple):
    """`side` won its pairing, and may move the range of `pursuer` one step."""

    side: int
    pursuer: int


@dataclass(frozen=True, slots=True)
class BoutRecord:
    """A whole scene in play as plain values: what a save holds. The dictionaries of `Bout` are pairs here."""

    scene: Scene
    events: tuple[SceneEvent, ...]
    points: tuple[int, ...]
    ranges: tuple[tuple[int, int], ...]
    exchange: int
    declared: tuple[tuple[int, Declaration], ...]
    steers: tuple[Steer, ...]
    uses_left: tuple[tuple[tuple[int, str, int], int], ...]
    seed: int
    dice_rolled: int
    typed: tuple[int, ...]  # the real dice given so far in this exchange


class Bout:
    """While it is not `over`: answer `steering` if there is one, else `declarer`, else `roll`."""

    __slots__ = ("declared", "exchange", "order", "points", "ranges", "scene", "steers", "uses_left")

    def __init__(self, scene: Scene, roller: Roller) -> None:
        self.scene = scene
        self.order = declaring_order(scene)
        self.points = [starting_points(side, scene.rules) for side in scene.sides]
        self.ranges = {
            pursuer: roller.roll(1, len(RANGES), NOBODY, "range") - 1 if side.range is None else side.range
            for pursuer, side in enumerate(scene.sides)
            if scene.kind == "chase" and pursuer != QUARRY
        }
        self.exchange = 1
        self.declared: dict[int, Declaration] = {}
        self.steers: list[Steer] = []
        # Of each limited thing that has been used, by (side, kind, place in its list).
        self.uses_left: dict[tuple[int, str, int], int] = {}

    def record(self, events: Iterable[SceneEvent], dice: SeededDice, typed: Iterable[int] = ()) -> BoutRecord:
        return BoutRecord(
            self.scene,
            tuple(events),
            tuple(self.points),
            tuple(self.ranges.items()),
            self.exchange,
            tuple(self.declared.items()),
            tuple(self.steers),
            tuple(self.uses_left.items()),
            dice.seed,
            dice.counter,
            tuple(typed),
        )

    @staticmethod
    def resume(record: BoutRecord) -> "Bout":
        bout = Bout(record.scene, SeededDice(record.seed))
        bout.points, bout.ranges, bout.exchange = list(record.points), dict(record.ranges), record.exchange
        bout.declared, bout.steers = dict(record.declared), list(record.steers)
        bout.uses_left = dict(record.uses_left)
        return bout

    @property
    def over(self) -> bool:
        return not (self.points[QUARRY] and any(self.points[1:]))

    @property
    def winners(self) -> tuple[int, ...]:
        """Pursuers win together, even those who fell by the way."""
        if not self.over or not any(self.points):
            return ()
        return (QUARRY,) if self.points[QUARRY] else tuple(range(1, len(self.points)))

    @property
    def steering(self) -> Steer | None:
        return self.steers[0] if self.steers else None

    @property
    def declarer(self) -> int | None:
        if self.steers or self.over:
            return None
        return next((side for side in self.order if self.points[side] and side not in self.declared), None)

    def opponents(self, side: int) -> tuple[int, ...]:
        if side != QUARRY:
            return (QUARRY,)
        return tuple(pursuer for pursuer in range(1, len(self.points)) if self.points[pursuer])

    def in_reach(self, side: int, manoeuvre: int, ranges: Mapping[int, int] | None = None) -> tuple[int, ...]:
        """The opponents that a manoeuvre can name, at the present ranges or at those given."""
        ranges = self.ranges if ranges is None else ranges
        if not ranges:
            return self.opponents(side)
        reaches = self.scene.sides[side].manoeuvres[manoeuvre].reaches
        return tuple(other for other in self.opponents(side) if reaches(ranges[max(side, other)]))

    def manoeuvres_left(self, side: int, manoeuvre: int) -> int | None:
        return self.uses_left.get(
            (side, "manoeuvre", manoeuvre), self.scene.sides[side].manoeuvres[manoeuvre].uses
        )

    def gadgets_left(self, side: int, gadget: int) -> int:
        return self.uses_left.get((side, "gadget", gadget), self.scene.sides[side].gadgets[gadget].uses)

    def greatest_stunt(self, side: int, manoeuvre: int) -> int:
        """A side can give up only what its opponents' stunts and gadgets have left it."""
        if not self.scene.stunts:
            return 0
        chance = declared_roll(self.scene, side, {**self.declared, side: Declaration(manoeuvre)}).chance
        return greatest_penalty(chance, self.scene.rules.rolls)

    def obstacle(self, side: int, manoeuvre: int) -> str | None:
        """Why a manoeuvre is not open to a side just now."""
        chosen = self.scene.sides[side].manoeuvres[manoeuvre]
        if self.manoeuvres_left(side, manoeuvre) == 0:
            return "Used up"
        if self.in_reach(side, manoeuvre):
            return None
        if any(self.ranges[max(side, other)] > chosen.furthest for other in self.opponents(side)):
            return f"Needs {spoken(RANGES[chosen.furthest])}{' or closer' if chosen.furthest else ''}"
        return f"Needs {spoken(RANGES[chosen.closest])} or further"

    def with_names(self, side: int, declaration: Declaration) -> Declaration:
        """The declaration with its default filled in: everyone in reach, or the first if it takes one."""
        if declaration.named is not None:
            return declaration
        reached = self.in_reach(side, declaration.manoeuvre)
        one_target = self.scene.sides[side].manoeuvres[declaration.manoeuvre].one_target
        return declaration._replace(named=reached[:1] if one_target else reached)

    def declare(self, declaration: Declaration) -> list[SceneEvent]:
        side = self.declarer
        if side is None:
            raise NotAllowedError("It is not the time to declare")
        if refusal := self._refusal(side, declaration):
            raise NotAllowedError(refusal)
        self.declared[side] = declaration = self.with_names(side, declaration)
        if uses := self.manoeuvres_left(side, declaration.manoeuvre):
            self.uses_left[side, "manoeuvre", declaration.manoeuvre] = uses - 1
        if (gadget := declaration.gadget) is not None:
            self.uses_left[side, "gadget", gadget] = self.gadgets_left(side, gadget) - 1
        return [SideDeclared(side, declaration)]

    def _refusal(self, side: int, declaration: Declaration) -> str | None:
        contestant = self.scene.sides[side]
        manoeuvre, stunt, gadget, named = declaration
        if not 0 <= manoeuvre < len(contestant.manoeuvres):
            return "There is no such manoeuvre"
        if obstacle := self.obstacle(side, manoeuvre):
            return obstacle
        if stunt and not 0 < stunt <= self.greatest_stunt(side, manoeuvre):
            return f"The stunt can be at most {self.greatest_stunt(side, manoeuvre)}"
        if gadget is not None and not (
            0 <= gadget < len(contestant.gadgets) and self.gadgets_left(side, gadget)
        ):
            return "That gadget is not to hand"
        if named is None:
            return None
        if not named or not set(named) <= set(self.in_reach(side, manoeuvre)):
            return "Name at least one opponent, and only those in reach"
        one_target = contestant.manoeuvres[manoeuvre].one_target
        return "That manoeuvre names only one opponent" if one_target and len(named) > 1 else None

    def roll(self, roller: Roller) -> list[SceneEvent]:
        """Nothing changes until the last die is in, so a roller may raise to wait for a real one."""
        if self.over or self.steers or self.declarer is not None:
            raise NotAllowedError("It is not the time to roll")
        rolls = {side: self._roll_for(side, roller) for side in self.declared}
        points = list(self.points)
        losses = []
        for loser, winner, dice in self._blows(rolls):
            owner, purpose = (loser, "fumble") if winner is None else (winner, "the contest die")
            lost = dice.roll(roller, owner, purpose)
            points[loser] = max(0, points[loser] - lost)
            losses.append(PointsLost(loser, winner, lost, points[loser]))
        outs = [self._out(side, roller) for side in self.declared if not points[side]]
        events: list[SceneEvent] = [*rolls.values(), *losses, *outs]
        if not losses:
            events.append(Stalemate(self.exchange))
        self.points, self.declared = points, {}
        if self.over:
            return [*events, Ended(self.winners)]
        self.exchange += 1
        wins = (Steer(loss.to, max(loss.side, loss.to)) for loss in losses if loss.to is not None)
        self.steers = [win for win in wins if self.ranges and points[win.pursuer]]
        return events

    def _roll_for(self, side: int, roller: Roller) -> Rolled:
        contestant, rules = self.scene.sides[side], self.scene.rules
        skill = contestant.manoeuvres[self.declared[side].manoeuvre].skill
        roll = declared_roll(self.scene, side, self.declared)
        chance = (
            roll.chance_after(roller.roll(1, 100, side, "armour"), rules.rolls)
            if roll.hard_risk
            else roll.chance
        )
        return Rolled(side, chance, roll_against(chance, rules, roller, side, skill))

    def _blows(self, rolls: dict[int, Rolled]) -> list[tuple[int, int | None, Dice]]:
        """Who loses which dice, and to whom. A pursuer whom the quarry did not name loses nothing."""
        blows: list[tuple[int, int | None, Dice]] = []
        for side, rolled in rolls.items():
            own = self.declared[side]
            heavy = self.scene.sides[side].manoeuvres[own.manoeuvre].heavy
            for other in self.opponents(side):
                dice = dice_won(rolled.roll.result, rolls[other].roll.result)
                if dice and at_stake(other, self.declared):
                    blows.append((other, side, Dice(((dice, self.scene.die),), dice * heavy)))
        fumblers = (side for side, rolled in rolls.items() if rolled.roll.result == "fumble")
        return blows + [(side, None, FUMBLE_COST) for side in fumblers if at_stake(side, self.declared)]

    def _out(self, side: int, roller: Roller) -> Out:
        contestant = self.scene.sides[side]
        crash = max(0, contestant.crash.roll(roller, side, "the crash")) if contestant.crash else None
        return Out(side, crash, contestant.profile.hit_points - (crash or 0))

    def steer(self, step: int) -> list[SceneEvent]:
        """Close in (−1), hold (0) or draw away (1)."""
        if not self.steers:
            raise NotAllowedError("Nobody has won the right to move a range")
        side, pursuer = self.steers[0]
        if step not in self.steps(pursuer):
            raise NotAllowedError("The range moves one step at most, and not off the track")
        self.steers.pop(0)
        self.ranges[pursuer] += step
        return [RangeSet(pursuer, self.ranges[pursuer], side, step)]

    def steps(self, pursuer: int) -> list[int]:
        return [step for step in (-1, 0, 1) if 0 <= self.ranges[pursuer] + step < len(RANGES)]

    def set_range(self, pursuer: int, distance: int) -> list[SceneEvent]:
        """The referee's word. Whatever is already declared stands."""
        if self.over or pursuer not in self.ranges or not self.points[pursuer]:
            raise NotAllowedError("Only a pursuer who is still in the chase has a range")
        if not 0 <= distance < len(RANGES):
            raise NotAllowedError("That range is off the track")
        step, self.ranges[pursuer] = distance - self.ranges[pursuer], distance
        return [RangeSet(pursuer, distance, None, step)]


def at_stake(side: int, declared: Mapping[int, Declaration]) -> bool:
    """Whether a side can lose points in this exchange."""
    named = declared[QUARRY].named
    return side == QUARRY or named is None or side in named
