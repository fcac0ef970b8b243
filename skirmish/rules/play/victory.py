"""Who has won."""

from skirmish.rules import events as news
from skirmish.rules.play.stage import Stage
from skirmish.rules.table import Outcome, Table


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


def count_held_zones(stage: Stage) -> None:
    for number, goal in enumerate(stage.scenario.goals):
        if goal.kind == "hold":
            squares = stage.scenario.zones[goal.zone]
            if {stage.occupant[square].side for square in squares if square in stage.occupant} == {goal.side}:
                stage.emit(news.ZoneHeld(number, stage.held[number] + 1))


def judge(stage: Stage, round_over: bool = False) -> None:
    stage.verdict_due = False
    scenario = stage.scenario
    at_limit = round_over and stage.round >= scenario.round_limit
    if not (scenario.goals or at_limit) and all(stage.stands):
        return
    achieved = {
        goal.side: number
        for number, goal in enumerate(scenario.goals)
        if goal.side not in stage.beaten and goal_progress(stage, number) >= goal.count
    }
    standing = {side for side, squares in enumerate(stage.stands) if squares}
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
        stage.emit(news.BattleEnded(outcome))
    elif len(standing) + len(stage.beaten) != len(scenario.sides):
        stage.emit(
            news.SidesBeaten(tuple(side for side in range(len(scenario.sides)) if side not in standing))
        )
