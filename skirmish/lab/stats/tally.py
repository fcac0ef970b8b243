"""What any number of battles came to, in a fixed amount of memory."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import add, sub

from skirmish.lab.stats.estimates import Estimate, difference, mean, share
from skirmish.lab.stats.harmless import is_harmless
from skirmish.rules.battle import Battle
from skirmish.rules.events import (
    Attacked,
    Entered,
    Fell,
    SpellBegun,
    SpellEnded,
    StateChanged,
    Stepped,
    Struck,
    Wielded,
)
from skirmish.rules.events.combat import HitPointsChanged
from skirmish.rules.events.traits import Triggered
from skirmish.rules.geometry.relief import FLAT

# Battle n is counted in lot n % LOTS, so two tallies of the same battles can be compared lot by lot
# without keeping the battles. A prime, so that each lot sees every way of swapping ends.
LOTS = 101
_A_WOUND = 6  # points: what an interval allows for one more of, however few were seen
_COUNTED = frozenset(
    {Attacked, Struck, Wielded, SpellBegun, SpellEnded, Entered, Triggered, HitPointsChanged}
)
_CROSSINGS = {
    "climb-up": "climbs", "climb-down": "climbs", "jump": "jumps", "leap": "leaps", "swing": "swings",
}  # fmt: skip
_EXITS = {"gap": "falls", "morale": "flights"}


def _lots() -> list[int]:
    return [0] * LOTS


def _added(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {name: one.get(name, 0) + other.get(name, 0) for name in sorted(one | other)}


def _earlier(one: int | None, other: int | None) -> int | None:
    return other if one is None else one if other is None else min(one, other)


@dataclass(slots=True)
class SideTally:
    dealt: int = 0  # points through armour, by its blows, spells and triggers
    stopped: int = 0  # points that its armour kept out
    shots: int = 0
    spells_begun: int = 0
    spells_landed: int = 0
    first_win: int | None = None  # the number of a battle
    lot_wins: list[int] = field(default_factory=_lots, repr=False)
    lot_shot_damage: list[int] = field(default_factory=_lots, repr=False)

    @property
    def shot_damage(self) -> int:
        """The part of `dealt` that shots did."""
        return sum(self.lot_shot_damage)

    def __add__(self, other: "SideTally") -> "SideTally":
        return SideTally(
            self.dealt + other.dealt,
            self.stopped + other.stopped,
            self.shots + other.shots,
            self.spells_begun + other.spells_begun,
            self.spells_landed + other.spells_landed,
            _earlier(self.first_win, other.first_win),
            list(map(add, self.lot_wins, other.lot_wins)),
            list(map(add, self.lot_shot_damage, other.lot_shot_damage)),
        )


@dataclass(slots=True)
class Tally:
    """Whole numbers only, so tallies add up to the same in any order."""

    sides: list[SideTally]
    attacks: int = 0
    at_limit: int = 0  # battles that the round limit ended
    lot_battles: list[int] = field(default_factory=_lots, repr=False)
    lot_rounds: list[int] = field(default_factory=_lots, repr=False)
    manoeuvres: dict[str, int] = field(default_factory=dict)  # how often each was used
    triggers: dict[str, int] = field(default_factory=dict)  # how often each trait's were set off
    wounding_attacks: int = 0  # whose blow put at least a point through armour
    harmless_attacks: int = 0  # that were not meant to wound
    occasions: dict[str, int] = field(default_factory=dict)  # of the attacks
    movements: dict[str, int] = field(default_factory=dict)  # crossings that were made, falls and flights

    @classmethod
    def empty(cls, sides: int = 2) -> "Tally":
        return cls([SideTally() for _ in range(sides)])

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            [own + theirs for own, theirs in zip(self.sides, other.sides, strict=True)],
            self.attacks + other.attacks,
            self.at_limit + other.at_limit,
            list(map(add, self.lot_battles, other.lot_battles)),
            list(map(add, self.lot_rounds, other.lot_rounds)),
            _added(self.manoeuvres, other.manoeuvres),
            _added(self.triggers, other.triggers),
            self.wounding_attacks + other.wounding_attacks,
            self.harmless_attacks + other.harmless_attacks,
            _added(self.occasions, other.occasions),
            _added(self.movements, other.movements),
        )

    @property
    def battles(self) -> int:
        return sum(self.lot_battles)

    @property
    def wins(self) -> list[int]:
        return [sum(side.lot_wins) for side in self.sides]

    @property
    def draws(self) -> int:
        return self.battles - sum(self.wins)

    @property
    def rounds(self) -> Estimate:
        """The mean length of a battle."""
        return self._mean(self.lot_rounds, 1)

    @property
    def wounding_share(self) -> float:
        """Of the attacks that were meant to wound."""
        return self.wounding_attacks / (self.attacks - self.harmless_attacks or 1)

    def win_rate(self, side: int) -> Estimate:
        return share(self.wins[side], self.battles)

    def shooting(self, side: int) -> Estimate:
        """The mean points that a side's shots put through armour in a battle."""
        return self._mean(self.sides[side].lot_shot_damage, _A_WOUND)

    def per_battle(self, total: int) -> float:
        return total / (self.battles or 1)

    def more_wins_than(self, other: "Tally", side: int, among: int = 1) -> Estimate:
        """This win rate less the other's, paired battle for battle, as the two below are.

        With `among`, the interval is wide enough to hold together with those of so many comparisons.
        """
        value, low, high = self._less(other, self.sides[side].lot_wins, other.sides[side].lot_wins, 1, among)
        return Estimate(value, max(low, -1.0), min(high, 1.0))

    def more_rounds_than(self, other: "Tally", among: int = 1) -> Estimate:
        return self._less(other, self.lot_rounds, other.lot_rounds, 1, among)

    def more_shooting_than(self, other: "Tally", side: int, among: int = 1) -> Estimate:
        own, theirs = self.sides[side].lot_shot_damage, other.sides[side].lot_shot_damage
        return self._less(other, own, theirs, _A_WOUND, among)

    def _mean(self, lots: Sequence[int], event: int) -> Estimate:
        value, low, high = mean(lots, self.lot_battles, event)
        return Estimate(value, max(low, 0.0), high)

    def _less(
        self, other: "Tally", own: Sequence[int], theirs: Sequence[int], event: int, among: int
    ) -> Estimate:
        if self.lot_battles != other.lot_battles:
            raise ValueError("only tallies of equally many battles can be compared")
        return difference(list(map(sub, own, theirs)), self.lot_battles, event, among)

    def count(self, battle: Battle, number: int) -> None:
        """Add a finished battle."""
        assert battle.outcome is not None
        lot = number % LOTS
        self.lot_battles[lot] += 1
        self.lot_rounds[lot] += battle.round
        self.at_limit += battle.outcome.reason == "round-limit"
        if battle.outcome.winner is not None:
            winner = self.sides[battle.outcome.winner]
            winner.lot_wins[lot] += 1
            winner.first_win = _earlier(winner.first_win, number)
        self._count_blows(battle, lot)
        board = battle.opening.board
        # Steps are the commonest events, so they are looked at only where one could count.
        if board.relief != FLAT or board.mask_of("~") or battle.opening.rules.morale:
            self._count_movements(battle)

    def _count_movements(self, battle: Battle) -> None:
        for event in battle.events:
            if type(event) is Stepped:
                name = _CROSSINGS.get(event.how)
            elif type(event) is StateChanged:
                name = _EXITS.get(event.why)
            else:
                name = "falls" if type(event) is Fell else None
            if name:
                self.movements[name] = self.movements.get(name, 0) + 1

    def _count_blows(self, battle: Battle, lot: int) -> None:
        figures = battle.figures
        sides = [self.sides[figure.side] for figure in figures]
        in_hand = [figure.weapon for figure in battle.opening.figures]
        occasions, shot = self.occasions, False
        for event in compress(battle.events, map(_COUNTED.__contains__, map(type, battle.events))):
            if type(event) is Attacked:
                self.attacks += 1
                if event.manoeuvre:
                    self.manoeuvres[event.manoeuvre] = self.manoeuvres.get(event.manoeuvre, 0) + 1
                occasions[event.occasion] = occasions.get(event.occasion, 0) + 1
                weapon = in_hand[event.figure]
                if event.manoeuvre or weapon.traits:
                    scenario, attacker = battle.opening.scenario, figures[event.figure].profile
                    self.harmless_attacks += is_harmless(scenario, attacker, weapon, event.manoeuvre)
                if shot := weapon.kind != "melee":
                    sides[event.figure].shots += 1
            elif type(event) is Struck:
                sides[event.attacker].dealt += event.points
                sides[event.figure].stopped += event.absorbed
                if event.points and event.blow != "spell":
                    self.wounding_attacks += 1
                    if shot:
                        sides[event.attacker].lot_shot_damage[lot] += event.points
            elif type(event) is Wielded:
                in_hand[event.figure] = figures[event.figure].weapon_in(event.slot)
            elif type(event) is SpellBegun:
                sides[event.figure].spells_begun += 1
            elif type(event) is SpellEnded:
                sides[event.figure].spells_landed += event.end == "landed"
            elif type(event) is Triggered:
                self.triggers[event.trait] = self.triggers.get(event.trait, 0) + 1
            elif type(event) is HitPointsChanged:
                if event.by is not None and sides[event.by] is not sides[event.figure]:
                    sides[event.by].dealt -= event.change
            elif type(event) is Entered:
                in_hand.append(event.newcomer.weapon)
