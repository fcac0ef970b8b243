"""The chances of first aid, tasks and challenges."""

from skirmish.rules.chance import Chance, Modifier, characteristic_chance, work_out
from skirmish.rules.dice import Dice
from skirmish.rules.exchange import BOTCH_PENALTY, net_chaos
from skirmish.rules.figure import Figure
from skirmish.rules.grading import Result
from skirmish.rules.skills import skill_chance
from skirmish.rules.table import Table

FIRST_AID_HEALS: dict[Result, Dice] = {
    "success": Dice.parse("1D3"),
    "special": Dice.parse("2D3"),
    "critical": Dice.parse("1D3+3"),
}


def first_aid_chance(table: Table, figure: Figure) -> Chance:
    return skill_chance(figure.profile, "first-aid", table.rules)


def task_chance(table: Table, figure: Figure, task: int) -> Chance:
    botches = table.tasks[task].botches
    modifiers = (Modifier("botched", botches * BOTCH_PENALTY),) if botches else ()
    return skill_chance(figure.profile, table.scenario.tasks[task].skill, table.rules, modifiers)


def challenge_chance(table: Table, figure: Figure) -> Chance:
    profile = figure.profile
    menace = net_chaos(profile.chaos, profile.law, table.rules)
    return work_out(profile.skill("intimidate"), (Modifier("allegiance", menace),) if menace else ())


def nerve_chance(table: Table, figure: Figure) -> Chance:
    """What a challenged figure resists with."""
    will = work_out(characteristic_chance(figure.profile.characteristics.POW))
    return max(will, challenge_chance(table, figure), key=lambda chance: chance.total)
