"""A figure's activation: one order at a time until it ends."""

from functools import lru_cache

from skirmish.rules import choices as do
from skirmish.rules import events as news
from skirmish.rules import legal
from skirmish.rules.attacks import WAIT, follow_up_ranks
from skirmish.rules.challenges import challenge_terms, nerve_dice
from skirmish.rules.exchange import progress_dice
from skirmish.rules.figure import LIVING, SHIELD, Figure
from skirmish.rules.limits import MAX_BOARD_SIDE
from skirmish.rules.play.combat import attack, offer_attack
from skirmish.rules.play.magic import release_spell, start_spell
from skirmish.rules.play.moving import FOLLOW_UP_INCHES, move, stand_up
from skirmish.rules.play.setbacks import change_item, end_spell, wield
from skirmish.rules.play.stage import Stage
from skirmish.rules.play.wounds import change_state, heal
from skirmish.rules.questions import ChooseOrder, OfferAttack
from skirmish.rules.queue import countdown_turn
from skirmish.rules.skills import FIRST_AID_HEALS, first_aid_roll, task_roll
from skirmish.rules.table import TaskProgress
from skirmish.rules.threats import in_rank_order

_action_spent = lru_cache(maxsize=4096)(news.ActionSpent)
_SURPRISES = frozenset({news.Reacted, news.Fumbled})


def begin_activation(stage: Stage, figure: Figure) -> bool:
    """Pay for earlier stuns and fumbles. Returns whether the figure has lost the whole activation."""
    if figure.loses_action:
        stage.emit(news.ActionLost(figure.id))
    if not figure.stunned:
        return False
    stage.emit(news.StunChanged(figure.id, figure.stunned - 1, wearing_off=True))
    return True


def take_order(stage: Stage, figure: Figure) -> bool:
    """Ask for orders and carry them out. Returns whether the activation is over."""
    if not figure.able:
        return True
    order = stage.ask(ChooseOrder(figure.side, figure.id))
    if type(order) is do.InTurn:
        return _carry_out_in_turn(stage, figure, order.orders)
    return _carry_out(stage, figure, order)


def _carry_out_in_turn(stage: Stage, figure: Figure, orders: tuple[do.Order, ...]) -> bool:
    for number, order in enumerate(orders):
        told = len(stage.events)
        if number and legal.refusal(stage, figure, order):
            break
        if _carry_out(stage, figure, order):
            return True
        if stage.verdict_due or stage.stirring or not _SURPRISES.isdisjoint(map(type, stage.events[told:])):
            break
    return False


def _carry_out(stage: Stage, figure: Figure, order: do.Order) -> bool:
    if type(order) is do.Attack:
        stage.emit(_action_spent(figure.id, "attack"))
        _attack(stage, figure, order)
        return stage.orders[figure.side].after_attack == "pass"
    if kind := do.ACTION_KINDS.get(type(order)):
        stage.emit(_action_spent(figure.id, kind))
        return _act(stage, figure, order)
    match order:
        case do.Pass():
            return True
        case do.Move(path):
            move(stage, figure, path)
        case do.StandUp():
            stand_up(stage, figure)
        case do.Wield(slot):
            wield(stage, figure, slot, chosen=True)
        case do.GiveUpSpell():
            end_spell(stage, figure, "given-up")
        case do.Release():
            release_spell(stage, figure, order)
        case do.Kneel():
            stage.emit(news.WentProne(figure.id, "knelt"))
            return True
    return False


def _act(stage: Stage, figure: Figure, action: do.Order) -> bool:
    match action:
        case do.Aim(target, waits):
            stage.emit(
                news.Scheduled(countdown_turn("aimed-shot", figure, figure.rank - WAIT * waits, target))
            )
            return True
        case do.Ambush():
            stage.emit(news.AmbushChanged(figure.id, True))
            return True
        case do.Cast():
            return start_spell(stage, figure, action).points > 1
        case do.Reload():
            _reload(stage, figure)
        case do.FirstAid(target):
            _first_aid(stage, figure, stage.figures[target])
        case do.Recover(slot):
            change_item(stage, figure, slot, figure.items[slot]._replace(dropped=None), "recovered")
            if slot != SHIELD:
                wield(stage, figure, slot)
        case do.Work(task):
            _work(stage, figure, task)
        case do.Challenge(target):
            _challenge(stage, figure, stage.figures[target])
    return False


