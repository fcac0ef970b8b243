"""A figure's activation: one order at a time until it ends."""

from functools import lru_cache

from skirmish.rules import choices as do
from skirmish.rules import events, legal
from skirmish.rules.combat.challenges import challenge_terms, nerve_dice
from skirmish.rules.combat.reactions import in_rank_order
from skirmish.rules.combat.targets import follow_ups, reloads_left
from skirmish.rules.effects.on_table import may_change
from skirmish.rules.limits import MAX_BOARD_SIDE
from skirmish.rules.model.figure import LIVING, SHIELD, Figure
from skirmish.rules.model.table import TaskProgress
from skirmish.rules.odds.contest_dice import progress_dice
from skirmish.rules.odds.skill_rolls import first_aid_heals, first_aid_roll, task_roll
from skirmish.rules.play.combat import attack, offer_attack
from skirmish.rules.play.interruptions import change_item, end_spell, take_back, wield
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.magic import release_spell, start_spell
from skirmish.rules.play.moving import barge, move, stand_up, use_door
from skirmish.rules.play.queue import countdown_turn
from skirmish.rules.play.triggers import set_off_alone
from skirmish.rules.play.wounds import change_state, heal
from skirmish.rules.questions import ChooseOrder

_action_spent = lru_cache(maxsize=4096)(events.ActionSpent)
_SURPRISES = frozenset({events.Reacted, events.Fumbled, events.Triggered, events.Halted})


def begin_activation(table: LiveTable, figure: Figure) -> bool:
    """Pay for earlier stuns and fumbles. Returns whether the figure has lost the whole activation."""
    watch = table.watch
    if watch is not None and (figure.gifts or "activation" in watch.moments) and not figure.delayed:
        ending = [gift for gift in figure.gifts if gift.until_activation]
        set_off_alone(table, [figure], "activation", offer_attack)
        take_back(table, figure, ending)
    if figure.loses_action:
        table.emit(events.ActionLost(figure.id))
    if not figure.stunned:
        return False
    table.emit(events.StunChanged(figure.id, figure.stunned - 1, wearing_off=True))
    return True


def take_order(table: LiveTable, figure: Figure) -> bool:
    """Ask for orders and carry them out. Returns whether the activation is over."""
    if not figure.able:
        return True
    order = table.ask(ChooseOrder(figure.side, figure.id))
    if type(order) is do.InTurn:
        return _carry_out_in_turn(table, figure, order.orders)
    return _carry_out(table, figure, order)


def _carry_out_in_turn(table: LiveTable, figure: Figure, orders: tuple[do.Order, ...]) -> bool:
    for number, order in enumerate(orders):
        told = len(table.events)
        if number and legal.refusal(table, figure, order):
            break
        if _carry_out(table, figure, order):
            return True
        if table.verdict_due or table.stirring or not _SURPRISES.isdisjoint(map(type, table.events[told:])):
            break
    return False


def _carry_out(table: LiveTable, figure: Figure, order: do.Order) -> bool:
    if type(order) is do.Attack:
        table.emit(_action_spent(figure.id, "attack"))
        _attack(table, figure, order)
        if figure.weapon.natural and figure.weapon.kind != "melee":
            _bare_claws(table, figure)
        return table.orders[figure.side].after_attack == "pass"
    if kind := do.ACTION_KINDS.get(type(order)):
        table.emit(_action_spent(figure.id, kind))
        return _act(table, figure, order)
    match order:
        case do.Pass():
            return True
        case do.Move():
            move(table, figure, order)
        case do.UseDoor(door):
            use_door(table, figure, door)
        case do.Delay(rank):
            table.emit(events.Delayed(figure.id, countdown_turn("activation", figure, rank)))
            return True
        case do.StandUp():
            stand_up(table, figure)
        case do.Wield(slot):
            wield(table, figure, slot, chosen=not figure.weapon_in(slot).natural)
        case do.GiveUpSpell():
            end_spell(table, figure, "given-up")
        case do.Release():
            release_spell(table, figure, order)
        case do.Kneel():
            table.emit(events.WentProne(figure.id, "knelt"))
            return True
    return False


