"""Battles with random traits, played through the screen's own controls."""

from dataclasses import replace
from itertools import accumulate
from random import Random

from skirmish.content.figures.loading import shipped_catalogue
from skirmish.rules import events
from skirmish.rules.odds.forecast import forecast
from skirmish.rules.standing_orders import ASK_EVERYTHING
from skirmish.ui.battle.planning.tools import Tool, plans_with
from tests.rules.random_battles import random_scenario
from tests.ui.battle.player import Player


def attack_as_forecast(player, rng):
    """Returns whether the attack was made with nothing coming between, and so could be checked."""
    battle, control = player.battle, player.screen.control
    player.press("e", *["f"] * rng.randrange(3))
    attack, told, table = control.held.action, len(battle.events), battle.copy()
    expected, timing = control.planner.odds(control.held), control.planner.timing(control.held)
    assert not player.faults()
    player.press("enter")
    for event in battle.events[told:]:
        if isinstance(event, events.Attacked):
            pair = table.figures[event.figure], table.figures[event.target]
            assert (event.chance, event.manoeuvre) == (expected.chance, attack.manoeuvre)
            assert forecast(table, *pair, attack.feint, attack.knock_out, timing).damage == expected.damage
            return True
        if isinstance(event, events.Reacted | events.Triggered):
            break
        event.apply(table)
    return False


def answer(player, rng):
    """Returns whether a forecast was checked."""
    control, prompt = player.screen.control, player.screen.model.prompt
    planner = control.planner
    if control.offered and rng.random() < 0.7:
        player.pick(rng.choice(list(control.offered)))
    elif prompt:
        player.click(rng.choice(prompt.answers).name)
    elif not planner.spell_in_hand and any(plans_with(planner, Tool("attack"))):
        return attack_as_forecast(player, rng)
    elif planner.activated and not (planner.moved or control.held) and rng.random() < 0.7:
        player.pick(rng.choice(sorted(planner.routes.walk)))
    else:
        player.press("enter" if control.held else "space")
    return False


def play(seed, answers):
    """Returns how many forecasts were checked."""
    scenario, rng, library = random_scenario(seed), Random(seed), shipped_catalogue().traits
    rules = replace(scenario.rules, traits=(*scenario.rules.traits, library["charge"], library["shove"]))
    player, checked = Player(replace(scenario, rules=rules), seed=seed, orders=ASK_EVERYTHING), 0
    for _ in range(answers):
        if player.battle.outcome:
            break
        checked += answer(player, rng)
    return checked


def test_attacks_are_resolved_as_they_were_forecast():
    totals = accumulate(play(seed, 40) for seed in range(1, 41, 2))  # odd seeds have house rules
    assert any(checked >= 15 for checked in totals)
