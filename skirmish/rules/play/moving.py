"""A move, step by step, with the reactions that it draws."""

from skirmish.rules import events
from skirmish.rules.combat.reactions import ambushers, parting_strikers, waylay_square
from skirmish.rules.combat.spells import reaches_its_target
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.movement import (
    flies,
    footing,
    hops,
    standing_cost,
    step_factor,
    steps_cost,
)
from skirmish.rules.model.figure import Figure
from skirmish.rules.play.combat import offer_attack
from skirmish.rules.play.interruptions import cancel
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import change_state
from skirmish.rules.questions import OfferAttack


def move(table: LiveTable, figure: Figure, path: tuple[Square, ...]) -> None:
    had_line = reaches_its_target(table, figure)
    _follow(table, figure, path)
    casting = figure.casting
    if casting and not casting.held:
        abandoned = (had_line or casting.abandoned) and not reaches_its_target(table, figure)
        if abandoned != casting.abandoned:
            table.emit(events.SpellChanged(figure.id, casting._replace(abandoned=abandoned), "moved"))


def _follow(table: LiveTable, figure: Figure, path: tuple[Square, ...]) -> None:
    """Follow the path to its end or to the first reaction, after which the mover may think again."""
    lurking, taken, walk, here = ambushers(table, figure), 0, walk_of(table, figure), figure.square
    # A trait may come or go on the way, so the steps cost what they did when the move was ordered.
    board, factor = footing(table, flies(table, figure)), step_factor(figure.prone, table.rules)
    for hop in hops(table, figure, path):
        if _parting_blows(table, figure, hop[-1]):
            return
        table.emit(
            events.Stepped(figure.id, hop, _spend(table, figure, factor * steps_cost(board, here, hop), walk))
        )
        here = hop[-1]
        taken += len(hop)
        if lurking and _waylays(table, figure, lurking, path[taken:]):
            break
    if taken == len(path) and figure.able and may_escape(table, figure):
        change_state(table, figure, "escaped", "exit")


def stand_up(table: LiveTable, figure: Figure) -> None:
    walk = walk_of(table, figure)
    table.emit(events.Stood(figure.id, _spend(table, figure, standing_cost(walk, table.rules), walk)))


def _spend(table: LiveTable, figure: Figure, inches: int, walk: int) -> int:
    moved = table.moved + inches
    if moved > walk and table.action is None:
        table.emit(events.ActionSpent(figure.id, "run"))
    if moved > table.rules.follow_up_inches and table.action == "attack":
        cancel(table, figure, "moved", "follow-up")
    return moved


def _parting_blows(table: LiveTable, mover: Figure, to: Square) -> bool:
    struck = False
    for enemy in parting_strikers(table, mover, to):
        if mover.active:
            struck |= offer_attack(table, OfferAttack(enemy.side, enemy.id, "parting-blow", (mover.id,)))
    return struck


def _waylays(table: LiveTable, mover: Figure, lurking: list[Figure], ahead: tuple[Square, ...]) -> bool:
    struck = False
    for enemy in lurking:
        if mover.active and (origin := waylay_square(table, enemy, mover)):
            offer = OfferAttack(enemy.side, enemy.id, "waylay", (mover.id,), ahead=ahead, origin=origin)
            struck |= offer_attack(table, offer)
    return struck


def may_escape(table: LiveTable, figure: Figure) -> bool:
    return any(
        goal.kind == "escape"
        and goal.side == figure.side
        and goal.figure in (None, figure.id)
        and figure.square in table.scenario.zones[goal.zone]
        for goal in table.scenario.goals
    )
