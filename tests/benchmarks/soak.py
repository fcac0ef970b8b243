"""Random battles, checked at every question: `python -m tests.benchmarks.soak [BATTLES]`."""

import sys
from random import Random
from time import perf_counter

from joblib import Parallel, delayed

from skirmish.bots import BOTS, choose
from skirmish.rules.battle import Battle
from skirmish.rules.events import fold
from skirmish.words.log import narrate
from tests.rules.random_battles import check_invariants, random_choice, random_orders, random_scenario

MOST_QUESTIONS = 20_000  # far more than 12 rounds can need, so reaching it is a hang
PLAYERS = {"random": 9, "quick": 8, None: 2, "veteran": 1}  # None draws from every legal choice


def soak(seed):
    """Play one battle, and return how many questions it asked."""
    scenario, questions = random_scenario(seed), 0
    bots = list(
        map(
            BOTS.get,
            Random(f"players {seed}").choices([*PLAYERS], [*PLAYERS.values()], k=len(scenario.sides)),
        )
    )
    orders = [
        bot.orders if bot else own for bot, own in zip(bots, random_orders(seed, scenario), strict=True)
    ]

    def decide(battle):
        nonlocal questions
        questions += 1
        assert questions < MOST_QUESTIONS
        check_invariants(battle)
        bot = bots[battle.question.side]
        return choose(bot, battle, seed) if bot else random_choice(battle)

    try:
        battle = Battle.played_out(scenario, seed, orders, decide)
        check_invariants(battle)
        assert fold(battle.opening, battle.events) == battle.copy()
        assert narrate(battle.opening, battle.events)
    except Exception as error:
        error.add_note(f"in battle {seed}")
        raise
    return questions


if __name__ == "__main__":
    battles, began = int(sys.argv[1]) if sys.argv[1:] else 20_000, perf_counter()
    questions = sum(Parallel(n_jobs=-1)(map(delayed(soak), range(battles))))
    print(f"{battles:,} battles, {questions:,} questions, no fault, in {perf_counter() - began:.0f} s")
