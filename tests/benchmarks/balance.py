"""How each shipped scenario goes between veterans: `python -m tests.benchmarks.balance [BATTLES]`."""

import sys

from skirmish import load_scenario, simulate
from skirmish.content.scenarios.listings import list_scenarios

if __name__ == "__main__":
    battles = int(sys.argv[1]) if sys.argv[1:] else 400
    for listing in list_scenarios():
        scenario = load_scenario(listing.name)
        tally = simulate(scenario, battles, "veteran", seed=2027)
        wins = ", ".join(
            f"{side} {won / battles:.0%}" for side, won in zip(scenario.sides, tally.wins, strict=True)
        )
        print(f"| `{listing.name}` | {scenario.title} | {wins} | {tally.rounds.value:.1f} |", flush=True)
