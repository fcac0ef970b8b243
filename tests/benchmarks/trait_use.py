"""What each library trait does for the side that has it: `python -m tests.benchmarks.trait_use [NAME ...]`.

Veterans fight mirrored battles, in which one side's figures all have the trait. Each is fought
twice, with the trait changing sides, so one that changes nothing wins as often as it loses.
"""

import argparse
from dataclasses import replace

from joblib import Parallel, delayed

from skirmish.bots import BOTS, fight
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.rules import events
from tests.benchmarks.strength import HELD_OUT
from tests.bots.battlefields import mirrored


def traits_named_in(event):
    match event:
        case events.Attacked(chance=chance, manoeuvre=manoeuvre):
            return {manoeuvre, *(each.trait for each in chance.modifiers)}
        case events.Defended(defence=defence):
            return {each.trait for each in defence.chance.modifiers}
        case events.Struck(damage=damage):
            return {*damage.adjustment.traits, *damage.armour_traits, *damage.wound.traits}
        case events.Triggered(trait=trait):
            return {trait}
    return set()


def one_sided(name, seed, side):
    """Whether the side with the trait won, whether it lost, and how many events named the trait."""
    scenario, trait = mirrored(seed), shipped_catalogue().traits[name]
    figures = tuple(
        each._replace(profile=replace(each.profile, traits=(*each.profile.traits, trait)))
        if each.side == side
        else each
        for each in scenario.figures
    )
    battle = fight(replace(scenario, figures=figures), [BOTS["veteran"]] * 2, seed)
    named = sum(name in traits_named_in(event) for event in battle.events)
    return battle.outcome.winner == side, battle.outcome.winner == 1 - side, named


def main():
    traits = shipped_catalogue().traits
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=sorted(traits))
    parser.add_argument("-n", "--battles", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=HELD_OUT)
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.battles // 2)
    for name in asked.names:
        results = Parallel(asked.jobs)(
            delayed(one_sided)(name, seed, side) for seed in seeds for side in (0, 1)
        )
        won, lost, named = (sum(column) / len(results) for column in zip(*results, strict=True))
        print(f"{name:26}won {won:4.0%}, lost {lost:4.0%}; named in {named:.1f} events a battle", flush=True)


if __name__ == "__main__":
    main()
