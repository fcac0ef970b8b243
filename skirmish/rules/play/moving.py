"""A move, step by step, with the reactions that it draws."""

from itertools import pairwise

from skirmish.rules import events
from skirmish.rules.choices import Move
from skirmish.rules.combat.reactions import ambushers, parting_strikers, waylay_square
from skirmish.rules.combat.spells import reaches_its_target
from skirmish.rules.effects.changes import changed
from skirmish.rules.effects.on_table import combatant_of, walk_of
from skirmish.rules.geometry.footing import DOOR_COST, Crossing, Footing, landing_of
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.movement import footing, going_of, hops, standing_cost, step_factor, steps_cost
from skirmish.rules.geometry.relief import Edge, across, edge_between
from skirmish.rules.model.figure import Figure
from skirmish.rules.odds.ground_rolls import barge_roll, crossing_roll, falls_on, is_a_climb
from skirmish.rules.play.combat import offer_attack
from skirmish.rules.play.falls import fall, push
from skirmish.rules.play.interruptions import cancel, knock_over
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import change_state
from skirmish.rules.questions import OfferAttack


def move(table: LiveTable, figure: Figure, order: Move) -> None:
    had_line = reaches_its_target(table, figure)
    _follow(table, figure, order.path, order.jumps)
    _mind_the_spell(table, figure, had_line)


def _mind_the_spell(table: LiveTable, figure: Figure, had_line: bool) -> None:
    casting = figure.casting
    if casting and not casting.held:
        abandoned = (had_line or casting.abandoned) and not reaches_its_target(table, figure)
        if abandoned != casting.abandoned:
            table.emit(events.SpellChanged(figure.id, casting._replace(abandoned=abandoned), "moved"))


def _follow(table: LiveTable, figure: Figure, path: tuple[Square, ...], jumps: bool) -> None:
    """To the path's end, a failed roll or the first reaction, after which the mover may think again."""
    lurking, taken, walk, here = ambushers(table, figure), 0, walk_of(table, figure), figure.square
    # A trait may come or go on the way, so the steps cost what they did when the move was ordered.
    ground, factor = footing(table, figure), step_factor(figure.prone, table.rules)
    for hop in hops(table, figure, path):
        plain = ground.is_plain and hop[0] in ground.steps(here)
        how = "step" if plain else going_of(ground, here, hop, jumps)
        if how != "swing" and _parting_blows(table, figure, hop[-1]):
            return
        moved = _spend(table, figure, factor * steps_cost(ground, here, hop, jumps), walk)
        if how == "door":
            _open_doors(table, figure, ground, hop)
        elif how != "step" and how != "ladder" and not _crosses(table, figure, how, hop[0], moved):
            return
        table.emit(events.Stepped(figure.id, hop, moved, how))
        here = hop[-1]
        taken += len(hop)
        if lurking and how != "swing" and _waylays(table, figure, lurking, path[taken:]):
            break
    if taken == len(path) and figure.able and may_escape(table, figure):
        change_state(table, figure, "escaped", "exit")


def _open_doors(table: LiveTable, figure: Figure, ground: Footing, hop: tuple[Square, ...]) -> None:
    for start, end in pairwise((figure.square, *hop)):
        way, door = ground.stride(start, end), edge_between(start, end)
        if way and way.how == "door" and door in table.board.relief.shut:
            table.emit(events.DoorChanged(figure.id, door, True, table.moved))


def _crosses(table: LiveTable, figure: Figure, how: Crossing, end: Square, moved: int) -> bool:
    roll = table.test(
        figure, "climb" if is_a_climb(how) else "jump", crossing_roll(combatant_of(table, figure), how)
    )
    if roll.succeeded:
        return True
    table.emit(events.Halted(figure.id, how, end, moved))
    if falls_on(how, roll.result == "fumble"):
        fall(table, figure, landing_of(table.board, figure.square, end))
    elif roll.result == "fumble":
        knock_over(table, figure)
    return False


def use_door(table: LiveTable, figure: Figure, door: Edge) -> None:
    had_line, moved = (
        reaches_its_target(table, figure),
        _spend(table, figure, DOOR_COST, walk_of(table, figure)),
    )
    table.emit(events.DoorChanged(figure.id, door, door in table.board.relief.shut, moved))
    _mind_the_spell(table, figure, had_line)


def barge(table: LiveTable, figure: Figure, door: Edge) -> None:
    holder = table.occupant[across(door, figure.square)]
    if table.test(figure, "barge", barge_roll(figure.profile, holder.profile, table.rules)).succeeded:
        table.emit(events.DoorChanged(figure.id, door, True, table.moved))
        if squares := changed(combatant_of(table, holder), "pushed", 1):
            push(table, figure, holder, squares)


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
