"""Results as plain data, for JSON."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from skirmish.lab.stats.estimates import Estimate
from skirmish.lab.stats.tally import Tally
from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.model.ruleset import Ruleset

Facts = dict[str, Any]


def estimate_facts(estimate: Estimate) -> Facts:
    return {key: number if isfinite(number) else None for key, number in estimate._asdict().items()}


def rules_facts(rules: Ruleset) -> Facts:
    options = {option: option_text(getattr(rules, option)) for option in OPTIONS}
    names = {"traits": [trait.name for trait in rules.traits], "gear": [item.name for item in rules.gear]}
    return {"name": rules.name, **options, **names}


def tally_facts(tally: Tally, sides: Sequence[str]) -> Facts:
    named = dict(zip(sides, tally.sides, strict=True))
    means = {
        f"mean_{figure}": {name: tally.per_battle(getattr(side, figure)) for name, side in named.items()}
        for figure in ("dealt", "stopped", "shots", "shot_damage", "spells_begun", "spells_landed")
    }
    return {
        "battles": tally.battles,
        "wins": dict(zip(sides, tally.wins, strict=True)),
        "win_rates": {name: estimate_facts(tally.win_rate(side)) for side, name in enumerate(sides)},
        "draws": tally.draws,
        "at_round_limit": tally.at_limit,
        "attacks": tally.attacks,
        "wounding_attacks": tally.wounding_attacks,
        "harmless_attacks": tally.harmless_attacks,
        "occasions": dict(sorted(tally.occasions.items())),
        "movements": dict(sorted(tally.movements.items())),
        "manoeuvres": dict(sorted(tally.manoeuvres.items())),
        "triggers": dict(sorted(tally.triggers.items())),
        "mean_rounds": tally.rounds.value,
        "rounds": estimate_facts(tally.rounds),
        **means,
    }
