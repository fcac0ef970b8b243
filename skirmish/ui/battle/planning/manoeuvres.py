"""The ways in which a planned attack could be made: plainly, or as each manoeuvre that may be picked."""

from dataclasses import replace

from skirmish.rules import choices as do
from skirmish.rules.effects.book import book_of
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.traits import Trait
from skirmish.ui.battle.planning.plans import Plan, Planner


def known_manoeuvres(planner: Planner, plan: Plan) -> list[Trait]:
    """Those that the figure would have on the plan's square, with any weapon that it could take up.

    The ruleset's come first, so that each has the same key whoever is acting.
    """
    battle, known = planner.battle, dict[str, Trait]()
    if battle.watch and battle.watch.manoeuvres:
        for slot in planner.slots:
            with planner.in_position(replace(plan, slot=slot)):
                known |= {
                    each.name: each for each in book_of(combatant_of(battle, planner.figure)).manoeuvres
                }
    common = [trait.name for trait in battle.rules.traits if trait.name in known]
    return [known[name] for name in dict.fromkeys([*common, *sorted(known)])]


def as_manoeuvre(planner: Planner, plan: Plan, name: str) -> Plan | str:
    """With the same weapon, if the rules allow. No name is the plain attack.

    It is from its own best square, unless the plan's was picked by the player or by a hint.
    """
    assert isinstance(plan.action, do.Attack)
    if name == plan.manoeuvre:
        return plan
    attack = replace(plan.action, feint=0, manoeuvre=name)
    usual = planner.act(replace(plan.action, feint=0), plan.slot)
    proposed = isinstance(usual, Plan) and usual.route == plan.route
    if proposed and isinstance(best := planner.act(attack, plan.slot), Plan):
        return best
    if planner.refusal(alike := replace(plan, action=attack)) is None:
        return planner.with_best_manner(alike)
    other = planner.act(attack)
    shoots = planner.figure.weapon_in(plan.slot).kind != "melee"
    if shoots and isinstance(other, Plan) and other.slot != plan.slot:
        target = planner.battle.figures[attack.target]
        if target not in planner.battle.engaged_with(planner.figure):
            return "That takes another weapon, and a walk"
    return other
