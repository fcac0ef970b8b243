"""One attack from the roll to the wound, and the attacks that come free."""

from dataclasses import replace

from skirmish.rules import events
from skirmish.rules.choices import Attack, Defend
from skirmish.rules.combat.attack_terms import AttackTerms, terms_between
from skirmish.rules.combat.damage import Harm, blow_damage, special_beats_critical
from skirmish.rules.combat.defences import UNDEFENDED, Blow, Defence, clash
from skirmish.rules.combat.reactions import may_return_fire
from skirmish.rules.combat.targets import can_attack
from skirmish.rules.effects.on_table import weapon_of
from skirmish.rules.model.circumstances import ACTION, RETURN_FIRE, Reaction, Timing, action_with
from skirmish.rules.model.figure import SHIELD, Figure
from skirmish.rules.odds.grading import SUCCESSES, Result, roll_against
from skirmish.rules.play.interruptions import change_item, damage_item, fumble, knock_over, stun
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.triggers import exchange_with, reroll, set_off
from skirmish.rules.play.wounds import set_bleeding, strike
from skirmish.rules.questions import ChooseBlow, ChooseDefence, OfferAttack

_REACTIONS: tuple[Reaction, ...] = ("waylay", "return-fire", "parting-blow")
_MISSED: tuple[Defence | None, Result, bool, bool] = None, "failure", False, False


def attack(table: LiveTable, attacker: Figure, order: Attack, timing: Timing = ACTION) -> None:
    rules, target, slot = table.rules, table.figures[order.target], attacker.hand
    weapon = attacker.weapon
    if table.watch is not None and weapon.kind != "melee":
        weapon = weapon_of(table, attacker, slot)  # for its reload
    if order.manoeuvre:
        timing = action_with(order.manoeuvre)
    terms = terms_between(table, attacker, target, order.knock_out, timing)
    if order.feint:
        terms = terms.with_feint(order.feint)
    chance, occasion, knock_out = terms.chance, timing.occasion, terms.knock_out > 0
    roll = roll_against(chance, rules, table.roller, attacker.id, "attack")
    if terms.attack_reroll and roll.number < (weapon.misfire or 101):
        roll = reroll(table, terms.attack_reroll, attacker, chance, roll, "attack")
    misfired = weapon.misfire is not None and roll.number >= weapon.misfire
    result: Result = "failure" if misfired else roll.result
    table.emit(
        events.Attacked(attacker.id, target.id, occasion, chance, roll, misfired, knock_out, order.manoeuvre)
    )

    went = _hit(table, attacker, target, result, terms) if result in SUCCESSES else _MISSED
    if weapon.kind != "melee" and (weapon.reload or weapon.kind == "thrown"):
        item = attacker.items[slot]
        change_item(table, attacker, slot, item._replace(shots=item.shots - 1), "shot")
    if result == "fumble":
        fumble(table, attacker, slot)
    if terms.triggers:
        exchange = exchange_with(target, result, *went)
        set_off(table, terms.triggers, exchange, attacker, target, offer_attack, order.knock_out)
    if target.ambush and weapon.kind != "melee" and occasion not in _REACTIONS:
        _return_fire(table, target, attacker)


def _hit(
    table: LiveTable, attacker: Figure, target: Figure, result: Result, terms: AttackTerms
) -> tuple[Defence | None, Result, bool, bool]:
    """Returns the defence and its result, and whether the blow lands and wounds."""
    way, defence_result = defend(table, target, attacker, result, terms.defences, terms)
    blow, off_defender, off_attacker = UNDEFENDED[result] if way is None else clash(result, defence_result)
    parrying_slot = None
    if way is not None and way.kind in ("parry", "shield-parry"):
        parrying_slot = target.hand if way.kind == "parry" else SHIELD
        if off_defender:
            damage_item(table, target, parrying_slot, off_defender)
        elif off_attacker:
            damage_item(table, attacker, attacker.hand, off_attacker)
    wounds = blow is not None and _land(table, attacker, target, blow, terms.harm, terms.knock_out)
    if defence_result == "fumble" and target.active:
        if parrying_slot is None:
            knock_over(table, target)
        else:
            fumble(table, target, parrying_slot)
    return way, defence_result, blow is not None, wounds


