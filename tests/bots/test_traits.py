"""`veteran` plays by traits that it has never met."""

import pytest

from skirmish.bots import BOTS, choose
from skirmish.rules import choices as do
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.bots.battlefields import orders_in
from tests.rules.effects.house_rules import HIT, SKILLED, having, strike
from tests.rules.sandbox import Sandbox

TOUGH = {"hit_points": 20, "skills": {"broadsword": 60, "dodge": 30}}


def orders(battle, bot="veteran"):
    return orders_in(choose(BOTS[bot], battle, 0))


def attack_of(battle, bot="veteran"):
    return next(order for order in orders(battle, bot) if isinstance(order, do.Attack))


def ends_on(battle):
    moves = [order for order in orders(battle) if isinstance(order, do.Move)]
    return moves[-1].path[-1] if moves else battle["A"].square


@pytest.mark.parametrize("bot", ["quick", "veteran", "master"])
@pytest.mark.parametrize(("armour", "picked"), [(12, "rule"), (0, "")])
def test_a_manoeuvre_is_used_only_where_it_pays(bot, armour, picked):
    piercing = having(
        {"change": "attack", "add": -25}, {"change": "armour", "of": "foe", "set": 0}, manoeuvre=True
    )
    assert attack_of(Sandbox("Aa", A=piercing, a={**TOUGH, "armour": armour}), bot).manoeuvre == picked


@pytest.mark.parametrize(("drawing", "picked"), [("Aa.", ""), ("BAC .a.", "trip")])
def test_it_trips_for_friends_and_not_in_a_duel(drawing, picked):
    strong = {"weapons": ["halberd"], "skills": {"halberd": 45}}
    tripper = {"weapons": ["club"], "skills": {"club": 70}, "traits": "trip"}
    battle = Sandbox(
        drawing, A=tripper, B=strong, C=strong, a={**TOUGH, "armour": 3, "skills": {"dodge": 10}}
    )
    assert attack_of(battle).manoeuvre == picked


def test_it_walks_round_to_shove_a_foe_into_a_gap():
    battle = Sandbox("A... ..a~ ....", A={**SKILLED, "traits": "shove"}, a={**TOUGH, "dex": 6, "armour": 8})
    move, attack, *_ = orders(battle)
    assert (move.path[-1], attack.manoeuvre) == ((1, 1), "shove")


def test_it_takes_the_flank():
    target = {**TOUGH, "traits": "flanking", "skills": {"broadsword": 100}}
    battle = Sandbox(".A... .Ba.. .....", A=SKILLED, a=target)
    assert orders(battle)[0].path[-1][0] == 3


def test_it_takes_a_run_up_for_a_charge():
    lancer = having({"when": {"moved": ">= 3"}, "change": "damage", "add": 8})
    battle = Sandbox("..... A.a.. .....", A=lancer, a=TOUGH)
    assert len(orders(battle)[0].path) >= 3


@pytest.mark.parametrize(("traits", "way"), [([], "dodge"), (["rule"], "parry")])
def test_it_parries_to_earn_a_riposte(traits, way):
    fencer = having({"on": "parries", "do": "attack"}, base={"skills": {"broadsword": 70, "dodge": 80}})
    battle = Sandbox("Aa", orders=ASK_EVERYTHING, A=SKILLED, a={**fencer, "traits": traits})
    strike(battle, HIT)
    assert choose(BOTS["veteran"], battle, 0) == do.Defend(way)


@pytest.mark.parametrize(
    "effect", [{"on": "parries", "do": "attack"}, {"on": "is-hit", "do": "damage", "amount": 4}]
)
@pytest.mark.parametrize("bearer", "ab")
def test_it_strikes_the_foe_that_will_not_strike_back(effect, bearer):
    foe = {"skills": {"broadsword": 60, "dodge": 0}, "dex": 5}
    battle = Sandbox("aAb", A=SKILLED, **{**dict.fromkeys("ab", foe), bearer: having(effect, base=foe)})
    assert battle.figures[attack_of(battle).target].name != bearer


def test_it_leaves_a_burning_floor():
    burning = Sandbox("Aa", A={"traits": "poisoned"})["A"].profile.traits
    floor = {"zones": {"fire": ((0, 0), (1, 0))}, "zone_traits": {"fire": burning}}
    assert ends_on(Sandbox("Aa ..", scenario=floor, A=SKILLED, a=TOUGH))[1] == 1


@pytest.mark.parametrize("bot", ["quick", "veteran"])
def test_a_flyer_crosses_the_river(bot):
    battle = Sandbox("A~~~..a", A={**SKILLED, "traits": "flying"})
    assert orders(battle, bot)[0].path[-1] == (5, 0)


def test_it_casts_a_spell_that_only_gives_a_trait():
    spell = {"points": 2, "range": 12, "gives": "poisoned", "rounds": 5}
    caster = {"pow": 16, "spells": ["blight"], "weapons": [], "gear": {"spells": {"blight": spell}}}
    assert do.Cast("blight", 1) in orders(Sandbox("A~~~~~~~a", A=caster))
