"""Being pushed, and falling."""

from skirmish.rules import events
from skirmish.rules.effects.built_in import CORNERED
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.pushes import push_of
from skirmish.rules.model.figure import Figure, FigureId
from skirmish.rules.model.traits import Gift
from skirmish.rules.odds.ground_rolls import fall_dice
from skirmish.rules.odds.skill_rolls import balance_roll
from skirmish.rules.play.interruptions import cancel, give, knock_over
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import change_state, drain

_ROOM_TO_LAND = 1  # squares from a landing that is taken


def push(table: LiveTable, pusher: Figure, figure: Figure, squares: int, presses: bool = False) -> None:
    square, end, beyond, _ = push_of(table, pusher.square, figure, squares, presses)
    if square != figure.square:
        table.emit(events.Placed(figure.id, square, "driven"))
    if end == "cornered":
        give(table, figure, Gift(CORNERED, until_activation=True))
    elif end == "brink":
        if table.test(figure, "balance", balance_roll(figure.profile, table.rules)).succeeded:
            knock_over(table, figure)
        else:
            fall(table, figure, beyond, pusher.id)


def fall(table: LiveTable, figure: Figure, landing: Square, by: FigureId | None = None) -> None:
    """With somebody standing there it lands beside them, and with no room it is left prone at the edge."""
    board = table.board
    if landing not in board.enterable:
        change_state(table, figure, "removed", "gap")
        table.emit(events.Placed(figure.id, landing, "fell"))
        return
    square = None if landing == figure.square else table.nearest_free(landing, _ROOM_TO_LAND)
    if square is None or board.level(square) != board.level(landing):
        knock_over(table, figure)
        return
    levels = board.level(figure.square) - board.level(square)
    table.emit(events.Fell(figure.id, square, levels))
    cancel(table, figure, "wounded", "aimed-shot")
    if (points := fall_dice(levels, table.rules).roll(table.roller, figure.id, "fall")) > 0:
        drain(table, figure, points, "fall", by)
