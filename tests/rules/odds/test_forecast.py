"""The forecast against two independent reckonings: the real resolver, and icepool."""

from collections import Counter, defaultdict
from itertools import product

import pytest
from icepool import d

from skirmish.content.figures.loading import load_catalogue
from skirmish.rules import events
from skirmish.rules.choices import Attack
from skirmish.rules.model.figure import Enchantment
from skirmish.rules.odds.forecast import best_aim, forecast
from skirmish.rules.play.combat import attack
from tests.rules.odds.icepool_attack import rapier_against_dodge
from tests.rules.sandbox import Sandbox

DECIDING = {
    "attack",
    "confirmation",
    "dodge",
    "parry",
    "shield-parry",
    "block",
    "damage",
    "bonus",
    "location",
}


class Odometer:
    """Dice that run through every outcome, one attack at a time."""

    def __init__(self, d100_ways):
        self.d100_ways, self.path, self.depth = d100_ways, [], 0

    def roll(self, count, sides, owner, purpose, chance=None):
        if purpose not in DECIDING:
            return count
        if self.depth == len(self.path):
            ways = self.d100_ways(purpose) if sides == 100 else None
            ways = ways or Counter(map(sum, product(range(1, sides + 1), repeat=count)))
            self.path.append([(total, n / sides**count) for total, n in ways.items()])
        self.depth += 1
        return self.path[self.depth - 1][-1][0]

    def turn(self):
        """The probability of the outcome just rolled. Then on to the next."""
        likelihood, self.depth = 1, 0
        for remaining in self.path:
            likelihood *= remaining[-1][1]
        while self.path and len(self.path[-1]) == 1:
            self.path.pop()
        if self.path:
            self.path[-1].pop()
        return likelihood


def by_fives(purpose):
    """Where every threshold but the attack's is a multiple of 5, one number stands for its five."""
    return None if purpose == "attack" else Counter(dict.fromkeys(range(5, 101, 5), 5))


class Unasked(Sandbox):
    """Once it has an odometer, standing orders answer every question."""

    def ask(self, question):
        if isinstance(self.roller, Odometer):
            return question.standing_answer(self, self.orders[0])
        return super().ask(question)


def enumerated(battle, order, d100_ways):
    start, dice = battle.copy(), Odometer(d100_ways)
    battle.roller = dice
    damage, fell = defaultdict(float), 0
    while True:
        battle.become(start)
        battle.events = []
        attack(battle, battle.figures[0], order)
        likelihood = dice.turn()
        damage[sum(event.points for event in battle.all(events.Struck))] += likelihood
        fell += likelihood * (not battle.figures[1].active)
        if not dice.path:
            return damage, fell


def armed(weapon, skill, **more):
    return {"weapons": [weapon], "skills": {weapon: skill}, **more}


def dodger(dodge, **more):
    return {"weapons": [], "skills": {"dodge": dodge}, "hit_points": 7, **more}


@pytest.mark.parametrize(
    ("drawing", "rules", "attacker", "target", "order", "d100_ways"),
    [
        ("Aa", {}, armed("dagger", 33), dodger(47, armour="soft-leather"), Attack(1), lambda purpose: None),
        ("Aa", {}, armed("club", 130, str=14), dodger(140), Attack(1, feint=40), by_fives),
        ("A.....a", {}, armed("musket", 99), dodger(150, armour="full-plate"), Attack(1), by_fives),
        ("A...=a", {"difficulty": "flip"}, armed("javelin", 55, str=3), dodger(100), Attack(1), by_fives),
        ("Aa", {"grading": "confirm"}, armed("dagger", 30), dodger(0), Attack(1, knock_out=True), by_fives),
        (
            "Aa",
            {"grading": "ladder", "wounds": "locations"},
            armed("dagger", 55),
            dodger(0),
            Attack(1),
            by_fives,
        ),
        ("A.a", {"difficulty": "two-rolls"}, armed("revolver", 9), dodger(0), Attack(1), by_fives),
    ],
)
def test_the_forecast_equals_enumeration_of_the_resolver(drawing, rules, attacker, target, order, d100_ways):
    battle = Unasked(drawing, rules, A=attacker, a=target)
    odds = forecast(battle, *battle.figures, order.feint, order.knock_out)
    damage, fell = enumerated(battle, order, d100_ways)
    assert dict(odds.damage) == pytest.approx(damage)
    assert odds.fell == pytest.approx(fell)


def shielded(**more):
    return {
        "weapons": ["club"],
        "shield": "round-shield",
        "skills": {"club": 0, "shield": 100, "dodge": 0},
        **more,
    }


@pytest.mark.parametrize(
    ("drawing", "weapon", "target", "spells", "defence"),
    [
        ("Aa", "dagger", {"weapons": ["rapier"], "skills": {"rapier": 100, "dodge": 0}}, {}, "parry"),
        ("Aa", "dagger", shielded(), {}, "shield-parry"),
        ("A....a", "shortbow", shielded(shield="tower-shield", hit_points=6), {}, "block"),
        ("Aa", "dagger", shielded(hit_points=5), {"A": "keen-edge", "a": "ward"}, "shield-parry"),
    ],
)
def test_so_it_does_with_parries_shields_and_enchantments(drawing, weapon, target, spells, defence):
    battle = Unasked(drawing, A=armed(weapon, 45), a=target)
    for name, spell in spells.items():
        battle[name].enchantments = (Enchantment(load_catalogue().spells[spell], 9),)
    odds = forecast(battle, *battle.figures)
    damage, fell = enumerated(
        battle, Attack(1), lambda purpose: None if defence == "block" else by_fives(purpose)
    )
    assert (odds.defence.kind, odds.chance.value) == (defence, 55 if spells else 45)
    assert (dict(odds.damage), odds.fell) == (pytest.approx(damage), pytest.approx(fell))


@pytest.mark.parametrize(
    ("skill", "dodge", "armour"), [(65, 40, "none"), (120, 85, "ring-mail"), (7, 5, "none")]
)
def test_the_forecast_equals_icepool(skill, dodge, armour):
    rules = {"armour_penalty": "none"}
    battle = Sandbox("Aa", rules, A=armed("rapier", skill, str=14), a=dodger(dodge, armour=armour))
    expected = rapier_against_dodge(skill, dodge, battle["a"].profile.armour.points, d(4))
    odds = forecast(battle, *battle.figures)
    assert dict(odds.damage) == pytest.approx({n: float(expected.probability(n)) for n in expected})
    assert odds.mean == pytest.approx(float(expected.mean()))
    assert odds.fell == pytest.approx(float(expected.probability(">=", 5)))


def test_the_proposed_aim_is_the_longest_that_helps():
    battle = Sandbox("A.....a", A=armed("musket", 50, dex=16))
    assert best_aim(battle, *battle.figures) == 3
