"""What each figure and side did in one battle, and how its dice compared with their exact expectation."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from skirmish.rules import events
from skirmish.rules.combat.damage import damage_odds
from skirmish.rules.effects.vocabulary import PUSHES
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import SUCCESSES, odds_at
from skirmish.rules.odds.spread import mean_of

_NO_CREDIT = ("referee", "morale")


@dataclass(slots=True)
class Luck:
    """What some rolls came to, beside the sum of their exact means and variances."""

    rolls: int = 0
    actual: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def add(self, actual: int, expected: float, variance: float) -> None:
        self.rolls += 1
        self.actual += actual
        self.expected += expected
        self.variance += variance

    @property
    def deviations(self) -> float:
        """How far above expectation, in standard deviations."""
        return (self.actual - self.expected) / sqrt(self.variance) if self.variance > 1e-9 else 0.0


@dataclass(slots=True)
class FigureStats:
    attacks: int = 0
    hits: int = 0  # attack rolls made, whatever the defence
    defences: int = 0
    stops: int = 0  # defences that stopped the attack
    dealt: int = 0  # to enemies, through armour
    taken: int = 0
    absorbed: int = 0  # by its own armour
    felled: int = 0  # enemies
    successes: Luck = field(default_factory=Luck)  # of all its d100 rolls against a chance
    damage: Luck = field(default_factory=Luck)  # through armour, of the blows and spells that landed


class BattleStats(NamedTuple):
    table: Table  # as the events leave it
    sides: list[FigureStats]
    figures: list[FigureStats]


class _Scorer:
    def __init__(self, opening: Table) -> None:
        self.table = opening.copy()
        self.sides = [FigureStats() for _ in opening.scenario.sides]
        self.figures = [FigureStats() for _ in opening.figures]
        self._hurt_by: dict[int, Figure] = {}
        self._pusher: Figure | None = None  # in the latest push
        self._toppled_by: Figure | None = None  # if the latest roll was one to keep from being pushed over

    def hear(self, event: events.Event) -> None:
        figures = self.table.figures
        match event:
            case events.Attacked(attacker, _, _, chance, roll, misfired):
                hit = roll.succeeded and not misfired
                self._count_roll(attacker, chance, hit, figures[attacker].weapon.misfire)
                for deeds in self._of(attacker):
                    deeds.attacks += 1
                    deeds.hits += hit
            case events.Defended(defender, _, way, roll, stopped):
                self._count_roll(defender, way.chance, roll.succeeded)
                for deeds in self._of(defender):
                    deeds.defences += 1
                    deeds.stops += stopped
            case events.Tested(figure, test, chance, roll):
                self._count_roll(figure, chance, roll.succeeded)
                self._pusher = figures[figure] if test == "barge" else self._pusher
                self._toppled_by = self._pusher if test == "balance" else None
            case events.Struck():
                self._count_blow(event, figures[event.attacker], figures[event.figure])
            case events.HitPointsChanged(figure, "trait" | "fall", change, by=by):
                self._count_loss(None if by is None else figures[by], figures[figure], -change)
            case events.Triggered(bearer, does=does) if does in PUSHES:
                self._pusher = figures[bearer]
            case events.StateChanged(figure, _, "gap"):
                self._count_felled(figures[figure], self._toppled_by)
            case events.Challenged(challenger, target, _, 0):
                self._hurt_by[target] = figures[challenger]
            case events.StateChanged(figure, "down" | "slain" | "yielded", why) if why not in _NO_CREDIT:
                self._count_felled(figures[figure], self._hurt_by.get(figure))
            case events.Entered():
                self.figures.append(FigureStats())
        event.apply(self.table)

    def _of(self, figure: int) -> tuple[FigureStats, FigureStats]:
        return self.figures[figure], self.sides[self.table.figures[figure].side]

    def _count_roll(self, figure: int, chance: Chance, made: bool, misfire: int | None = None) -> None:
        rules = self.table.rules
        odds = odds_at(chance, rules.rolls, misfire)
        likelihood = sum(odds[result] for result in SUCCESSES)
        for deeds in self._of(figure):
            deeds.successes.add(made, likelihood, likelihood * (1 - likelihood))

    def _count_blow(self, blow: events.Struck, attacker: Figure, target: Figure) -> None:
        for deeds in self._of(target.id):
            deeds.taken += blow.points
            deeds.absorbed += blow.absorbed
        if blow.points:
            self._hurt_by[target.id] = attacker
        if attacker.side != target.side:
            spread = damage_odds(blow.damage)
            mean = mean_of(spread)
            variance = sum(likelihood * (points - mean) ** 2 for points, likelihood in spread)
            for deeds in self._of(attacker.id):
                deeds.dealt += blow.points
                deeds.damage.add(blow.points, mean, variance)

    def _count_loss(self, cause: Figure | None, target: Figure, points: int) -> None:
        """By a trigger or a fall. A figure that falls by itself is nobody's to claim."""
        for deeds in self._of(target.id):
            deeds.taken += points
        if cause is None:
            self._hurt_by.pop(target.id, None)
        elif cause.side != target.side:
            self._hurt_by[target.id] = cause
            for deeds in self._of(cause.id):
                deeds.dealt += points

    def _count_felled(self, figure: Figure, victor: Figure | None) -> None:
        if figure.active and victor and victor.side != figure.side:
            for deeds in self._of(victor.id):
                deeds.felled += 1


def summarise(opening: Table, happened: Iterable[events.Event]) -> BattleStats:
    scorer = _Scorer(opening)
    for event in happened:
        scorer.hear(event)
    return BattleStats(scorer.table, scorer.sides, scorer.figures)
