"""What the bots make of height, edges and doors, and of a melee's flanks."""

import pytest

from skirmish.bots import BOTS, choose, fight
from skirmish.content.rulesets import load_ruleset
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.combat.reactions import threats_along
from tests.rules.sandbox import scenario_of

SWASHBUCKLER = {"traits": load_ruleset("swashbuckler").traits}
FENCER = {"skills": {"broadsword": 70, "dodge": 40}}
KNIGHT = {"armour": "full-plate", "skills": {"broadsword": 110, "dodge": 55}}
ARCHER = {"weapons": ["longbow"], "skills": {"longbow": 60, "climb": 85}}


def first_orders(drawing, rules=SWASHBUCKLER, scenario=None, relief=None, **figures):
    battle = Battle(scenario_of(drawing, rules, scenario, relief, **figures))
    choice = choose(BOTS["veteran"], battle, 0)
    return battle, list(getattr(choice, "orders", [choice]))


def last(orders, kind):
    return [order for order in orders if isinstance(order, kind)][-1]


def test_it_goes_round_to_flank():
    _, orders = first_orders("A.... .Ba.. .....", A=FENCER, B=FENCER, a=FENCER)
    assert orders[0].path[-1][0] == 3 and isinstance(orders[1], do.Attack)


def test_it_trips_for_friends_who_are_still_to_strike():
    friends = {name: {"weapons": ["halberd"], "skills": {"halberd": 45}} for name in "BC"}
    weak = {"weapons": ["club"], "skills": {"club": 80}}
    _, orders = first_orders("B. Aa C.", A=weak, a=KNIGHT, **friends)
    assert last(orders, do.Attack).manoeuvre == "trip"


@pytest.mark.parametrize(
    ("drawing", "heights"), [("A.... ..a~~ ...~~", ""), ("A.... ..a.. .....", "66600 " * 3)]
)
def test_it_shoves_a_knight_over_an_edge(drawing, heights):
    _, orders = first_orders(drawing, relief={"heights": heights}, A=FENCER, a=KNIGHT)
    assert last(orders, do.Attack).manoeuvre == "shove" and orders[0].path[-1][0] == 1


@pytest.mark.parametrize(("edge", "nearest"), [("~~~~~~", 3), ("######", 1)])
def test_a_knight_keeps_out_of_shoving_distance_of_the_water(edge, nearest):
    _, orders = first_orders(f"{edge} A..a.. {'...... ' * 4}", A=KNIGHT, a=FENCER)
    assert nearest <= orders[0].path[-1][1] <= nearest + 1


def test_an_unarmoured_archer_takes_the_roof_and_one_in_plate_does_not():
    drawing, roof = "..A.........a " + "............. " * 2, {"heights": "2200000000000 " * 3}
    ends = []
    for armour in ("none", "full-plate"):
        _, orders = first_orders(drawing, relief=roof, A={**ARCHER, "armour": armour}, a=FENCER)
        ends.append(
            max([order.path[-1][0] < 2 for order in orders if isinstance(order, do.Move)], default=False)
        )
    assert ends == [True, False]


def test_it_shuts_a_door_when_time_is_on_its_side():
    door = (1, 0, "east")
    relief = {"doors": [door], "opened": [door]}
    weak = {"weapons": [], "skills": {"fist": 5}}
    _, orders = first_orders(".A...a", {}, {"winner_at_limit": 0}, relief, A=weak, a=FENCER)
    assert do.UseDoor(door) in orders


@pytest.mark.parametrize("bot", ["quick", "veteran"])
@pytest.mark.parametrize(
    ("drawing", "relief"),
    [
        ("A...a", {"doors": [(3, 0, "east")]}),
        ("A.....a", {"heights": "0000044", "ladders": [((4, 0), (5, 0))]}),
        ("A.....a", {"heights": "0000222"}),
        ("A..~~.....a", {}),
        ("A.~~~~.....a", {"ropes": [((1, 0), (6, 0))]}),
    ],
)
def test_it_gets_at_a_defender_who_never_moves(bot, drawing, relief):
    class Idle:
        orders = BOTS["quick"].orders

        def decide(self, battle, dice):
            return battle.choices()[0]

    nimble = {"skills": {"broadsword": 90, "climb": 50, "jump": 50}}
    scenario = scenario_of(drawing, None, None, relief, A=nimble, a={"skills": {"broadsword": 0, "dodge": 0}})
    assert fight(scenario, [BOTS[bot], Idle()], 1).outcome.winner == 0


def test_it_goes_round_an_enemy_that_it_would_otherwise_brush_past():
    caster = {"weapons": [], "hit_points": 4, "skills": {"dodge": 0}}
    halberdier = {"weapons": ["halberd"], "armour": "full-plate", "skills": {"halberd": 140}}
    battle, orders = first_orders("......b A..a... ....... .......", {}, A=FENCER, a=halberdier, b=caster)
    assert not threats_along(battle, battle.figures[0], orders[0].path)
    assert not [event for event in battle.apply(orders[0]) if isinstance(event, events.Reacted)]
