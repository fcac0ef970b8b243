"""One attack from the roll to the wound, and the attacks that come free."""

from skirmish.rules import events as news
from skirmish.rules.attack_terms import ACTION, AttackTerms, Reaction, Timing, terms_between
from skirmish.rules.attacks import can_attack
from skirmish.rules.choices import Attack, Defend
from skirmish.rules.damage import Harm, blow_damage, special_beats_critical
from skirmish.rules.defences import UNDEFENDED, Blow, Defence, clash
from skirmish.rules.figure import SHIELD, Figure
from skirmish.rules.grading import SUCCESSES, Result, roll_against
from skirmish.rules.play.setbacks import change_item, damage_item, fumble, knock_over, stun
from skirmish.rules.play.stage import Stage
from skirmish.rules.play.wounds import set_bleeding, strike
from skirmish.rules.questions import ChooseBlow, ChooseDefence, OfferAttack
from skirmish.rules.threats import may_return_fire

_REACTIONS: tuple[Reaction, ...] = ("waylay", "return-fire", "parting-blow")


def attack(stage: Stage, attacker: Figure, order: Attack, timing: Timing = ACTION) -> None:
    rules, target, slot, weapon = stage.rules, stage.figures[order.target], attacker.hand, attacker.weapon
    terms = terms_between(stage, attacker, target, order.knock_out, timing)
    if order.feint:
        terms = terms.with_feint(order.feint)
    chance, occasion = terms.chance, timing.occasion
    roll = roll_against(chance, rules, stage.roller, attacker.id, "attack")
    misfired = weapon.misfire is not None and roll.number >= weapon.misfire
    stage.emit(news.Attacked(attacker.id, target.id, occasion, chance, roll, misfired, terms.knock_out))

    if roll.result in SUCCESSES and not misfired:
        _hit(stage, attacker, target, roll.result, terms)
    if weapon.kind != "melee" and (weapon.reload or weapon.kind == "thrown"):
        item = attacker.items[slot]
        change_item(stage, attacker, slot, item._replace(shots=item.shots - 1), "shot")
    if roll.result == "fumble" and not misfired:
        fumble(stage, attacker, slot)
    if target.ambush and weapon.kind != "melee" and occasion not in _REACTIONS:
        _return_fire(stage, target, attacker)


def _hit(stage: Stage, attacker: Figure, target: Figure, result: Result, terms: AttackTerms) -> None:
    way, defence_result = defend(stage, target, attacker, result, terms.defences, terms.harm)
    blow, off_defender, off_attacker = UNDEFENDED[result] if way is None else clash(result, defence_result)
    parrying_slot = None
    if way is not None and way.kind in ("parry", "shield-parry"):
        parrying_slot = target.hand if way.kind == "parry" else SHIELD
        if off_defender:
            damage_item(stage, target, parrying_slot, off_defender)
        elif off_attacker:
            damage_item(stage, attacker, attacker.hand, off_attacker)
    if blow is not None:
        _land(stage, attacker, target, blow, terms.harm, terms.knock_out)
    if defence_result == "fumble" and target.active:
        if parrying_slot is None:
            knock_over(stage, target)
        else:
            fumble(stage, target, parrying_slot)


def defend(
    stage: Stage,
    figure: Figure,
    attacker: Figure,
    result: Result,
    ways: tuple[Defence, ...],
    harm: Harm | None,
) -> tuple[Defence | None, Result]:
    """Have the figure pick one of the ways, or none, and roll it. `harm` is None against a spell."""
    choice = ways and stage.ask(ChooseDefence(figure.side, figure.id, attacker.id, result, ways, harm))
    if type(choice) is not Defend:
        return None, "failure"
    for way in ways:
        if way.kind == choice.kind and way.kneel == choice.kneel:
            break
    if way.kneel:
        stage.emit(news.WentProne(figure.id, "behind-shield"))
    roll = roll_against(way.chance, stage.rules, stage.roller, figure.id, way.kind)
    stopped = clash(result, roll.result).blow is None
    stage.emit(news.Defended(figure.id, attacker.id, way, roll, stopped, figure.defences + 1))
    return way, roll.result


def _land(stage: Stage, attacker: Figure, target: Figure, blow: Blow, harm: Harm, knock_out: bool) -> None:
    if blow == "critical" and special_beats_critical(harm):
        blow = stage.ask(ChooseBlow(attacker.side, attacker.id, target.id, harm)).blow
    wounded = strike(stage, attacker, target, blow, blow_damage(harm, blow), knock_out)
    if not wounded or blow != "special" or target.state == "slain":
        return
    if harm.special == "bleed" and not knock_out:
        set_bleeding(stage, target, True)
    dazed = harm.special == "crush" and target.active
    if dazed and not stage.passes(target, "stun", target.profile.characteristics.CON):
        stun(stage, target, stage.roller.roll(1, 3, attacker.id, "stun-length"))


def _return_fire(stage: Stage, ambusher: Figure, shooter: Figure) -> None:
    if may_return_fire(ambusher) and can_attack(stage, ambusher, shooter):
        offer_attack(stage, OfferAttack(ambusher.side, ambusher.id, "return-fire", (shooter.id,)))


def offer_attack(stage: Stage, offer: OfferAttack) -> bool:
    """Make the attack if its side wants it, and say whether it did."""
    choice = stage.ask(offer)
    if not isinstance(choice, Attack):
        return False
    attacker = stage.figures[offer.figure]
    if offer.occasion in _REACTIONS:
        stage.emit(news.Reacted(attacker.id, choice.target, offer.occasion))
    if offer.origin is not None and offer.origin != attacker.square:
        stage.emit(news.Placed(attacker.id, offer.origin, "closed-in"))
    attack(stage, attacker, choice, offer.timing)
    return True
