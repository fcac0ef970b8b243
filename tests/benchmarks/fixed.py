"""The benchmarks' own copies of their inputs, which stay the same when the shipped ones change."""

from functools import cache
from pathlib import Path

from skirmish.content.figures.loading import build_figure
from skirmish.content.rulesets import load_ruleset
from skirmish.content.scenarios.loading import build_scenario

INPUTS = Path(__file__).parent / "inputs"


@cache
def profile(name):
    return build_figure({"like": name}, INPUTS / "figure.toml")


@cache
def ruleset(name):
    return load_ruleset(INPUTS / "rulesets" / f"{name}.toml")


def scenario(keys):
    return build_scenario(keys, origin=INPUTS / "scenario.toml", rules=ruleset("tabletop"))
