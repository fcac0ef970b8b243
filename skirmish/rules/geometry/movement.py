"""Where a figure can go: whether a path is legal, and what it costs."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from skirmish.rules.effects.book import book_of
from skirmish.rules.effects.built_in import FLYING
from skirmish.rules.effects.changes import changes_alone, forbidder
from skirmish.rules.effects.on_table import combatant_of, has_trait
from skirmish.rules.geometry.footing import ON_FOOT, Footing, Gait, Going, Stride, footing_on
from skirmish.rules.geometry.grid import Square, distance
from skirmish.rules.geometry.relief import DROP, edge_between
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import percent_of

_gait = lru_cache(maxsize=256)(Gait)


def standing_cost(walk: int, rules: Ruleset) -> int:
    return percent_of(walk, rules.stand_percent)


def step_factor(prone: bool, rules: Ruleset) -> int:
    """What the cost of each step is multiplied by."""
    return rules.crawl_cost if prone else 1


def flies(table: Table, figure: Figure) -> bool:
    return table.watch is not None and not figure.prone and has_trait(table, figure, FLYING.name)


@lru_cache(maxsize=16384)
def gait_of(figure: Combatant) -> Gait:
    """A prone figure can only crawl, and open doors."""
    changes, rules, upright = changes_alone(figure), figure.rules, not figure.prone
    return _gait(
        rules.rough_cost,
        rules.climb_cost,
        upright and FLYING.name in book_of(figure).names,
        not forbidder(changes, "doors"),
        *[upright and not forbidder(changes, thing) for thing in ("ladders", "climb", "jump")],
    )


def footing(table: Table, figure: Figure) -> Footing:
    if table.watch is not None and table.watch.alters_gait:
        return footing_on(table.board, gait_of(combatant_of(table, figure)))
    rules, upright = table.rules, not figure.prone
    return footing_on(
        table.board, _gait(rules.rough_cost, rules.climb_cost, False, True, upright, upright, upright)
    )


def path_cost(
    table: Table, figure: Figure, path: Sequence[Square], start: Square | None = None, jumps: bool = False
) -> int:
    """Of a legal path, from the figure's square unless another is given."""
    inches = steps_cost(footing(table, figure), start or figure.square, path, jumps)
    return inches * step_factor(figure.prone, table.rules)


def steps_cost(ground: Footing, here: Square, path: Sequence[Square], jumps: bool = False) -> int:
    inches = 0
    for there in path:
        cost = ground.steps(here).get(there)
        if cost is None:
            crossing = ground.stride(here, there, jumps)
            assert crossing
            cost = crossing.inches
        inches, here = inches + cost, there
    return inches


def crossing_of(ground: Footing, start: Square, end: Square, jumps: bool = False) -> Stride | None:
    """The way between two squares of a legal path, if it takes a roll."""
    return None if end in ground.steps(start) else ground.stride(start, end, jumps)


def going_of(ground: Footing, start: Square, hop: Sequence[Square], jumps: bool = False) -> Going:
    """How one of the `hops` of a legal path is made. A crossing is a hop by itself."""
    ways = [way.how for a, b in pairwise((start, *hop)) if (way := ground.stride(a, b, jumps))]
    return "door" if "door" in ways else next((how for how in ways if how != "step"), "step")


def step_refusal(table: Table, figure: Figure, start: Square, end: Square) -> str | None:
    """Of a step, a door, a ladder or a crossing."""
    return _step_refusal(table, figure, footing(table, figure), start, end)


def _step_refusal(table: Table, figure: Figure, ground: Footing, start: Square, end: Square) -> str | None:
    occupant = table.occupant
    if end not in ground.steps(start):
        if ground.stride(start, end) is None:
            return _no_way(table, figure, start, end)
        others = [occupant[square] for square in (end, start) if occupant.get(square, figure) is not figure]
        return f"{others[0].name} is in the way" if others else None
    if ground.gait.flies:
        return None
    other = occupant.get(end)
    if other is not None and other.side != figure.side:
        return f"{other.name} is in the way"
    if start[0] != end[0] and start[1] != end[1] and (one := occupant.get((start[0], end[1]))):
        other, way = occupant.get((end[0], start[1])), ground.stride(start, end)
        if other and figure.side not in (one.side, other.side) and way and way.how == "step":
            return "A step cannot pass between two enemies"
    return None


def _no_way(table: Table, figure: Figure, start: Square, end: Square) -> str:
    board, relief = table.board, table.board.relief
    if end not in board:
        return "That is off the table"
    if way := footing_on(board, ON_FOOT).stride(start, end):
        deed = {"door": "open doors", "ladder": "use a ladder", "swing": "swing", "leap": "leap"}
        return f"{figure.name} cannot {deed.get(way.how, 'climb')}{' while prone' * figure.prone}"
    if distance(start, end) != 1:
        return "A path goes one square at a time"
    if end not in board.enterable:
        return f"Nobody can enter a {board.terrain(end)}"
    if start[0] == end[0] or start[1] == end[1]:
        edge = edge_between(start, end)
        if edge in relief.doors:
            return "The door is locked" if edge in relief.locked else "The door must first be opened"
        return f"A {'window' if edge in relief.windows else 'wall'} is in the way"
    if abs(board.level(start) - board.level(end)) >= DROP:
        return "A drop is climbed or jumped straight, and not at a corner"
    return "A step cannot cut the corner of a wall or gap"


def path_refusal(table: Table, figure: Figure, path: Sequence[Square]) -> str | None:
    """Why the path cannot be taken however far the figure may move, if so."""
    if not path:
        return "A move needs at least one step"
    ground = footing(table, figure)
    for start, end in pairwise((figure.square, *path)):
        if refusal := _step_refusal(table, figure, ground, start, end):
            return refusal
    if path[-1] not in table.board.enterable:
        return f"{figure.name} cannot land in a gap"
    other = table.occupant.get(path[-1], figure)
    return None if other is figure else f"{figure.name} cannot stop on {other.name}'s square"


def hops(table: Table, figure: Figure, path: Sequence[Square]) -> list[tuple[Square, ...]]:
    """The path cut into what reactions count as steps: each ends where the figure could stop."""
    found, start = [], 0
    for end, square in enumerate(path, 1):
        if table.occupant.get(square, figure) is figure and square in table.board.enterable:
            found.append(tuple(path[start:end]))
            start = end
    return found


def may_step(table: Table, figure: Figure, start: Square, end: Square) -> bool:
    """Whether a free step can be this one. It takes no roll and opens no door."""
    ground = footing(table, figure)
    if end not in ground.steps(start) or not table.is_free(end):
        return False
    way = ground.stride(start, end) if table.board.relief.doors else None
    return not (way and way.how == "door") and _step_refusal(table, figure, ground, start, end) is None


def squares_within(table: Table, figure: Figure, steps: int) -> list[Square]:
    """The free squares that so many free steps reach, whatever they would cost."""
    reached, ground = [figure.square], footing(table, figure)
    edge = reached.copy()
    for _ in range(steps):
        starts, edge = edge, []
        for start in starts:
            for end in ground.steps(start):
                if end not in reached and may_step(table, figure, start, end):
                    reached.append(end)
                    edge.append(end)
    return reached[1:]
