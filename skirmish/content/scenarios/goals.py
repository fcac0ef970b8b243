"""A scenario's tasks and goals, and whether they can be reached."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.scenarios.forms import GoalForm, ScenarioForm, TaskForm
from skirmish.content.scenarios.ground import Ground
from skirmish.content.scenarios.sides import Recruit
from skirmish.content.toml import values
from skirmish.content.toml.tables import Place
from skirmish.rules.geometry.board import Board, shared_board
from skirmish.rules.geometry.deployment import joined_to, regions_of
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import FLAT, sides_of
from skirmish.rules.model.scenario import Goal, Placement, Scenario, Task
from skirmish.rules.names import normalise, unknown

MAX_TASKS = 50
MAX_GOALS = 50  # for each side

Kind = Literal["fell", "task", "escape", "hold"]
# Each kind of goal, and the other keys that go with it.
_KINDS: dict[Kind, tuple[str, ...]] = {
    "fell": (),
    "task": (),
    "escape": ("figure", "count"),
    "hold": ("rounds",),
}


def position(place: Place, what: str, name: str, names: Sequence[str]) -> int | None:
    """Which of the names is meant. One typed exactly comes before one that is only spelt alike."""
    found = [index for index, other in enumerate(names) if other == name] or [
        index for index, other in enumerate(names) if normalise(other) == normalise(name)
    ]
    if len(found) > 1:
        place.complain(f'more than one {what} is called "{name}"; give the one that you mean its own name')
    elif not found:
        place.complain(unknown(what, name, set(map(normalise, names))))
    return found[0] if len(found) == 1 else None


def tasks_of(
    form: ScenarioForm, sides: Sequence[str], ground: Ground | None, catalogue: Catalogue
) -> list[Task]:
    if len(form.tasks) > MAX_TASKS:
        form.at("tasks").complain(f"there are more than the limit of {MAX_TASKS}; take some out")
    return [_task(task, sides, ground, catalogue) for task in form.tasks[:MAX_TASKS]]


def _task(form: TaskForm, sides: Sequence[str], ground: Ground | None, catalogue: Catalogue) -> Task:
    form.require("name", "hit_points", "skill")
    if not form.door and not form.at("door").faulty:
        form.require("square")
    if form.skill:
        form.at("skill").attempt(values.read_choice, form.skill, "skill", catalogue.skills)
    for change in form.changes:
        change.require("square")
        if ground:
            ground.has(change.at("at"), change.square)
    if ground:
        ground.has(form.at("at"), form.square)
    side = position(form.at("side"), "side", form.side, sides) if form.side else None
    changes = tuple((change.square, change.terrain) for change in form.changes)
    square = form.door[:2] if form.door and not form.gives("square") else form.square
    return Task(form.name, square, form.hit_points, form.skill, side, changes, form.door)


def goals_of(
    form: ScenarioForm, recruits: list[Recruit], tasks: list[Task], ground: Ground | None
) -> list[tuple[Goal, Place]]:
    """The sound goals, each with its place."""
    goals = []
    for number, side in enumerate(form.sides):
        if len(side.goals) > MAX_GOALS:
            side.at("goals").complain(f"there are more than the limit of {MAX_GOALS}; take some out")
        for entry in side.goals[:MAX_GOALS]:
            if (kind := _kind(entry)) is None:
                continue
            goal = _goal(entry, Goal(kind, number), recruits, tasks)
            if goal.zone and ground:
                ground.zone(entry.at(kind), goal.zone)
            if entry.rounds > form.round_limit and not form.at("round_limit").faulty:
                entry.at("rounds").complain(
                    f"cannot be reached in a round_limit of {form.round_limit}; lower it"
                )
            if not entry.at().faulty:
                goals.append((goal, entry.at(kind)))
    return goals


def _kind(form: GoalForm) -> Kind | None:
    kinds = [kind for kind in _KINDS if form.gives(kind)]
    if len(kinds) != 1:
        if kinds or not form.at().faulty:
            form.at().complain(f"a goal has exactly one of {', '.join(_KINDS)}; write each as its own goal")
        return None
    for key in form.model_fields_set - {kinds[0], *_KINDS[kinds[0]]}:
        owner = next(kind for kind, keys in _KINDS.items() if key in keys)
        form.at(key).complain(f"goes with {owner}, not with {kinds[0]}; take it out")
    return kinds[0]


def _goal(form: GoalForm, goal: Goal, recruits: list[Recruit], tasks: list[Task]) -> Goal:
    if goal.kind == "hold":
        return replace(goal, zone=form.hold, count=form.rounds)
    if goal.kind == "task":
        task = position(form.at("task"), "task", form.task, [task.name for task in tasks])
        if task is not None and tasks[task].side not in (None, goal.side):
            form.at("task").complain("only another side may work at it; change the task's side")
        return replace(goal, task=task)
    own = [index for index, recruit in enumerate(recruits) if recruit.side == goal.side]
    if goal.kind == "fell":
        enemies = sorted(set(range(len(recruits))).difference(own))
        return replace(goal, figure=_figure(form.at("fell"), "enemy figure", form.fell, enemies, recruits))
    if form.count > (1 if form.figure else len(own)):
        most = "one figure is named" if form.figure else f"the side has {len(own)}"
        form.at("count").complain(f"{form.count} figures cannot escape, as {most}; lower it")
    figure = _figure(form.at("figure"), "own figure", form.figure, own, recruits) if form.figure else None
    return replace(goal, zone=form.escape, figure=figure, count=form.count)


def _figure(place: Place, what: str, name: str, among: list[int], recruits: list[Recruit]) -> int | None:
    found = position(place, what, name, [recruits[index].profile.name for index in among])
    if found is not None and recruits[among[found]].is_late:
        place.complain(f"{name} arrives later, and a goal cannot name a reinforcement; take out its arrives")
    return None if found is None else among[found]


def everyone(scenario: Scenario) -> list[Placement]:
    """Those who start on the board, then the reinforcements."""
    return [*scenario.figures, *(each.placement for each in scenario.reinforcements)]


def _work_squares(board: Board, task: Task) -> Iterable[Square]:
    if task.door:
        return sides_of(task.door)
    if board.relief != FLAT and task.square in board.enterable:
        return (task.square, *board.beside(task.square))
    return board.around(task.square, 1)


def check_reach(scenario: Scenario, goals: list[tuple[Goal, Place]]) -> None:
    """Report each goal that walls or gaps keep its side from, even once every task is done."""
    if not goals:
        return
    board = opened_board(scenario)
    regions = regions_of(board, [figure.square for figure in everyone(scenario)], crossing=True)
    for goal, place in goals:
        own = [figure for figure in everyone(scenario) if figure.side == goal.side]
        if goal.task is not None:
            wanted = _work_squares(board, scenario.tasks[goal.task])
        elif goal.kind == "fell" and goal.figure is not None:
            if any(f.profile.spells or any(weapon.range for weapon in f.profile.weapons) for f in own):
                continue
            wanted = board.beside(scenario.figures[goal.figure].square)
        else:
            wanted = scenario.zones[goal.zone]
            own = own if goal.figure is None else [scenario.figures[goal.figure]]
        target = board.mask(wanted)
        reach = sum(region for region in regions if region & target)
        if sum(bool(reach & board.bit(f.square)) for f in own) < (goal.count if goal.kind == "escape" else 1):
            side = scenario.sides[goal.side]
            place.complain(f"cannot be reached by {side}, as walls or gaps are in the way; open a path")


def opened_board(scenario: Scenario) -> Board:
    """The board with its doors open, and every way that a task within somebody's reach would open."""
    relief, waiting = scenario.board.relief, list(scenario.tasks)
    unlocked = tuple(door for door in relief.doors if door not in relief.locked)
    board = shared_board(scenario.board.rows, relief._replace(opened=unlocked))
    reach = board.mask(figure.square for figure in everyone(scenario))
    while True:
        reach = joined_to(board, reach, crossing=True)
        done = [task for task in waiting if reach & board.mask(_work_squares(board, task))]
        if not done:
            return board
        waiting = [task for task in waiting if task not in done]
        changes = (change for task in done for change in task.changes)
        board = board.changed(change for change in changes if change[1] not in ("wall", "gap"))
        for door in filter(None, [task.door for task in done]):
            board = board.with_door(door, True)
