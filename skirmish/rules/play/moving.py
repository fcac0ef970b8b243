"""A move, step by step, with the reactions that it draws."""

from skirmish.rules import events as news
from skirmish.rules.figure import Figure
from skirmish.rules.grid import Square
from skirmish.rules.movement import hops, path_cost, standing_cost
from skirmish.rules.play.combat import offer_attack
from skirmish.rules.play.setbacks import cancel
from skirmish.rules.play.stage import Stage
from skirmish.rules.play.wounds import change_state
from skirmish.rules.questions import OfferAttack
from skirmish.rules.spells import reaches_its_target
from skirmish.rules.threats import ambushers, parting_strikers, waylay_square

FOLLOW_UP_INCHES = 1


def move(stage: Stage, figure: Figure, path: tuple[Square, ...]) -> None:
    had_line = reaches_its_target(stage, figure)
    _follow(stage, figure, path)
    casting = figure.casting
    if casting and not casting.held:
        abandoned = (had_line or casting.abandoned) and not reaches_its_target(stage, figure)
        if abandoned != casting.abandoned:
            stage.emit(news.SpellChanged(figure.id, casting._replace(abandoned=abandoned), "moved"))


def _follow(stage: Stage, figure: Figure, path: tuple[Square, ...]) -> None:
    """Follow the path to its end or to the first reaction, after which the mover may think again."""
    lurking, taken = ambushers(stage, figure), 0
    for hop in hops(stage, figure, path):
        if _parting_blows(stage, figure, hop[-1]):
            return
        stage.emit(news.Stepped(figure.id, hop, _spend(stage, figure, path_cost(stage, figure, hop))))
        taken += len(hop)
        if lurking and _waylays(stage, figure, lurking, path[taken:]):
            break
    if taken == len(path) and figure.able and may_escape(stage, figure):
        change_state(stage, figure, "escaped", "exit")


def stand_up(stage: Stage, figure: Figure) -> None:
    stage.emit(news.Stood(figure.id, _spend(stage, figure, standing_cost(figure.profile))))


def _spend(stage: Stage, figure: Figure, inches: int) -> int:
    moved = stage.moved + inches
    if moved > figure.profile.walk and stage.action is None:
        stage.emit(news.ActionSpent(figure.id, "run"))
    if moved > FOLLOW_UP_INCHES and stage.action == "attack":
        cancel(stage, figure, "moved", "follow-up")
    return moved


def _parting_blows(stage: Stage, mover: Figure, to: Square) -> bool:
    struck = False
    for enemy in parting_strikers(stage, mover, to):
        if mover.active:
            struck |= offer_attack(stage, OfferAttack(enemy.side, enemy.id, "parting-blow", (mover.id,)))
    return struck


def _waylays(stage: Stage, mover: Figure, lurking: list[Figure], ahead: tuple[Square, ...]) -> bool:
    struck = False
    for enemy in lurking:
        if mover.active and (origin := waylay_square(stage, enemy, mover)):
            offer = OfferAttack(enemy.side, enemy.id, "waylay", (mover.id,), ahead=ahead, origin=origin)
            struck |= offer_attack(stage, offer)
    return struck


def may_escape(stage: Stage, figure: Figure) -> bool:
    return any(
        goal.kind == "escape"
        and goal.side == figure.side
        and goal.figure in (None, figure.id)
        and figure.square in stage.scenario.zones[goal.zone]
        for goal in stage.scenario.goals
    )
