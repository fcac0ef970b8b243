from statistics import fmean, pstdev

import pytest

from skirmish.bots import BOTS, fight
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.lab.stats.battle_stats import summarise
from skirmish.lab.stats.tally import Tally
from skirmish.rules import choices as do
from skirmish.rules import events
from tests.rules.random_battles import random_scenario
from tests.rules.sandbox import Sandbox


def summary_of(battle):
    return summarise(battle.opening, battle.events)


def test_one_blow_is_counted_for_both_figures_and_their_sides():
    battle = Sandbox(
        "Aa", A={"skills": {"broadsword": 60}}, a={"armour": "soft-leather", "skills": {"dodge": 40}}
    )
    battle.play(do.Attack(1), 50, 90, 6)
    _, sides, (attacker, target) = summary_of(battle)
    assert sides == [attacker, target]
    assert (attacker.attacks, attacker.hits, attacker.dealt, attacker.felled) == (1, 1, 6, 0)
    assert (target.defences, target.stops, target.taken, target.absorbed) == (1, 0, 6, 1)
    assert (attacker.successes.expected, target.successes.expected) == pytest.approx((0.6, 0.4))
    # 1D8+1 less 1 is a plain D8.
    assert (attacker.damage.expected, attacker.damage.variance) == pytest.approx((4.5, 63 / 12))


def test_a_misfire_is_a_miss_and_was_expected_to_be():
    battle = Sandbox("A.......a", A={"weapons": ["musket"], "skills": {"musket": 120}})
    battle.play(do.Attack(1), 95)
    shooter = summary_of(battle).figures[0]
    assert (shooter.hits, shooter.successes.expected) == (0, pytest.approx(0.94))


def test_bleeding_out_is_credited_to_whoever_made_the_wound():
    battle = Sandbox("Aa", A={"skills": {"broadsword": 60}})
    battle.play(do.Attack(1), 10, 90, 8, do.PASS, do.PASS, 99)
    assert battle["a"].state == "down"
    assert [deeds.felled for deeds in summary_of(battle).figures] == [1, 0]


def test_over_many_battles_luck_averages_nothing_with_a_spread_of_one():
    luck = []
    for seed in range(150):
        scenario = random_scenario(seed)
        battle = fight(scenario, [BOTS["quick"]] * len(scenario.sides), seed)
        table, sides, figures = summary_of(battle)
        assert len(figures) == len(table.figures)
        assert sum(deeds.dealt for deeds in sides) == sum(deeds.dealt for deeds in figures)
        luck += [deeds.successes.deviations for deeds in sides if deeds.successes.rolls >= 5]
    assert len(luck) > 100
    assert fmean(luck) == pytest.approx(0, abs=0.25)
    assert pstdev(luck) == pytest.approx(1, abs=0.2)


SHOVE = {"traits": (shipped_catalogue().traits["shove"],)}
SHOVER = {"A": {"skills": {"broadsword": 60}}, "a": {"skills": {"dodge": 0}}}


def tally_of(battle):
    while battle.outcome is None:
        battle.apply(do.PASS)
    tally = Tally.empty()
    tally.count(battle, 1)
    return tally


def test_a_shove_off_a_ledge_is_harmless_and_its_fall_is_the_shovers_doing():
    battle = Sandbox("Aa..", SHOVE, {"round_limit": 1}, relief={"heights": "2200"}, **SHOVER)
    battle.play(do.Attack(1, manoeuvre="shove"), 40, 90, 4)
    shover, fallen = summary_of(battle).figures
    assert (shover.dealt, fallen.taken) == (4, 4)
    tally = tally_of(battle)
    assert (tally.attacks, tally.harmless_attacks, tally.wounding_attacks) == (1, 1, 0)
    assert (tally.occasions, tally.movements, tally.sides[0].dealt) == ({"action": 1}, {"falls": 1}, 4)


def test_a_fall_into_a_gap_is_credited_only_to_a_pusher():
    battle = Sandbox("Aa~.", SHOVE, **SHOVER)
    battle.play(do.Attack(1, manoeuvre="shove"), 40, 90)
    assert summary_of(battle).figures[0].felled == 1

    battle = Sandbox("A...a~.", A={"weapons": ["longbow"], "skills": {"longbow": 60}}, a=SHOVER["a"])
    battle.play(do.Attack(1), 40, 1)
    battle.skip_to("a")
    battle.play(do.Move(((6, 0),)), 100)
    assert battle.last(events.StateChanged).why == "gap"
    assert summary_of(battle).figures[0].felled == 0
    assert tally_of(battle).wounding_attacks == 1
