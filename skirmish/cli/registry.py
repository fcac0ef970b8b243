"""Every command, every kind of file that `check` reads, and every list that `list` prints.

Each is "module:function", so that a command pays only for what it uses.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

# What `skirmish` does with no command.
WINDOW = "skirmish.cli.window:open_window"

# Typer functions, in the order of `--help`.
COMMANDS = {
    "play": "skirmish.cli.play:play",
    "replay": "skirmish.cli.replay:replay",
    "list": "skirmish.cli.listing:list_content",
    "check": "skirmish.cli.check:check",
    "odds": "skirmish.cli.odds:odds",
    "sim": "skirmish.cli.sim:sim",
    "lab": "skirmish.cli.lab:lab",
    "npc": "skirmish.cli.npc:npc",
    "roll": "skirmish.cli.roll:roll",
    "contest": "skirmish.cli.scenes:contest",
    "chase": "skirmish.cli.scenes:chase",
    "task": "skirmish.cli.task:task",
}

# Each takes a Path, and raises ContentError or returns the facts to print.
# `skirmish.content.kinds` tells the kinds of TOML file apart.
CHECKS = {
    "map": "skirmish.cli.check:check_map",
    "scenario": "skirmish.cli.check:check_scenario",
    "figure": "skirmish.cli.check:check_figure",
    "ruleset": "skirmish.cli.check:check_ruleset",
    "gear": "skirmish.cli.check:check_gear",
    "scene": "skirmish.cli.scenes:check_scene",
    "study": "skirmish.cli.lab:check_study",
    "save": "skirmish.cli.check:check_save",
}

# Each takes nothing, and returns every name with a line about it.
LISTS = {
    "scenarios": "skirmish.cli.listing:scenarios",
    "maps": "skirmish.cli.listing:maps",
    "figures": "skirmish.cli.listing:figures",
    "weapons": "skirmish.cli.listing:weapons",
    "armour": "skirmish.cli.listing:armour",
    "shields": "skirmish.cli.listing:shields",
    "spells": "skirmish.cli.listing:spells",
    "skills": "skirmish.cli.listing:skills",
    "rulesets": "skirmish.cli.listing:rulesets",
    "scenes": "skirmish.cli.listing:scenes",
    "studies": "skirmish.cli.listing:studies",
}


def fetch(target: str) -> Callable[..., Any]:
    module, _, name = target.partition(":")
    function: Callable[..., Any] = getattr(import_module(module), name)
    return function