def _act(table: LiveTable, figure: Figure, action: do.Order) -> bool:
    match action:
        case do.Aim(target, waits):
            rank = figure.rank - table.rules.wait * waits
            table.emit(events.Scheduled(countdown_turn("aimed-shot", figure, rank, target)))
            return True
        case do.Ambush():
            table.emit(events.AmbushChanged(figure.id, True))
            return True
        case do.Cast():
            return start_spell(table, figure, action).points > 1
        case do.Reload():
            _reload(table, figure)
        case do.FirstAid(target):
            _first_aid(table, figure, table.figures[target])
        case do.Recover(slot):
            change_item(table, figure, slot, figure.items[slot]._replace(dropped=None), "recovered")
            if slot != SHIELD:
                wield(table, figure, slot)
        case do.Work(task):
            _work(table, figure, task)
        case do.Challenge(target):
            _challenge(table, figure, table.figures[target])
        case do.Barge(door):
            barge(table, figure, door)
    return False


def _attack(table: LiveTable, figure: Figure, order: do.Attack) -> None:
    slot = figure.hand
    attack(table, figure, order)
    if figure.weapon.attacks == 1 and not (figure.profile.routine or may_change(table, "attacks")):
        return
    if figure.hand != slot or figure.loses_action or not figure.able:
        return
    if table.moved <= table.rules.follow_up_inches:
        for rank, weapon in follow_ups(table, figure, slot):
            turn = countdown_turn("follow-up", figure, rank)._replace(knock_out=order.knock_out, slot=weapon)
            table.emit(events.Scheduled(turn))


def _bare_claws(table: LiveTable, figure: Figure) -> None:
    """A creature that has breathed or spat is ready to strike again, as its weapons need no changing to."""
    weapons = [(slot, figure.weapon_in(slot)) for slot in figure.weapon_slots]
    claws = [slot for slot, weapon in weapons if weapon.natural and weapon.kind == "melee"]
    if claws and figure.able and not any(turn.figure == figure.id for turn in table.queue):
        wield(table, figure, claws[0], chosen=False)


def _reload(table: LiveTable, figure: Figure) -> None:
    item, slot = figure.items[figure.hand], figure.hand
    if reloads_left(table, figure, slot) > 1:
        change_item(table, figure, slot, item._replace(reloading=item.reloading + 1), "reloading")
    else:
        change_item(table, figure, slot, item._replace(reloading=0, shots=figure.weapon.shots), "reloaded")


def _first_aid(table: LiveTable, figure: Figure, patient: Figure) -> None:
    table.emit(events.Tended(figure.id, patient.id, patient.untreated - 1))
    roll = table.test(figure, "first-aid", first_aid_roll(table, figure))
    if dice := first_aid_heals(table.rules).get(roll.result):
        heal(table, patient, dice.roll(table.roller, figure.id, "healing"))


def _work(table: LiveTable, figure: Figure, task: int) -> None:
    result = table.test(figure, "task", task_roll(table, figure, task)).result
    points = progress_dice(result).roll(table.roller, figure.id, "progress")
    left, botches = table.tasks[task]
    progress = TaskProgress(max(0, left - points), botches + (result == "fumble"))
    table.emit(events.Worked(figure.id, task, points, progress))
    if progress.hit_points:
        return
    table.verdict_due = True
    if door := table.scenario.tasks[task].door:
        table.emit(events.DoorChanged(figure.id, door, True, table.moved))
    if changes := table.scenario.tasks[task].changes:
        table.emit(events.TerrainChanged(changes))
        _clear_lost_ground(table)


def _clear_lost_ground(table: LiveTable) -> None:
    """Whoever was where there is now a wall or a gap ends up on the nearest free square."""
    for figure in in_rank_order(table.figures):
        if figure.state in LIVING and figure.square not in table.board.enterable:
            square = table.nearest_free(figure.square, 2) or table.nearest_free(figure.square, MAX_BOARD_SIDE)
            if square is None:
                change_state(table, figure, "removed", "exit")
            else:
                table.emit(events.Placed(figure.id, square, "pushed"))


def _challenge(table: LiveTable, figure: Figure, target: Figure) -> None:
    terms = challenge_terms(table, figure, target)
    threat = table.test(figure, "challenge", terms.threat).result
    won, panic = nerve_dice(threat, table.test(target, "resistance", terms.resistance).result)
    points = won.roll(table.roller, figure.id, "intimidation") + panic.roll(table.roller, target.id, "panic")
    table.emit(events.Challenged(figure.id, target.id, points, max(0, target.nerve - points)))
    if not target.nerve:
        change_state(table, target, "yielded", "challenge")
