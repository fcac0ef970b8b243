import pytest

from skirmish.rules import events
from skirmish.rules.choices import PASS, Ambush, Attack, Disengage
from skirmish.rules.combat.reactions import threats_along
from skirmish.rules.standing_orders import ASK_EVERYTHING, StandingOrders
from tests.rules.sandbox import Sandbox, along, east, marks

MISS = 94
ARCHER = {"weapons": ["longbow"], "skills": {"longbow": 40}, "dex": 10}
LURKING = {**ARCHER, "ambush": True}


def reactions(battle):
    return [(battle.figures[e.figure].name, e.reaction) for e in battle.all(events.Reacted)]


@pytest.mark.parametrize(
    ("drawing", "ambusher", "expected"),
    [
        ("A...... ##.#### ...a...", LURKING, ".+..... ....... ......."),
        ("A...... ....... ....a..", {"ambush": True}, "..+++++ ....... ......."),
        ("A...... ....... ....a..", {"ambush": True, "prone": True}, "....... ....... ......."),
        ("A...... ~~~~~~~ ....a..", {"ambush": True}, "....... ....... ......."),
        ("A...... ....... ....a..", {**LURKING, "weapons": ["musket"], "skills": {}, "unloaded": True}, "."),
    ],
)
def test_where_a_waylay_could_hit(drawing, ambusher, expected):
    battle = Sandbox(drawing, a=ambusher)
    threats = threats_along(battle, battle["A"], east(0, 6).path)
    assert {threat.square for threat in threats} == marks(expected, "+")


def test_a_waylay_stops_the_mover_who_then_goes_on_with_move_and_action():
    battle = Sandbox("A......a", a=LURKING, orders=ASK_EVERYTHING)
    battle.play(east(0, 6), PASS)
    assert (battle.asked, battle.question.ahead) == ("a", east(2, 4).path)
    battle.play(Attack(0), MISS)
    assert (battle.asked, battle["A"].square, battle.moved) == ("A", (2, 0), 2)
    battle.play(east(2, 4), Attack(1), MISS)
    assert reactions(battle) == [("a", "waylay")]


@pytest.mark.parametrize(("order", "stopped"), [("first", 1), ("best", 5), ("return-fire", 6)])
def test_standing_orders_choose_the_step(order, stopped):
    battle = Sandbox("A......a", a=LURKING, orders=StandingOrders(ambush=order))
    battle.play(east(0, 6), *[MISS] * (order != "return-fire"))
    assert battle["A"].square == (stopped, 0)  # point blank at DEX 10 is 2 squares


def test_a_melee_ambusher_takes_a_free_step_to_close():
    battle = Sandbox("A....a", a={"ambush": True})
    battle.play(east(0, 4), MISS)
    assert (battle["A"].square, battle["a"].square) == ((3, 0), (4, 0))


def test_ambushers_are_asked_in_rank_order():
    battle = Sandbox("A.....ab", a=LURKING, b={**LURKING, "dex": 11}, orders=StandingOrders(ambush="first"))
    battle.play(east(0, 3), MISS, MISS)
    assert reactions(battle) == [("b", "waylay"), ("a", "waylay")]


def test_nobody_is_stopped_on_a_friends_square():
    battle = Sandbox("ABC.....a", a=LURKING, orders=StandingOrders(ambush="first"))
    battle.play(east(0, 5), MISS)
    assert battle["A"].square == (3, 0)


def test_an_ambush_ends_the_activation_and_lasts_until_the_next():
    battle = Sandbox("A.....a")
    battle.play(Ambush())
    assert (battle.asked, battle["A"].ambush) == ("a", True)
    battle.play(PASS)
    assert not battle["A"].ambush


@pytest.mark.parametrize("roll", [MISS, 95])
def test_return_fire_follows_a_miss_or_misfire_and_draws_no_reaction(roll):
    musketeer = {"weapons": ["musket"], "skills": {"musket": 50}}
    battle = Sandbox("A.....a", A=musketeer, a=LURKING)
    battle.play(Attack(1), roll, MISS)
    assert reactions(battle) == [("a", "return-fire")]


def test_the_fallen_return_no_fire():
    battle = Sandbox("A.....ab", A={**ARCHER, "dex": 18}, a={**LURKING, "hit_points": 3})
    battle.play(Attack(1), 30, MISS, 1)
    assert reactions(battle) == []


def test_a_parting_blow_comes_before_the_step_and_once_until_the_next_activation():
    battle = Sandbox("aA... .....")
    battle.play(along((1, 1)), east(1, 2, row=1), MISS)
    assert (reactions(battle), battle["A"].square) == ([("a", "parting-blow")], (1, 1))
    battle.play(east(1, 2, row=1), PASS)
    assert battle["a"].reaction


@pytest.mark.parametrize(
    ("first", "enemy", "rules"),
    [([Disengage()], {}, {}), ([], ARCHER, {}), ([], {}, {"parting_blows": False})],
)
def test_no_parting_blow(first, enemy, rules):
    battle = Sandbox("aA...", rules, a=enemy)
    battle.play(*first, east(1, 2))
    assert (reactions(battle), battle["A"].square) == ([], (3, 0))


def test_a_reaction_has_no_follow_ups():
    battle = Sandbox("aA...", a={"weapons": ["dagger"]})
    battle.play(east(1, 2), MISS)
    assert not battle.all(events.Scheduled)


def test_a_waylay_draws_no_return_fire():
    battle = Sandbox("AB....a", B={**LURKING, "dex": 1}, a={**LURKING, "dex": 20})
    battle.play(Ambush(), east(0, 2), MISS)
    assert reactions(battle) == [("a", "waylay")]


def test_a_melee_waylay_needs_sight():
    battle = Sandbox("A.*a", a={"ambush": True})
    assert threats_along(battle, battle["A"], east(0, 1).path) == []
