"""One shot at an unhurt target: its exact odds, and real shots to set beside them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar, cast

from skirmish.bots.bot import own_dice, usual_answer
from skirmish.lab.exact_odds import face_off
from skirmish.rules.choices import PASS, Attack
from skirmish.rules.combat.attack_terms import manoeuvres_between, terms_between
from skirmish.rules.combat.damage import blow_spread
from skirmish.rules.combat.targets import target_refusal
from skirmish.rules.effects.on_table import weapon_of
from skirmish.rules.events import Attacked, Defended, Event, Struck
from skirmish.rules.events.combat import HitPointsChanged
from skirmish.rules.events.traits import Triggered
from skirmish.rules.model.circumstances import Timing, action_with
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.blows import landing_odds
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.odds.forecast import Forecast, forecast
from skirmish.rules.odds.spread import at_least
from skirmish.rules.play.combat import attack
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.questions import Answer, OfferAttack, Question
from skirmish.rules.standing_orders import StandingOrders

Ending = Literal["missed", "avoided", "stopped", "wounded"]
Kind = TypeVar("Kind", bound=Event)

_SHOOTER, _TARGET = 0, 1


class Shot(NamedTuple):
    attacked: Attacked
    defended: Defended | None
    struck: Struck | None
    felled: bool
    triggered: tuple[str, ...] = ()  # the traits that it set off
    by_triggers: int = 0  # the points that those did to the target at once

    @property
    def points(self) -> int:
        return (self.struck.points if self.struck else 0) + self.by_triggers

    @property
    def ending(self) -> Ending:
        if self.struck:
            return "wounded" if self.struck.points else "stopped"
        return "avoided" if self.defended else "missed"


class _Unattended(LiveTable):
    """A table with no rounds, whose questions standing orders answer. It stops short of any second attack."""

    def __init__(self, table: Table, seed: int) -> None:
        self.become(table)
        self.roller = self.dice = SeededDice(seed)
        self.events, self.orders, self.verdict_due = [], [StandingOrders()] * 2, False

    def ask(self, question: Question[Answer]) -> Answer:
        if isinstance(question, OfferAttack):
            return cast(Answer, PASS)
        return cast(
            Answer, usual_answer(self, question, self.orders[question.side], own_dice(self.dice.seed, 0))
        )


@dataclass(frozen=True)
class SetUp:
    """The shooter has a missile weapon in hand."""

    shooter: Profile
    target: Profile
    rules: Ruleset
    wanted_range: int = 10
    cover: bool = False
    wanted_manoeuvre: str = ""  # used if the shooter may

    @property
    def weapon(self) -> Weapon:
        return self.rules.version_of(self.shooter.weapons[0])

    @property
    def range(self) -> int:
        return min(self.wanted_range, self.rules.longest_shot(self.weapon))

    @cached_property
    def _table(self) -> Table:
        scenario = face_off(self.shooter, self.target, self.range, self.rules).scenario
        low_wall = scenario.board.changed([(scenario.figures[_TARGET].square, "low")])
        return Table.set_out(replace(scenario, board=low_wall) if self.cover else scenario)

    @property
    def _parties(self) -> tuple[Table, Figure, Figure]:
        return self._table, self._table.figures[_SHOOTER], self._table.figures[_TARGET]

    @property
    def fitted_target(self) -> Profile:
        """With the hit points and armour that the rules give it."""
        return self._table.figures[_TARGET].profile

    @cached_property
    def _timing(self) -> Timing:
        may = self.wanted_manoeuvre in manoeuvres_between(*self._parties)
        return action_with(self.wanted_manoeuvre if may else "")

    @cached_property
    def refusal(self) -> str | None:
        """Why the shot may not be made, if a trait forbids it. Its odds then mean nothing."""
        return target_refusal(*self._parties, self._timing)

    @cached_property
    def odds(self) -> Forecast:
        return forecast(*self._parties, timing=self._timing)

    @cached_property
    def endings(self) -> dict[Ending, float]:
        odds, blows = self.odds, landing_odds(terms_between(*self._parties, None, self._timing))[1]
        wounds = sum(share * at_least(blow_spread(odds.harm, blow), 1) for blow, share in blows.items())
        shares: dict[Ending, float] = {
            "missed": 1 - odds.hit,
            "avoided": odds.hit - odds.lands,
            "stopped": odds.lands - wounds,
            "wounded": wounds,
        }
        return {ending: round(abs(share), 12) for ending, share in shares.items()}

    @property
    def wielded(self) -> Weapon:
        """With the reloading that it takes this shooter."""
        table, shooter, _ = self._parties
        return weapon_of(table, shooter, shooter.hand)

    @property
    def mean_per_action(self) -> float:
        """Mean points through armour, with the actions spent on reloading counted in."""
        return self.odds.mean * self.wielded.rate_of_fire

    def has_odds_of(self, other: "SetUp") -> bool:
        def outcomes(set_up: SetUp) -> list[object]:
            odds = set_up.odds
            shares = [odds.mean, odds.fell, set_up.mean_per_action, *(each.chance for each in odds.triggers)]
            return [set_up.refusal, set_up.endings, *(round(share, 12) for share in shares)]

        return outcomes(self) == outcomes(other)

    def fire(self, seed: int) -> Shot:
        """One shot, resolved as in a battle. Nothing happens before it."""
        table = _Unattended(self._table, seed)
        attack(table, table.figures[_SHOOTER], Attack(_TARGET, manoeuvre=self._timing.manoeuvre))
        events = table.events
        harm = [each.change for each in _all(events, HitPointsChanged) if each.figure == _TARGET]
        return Shot(
            _all(events, Attacked)[0],
            next(iter(_all(events, Defended)), None),
            next(iter(_all(events, Struck)), None),
            not table.figures[_TARGET].active,
            tuple(dict.fromkeys(each.trait for each in _all(events, Triggered))),
            -sum(change for change in harm if change < 0),
        )


def _all(events: list[Event], kind: type[Kind]) -> list[Kind]:
    return [event for event in events if isinstance(event, kind)]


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
