"""One attack from the roll to the wound, and the attacks that come free."""

from skirmish.rules import events
from skirmish.rules.choices import Attack, Defend
from skirmish.rules.combat.attack_terms import ACTION, AttackTerms, Reaction, Timing, terms_between
from skirmish.rules.combat.damage import Harm, blow_damage, special_beats_critical
from skirmish.rules.combat.defences import UNDEFENDED, Blow, Defence, clash
from skirmish.rules.combat.reactions import may_return_fire
from skirmish.rules.combat.targets import can_attack
from skirmish.rules.model.figure import SHIELD, Figure
from skirmish.rules.odds.grading import SUCCESSES, Result, roll_against
from skirmish.rules.play.interruptions import change_item, damage_item, fumble, knock_over, stun
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import set_bleeding, strike
from skirmish.rules.questions import ChooseBlow, ChooseDefence, OfferAttack

_REACTIONS: tuple[Reaction, ...] = ("waylay", "return-fire", "parting-blow")


def attack(table: LiveTable, attacker: Figure, order: Attack, timing: Timing = ACTION) -> None:
    rules, target, slot, weapon = table.rules, table.figures[order.target], attacker.hand, attacker.weapon
    terms = terms_between(table, attacker, target, order.knock_out, timing)
    if order.feint:
        terms = terms.with_feint(order.feint)
    chance, occasion = terms.chance, timing.occasion
    roll = roll_against(chance, rules, table.roller, attacker.id, "attack")
    misfired = weapon.misfire is not None and roll.number >= weapon.misfire
    table.emit(events.Attacked(attacker.id, target.id, occasion, chance, roll, misfired, terms.knock_out))

    if roll.result in SUCCESSES and not misfired:
        _hit(table, attacker, target, roll.result, terms)
    if weapon.kind != "melee" and (weapon.reload or weapon.kind == "thrown"):
        item = attacker.items[slot]
        change_item(table, attacker, slot, item._replace(shots=item.shots - 1), "shot")
    if roll.result == "fumble" and not misfired:
        fumble(table, attacker, slot)
    if target.ambush and weapon.kind != "melee" and occasion not in _REACTIONS:
        _return_fire(table, target, attacker)


def _hit(table: LiveTable, attacker: Figure, target: Figure, result: Result, terms: AttackTerms) -> None:
    way, defence_result = defend(table, target, attacker, result, terms.defences, terms.harm)
    blow, off_defender, off_attacker = UNDEFENDED[result] if way is None else clash(result, defence_result)
    parrying_slot = None
    if way is not None and way.kind in ("parry", "shield-parry"):
        parrying_slot = target.hand if way.kind == "parry" else SHIELD
        if off_defender:
            damage_item(table, target, parrying_slot, off_defender)
        elif off_attacker:
            damage_item(table, attacker, attacker.hand, off_attacker)
    if blow is not None:
        _land(table, attacker, target, blow, terms.harm, terms.knock_out)
    if defence_result == "fumble" and target.active:
        if parrying_slot is None:
            knock_over(table, target)
        else:
            fumble(table, target, parrying_slot)


def defend(
    table: LiveTable,
    figure: Figure,
    attacker: Figure,
    result: Result,
    ways: tuple[Defence, ...],
    harm: Harm | None,
) -> tuple[Defence | None, Result]:
    """Have the figure pick one of the ways, or none, and roll it. `harm` is None against a spell."""
    choice = ways and table.ask(ChooseDefence(figure.side, figure.id, attacker.id, result, ways, harm))
    if type(choice) is not Defend:
        return None, "failure"
    for way in ways:
        if way.kind == choice.kind and way.kneel == choice.kneel:
            break
    if way.kneel:
        table.emit(events.WentProne(figure.id, "behind-shield"))
    roll = roll_against(way.chance, table.rules, table.roller, figure.id, way.kind)
    stopped = clash(result, roll.result).blow is None
    table.emit(events.Defended(figure.id, attacker.id, way, roll, stopped, figure.defences + 1))
    return way, roll.result


def _land(
    table: LiveTable, attacker: Figure, target: Figure, blow: Blow, harm: Harm, knock_out: bool
) -> None:
    if blow == "critical" and special_beats_critical(harm):
        blow = table.ask(ChooseBlow(attacker.side, attacker.id, target.id, harm)).blow
    wounded = strike(table, attacker, target, blow, blow_damage(harm, blow), knock_out)
    if not wounded or blow != "special" or target.state == "slain":
        return
    if harm.special == "bleed" and not knock_out:
        set_bleeding(table, target, True)
    dazed = harm.special == "crush" and target.active
    if dazed and not table.passes(target, "stun", target.profile.characteristics.CON):
        stun(table, target, table.roller.roll(1, 3, attacker.id, "stun-length"))


def _return_fire(table: LiveTable, ambusher: Figure, shooter: Figure) -> None:
    if may_return_fire(ambusher) and can_attack(table, ambusher, shooter):
        offer_attack(table, OfferAttack(ambusher.side, ambusher.id, "return-fire", (shooter.id,)))


def offer_attack(table: LiveTable, offer: OfferAttack) -> bool:
    """Make the attack if its side wants it, and say whether it did."""
    choice = table.ask(offer)
    if not isinstance(choice, Attack):
        return False
    attacker = table.figures[offer.figure]
    if offer.occasion in _REACTIONS:
        table.emit(events.Reacted(attacker.id, choice.target, offer.occasion))
    if offer.origin is not None and offer.origin != attacker.square:
        table.emit(events.Placed(attacker.id, offer.origin, "closed-in"))
    attack(table, attacker, choice, offer.timing)
    return True
