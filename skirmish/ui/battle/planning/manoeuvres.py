"""The ways in which a planned attack could be made: plainly, or as each manoeuvre that may be picked."""

from dataclasses import replace

from skirmish.rules import choices as do
from skirmish.rules.effects.book import book_of
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.traits import Trait
from skirmish.ui.battle.planning.plans import Plan, Planner


def known_manoeuvres(planner: Planner, plan: Plan) -> list[Trait]:
    """Those that the figure would have on the plan's square, with any weapon that it could take up."""
    battle, known = planner.battle, dict[str, Trait]()
    if battle.watch and battle.watch.manoeuvres:
        for slot in planner.slots:
            with planner.in_position(replace(plan, slot=slot)):
                known |= {
                    each.name: each for each in book_of(combatant_of(battle, planner.figure)).manoeuvres
                }
    return [known[name] for name in sorted(known)]


def as_manoeuvre(planner: Planner, plan: Plan, name: str) -> Plan | str:
    """From the same square and with the same weapon, if the rules allow. No name is the plain attack."""
    assert isinstance(plan.action, do.Attack)
    if name == plan.manoeuvre:
        return plan
    attack = replace(plan.action, feint=0, manoeuvre=name)
    if planner.refusal(alike := replace(plan, action=attack)) is None:
        return planner.with_best_manner(alike)
    return planner.act(attack)
