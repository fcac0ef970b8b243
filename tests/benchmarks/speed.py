"""The engine and the bots beside their yardsticks: `python -m tests.benchmarks.speed [NAME ...]`.

Each starts in a new process, as a command would, so that none gains or loses by another's caches.
Work in that process is timed in CPU seconds; the two-core and start-up figures need a quiet machine.
"""

import random
import resource
import subprocess
import sys
from dataclasses import replace
from functools import _lru_cache_wrapper, partial
from statistics import median, quantiles
from time import perf_counter, process_time

import chess
from icepool import d

from skirmish.bots import BOTS, choose, fight
from skirmish.content.rulesets import with_options
from skirmish.content.scenarios.loading import load_scenario
from skirmish.lab.run.runner import simulate
from skirmish.rules.battle import Battle
from skirmish.rules.events import TurnBegan
from skirmish.rules.model.table import Table
from skirmish.rules.odds.forecast import forecast
from tests.benchmarks import fixed
from tests.bots.battlefields import mirrored
from tests.rules.odds.icepool_attack import rapier_against_dodge
from tests.rules.sandbox import scenario_of


def rate(work, clock=process_time):
    """How many things a second the work did."""
    began = clock()
    return work() / (clock() - began)


def random_plies(games=30):
    draw, plies = random.Random(1), 0
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over():
            board.push(draw.choice(list(board.legal_moves)))
            plies += 1
    return plies


def two_lines():
    swordsman = {"weapons": ["broadsword"], "armour": "hard-leather", "skills": {"broadsword": 60}}
    sides = [{"figures": [{**swordsman, "at": [x, y]} for x in range(3, 9)]} for y in (3, 4)]
    return fixed.scenario({"board": "............\n" * 8, "sides": sides})


