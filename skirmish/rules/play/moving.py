"""A move, step by step, with the reactions that it draws."""

from skirmish.rules import events
from skirmish.rules.combat.reactions import ambushers, parting_strikers, waylay_square
from skirmish.rules.combat.spells import reaches_its_target
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.movement import hops, path_cost, standing_cost
from skirmish.rules.model.figure import Figure
from skirmish.rules.play.combat import offer_attack
from skirmish.rules.play.interruptions import cancel
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import change_state
from skirmish.rules.questions import OfferAttack

FOLLOW_UP_INCHES = 1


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
    lurking, taken = ambushers(table, figure), 0
    for hop in hops(table, figure, path):
        if _parting_blows(table, figure, hop[-1]):
            return
        table.emit(events.Stepped(figure.id, hop, _spend(table, figure, path_cost(table, figure, hop))))
        taken += len(hop)
        if lurking and _waylays(table, figure, lurking, path[taken:]):
            break
    if taken == len(path) and figure.able and may_escape(table, figure):
        change_state(table, figure, "escaped", "exit")


def stand_up(table: LiveTable, figure: Figure) -> None:
    table.emit(events.Stood(figure.id, _spend(table, figure, standing_cost(figure.profile))))


def _spend(table: LiveTable, figure: Figure, inches: int) -> int:
    moved = table.moved + inches
    if moved > figure.profile.walk and table.action is None:
        table.emit(events.ActionSpent(figure.id, "run"))
    if moved > FOLLOW_UP_INCHES and table.action == "attack":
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
