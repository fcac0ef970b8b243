"""One shot at an unhurt target: its exact odds, and real shots to set beside them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from skirmish.lab.exact_odds import face_off
from skirmish.rules.battle import Battle
from skirmish.rules.choices import Attack, Pass
from skirmish.rules.events import Attacked, Defended, StateChanged, Struck
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.rules.odds.forecast import Forecast, forecast
from skirmish.rules.questions import ChooseOrder

Ending = Literal["missed", "avoided", "stopped", "wounded"]

_SHOOTER, _TARGET = 0, 1


class Shot(NamedTuple):
    attacked: Attacked
    defended: Defended | None
    struck: Struck | None
    felled: bool

    @property
    def points(self) -> int:
        return self.struck.points if self.struck else 0

    @property
    def ending(self) -> Ending:
        if self.struck:
            return "wounded" if self.points else "stopped"
        return "avoided" if self.defended else "missed"


@dataclass(frozen=True)
class SetUp:
    """The shooter has a missile weapon in hand."""

    shooter: Profile
    target: Profile
    rules: Ruleset
    wanted_range: int = 10
    cover: bool = False

    @property
    def weapon(self) -> Weapon:
        return self.rules.version_of(self.shooter.weapons[0])

    @property
    def range(self) -> int:
        return min(self.wanted_range, self.rules.longest_shot(self.weapon))

    @cached_property
    def scenario(self) -> Scenario:
        rules = replace(self.rules, declarations="none")
        scenario = face_off(self.shooter, self.target, self.range, rules).scenario
        low_wall = scenario.board.changed([(scenario.figures[_TARGET].square, "low")])
        return replace(scenario, board=low_wall) if self.cover else scenario

    @cached_property
    def odds(self) -> Forecast:
        table = Table.set_out(self.scenario)
        return forecast(table, table.figures[_SHOOTER], table.figures[_TARGET])

    @property
    def endings(self) -> dict[Ending, float]:
        odds = self.odds
        shares: dict[Ending, float] = {
            "missed": 1 - odds.hit,
            "avoided": odds.hit - odds.lands,
            "stopped": odds.lands - odds.wound,
            "wounded": odds.wound,
        }
        return {ending: round(abs(share), 12) for ending, share in shares.items()}

    @property
    def mean_per_action(self) -> float:
        """Mean points through armour, with the actions spent on reloading counted in."""
        return self.odds.mean * self.weapon.rate_of_fire

    def fire(self, seed: int) -> Shot:
        """The first shot of a real battle, in which the target stands still."""
        battle = Battle(self.scenario, seed)
        while not (isinstance(battle.question, ChooseOrder) and battle.question.figure == _SHOOTER):
            battle.apply(Pass())
        events = battle.apply(Attack(_TARGET))
        return Shot(
            next(event for event in events if isinstance(event, Attacked)),
            next((event for event in events if isinstance(event, Defended)), None),
            next((event for event in events if isinstance(event, Struck)), None),
            any(isinstance(event, StateChanged) for event in events),
        )


@dataclass(slots=True)
class ShotTally:
    shots: int = 0
    felled: int = 0
    stopped: int = 0  # points that armour took off
    endings: Counter[Ending] = field(default_factory=Counter)
    damage: Counter[int] = field(default_factory=Counter)

    def add(self, shot: Shot) -> None:
        self.shots += 1
        self.felled += shot.felled
        self.stopped += shot.struck.absorbed if shot.struck else 0
        self.endings[shot.ending] += 1
        self.damage[shot.points] += 1

    @property
    def through(self) -> int:
        return sum(points * count for points, count in self.damage.items())
