"""What a scenario's goals ask of each figure."""

from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.bots.pathfinding import Ways, inches_to, ways_of
from skirmish.rules.effects.on_table import forbidden_by, walk_of
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Grid, Mask, Square
from skirmish.rules.legal import work_squares
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Goal
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import divide_up
from skirmish.rules.odds.skill_rolls import SkillRoll, progress_odds, task_roll
from skirmish.rules.odds.spread import mean_of
from skirmish.rules.play.victory import goal_progress

_FIGURES_TO_A_WORKER = 3
_NO_HELP = 4  # times as long as the best would take


class Mission(NamedTuple):
    """Somewhere to be. To `contest` is to stand in a zone that an enemy would win by holding."""

    kind: Literal["escape", "work", "hold", "contest"]
    squares: Mask
    task: int = 0

    def centre(self, table: Table) -> Square:
        return _centre(table.board, self.squares)

    def draws(self, ways: Ways, start: Square, end: Square) -> bool:
        """Whether a move between these squares brings a figure nearer."""
        return (inches_to(ways, self.squares, end) or 0) < (inches_to(ways, self.squares, start) or 0)


@lru_cache(maxsize=64)
def _centre(board: Board, squares: Mask) -> Square:
    columns, rows = zip(*board.squares(squares), strict=True)
    return sum(columns) // len(columns), sum(rows) // len(rows)


def mission_of(table: Table, figure: Figure) -> Mission | None:
    """None leaves the figure free to fight."""
    scenario = table.scenario
    if not scenario.goals and not scenario.tasks:
        return None
    wanted_zone = _zone_mission(table, figure)
    open_zone = wanted_zone if wanted_zone and _can_get_to(table, figure, wanted_zone.squares) else None
    if open_zone and open_zone.kind == "escape":
        return open_zone
    for task in range(len(table.tasks)):
        if _wants_done(table, figure, task, wanted_zone) and figure in _workers(table, figure.side, task):
            return Mission("work", work_squares(table, task), task)
    return open_zone


def zone_mask(table: Table, goal: Goal) -> Mask:
    return _mask(table.board, table.scenario.zones[goal.zone])


_mask = lru_cache(maxsize=64)(Grid.mask)


def work_rate(table: Table, figure: Figure, task: int) -> float:
    """The points that one attempt takes off the task, on average."""
    return _mean_progress(task_roll(table, figure, task), table.rules)


@lru_cache(maxsize=256)
def _mean_progress(roll: SkillRoll, rules: Ruleset) -> float:
    return mean_of(progress_odds(roll, rules))


def _can_get_to(table: Table, figure: Figure, squares: Mask) -> bool:
    return inches_to(ways_of(table, figure), squares, figure.square) is not None


def _zone_mission(table: Table, figure: Figure) -> Mission | None:
    found = None
    for number, goal in enumerate(table.scenario.goals):
        if goal.side in table.beaten:
            continue
        if goal.kind == "escape" and goal.side == figure.side and goal.figure in (None, figure.id):
            if goal_progress(table, number) + len(table.active(figure.side)) >= goal.count:
                return Mission("escape", zone_mask(table, goal))
        elif goal.kind == "hold" and (goal.side == figure.side or found is None):
            found = Mission("hold" if goal.side == figure.side else "contest", zone_mask(table, goal))
    return found


def _wants_done(table: Table, figure: Figure, number: int, wanted_zone: Mission | None) -> bool:
    scenario, side = table.scenario, figure.side
    task = scenario.tasks[number]
    if table.tasks[number].hit_points <= 0 or task.side not in (None, side):
        return False
    if winners := [goal.side for goal in scenario.goals if goal.kind == "task" and goal.task == number]:
        return side in winners
    if not (task.changes or task.door):
        return False
    if task.side == side:
        return True
    # Anybody's gate: force it if it bars the way, unless time is on this side.
    wanted = wanted_zone.squares if wanted_zone else table.enemy_squares(figure)
    barred = not _can_get_to(table, figure, wanted)
    opens = task.door is not None or any(terrain not in ("wall", "gap") for _, terrain in task.changes)
    return barred and opens and scenario.winner_at_limit != side


def _workers(table: Table, side: int, task: int) -> list[Figure]:
    """Those who would finish it soonest: a few, or everybody while no enemy can get at them."""
    squares = work_squares(table, task)
    able = []
    for figure in table.active(side):
        inches = inches_to(ways_of(table, figure), squares, figure.square)
        barred = any(forbidden_by(table, figure, each) for each in ("work", table.scenario.tasks[task].skill))
        if inches is not None and not barred:
            labour = table.scenario.tasks[task].hit_points / work_rate(table, figure, task)
            able.append((inches / max(1, walk_of(table, figure)) + labour, figure.lot, figure))
    harried = any(_can_get_to(table, other, squares) for other in table.active() if other.side != side)
    crew = divide_up(len(able), _FIGURES_TO_A_WORKER) if harried else squares.bit_count()
    able.sort()
    return [figure for rounds, _, figure in able[:crew] if not harried or rounds <= _NO_HELP * able[0][0]]
