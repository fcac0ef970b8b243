"""With seeded random traits, the forecast equals an enumeration of the real resolver."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product
from math import ceil
from random import Random

import pytest

from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Attack
from skirmish.rules.combat.attack_terms import manoeuvres_between
from skirmish.rules.model.circumstances import action_with
from skirmish.rules.model.table import Table
from skirmish.rules.odds.dice import Dice
from skirmish.rules.odds.forecast import forecast
from skirmish.rules.play.combat import attack
from skirmish.rules.questions import OfferAttack
from tests.rules.random_traits import random_traits
from tests.rules.sandbox import scenario_of

DEFENCES = ("dodge", "parry", "shield-parry", "block")
DECIDING = ("attack", *DEFENCES, "damage", "bonus", "added", "armour-points", "location", "trait", "stun")


def alike(chance):
    """One number for each run of numbers that standard grading and a misfire on 95 treat alike."""
    tops = {ceil(chance / 20), ceil(chance / 5), chance, 94, 95, min(99, 94 + ceil(chance / 20)), 100}
    tops = sorted(top for top in tops if top <= 100)
    return {top: top - below for below, top in zip([0, *tops], tops, strict=False)}


class Enumerated(Battle):
    """It is its own dice, which run through every outcome. Free attacks are noted and turned down."""

    def __init__(self, scenario):
        super().__init__(scenario, opening=Table.set_out(scenario))
        self.become(self.opening)
        self.roller, self.path, self.depth, self.offered = self, [], 0, []

    def roll(self, count, sides, owner=-1, purpose="", chance=None):
        harming = purpose == "amount" and getattr(self.trigger(), "does", "") == "damage"
        if purpose not in DECIDING and not harming:
            return count
        if self.depth == len(self.path):
            ways = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
            if purpose in ("trait", "stun"):
                ways = {1: min(95, chance.value), 100: 100 - min(95, chance.value)}
            elif sides == 100:
                ways = alike(chance.value)
            elif purpose == "location":
                ways = {1: 4, 5: 4, 9: 3, 12: 1, 13: 3, 16: 3, 19: 2}
            self.path.append([(total, n / sides**count) for total, n in ways.items()])
        self.depth += 1
        return self.path[self.depth - 1][-1][0]

    def trigger(self):
        return next((event for event in reversed(self.events) if isinstance(event, events.Triggered)), None)

    def ask(self, question):
        if isinstance(question, OfferAttack):
            self.offered.append((question.figure, question.trait))
            return PASS
        return question.standing_answer(self, self.orders[0])

    def outcomes(self, order):
        start = self.copy()
        while True:
            self.become(start)
            self.events, self.offered, self.depth, likelihood = [], [], 0, 1
            attack(self, self.figures[0], order)
            for remaining in self.path:
                likelihood *= remaining[-1][1]
            yield likelihood
            while self.path and len(self.path[-1]) == 1:
                self.path.pop()
            if not self.path:
                return
            self.path[-1].pop()


def duel(seed):
    rng = Random(seed)
    weapon = rng.choice(["dagger", "dagger", "fist", "flintlock-pistol", "javelin"])
    gap = "." * (0 if weapon in ("dagger", "fist") else rng.randint(0, 4))
    skills = {name: rng.randint(20, 130) for name in (weapon, "club", "dodge", "shield")}
    target = {
        "weapons": ["club"],
        "hit_points": rng.randint(4, 9),
        "armour": rng.choice(["none", "hard-leather"]),
    }
    target |= {"shield": rng.choice(["none", "buckler"]), "skills": skills, "prone": rng.random() < 0.2}
    rules = {"wounds": rng.choice(["total", "total", "total", "locations"])}
    scenario = scenario_of(f"A{gap}a..", rules, A={"weapons": [weapon], "skills": skills}, a=target)
    profiles = [replace(each.profile, traits=random_traits(rng, 6)) for each in scenario.figures]
    if rng.random() < 0.3:
        profiles[1] = replace(
            profiles[1], armour=replace(profiles[1].armour, points=-1, dice=Dice.parse("1D3"))
        )
    figures = tuple(
        each._replace(profile=profile) for each, profile in zip(scenario.figures, profiles, strict=True)
    )
    battle = Enumerated(replace(scenario, figures=figures))
    battle.figures[0].hit_points -= rng.choice([0, 6])
    return battle, Attack(1, manoeuvre=rng.choice([*manoeuvres_between(battle, *battle.figures)] or [""]))


def points_to(happened, figure):
    blows = sum(
        event.points for event in happened if isinstance(event, events.Struck) and event.figure == figure
    )
    changes = [
        event for event in happened if isinstance(event, events.HitPointsChanged) and event.figure == figure
    ]
    return blows - sum(event.change for event in changes if event.why == "trait")


def unresisted(happened):
    for event, following in zip(happened, [*happened[1:], None], strict=True):
        resisted = (
            isinstance(following, events.Tested) and following.test == "trait" and following.roll.succeeded
        )
        if isinstance(event, events.Triggered) and event.does != "reroll" and not resisted:
            yield event


def compare(seed):
    """Returns how many triggers it compared."""
    battle, order = duel(seed)
    odds = forecast(battle, *battle.figures, timing=action_with(order.manoeuvre))
    damage, acted, fell, taken = defaultdict(float), defaultdict(float), 0, 0
    for likelihood in battle.outcomes(order):
        damage[points_to(battle.events, 1)] += likelihood
        taken += likelihood * points_to(battle.events, 0)
        fell += likelihood * any(isinstance(e, events.StateChanged) and e.figure == 1 for e in battle.events)
        for event in unresisted(battle.events):
            acted[event.figure, event.trait, event.effect] += likelihood
        for offer in set(battle.offered):
            acted[offer] += likelihood

    def likely(spread):
        return {points: share for points, share in spread if share > 1e-12}

    assert likely(odds.damage) == pytest.approx(likely(damage.items()))
    assert odds.fell == pytest.approx(fell)
    direct = [each for each in odds.triggers if each.hurts_attacker and each.primed.trigger.do == "damage"]
    assert sum(each.chance * each.mean for each in direct) == pytest.approx(taken)
    forecast_to_act = {
        (int(not primed.by_attacker), primed.held.trait.name, primed.held.number): chance
        for primed, chance, _ in odds.triggers
        if primed.trigger.do not in ("attack", "step")
    }
    steps = {
        (int(not p.by_attacker), p.held.trait.name, p.held.number)
        for p, _, _ in odds.triggers
        if p.trigger.do == "step"
    }
    assert forecast_to_act == pytest.approx(
        {key: share for key, share in acted.items() if key[2:] and key not in steps}
    )
    # What acts first may leave no free attack to make, so one is exact only on its own.
    if [each.primed.trigger.do for each in odds.triggers] == ["attack"]:
        primed, chance, _ = odds.triggers[0]
        assert chance == pytest.approx(acted[int(not primed.by_attacker), primed.held.trait.name])
    return len(odds.triggers)


@pytest.mark.parametrize("first", range(0, 60, 15))
def test_the_forecast_equals_enumeration_with_random_traits(first):
    assert sum(map(compare, range(first, first + 15))) >= 5