def _attack(stage: Stage, figure: Figure, order: do.Attack) -> None:
    weapon, slot, target = figure.weapon, figure.hand, stage.figures[order.target]
    attack(stage, figure, order)
    earns_more = weapon.attacks > 1 or target.profile.paper_tiger
    if not earns_more or figure.hand != slot or figure.loses_action or not figure.able:
        return
    if weapon.attacks > 1:
        if stage.moved <= FOLLOW_UP_INCHES:
            for rank in follow_up_ranks(figure, weapon):
                turn = countdown_turn("follow-up", figure, rank)._replace(knock_out=order.knock_out)
                stage.emit(news.Scheduled(turn))
    elif not target.active and weapon.kind == "melee":
        _sweep(stage, figure, order.knock_out)


def _sweep(stage: Stage, figure: Figure, knock_out: bool | None) -> None:
    tigers = tuple(enemy.id for enemy in stage.engaged_with(figure) if enemy.profile.paper_tiger)
    if tigers and stage.rules.sweep and not figure.profile.paper_tiger:
        offer_attack(stage, OfferAttack(figure.side, figure.id, "sweep", tigers, knock_out=knock_out))


def _reload(stage: Stage, figure: Figure) -> None:
    item, weapon = figure.items[figure.hand], figure.weapon
    if item.reloading + 1 < weapon.reload:
        change_item(stage, figure, figure.hand, item._replace(reloading=item.reloading + 1), "reloading")
    else:
        change_item(stage, figure, figure.hand, item._replace(reloading=0, shots=weapon.shots), "reloaded")


def _first_aid(stage: Stage, figure: Figure, patient: Figure) -> None:
    stage.emit(news.Tended(figure.id, patient.id, patient.untreated - 1))
    roll = stage.test(figure, "first-aid", first_aid_roll(figure.profile, stage.rules))
    if dice := FIRST_AID_HEALS.get(roll.result):
        heal(stage, patient, dice.roll(stage.roller, figure.id, "healing"))


def _work(stage: Stage, figure: Figure, task: int) -> None:
    result = stage.test(figure, "task", task_roll(stage, figure, task)).result
    points = progress_dice(result).roll(stage.roller, figure.id, "progress")
    left, botches = stage.tasks[task]
    progress = TaskProgress(max(0, left - points), botches + (result == "fumble"))
    stage.emit(news.Worked(figure.id, task, points, progress))
    if progress.hit_points:
        return
    stage.verdict_due = True
    if changes := stage.scenario.tasks[task].changes:
        stage.emit(news.TerrainChanged(changes))
        _clear_lost_ground(stage)


def _clear_lost_ground(stage: Stage) -> None:
    """Whoever was where there is now a wall or a gap ends up on the nearest free square."""
    for figure in in_rank_order(stage.figures):
        if figure.state in LIVING and figure.square not in stage.board.costs:
            square = stage.nearest_free(figure.square, 2) or stage.nearest_free(figure.square, MAX_BOARD_SIDE)
            if square is None:
                change_state(stage, figure, "removed", "exit")
            else:
                stage.emit(news.Placed(figure.id, square, "pushed"))


def _challenge(stage: Stage, figure: Figure, target: Figure) -> None:
    terms = challenge_terms(figure.profile, target.profile, stage.rules)
    threat = stage.test(figure, "challenge", terms.threat).result
    won, panic = nerve_dice(threat, stage.test(target, "resistance", terms.resistance).result)
    points = won.roll(stage.roller, figure.id, "intimidation") + panic.roll(stage.roller, target.id, "panic")
    stage.emit(news.Challenged(figure.id, target.id, points, max(0, target.nerve - points)))
    if not target.nerve:
        change_state(stage, target, "yielded", "challenge")
