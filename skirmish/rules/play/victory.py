"""Who has won."""

from skirmish.rules import events
from skirmish.rules.model.table import Outcome, Table
from skirmish.rules.play.arrivals import relieve
from skirmish.rules.play.live_table import LiveTable


def goal_progress(table: Table, number: int) -> int:
    """How much of the goal's `count` has been reached."""
    goal = table.scenario.goals[number]
    if goal.kind == "hold":
        return table.held[number]
    if goal.kind == "escape":
        escaped = (f for f in table.figures if f.side == goal.side and f.state == "escaped")
        return sum(goal.figure in (None, figure.id) for figure in escaped)
    if goal.task is not None:
        return int(table.tasks[goal.task].hit_points <= 0)
    return int(goal.figure is not None and table.figures[goal.figure].state not in ("active", "escaped"))


def count_held_zones(table: LiveTable) -> None:
    for number, goal in enumerate(table.scenario.goals):
        if goal.kind == "hold":
            squares = table.scenario.zones[goal.zone]
            if {table.occupant[square].side for square in squares if square in table.occupant} == {goal.side}:
                table.emit(events.ZoneHeld(number, table.held[number] + 1))


def judge(table: LiveTable, round_over: bool = False) -> None:
    table.verdict_due = False
    if table.due and not all(table.stands):
        relieve(table)
    scenario = table.scenario
    at_limit = round_over and table.round >= scenario.round_limit
    if not (scenario.goals or at_limit) and all(table.stands):
        return
    achieved = {
        goal.side: number
        for number, goal in enumerate(scenario.goals)
        if goal.side not in table.beaten and goal_progress(table, number) >= goal.count
    }
    standing = {side for side, squares in enumerate(table.stands) if squares}
    outcome = None
    if achieved:
        side, goal = achieved.popitem()
        outcome = Outcome(None, "goal") if achieved else Outcome(side, "goal", goal)
    elif len(standing) <= 1:
        outcome = Outcome(min(standing), "last-standing") if standing else Outcome(None, "no-survivor")
    elif at_limit:
        named = scenario.winner_at_limit
        outcome = Outcome(named if named in standing else None, "round-limit")

    if outcome is not None:
        table.emit(events.BattleEnded(outcome))
    elif len(standing) + len(table.beaten) != len(scenario.sides):
        table.emit(
            events.SidesBeaten(tuple(side for side in range(len(scenario.sides)) if side not in standing))
        )
