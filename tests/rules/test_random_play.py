import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Attack
from skirmish.rules.odds.dice import Dice
from skirmish.rules.questions import ChooseOrder, RollDice
from tests.rules.random_battles import check_invariants, random_choice, random_orders, random_scenario
from tests.rules.sandbox import scenario_of


def begin(seed):
    scenario = random_scenario(seed)
    return Battle(scenario, seed, random_orders(seed, scenario))


def played_out(seed):
    battle = begin(seed)
    battle.play_out(random_choice)
    return battle


@pytest.mark.parametrize("seed", range(40))
def test_random_play_ends_and_the_view_always_equals_the_battle(seed):
    battle = begin(seed)
    view = events.fold(battle.opening, battle.events)
    while battle.question:
        assert battle.choices()
        for event in battle.apply(random_choice(battle)):
            event.apply(view)
        check_invariants(battle)
        assert view == battle.copy()
    assert battle.events == played_out(seed).events


@pytest.mark.parametrize("seed", range(100, 112))
def test_resuming_or_cloning_at_any_question_changes_nothing(seed):
    battle = begin(seed)
    while battle.question:
        twin = Battle.resume(battle.record()) if len(battle.events) % 2 else battle.clone()
        assert twin.question == battle.question
        before = battle.record()
        twin.apply(random_choice(twin))
        assert battle.record() == before
        battle = twin
    assert battle.events == played_out(seed).events


@pytest.mark.parametrize("seed", range(200, 212))
def test_typed_dice_never_rewrite_what_has_happened(seed):
    scenario = random_scenario(seed)
    rules = replace(scenario.rules, initiative="dex-d10", law=Dice.parse("2d8+6"))
    battle, typed = Battle(replace(scenario, rules=rules), seed, real_dice=[0]), Random(seed)
    while battle.question and battle.round < 3:
        told = battle.events.copy()
        assert Battle.resume(battle.record()).events == told
        rolling = isinstance(battle.question, RollDice)
        told += battle.apply(typed.choice(battle.choices()) if rolling else random_choice(battle))
        assert battle.events == told


def test_the_same_seed_gives_the_same_events_under_any_hash_seed():
    code = "from tests.rules.test_random_play import *; print([played_out(n).events for n in range(6)])"
    outputs = {
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": hash_seed})
        for hash_seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert b"BattleEnded" in outputs.pop()


def hack_away(battle):
    me = battle.figures[battle.question.figure]
    enemies = battle.engaged_with(me)
    if isinstance(battle.question, ChooseOrder) and battle.action is None and enemies:
        return Attack(min(enemies, key=lambda enemy: enemy.lot).id)
    return PASS


def mirrored():
    twin = {"dex": 12, "skills": {"broadsword": 80}, "hit_points": 6}
    return scenario_of("Aa Bb", A=twin, B=twin, a=twin, b=twin)


def test_mirrored_sides_win_equally_often():
    scenario, wins = mirrored(), Counter()
    for seed in range(1000):
        battle = Battle(scenario, seed)
        battle.play_out(hack_away)
        wins[battle.outcome.winner] += 1
    assert wins[None] < 20
    assert abs(wins[0] - wins[1]) < 3 * 1000**0.5  # three standard deviations


@pytest.mark.parametrize("initiative", ["dex", "dex-d10"])
def test_the_order_of_figures_in_a_file_never_matters(initiative):
    scenario = mirrored()
    scenario = replace(scenario, rules=replace(scenario.rules, initiative=initiative))
    for seed in range(20):
        ends = []
        for figures in (scenario.figures, scenario.figures[::-1]):
            battle = Battle(replace(scenario, figures=figures), seed)
            battle.play_out(hack_away)
            ends.append({figure.name: figure.hit_points for figure in battle.figures})
        assert ends[0] == ends[1]
