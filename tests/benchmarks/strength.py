"""How often one bot beats another: `python -m tests.benchmarks.strength veteran quick`.

Each seed makes a board and a warband, which both sides get. It is fought twice, with the bots changing ends.
"""

import argparse
import statistics
import time
from typing import NamedTuple

from skirmish.bots import BOTS, fight
from tests.bots.battlefields import mirrored

HELD_OUT = 1_000_000  # the bots are tuned only on seeds below this


class Result(NamedTuple):
    wins: list[float]  # for each seed, the share of its two battles won; a draw is not a win
    at_limit: int
    rounds: float
    seconds: float

    def __str__(self):
        battles = 2 * len(self.wins)
        margin = 1.96 * statistics.stdev(self.wins) / len(self.wins) ** 0.5
        return (
            f"won {statistics.mean(self.wins):.1%} ± {margin:.1%} of {battles} battles; "
            f"{self.at_limit} ({self.at_limit / battles:.1%}) reached the round limit; "
            f"{self.rounds:.1f} rounds and {self.seconds / battles * 1000:.0f} ms a battle"
        )


def match(bot, rival, seeds):
    wins, at_limit, rounds, began = [], 0, [], time.process_time()
    for seed in seeds:
        scenario = mirrored(seed)
        battles = fight(scenario, (bot, rival), 2 * seed), fight(scenario, (rival, bot), 2 * seed + 1)
        wins.append(statistics.mean(battle.outcome.winner == side for side, battle in enumerate(battles)))
        at_limit += sum(battle.outcome.reason == "round-limit" for battle in battles)
        rounds += [battle.round for battle in battles]
    return Result(wins, at_limit, statistics.mean(rounds), time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("rival", choices=BOTS)
    parser.add_argument("-n", "--battles", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=HELD_OUT)
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.battles // 2)
    print(f"{asked.bot} against {asked.rival}: {match(BOTS[asked.bot], BOTS[asked.rival], seeds)}")


if __name__ == "__main__":
    main()
