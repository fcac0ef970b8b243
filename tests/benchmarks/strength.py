"""How often one bot beats another: `python -m tests.benchmarks.strength veteran quick`.

Each seed makes a board and a warband, which both sides get. It is fought twice, with the bots changing ends.
"""

import argparse
import statistics
import time
from typing import NamedTuple

from joblib import Parallel, delayed

from skirmish.bots import BOTS, fight
from tests.bots.battlefields import mirrored

HELD_OUT = 1_000_000  # the bots are tuned only on seeds below this


class Pair(NamedTuple):
    wins: int
    losses: int
    at_limit: int
    rounds: int
    seconds: float
    has_plate: bool


def both_ways(bot, rival, seed):
    began, scenario = time.process_time(), mirrored(seed)
    battles = fight(scenario, (bot, rival), 2 * seed), fight(scenario, (rival, bot), 2 * seed + 1)
    return Pair(
        wins=sum(battle.outcome.winner == side for side, battle in enumerate(battles)),
        losses=sum(battle.outcome.winner == 1 - side for side, battle in enumerate(battles)),
        at_limit=sum(battle.outcome.reason == "round-limit" for battle in battles),
        rounds=sum(battle.round for battle in battles),
        seconds=time.process_time() - began,
        has_plate=any(figure.profile.armour.name == "full-plate" for figure in scenario.figures),
    )


def summary(pairs):
    battles, total = 2 * len(pairs), Pair(*map(sum, zip(*pairs, strict=True)))
    # The two battles of a pair share a warband, so the pairs are what is independent.
    margin = 1.96 * statistics.stdev(pair.wins / 2 for pair in pairs) / len(pairs) ** 0.5
    in_plate = sum(pair.at_limit for pair in pairs if pair.has_plate)
    return (
        f"won {total.wins} and lost {total.losses} of {battles}: {total.wins / battles:.1%} ± {margin:.1%}\n"
        f"{total.at_limit} ({total.at_limit / battles:.1%}) reached the round limit, "
        f"{in_plate} of them among the {2 * total.has_plate} with full plate on the table\n"
        f"{total.rounds / battles:.1f} rounds and {total.seconds / battles:.2f} CPU seconds a battle"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("rival", choices=BOTS)
    parser.add_argument("-n", "--battles", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=HELD_OUT)
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.battles // 2)
    work = (delayed(both_ways)(BOTS[asked.bot], BOTS[asked.rival], seed) for seed in seeds)
    print(f"{asked.bot} against {asked.rival} {summary(Parallel(asked.jobs)(work))}")


if __name__ == "__main__":
    main()
