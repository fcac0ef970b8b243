"""Figures that join a battle under way: summons, reinforcements and the referee's."""

from dataclasses import replace

from skirmish.rules import events
from skirmish.rules.geometry.grid import Square
from skirmish.rules.limits import MAX_BOARD_SIDE, MAX_FIGURES
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Placement
from skirmish.rules.play.live_table import LiveTable

_NEARBY = 2


def _newcomer(table: LiveTable, placement: Placement) -> Figure:
    """Under a name of its own. It is in no queue until the next round."""
    profile = placement.profile
    names, name, number = {figure.name for figure in table.figures}, profile.name, 1
    while name in names:
        number += 1
        name = f"{profile.name} {number}"
    placement = placement._replace(profile=replace(fitted(profile, table.rules), name=name))
    newcomer = Figure.set_out(len(table.figures), placement, table.rules)
    newcomer.lot = newcomer.id
    return newcomer


def bring_on(table: LiveTable, profile: Profile, side: int, square: Square, summoner: int | None) -> None:
    newcomer = _newcomer(table, Placement(profile, side, square))
    newcomer.reaction, newcomer.summoned = summoner is None, summoner is not None
    table.emit(events.Entered(newcomer, summoner))


def reinforce(table: LiveTable, round_: int, side: int | None = None) -> None:
    """Bring on all those, or all of one side's, that are due by that round and have room."""
    coming = table.scenario.reinforcements
    for number in sorted(table.due, key=lambda each: coming[each].placement.square):
        placement, due = coming[number]
        if due > round_ or side not in (None, placement.side) or len(table.figures) >= MAX_FIGURES:
            continue
        wanted = placement.square
        if square := table.nearest_free(wanted, _NEARBY) or table.nearest_free(wanted, MAX_BOARD_SIDE):
            table.emit(events.Entered(_newcomer(table, placement._replace(square=square)), None, number))


def relieve(table: LiveTable) -> None:
    """A side that has nobody left gets its next reinforcements at once."""
    for side, squares in enumerate(table.stands):
        coming = [table.scenario.reinforcements[number] for number in table.due]
        if not squares and (rounds := [due for placement, due in coming if placement.side == side]):
            reinforce(table, min(rounds), side)
