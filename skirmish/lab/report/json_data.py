"""Results as plain data, for JSON."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from skirmish.lab.stats.estimates import Estimate
from skirmish.lab.stats.tally import Tally
from skirmish.rules.model.ruleset import OPTIONS, Ruleset, option_text

Facts = dict[str, Any]


def estimate_facts(estimate: Estimate) -> Facts:
    return {key: number if isfinite(number) else None for key, number in estimate._asdict().items()}


def rules_facts(rules: Ruleset) -> dict[str, str]:
    return {"name": rules.name, **{option: option_text(getattr(rules, option)) for option in OPTIONS}}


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
        "mean_rounds": tally.rounds.value,
        "rounds": estimate_facts(tally.rounds),
        **means,
    }
