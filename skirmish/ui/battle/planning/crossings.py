"""The rolls on a path, and what each risks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.geometry.footing import Going, fall_to, landing_of
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.movement import crossing_of, footing
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.ground_rolls import crossing_odds


class Hazard(NamedTuple):
    """A climb, jump, leap or swing."""

    start: Square
    end: Square
    how: Going
    made: float
    falls: float
    landing: Square  # of a fall
    levels: int  # of a fall; or INTO_A_GAP


def hazards_along(table: Table, figure: Figure, path: Sequence[Square], jumps: bool) -> Iterator[Hazard]:
    board, ground = table.board, footing(table, figure)
    for start, end in pairwise((figure.square, *path)):
        if way := crossing_of(ground, start, end, jumps):
            with table.supposing(figure, start):
                odds = crossing_odds(combatant_of(table, figure), way.how)
            landing = landing_of(board, start, end)
            yield Hazard(start, end, way.how, *odds, landing, fall_to(board, start, landing))
