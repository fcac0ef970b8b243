"""What `veteran` would do, and why, in a player's words."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.bots.bot import own_dice
from skirmish.bots.veteran.bot import Veteran
from skirmish.bots.veteran.planning import TurnPlan
from skirmish.rules import choices as do
from skirmish.rules import questions as ask
from skirmish.rules.battle import Battle
from skirmish.rules.combat.attack_terms import EXPOSED, circumstances_of, terms_between
from skirmish.rules.combat.reactions import threats_along
from skirmish.rules.combat.spells import known_spell
from skirmish.rules.combat.targets import can_attack
from skirmish.rules.geometry.grid import Mask, distance
from skirmish.rules.geometry.movement import path_cost
from skirmish.rules.model.circumstances import RETURN_FIRE, Timing, action_with
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.names import counted, spoken
from skirmish.rules.odds.forecast import Forecast, forecast

_MISSIONS = {
    "escape": "towards the way out",
    "work": "towards the task",
    "hold": "to hold the zone",
    "contest": "to keep the enemy from holding the zone",
}
_FREE_ORDERS: dict[type, str] = {
    do.Pass: "End the turn: there is nothing more to gain.",
    do.Kneel: "Kneel: shots at a kneeling figure are Hard, and that is worth half a walk to get up.",
    do.GiveUpSpell: "Give up the spell, which has no target worth reaching, and act instead.",
    do.Delay: "Wait until the slower enemy has moved: it may then be within a charge.",
    do.UseDoor: "Shut the door: it takes an enemy's whole action to barge it open.",
}


class Hint(NamedTuple):
    choice: do.Choice
    plan: tuple[do.Choice, ...]  # it starts with the choice
    why: str


def hint(battle: Battle) -> Hint:
    """For whatever the battle is asking. The battle must not be over."""
    question, veteran = battle.question, Veteran()
    if question is None:
        raise do.IllegalChoiceError("The battle is over")
    figure = battle.figures[question.figure]
    if isinstance(question, ask.ChooseOrder):
        orders, plan = veteran.advice(battle, figure)
        # What follows the move and the action is better decided once the dice have spoken.
        planned = plan.orders() if plan else []
        if plan is None or planned[:1] != orders[:1]:
            del orders[1:]
        else:
            orders = planned if plan.candidate.action else [*planned, *plan.shutting(), do.PASS]
        return Hint(orders[0], tuple(orders), _why_orders(battle, figure, orders, plan))
    choice = veteran.decide(battle, own_dice(0, len(battle.events)))
    return Hint(choice, (choice,), _why_answer(battle, figure, question, choice))


def _why_orders(table: Table, figure: Figure, orders: list[do.Order], plan: TurnPlan | None) -> str:
    if plan is None or type(orders[0]) in _FREE_ORDERS:
        return _FREE_ORDERS[type(orders[0])]
    if len(orders) == 1 and isinstance(orders[0], do.Wield):
        return f"Take up the {spoken(figure.item_name(orders[0].slot))}, to parry with if the enemy closes."
    sentences = ["Stand up."] * (do.StandUp() in orders)
    if plan.candidate.slot != figure.hand:
        sentences.append(f"Take up the {spoken(figure.item_name(plan.candidate.slot))}.")
    with table.supposing(figure, prone=figure.prone and not plan.search.rising):
        sentences += [_why_move(table, figure, plan, o) for o in orders if isinstance(o, do.Move)]
        inches = next(
            (path_cost(table, figure, o.path, None, o.jumps) for o in orders if isinstance(o, do.Move)), 0
        )
        with table.supposing(figure, plan.square, plan.candidate.slot, inches=inches):
            sentences += _why_action(table, figure, plan)
    if plan.end != plan.square:
        sentences.append("Then use the rest of the walk to get to better ground.")
    return " ".join(sentences)


def _why_move(table: Table, figure: Figure, plan: TurnPlan, move: do.Move) -> str:
    search, end = plan.search, move.path[-1]
    quarry, target = search.quarry.figure, getattr(plan.candidate.action, "target", None)
    reasons = []
    if search.mission and search.mission.draws(search.survey.me.ways, figure.square, end):
        reasons.append(_MISSIONS[search.mission.kind])
    elif target not in (None, figure.id) and not plan.candidate.squares & search.survey.me.bit:
        reasons.append("to get in position")
    elif distance(end, quarry.square) < distance(figure.square, quarry.square):
        reasons.append(f"towards {quarry.name}")
    if search.danger.at(table.board.bit(end)) < 0.9 * search.danger.at(search.survey.me.bit):
        reasons.append(_shelter(plan, table.board.bit(end)))
    risks = [] if plan.kind == "disengage" else threats_along(table, figure, move.path)
    risk = f", though {table.figures[risks[0].enemy].name} may strike on the way" if risks else ""
    if plan.venture:
        risk += f"; the roll on the way is made {plan.venture.made:.0%} of the time"
    verb = "Run" if plan.kind == "run" else "Move"
    return f"{verb} {' and '.join(reasons) or 'to better ground'}{risk}."


def _shelter(plan: TurnPlan, bit: Mask) -> str:
    survey = plan.search.survey
    here = survey.me.bit
    for enemy in survey.enemies:
        name, casting = enemy.figure.name, enemy.figure.casting
        if casting and casting.spell.damage:
            return f"out of the way of {name}'s {spoken(casting.spell.name)}"
        if enemy.missile_slot is not None and enemy.view.seen & here:
            if not enemy.view.seen & bit:
                return f"out of {name}'s sight"
            if (covered := survey.board.sight.covered_from(enemy.square)) & bit and not covered & here:
                return f"into cover from {name}"
        if enemy.charge & here and not enemy.charge & bit:
            return f"out of {name}'s reach"
    return "to where the enemy can do less harm"


def _odds(odds: Forecast) -> str:
    if odds.harm.harmless and not odds.wound:
        return f"{odds.lands:.0%} to land"
    fell = f" and {odds.fell:.0%} to fell" if odds.fell >= 0.005 else ""
    return f"{odds.wound:.0%} to wound{fell}"


def _why_attack(table: Table, figure: Figure, attack: do.Attack, odds: Forecast) -> Iterator[str]:
    target = table.figures[attack.target]
    verb = "Strike" if figure.weapon.kind == "melee" else "Shoot at"
    verb = f"Use {spoken(attack.manoeuvre)} on" if attack.manoeuvre else verb
    yield f"{verb} {target.name}{f', feinting by {attack.feint}' if attack.feint else ''}: {_odds(odds)}."
    if any(goal.figure == target.id for goal in table.scenario.goals):
        yield "The battle turns on that figure."
    elif circumstances_of(table, figure, target).flanked:
        yield "It is flanked from there."
    elif target.casting:
        yield "A wound may break the spell."
    elif target.weapon.reload and not target.items[target.hand].shots and figure.weapon.kind == "melee":
        yield "Nobody can reload while engaged."
    elif target.defences:
        yield "Its defence is already worn down this round."
    elif 2 * target.hit_points <= target.profile.hit_points:
        yield "It is badly hurt: finish it."
    elif len(table.engaged_with(target)) > 1:
        yield "Each defence that it makes weakens the next, so gang up."


def _why_cast(table: Table, figure: Figure, cast: do.Cast) -> str:
    spell = known_spell(figure, cast.spell)
    assert spell is not None
    at = "at" if spell.hostile else "on"
    mark = "" if cast.target is None else f" {at} {table.figures[cast.target].name}"
    if isinstance(cast, do.Release):
        return f"Release {spoken(spell.name)}{mark}, where it does the most. That takes no action."
    points = counted(spell.points, "magic point")
    return f"Cast {spoken(spell.name)}{mark}: nothing else would do as much, even at {points}."


def _faces_a_hidden_shooter(table: Table, figure: Figure) -> bool:
    return any(
        can_attack(table, enemy, figure)
        and EXPOSED in terms_between(table, figure, enemy, timing=RETURN_FIRE).chance.modifiers
        for enemy in table.enemies(figure)
    )


def _why_action(table: Table, figure: Figure, plan: TurnPlan) -> Iterator[str]:
    match action := plan.candidate.action:
        case do.Attack(target, feint):
            odds = forecast(table, figure, table.figures[target], feint, None, action_with(action.manoeuvre))
            yield from _why_attack(table, figure, action, odds)
            if plan.candidate.stays:
                yield "Then stand still for the follow-up attacks."
        case do.Aim(target, waits):
            odds = forecast(table, figure, table.figures[target], timing=Timing("aimed-shot", waits))
            yield f"Aim at {table.figures[target].name} for {counted(waits, 'wait')}: {_odds(odds)}."
        case do.Ambush() if figure.weapon.kind == "melee":
            yield "Wait in ambush, to strike first at whoever comes close."
        case do.Ambush() if _faces_a_hidden_shooter(table, figure):
            yield "Wait in ambush: an enemy that shoots from cover has none against return fire."
        case do.Ambush():
            yield "Wait in ambush: the enemy's next move should offer a better shot than there is now."
        case do.Reload():
            yield f"Reload the {spoken(figure.weapon.name)} while no enemy is at hand."
        case do.Cast():
            yield _why_cast(table, figure, action)
        case do.Disengage():
            yield "Disengage first, so as to draw no parting blow."
        case do.FirstAid(target):
            yield f"Give first aid to {table.figures[target].name}: no attack is worth as much."
        case do.Recover(slot):
            yield f"Pick up the {spoken(figure.item_name(slot))}, which is worth the lost action."
        case do.Work(task):
            yield f"{table.scenario.tasks[task].name}: work at it, with {table.tasks[task].hit_points} to go."
        case do.Barge():
            yield "Barge the door, to get at whoever holds it."
        case do.Challenge(target):
            yield f"Challenge {table.figures[target].name}, who is likelier to yield than to fall."


def _why_answer(table: Table, figure: Figure, question: ask.Question[do.Choice], choice: do.Choice) -> str:
    match question, choice:
        case ask.OfferAttack() as offer, do.Attack() as attack:
            with offer.in_position(table):
                odds = forecast(
                    table, figure, table.figures[attack.target], attack.feint, timing=offer.timing
                )
                return " ".join(_why_attack(table, figure, attack, odds))
        case ask.OfferAttack(), _:
            return "Hold the attack: a better chance should come before the ambush runs out."
        case ask.ChooseDefence(), do.Defend(kind, kneel):
            way = f"{'Kneel and ' if kneel else ''}{spoken(kind)}".capitalize()
            return f"{way}: it lets the least through{', which is worth being prone' if kneel else ''}."
        case ask.ChooseDefence(), _:
            return "Let it come: this blow can do little, and a defence now would weaken the next one."
        case ask.ChooseSpell() | ask.TurnSpell(), do.Cast() as cast:
            return _why_cast(table, figure, cast)
        case ask.TurnSpell(), _:
            return "Hold the spell: a short walk should find it a better target."
        case ask.ChooseSpell(), _:
            return "Start no spell: none is worth this round's activation."
        case ask.OfferTrait(trait=trait), do.UseTrait(target):
            where = "for the step that is shown" if target is None else f"on {table.figures[target].name}"
            return f"Use {spoken(trait.name)} {where}."
        case ask.OfferTrait(trait=trait), _:
            return f"Do without {spoken(trait.name)}: there is nothing to gain by it now."
        case _, do.Declare(action):
            return f"Declare {spoken(action)}: it is the action likeliest to be of use when the turn comes."
        case _, do.Strike():
            return "Take the special blow: even through armour it does more on average than the critical."
    return "There is nothing to decide: roll the dice and give what they show."