def attacks():
    scenario = two_lines()
    pairs = [
        (rate(lambda seed=seed: simulate(scenario, 400, "quick", seed, jobs=1).attacks), rate(random_plies))
        for seed in range(5)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    return f"{ours:,.0f} attacks/s, chess {theirs:,.0f} plies/s: {ours / theirs:.2f} x (target 2.4)"


def battles():
    scenario = load_scenario(fixed.INPUTS / "sorcerers-ruins.toml")
    speed = rate(lambda: simulate(scenario, 200, "veteran", jobs=1).battles)
    return f"{speed:.1f} veteran battles/s, 6 v 6 on 30x20 (target 25)"


FIVE_TRAITS = {
    "gear": {
        "traits": {
            "a": {"effects": [{"when": {"str": ">= 16"}, "change": "armour-penalty", "times": 0.5}]},
            "b": {"effects": [{"when": {"round": "> 5"}, "change": "attack", "add": -10}]},
            "c": {"effects": [{"change": "defence", "add": -5, "per": "engaged_by"}]},
            "d": {
                "effects": [
                    {"on": "parries", "when": {"grade": ">= special"}, "do": "attack", "limit": "round"}
                ]
            },
            "e": {"effects": [{"on": "round-end", "do": "heal", "amount": 1}]},
        }
    },
    "traits": list("abcde"),
}


def traits():
    """Traits make battles longer or shorter, so the cost is counted by the activation."""

    def slowing(scenario, bot, count):
        dressed = replace(scenario, rules=with_options(scenario.rules, FIVE_TRAITS))
        pairs = [
            [rate(partial(activations, [each] * count, bot, first * count)) for each in (scenario, dressed)]
            for first in range(5)
        ]
        return median(plain / with_traits for plain, with_traits in pairs)

    ruins = load_scenario(fixed.INPUTS / "sorcerers-ruins.toml")
    quick, veteran = slowing(two_lines(), "quick", 200), slowing(ruins, "veteran", 30)
    return (
        f"five traits on each figure cost {quick:.2f} x with quick, {veteran:.2f} x with veteran (target 1.5)"
    )


def cores():
    scenario = two_lines()
    one, two = (
        rate(lambda jobs=jobs: simulate(scenario, 15_000, "quick", jobs=jobs).battles, perf_counter)
        for jobs in (1, 2)
    )
    return f"two cores do {two / one:.2f} x one (target 1.8)"


def odds():
    caches = {
        value
        for name, module in sys.modules.items()
        if name.startswith("skirmish.rules")
        for value in vars(module).values()
        if isinstance(value, _lru_cache_wrapper)
    }
    ours = theirs = 0
    for skill, dodge in ((skill, dodge) for skill in range(31, 150, 7) for dodge in (23, 48, 77)):
        attacker = {"weapons": ["rapier"], "str": 14, "skills": {"rapier": skill}}
        target = {"weapons": [], "armour": "soft-leather", "skills": {"dodge": dodge}}
        table = Table.set_out(scenario_of("Aa", A=attacker, a=target))
        for cache in caches:
            cache.cache_clear()
        began = process_time()
        forecast(table, *table.figures)
        between = process_time()
        damage = rapier_against_dodge(skill, dodge, 1, d(4))
        damage.probabilities(), damage.mean(), damage.probability(">=", 10)  # all that a forecast gives
        ours, theirs = ours + between - began, theirs + process_time() - between
    return f"exact odds with every cache emptied: {theirs / ours:.1f} x icepool (target 10)"


def decision_times(bot, seeds):
    times = []

    def timed(battle):
        began = process_time()
        choice = choose(bot, battle, 0)
        times.append(1000 * (process_time() - began))
        return choice

    for seed in seeds:
        Battle(mirrored(seed, 20, (40, 28)), seed, [bot.orders] * 2).play_out(timed)
    return times


def decisions():
    return (
        ", ".join(
            f"{name} {quantiles(decision_times(BOTS[name], seeds), n=20)[-1]:.1f} ms (target {target})"
            for name, seeds, target in (("veteran", range(7000, 7005), 30), ("master", [7000], 500))
        )
        + " at 20 v 20, 95th percentile"
    )


def activations(scenarios, bot="quick", first_seed=0):
    battles = (fight(scenario, [BOTS[bot]] * 2, seed) for seed, scenario in enumerate(scenarios, first_seed))
    events = (event for battle in battles for event in battle.events)
    return sum(type(event) is TurnBegan and event.turn.kind == "activation" for event in events)


def scale():
    small = [mirrored(seed, 6, (30, 20)) for seed in range(7000, 7100)]
    large = [mirrored(seed, 60, (100, 60)) for seed in range(7000, 7005)]
    ratio = rate(lambda: activations(small)) / rate(lambda: activations(large))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"60 v 60 costs {ratio:.2f} x 6 v 6 an activation (target 3), in {megabytes:.0f} MB (target 500)"


def seconds_to_run(*arguments):
    def once():
        began = perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        return perf_counter() - began

    return median(once() for _ in range(7))


MENU = """
import os, skirmish.cli.commands.window
from skirmish.ui.app import App
from skirmish.ui.menus.main import MainMenu
app = App((1920, 1080), headless=True)
app.push(MainMenu(app))
app.frame([], 0)
os._exit(0)
"""


def start_up():
    menu, roll = seconds_to_run("-c", MENU), seconds_to_run("-m", "skirmish", "roll", "65")
    return f"menu drawn in {menu:.2f} s (target 1), skirmish roll in {roll:.2f} s (target 0.3)"


if __name__ == "__main__":
    benchmarks = {
        each.__name__: each for each in (scale, attacks, battles, traits, cores, odds, decisions, start_up)
    }
    names = sys.argv[1:] or benchmarks
    for name in names:
        if len(names) == 1:
            print(f"{name:10}{benchmarks[name]()}", flush=True)
        else:
            subprocess.run([sys.executable, "-m", "tests.benchmarks.speed", name], check=True)
