"""Triggers acting: after an attack or a spell, as an activation starts, and as a round ends."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from skirmish.rules import events
from skirmish.rules.choices import UseTrait
from skirmish.rules.combat.defences import Defence
from skirmish.rules.combat.targets import can_attack, recipients_of, targets
from skirmish.rules.effects.book import Held, due_alone, used_up
from skirmish.rules.effects.built_in import SWEEP_RULE
from skirmish.rules.effects.changes import UNCHANGED, Adjustment, adjustment_to, changes_alone
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.effects.triggers import ON_THE_FALLEN, ORDER, Exchange, Primed, goes_off
from skirmish.rules.effects.vocabulary import PUSHES
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.movement import may_step, squares_within
from skirmish.rules.limits import MAX_STEPS
from skirmish.rules.model.body import Plight
from skirmish.rules.model.circumstances import FREE_ATTACK
from skirmish.rules.model.figure import LIVING, Figure
from skirmish.rules.model.traits import Gift, On, Spent, Trigger
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Result, Roll, roll_against
from skirmish.rules.odds.trigger_odds import resisting_roll
from skirmish.rules.play.falls import push
from skirmish.rules.play.interruptions import drop, give, knock_over, stun, take_back
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import drain, heal
from skirmish.rules.questions import OfferAttack, OfferTrait

# `offer_attack`, which is handed in because attacks and triggers set each other off.
Offer = Callable[[LiveTable, OfferAttack, events.Triggered | None], bool]


@dataclass(slots=True)
class _Firing:
    held: Held[Trigger]
    bearer: Figure
    recipients: list[Figure]  # more than one only if the bearer picks
    foe: Figure | None
    pushed: Adjustment = UNCHANGED

    def event(self, target: Figure) -> events.Triggered:
        trait, trigger, number = self.held.trait.name, self.held.effect, self.held.number
        spent = self.bearer.spent
        if trigger.limit:
            spent = tuple(sorted([*spent, Spent(trait, number, trigger.limit)]))
        return events.Triggered(self.bearer.id, trait, number, trigger.do, target.id, spent)


def exchange_with(
    target: Figure, attack: Result, way: Defence | None, defence: Result, lands: bool, wounds: bool
) -> Exchange:
    """With what the blow has left of the target."""
    state, kind, full = target.state, way.kind if way else "", target.profile.hit_points
    plight: Plight = "active" if state == "active" else "slain" if state == "slain" else "down"
    return _exchange(
        attack, kind, defence, lands, wounds, plight, target.stunned > 0, target.hit_points, full
    )


_exchange = lru_cache(maxsize=4096)(Exchange)  # looking one up is quicker than making it


def reroll(
    table: LiveTable, held: Held[Trigger], figure: Figure, chance: Chance, roll: Roll, purpose: str
) -> Roll:
    """The roll that counts."""
    if roll.result != "failure":
        return roll
    table.emit(_Firing(held, figure, [figure], None).event(figure))
    return roll_against(chance, table.rules, table.roller, figure.id, purpose)._replace(rerolled=roll.number)


def set_off(
    table: LiveTable,
    primed: tuple[Primed, ...],
    exchange: Exchange,
    attacker: Figure,
    target: Figure,
    offer: Offer,
    knock_out: bool | None = None,
) -> None:
    firings = []
    for each in primed:
        if goes_off(each, exchange):
            bearer, foe = (attacker, target) if each.by_attacker else (target, attacker)
            firings.append(
                _Firing(each.held, bearer, recipients_of(table, each.trigger, bearer, foe), foe, each.pushed)
            )
    for firing in firings:
        _fire(table, firing, offer, knock_out if firing.bearer is attacker else None)


def set_off_alone(table: LiveTable, figures: list[Figure], on: On, offer: Offer) -> None:
    """At a moment that has no foe."""
    if table.watch is None or on not in table.watch.moments:
        return
    firings = []
    for figure in figures:
        for held in due_alone(combatant_of(table, figure, "alone"), on):
            firings.append(_Firing(held, figure, recipients_of(table, held.effect, figure, None), None))
    if len(firings) > 1:
        firings.sort(key=_turn)
    for firing in firings:
        trigger = firing.held.effect
        if firing.bearer.able or (
            trigger.do in ON_THE_FALLEN and (firing.bearer.active or not trigger.picks)
        ):
            _fire(table, firing, offer, None)


def _turn(firing: _Firing) -> tuple[int, int, int, int]:
    bearer = firing.bearer
    return ORDER.index(firing.held.effect.do), -bearer.rank, bearer.precedence, bearer.lot


def _fire(table: LiveTable, firing: _Firing, offer: Offer, knock_out: bool | None) -> None:
    held, bearer, recipients = firing.held, firing.bearer, firing.recipients
    trigger, strikes = held.effect, held.effect.do == "attack"
    if trigger.limit and used_up(held, bearer.spent):
        return  # by a free attack that came first
    if strikes and trigger.to != "friend":
        _free_attack(table, firing, bearer, recipients, offer, knock_out)
        return
    if trigger.picks:
        recipients = [each for each in recipients if _can_take(table, trigger, each)]
    if not recipients:
        return
    recipient = recipients[0]
    if len(recipients) > 1 or (trigger.may and not strikes and trigger.do != "step"):
        ids = tuple([each.id for each in recipients])
        choice = table.ask(OfferTrait(bearer.side, bearer.id, held.trait, trigger, ids))
        if not isinstance(choice, UseTrait) or choice.target is None:
            return
        recipient = table.figures[choice.target]
    if strikes:
        _free_attack(table, firing, recipient, table.enemies(recipient), offer, None)
    elif trigger.do == "step":
        _step(table, firing, recipient)
    else:
        table.emit(firing.event(recipient))
        if not _resists(table, trigger, recipient) and (recipient.state in LIVING or trigger.do == "damage"):
            _act(table, firing, recipient)


def _can_take(table: LiveTable, trigger: Trigger, figure: Figure) -> bool:
    if trigger.do == "attack":
        return figure.able and bool(targets(table, figure, FREE_ATTACK))
    return figure.able if trigger.do == "step" else figure.active or trigger.do == "heal"


def _resists(table: LiveTable, trigger: Trigger, figure: Figure) -> bool:
    if not trigger.resist:
        return False
    return table.test(figure, "trait", resisting_roll(trigger, combatant_of(table, figure))).succeeded


def _free_attack(
    table: LiveTable,
    firing: _Firing,
    striker: Figure,
    marks: list[Figure],
    offer: Offer,
    knock_out: bool | None,
) -> None:
    sweeps, trait = firing.held.trait is SWEEP_RULE, firing.held.trait.name
    knock_out = knock_out if striker.weapon.kind == "melee" else None
    question = OfferAttack(
        striker.side, striker.id, "sweep" if sweeps else "free-attack", (), knock_out=knock_out
    )
    question.targets = tuple([mark.id for mark in marks if can_attack(table, striker, mark, question.timing)])
    question.trait = "" if sweeps else trait
    if question.targets and striker.able and striker.casting is None:
        offer(table, question, None if sweeps else firing.event(striker))


def _act(table: LiveTable, firing: _Firing, figure: Figure) -> None:
    trigger, bearer = firing.held.effect, firing.bearer
    if trigger.do == "give":
        # A gift made as a round ends starts with the next.
        last_round = table.round + trigger.rounds - (trigger.on != "round-end") if trigger.rounds else None
        give(
            table, figure, Gift(firing.held.trait.given(trigger.trait), last_round, trigger.until_activation)
        )
    elif trigger.do == "take":
        take_back(table, figure, [gift for gift in figure.gifts if gift.trait.name == trigger.trait])
    elif trigger.do == "damage":
        if (points := _amount(table, firing)) > 0:
            drain(table, figure, points, "trait", bearer.id)
    elif trigger.do == "heal":
        heal(table, figure, _amount(table, firing))
    elif not figure.active:
        return
    elif trigger.do == "stun":
        stun(table, figure, _amount(table, firing))
    elif trigger.do == "knock-down":
        knock_over(table, figure)
    elif trigger.do == "disarm" and not figure.weapon.bare:
        drop(table, figure, figure.hand)
    elif trigger.do in PUSHES:
        _push(table, firing, figure)


def _amount(table: LiveTable, firing: _Firing) -> int:
    return max(0, firing.held.effect.amount.roll(table.roller, firing.bearer.id, "amount"))


def _push(table: LiveTable, firing: _Firing, figure: Figure) -> None:
    bearer, left = firing.bearer, figure.square
    pusher = firing.foe if figure is bearer else bearer
    assert pusher
    picked = firing.held.effect.picks
    pushed = adjustment_to(changes_alone(combatant_of(table, figure)), "pushed") if picked else firing.pushed
    squares = pushed.of(_amount(table, firing))
    if not squares:
        return
    presses = firing.held.effect.do == "press"
    push(table, pusher, figure, squares, presses)
    if figure is bearer or not _may_follow(table, bearer, left):
        return
    question = OfferTrait(
        bearer.side, bearer.id, firing.held.trait, firing.held.effect, (bearer.id,), (left,), True
    )
    if presses or isinstance(table.ask(question), UseTrait):
        table.emit(events.Placed(bearer.id, left, "followed"))


def _may_follow(table: LiveTable, pusher: Figure, left: Square) -> bool:
    return pusher.able and not pusher.prone and may_step(table, pusher, pusher.square, left)


def _step(table: LiveTable, firing: _Firing, figure: Figure) -> None:
    if not figure.able or figure.prone:
        return
    held, bearer = firing.held, firing.bearer
    if squares := tuple(squares_within(table, figure, min(MAX_STEPS, _amount(table, firing)))):
        choice = table.ask(OfferTrait(bearer.side, bearer.id, held.trait, held.effect, (figure.id,), squares))
        if isinstance(choice, UseTrait) and choice.square:
            table.emit(firing.event(figure))
            table.emit(events.Placed(figure.id, choice.square, "stepped"))
