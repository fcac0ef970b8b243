"""How the shipped scenarios go between veterans: `python -m tests.benchmarks.balance [WHAT] [NAME ...]`.

`even` gives each side's wins and the kinds of attack. `manoeuvres` denies them to each side in turn.
`camping` has each side in turn only attack and ambush, from where it starts or from its best hideout.
"""

import argparse
from collections import Counter
from dataclasses import replace

from joblib import Parallel, delayed

from skirmish import load_scenario
from skirmish.bots import BOTS, fight
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.rules import events
from tests.benchmarks.strength import HELD_OUT
from tests.bots.camper import Camper, hideouts

VETERAN = BOTS["veteran"]
HIDEOUTS = 3


def counts_of(battle):
    counts, last = Counter({("won", battle.outcome.winner): 1, "rounds": battle.round, "battles": 1}), None
    for event in battle.events:
        match event:
            case events.Attacked(occasion=occasion, manoeuvre=manoeuvre):
                counts.update(["attacks", ("occasion", occasion), ("manoeuvre", manoeuvre)])
                last = event
            case events.Struck(points=points) if points and last and event.blow != "spell":
                counts["wounds"] += 1
            case events.Stepped(how=how) | events.Halted(how=how) if how != "step":
                counts["ground", how] += 1
            case events.Fell() | events.StateChanged(why="gap"):
                counts["ground", "fall"] += 1
            case events.DoorChanged(opened=False):
                counts["ground", "door shut"] += 1
            case events.Tested(test="barge"):
                counts["ground", "barge"] += 1
            case events.Delayed():
                counts["ground", "delay"] += 1
            case events.StateChanged(why="morale"):
                counts["ground", "flight"] += 1
            case events.Triggered(trait=trait):
                counts["trigger", trait] += 1
    return counts


def series(scenario, bots, seeds):
    return sum((counts_of(fight(scenario, bots, seed)) for seed in seeds), Counter())


def listed(counts, kind, whole, form):
    found = [(key[1], n) for key, n in counts.most_common() if key[0] == kind and key[1]]
    return ", ".join(f"{name} {n / counts[whole]:{form}}" for name, n in found)


def wounding(counts):
    harmless = sum(counts["manoeuvre", name] for name in ("trip", "shove", "disarm"))
    return counts["wounds"] / (counts["attacks"] - harmless)


def even(name, seeds):
    scenario = load_scenario(name)
    counts = series(scenario, [VETERAN] * len(scenario.sides), seeds)
    wins = ", ".join(f"{side} {counts['won', n] / len(seeds):.0%}" for n, side in enumerate(scenario.sides))
    row = f"| `{name}` | {wins} | {counts['rounds'] / len(seeds):.1f} | {wounding(counts):.0%} |"
    fire = counts["occasion", "return-fire"] / len(seeds)
    return f"{row} {listed(counts, 'ground', 'battles', '.1f')}; return fire {fire:.1f}", counts


def only_for(scenario, side):
    """With the ruleset's manoeuvres given to that side alone."""
    picks = tuple(trait for trait in scenario.rules.traits if trait.manoeuvre)

    def armed(each):
        traits = each.profile.traits + picks * (each.side == side)
        talents = tuple(t for t in each.profile.talents if each.side == side or not t.manoeuvre)
        return each._replace(profile=replace(each.profile, traits=traits, talents=talents))

    return replace(
        scenario,
        rules=replace(scenario.rules, traits=tuple(t for t in scenario.rules.traits if not t.manoeuvre)),
        figures=tuple(map(armed, scenario.figures)),
        reinforcements=tuple(
            each._replace(placement=armed(each.placement)) for each in scenario.reinforcements
        ),
    )


def manoeuvres(name, seeds):
    scenario = load_scenario(name)
    if len(scenario.sides) > 2:
        return "", Counter()
    won = sum(series(only_for(scenario, side), [VETERAN] * 2, seeds)["won", side] for side in (0, 1))
    return f"| `{name}` | {won / len(seeds) / 2:.0%} |", Counter(wins=won, battles=2 * len(seeds))


def camping(name, seeds):
    """The best spot is picked on a third as many other seeds."""
    scenario, rates = load_scenario(name), []
    for side, title in enumerate(scenario.sides):

        def wins(spot, seeds, side=side):
            bots = [Camper(spot) if each == side else VETERAN for each in range(len(scenario.sides))]
            return series(scenario, bots, seeds)["won", side] / len(seeds)

        trial = range(seeds.stop, seeds.stop + len(seeds) // 3)
        spot = max([None, *hideouts(scenario, side, HIDEOUTS)], key=lambda each: wins(each, trial))
        rates.append(f"{title} {wins(spot, seeds):.0%} at {list(spot) if spot else 'the start'}")
    return f"| `{name}` | {', '.join(rates)} |", Counter()


def main():
    measures = {each.__name__: each for each in (even, manoeuvres, camping)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=measures, default="even")
    parser.add_argument("names", nargs="*", default=[listing.name for listing in list_scenarios()])
    parser.add_argument("-n", "--battles", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=HELD_OUT)
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_args()
    seeds, total = range(asked.first_seed, asked.first_seed + asked.battles), Counter()
    work = (delayed(measures[asked.what])(name, seeds) for name in asked.names)
    for row, counts in Parallel(asked.jobs, return_as="generator")(work):
        print(row, flush=True)
        total += counts
    if asked.what == "manoeuvres":
        print(f"The side with manoeuvres won {total['wins'] / total['battles']:.1%} of {total['battles']}")
    elif asked.what == "even":
        print(f"{wounding(total):.1%} of the attacks meant to wound did, in {total['attacks']} attacks")
        for kind in ("manoeuvre", "occasion"):
            print(f"{kind}s: {listed(total, kind, 'attacks', '.1%')}")
        for kind in ("ground", "trigger"):
            print(f"a battle: {listed(total, kind, 'battles', '.2f')}")


if __name__ == "__main__":
    main()
