"""Every command, every kind of file that `check` reads, and every list that `list` prints.

Each is "module:function", so that a command pays only for what it uses.
"""

# What `skirmish` does with no command.
WINDOW = "skirmish.cli.commands.window:open_window"

# Typer functions, in the order of `--help`.
COMMANDS = {
    "play": "skirmish.cli.commands.play:play",
    "replay": "skirmish.cli.commands.replay:replay",
    "list": "skirmish.cli.commands.listing:list_content",
    "check": "skirmish.cli.commands.check:check",
    "odds": "skirmish.cli.commands.odds:odds",
    "sim": "skirmish.cli.commands.sim:sim",
    "lab": "skirmish.cli.commands.lab:lab",
    "npc": "skirmish.cli.commands.npc:npc",
    "roll": "skirmish.cli.commands.roll:roll",
    "contest": "skirmish.cli.commands.scenes:contest",
    "chase": "skirmish.cli.commands.scenes:chase",
    "task": "skirmish.cli.commands.task:task",
}

# Each takes a Path, and raises ContentError or returns the facts to print.
# `skirmish.content.toml.file_kinds` tells the kinds of TOML file apart.
CHECKS = {
    "map": "skirmish.cli.commands.check:check_map",
    "scenario": "skirmish.cli.commands.check:check_scenario",
    "figure": "skirmish.cli.commands.check:check_figure",
    "ruleset": "skirmish.cli.commands.check:check_ruleset",
    "gear": "skirmish.cli.commands.check:check_gear",
    "scene": "skirmish.cli.commands.scenes:check_scene",
    "study": "skirmish.cli.commands.lab:check_study",
    "save": "skirmish.cli.commands.check:check_save",
}

# Each takes nothing, and returns every name with a line about it.
LISTS = {
    "scenarios": "skirmish.cli.commands.listing:scenarios",
    "maps": "skirmish.cli.commands.listing:maps",
    "figures": "skirmish.cli.commands.listing:figures",
    "weapons": "skirmish.cli.commands.listing:weapons",
    "armour": "skirmish.cli.commands.listing:armour",
    "shields": "skirmish.cli.commands.listing:shields",
    "spells": "skirmish.cli.commands.listing:spells",
    "skills": "skirmish.cli.commands.listing:skills",
    "traits": "skirmish.cli.commands.listing:traits",
    "options": "skirmish.cli.commands.listing:options",
    "rulesets": "skirmish.cli.commands.listing:rulesets",
    "scenes": "skirmish.cli.commands.listing:scenes",
    "studies": "skirmish.cli.commands.listing:studies",
}