def defend(
    table: LiveTable,
    figure: Figure,
    attacker: Figure,
    result: Result,
    ways: tuple[Defence, ...],
    terms: AttackTerms | None,
) -> tuple[Defence | None, Result]:
    """Have the figure pick one of the ways, or none, and roll it. `terms` is None against a spell."""
    choice = ways and table.ask(ChooseDefence(figure.side, figure.id, attacker.id, result, ways, terms))
    if type(choice) is not Defend:
        return None, "failure"
    for way in ways:
        if way.kind == choice.kind and way.kneel == choice.kneel:
            break
    if way.kneel:
        table.emit(events.WentProne(figure.id, "behind-shield"))
    roll = roll_against(way.chance, table.rules, table.roller, figure.id, way.kind)
    if terms and terms.defence_reroll:
        roll = reroll(table, terms.defence_reroll, figure, way.chance, roll, way.kind)
    stopped = clash(result, roll.result).blow is None
    table.emit(events.Defended(figure.id, attacker.id, way, roll, stopped, figure.defences + 1))
    return way, roll.result


def _land(table: LiveTable, attacker: Figure, target: Figure, blow: Blow, harm: Harm, knock_out: int) -> bool:
    """Returns whether it wounds."""
    if harm.adjustment.traits and harm.harmless:
        return False
    if blow == "critical" and special_beats_critical(harm):
        blow = table.ask(ChooseBlow(attacker.side, attacker.id, target.id, harm)).blow
    if blow == "special" and harm.special == "none":
        blow = "normal"
    wounded = strike(table, attacker, target, blow, blow_damage(harm, blow), knock_out)
    if not wounded or blow != "special" or target.state == "slain":
        return wounded
    if harm.special == "bleed" and not knock_out:
        set_bleeding(table, target, True)
    dazed = harm.special == "crush" and target.active
    if dazed and not table.passes(target, "stun", target.profile.characteristics.CON):
        stun(table, target, table.rules.stun_length.roll(table.roller, attacker.id, "stun-length"))
    return True


def _return_fire(table: LiveTable, ambusher: Figure, shooter: Figure) -> None:
    if may_return_fire(ambusher) and can_attack(table, ambusher, shooter, RETURN_FIRE):
        offer_attack(table, OfferAttack(ambusher.side, ambusher.id, "return-fire", (shooter.id,)))


def offer_attack(table: LiveTable, offer: OfferAttack, taken: events.Triggered | None = None) -> bool:
    """Make the attack if its side wants it, and say whether it did. `taken` is then emitted first."""
    attacker = table.figures[offer.figure]
    if table.watch is not None and not _still_open(table, attacker, offer):
        return False
    choice = table.ask(offer)
    if not isinstance(choice, Attack):
        return False
    if taken:
        table.emit(replace(taken, target=choice.target) if taken.figure == attacker.id else taken)
    if offer.occasion in _REACTIONS:
        table.emit(events.Reacted(attacker.id, choice.target, offer.occasion))
    if offer.origin is not None and offer.origin != attacker.square:
        table.emit(events.Placed(attacker.id, offer.origin, "closed-in"))
    attack(table, attacker, choice, offer.timing)
    return True


def _still_open(table: LiveTable, attacker: Figure, offer: OfferAttack) -> bool:
    """A trait may forbid the attack, or a trigger may have moved or hurt somebody since it was earned."""
    if not attacker.able or (offer.occasion == "waylay" and not attacker.ambush):
        return False
    with offer.in_position(table):
        return any(
            can_attack(table, attacker, table.figures[target], offer.timing) for target in offer.targets
        )
