"""What each side fights for, how far it has got, and how the battle ended."""

import re
from collections.abc import Collection

from skirmish.rules.model.table import Table
from skirmish.rules.names import counted, spoken
from skirmish.rules.play.victory import goal_progress
from skirmish.words.terms import title


def zone_name(zone: str) -> str:
    """As it reads in a sentence: `the bridge`."""
    return "the " + spoken(zone).removeprefix("the ")


def goal(table: Table, number: int) -> str:
    aim = table.scenario.goals[number]
    who = "" if aim.figure is None else re.sub("^The ", "the ", table.figures[aim.figure].name)
    if aim.task is not None:
        return title(table.scenario.tasks[aim.task].name)
    if aim.kind == "fell":
        return f"Fell {who}"
    if aim.kind == "hold":
        return f"Hold {zone_name(aim.zone)} for {counted(aim.count, 'round')}"
    return f"Get {who or counted(aim.count, 'figure')} to {zone_name(aim.zone)}"


def progress(table: Table, number: int) -> str:
    """`1 of 3`; empty for a goal that is simply met or not."""
    aim = table.scenario.goals[number]
    if aim.task is not None:
        return task_progress(table, aim.task)
    if aim.kind == "hold" or aim.count > 1:
        return f"{goal_progress(table, number)} of {aim.count}"
    return ""


def share_reached(table: Table, number: int) -> float:
    aim = table.scenario.goals[number]
    if aim.task is not None:
        return 1 - table.tasks[aim.task].hit_points / table.scenario.tasks[aim.task].hit_points
    return goal_progress(table, number) / aim.count


def task_progress(table: Table, task: int) -> str:
    whole = table.scenario.tasks[task].hit_points
    return f"{whole - table.tasks[task].hit_points} of {whole}"


def is_defeat(table: Table, people: Collection[int]) -> bool:
    """Whether people played, and the computer won."""
    winner = table.outcome.winner if table.outcome else None
    return bool(people) and winner is not None and winner not in people


def outcome(table: Table, people: Collection[int] = ()) -> tuple[str, str]:
    """Who won, and why, as told to the sides that people play."""
    if table.outcome and table.outcome.winner is not None and is_defeat(table, people):
        why = outcome(table)[1].replace("The last enemy", "The last of your figures")
        return "Defeat", f"The day goes to {table.scenario.sides[table.outcome.winner]}. {why}"
    if table.outcome is None:
        return "Undecided", f"The battle stands in round {table.round}."
    winner, reason, number = table.outcome
    headline = "A draw" if winner is None else f"Victory for {table.scenario.sides[winner]}"
    when = f"in round {max(1, table.round)}"
    if reason == "goal" and number is not None:
        return headline, f"Goal met {when}: {goal(table, number)}."
    return headline, {
        "goal": f"Two sides met their goals at once, {when}.",
        "last-standing": f"The last enemy was out of the fight {when}.",
        "no-survivor": f"Nobody was left standing {when}.",
        "round-limit": f"Time ran out after {counted(table.round, 'round')}.",
    }[reason]
