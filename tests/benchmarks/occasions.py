"""How often spells, aims and reactions come off between veterans: `python -m tests.benchmarks.occasions`."""

import argparse
from collections import Counter

from joblib import Parallel, delayed

from skirmish.bots import BOTS, fight
from skirmish.rules import events
from tests.benchmarks.strength import HELD_OUT
from tests.bots.battlefields import mirrored


def count_occasions(scenario, seed, bot="veteran"):
    counts = Counter()
    for event in fight(scenario, [BOTS[bot]] * len(scenario.sides), seed).events:
        match event:
            case events.Attacked(occasion=occasion):
                counts["attack", occasion] += 1
            case events.Scheduled(turn) if turn.kind == "aimed-shot":
                counts["aim", "begun"] += 1
            case events.Cancelled(turn, why) if turn.kind == "aimed-shot":
                counts["aim", why] += 1
            case events.SpellBegun(_, casting) if is_single_target(casting.spell):
                counts["spell", "begun"] += 1
            case events.SpellChanged(_, casting, how) if is_single_target(casting.spell):
                counts["spell", how] += 1
            case events.SpellEnded(_, casting, end) if is_single_target(casting.spell):
                counts["spell", end] += 1
    return counts


def is_single_target(spell):
    return spell.hostile and not spell.area


def released_share(counts):
    """A spell whose casting roll fails was still released."""
    return (counts["spell", "landed"] + counts["spell", "failed"]) / counts["spell", "begun"]


def count_mirrored(seed, bot):
    return count_occasions(mirrored(seed), seed, bot)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", "--battles", type=int, default=600)
    parser.add_argument("--bot", choices=BOTS, default="veteran")
    parser.add_argument("--first-seed", type=int, default=HELD_OUT)
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.battles)
    counts = sum(Parallel(-1)(delayed(count_mirrored)(seed, asked.bot) for seed in seeds), Counter())
    for kind in ("attack", "aim", "spell"):
        print(f"{kind}:", ", ".join(f"{how} {n}" for (of, how), n in counts.most_common() if of == kind))
    print(f"{released_share(counts):.0%} of the single-target spells begun at enemies were released")


if __name__ == "__main__":
    main()
