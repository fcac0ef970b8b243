"""The tactics that would pay in this activation, for the coach to point out."""

from collections.abc import Container, Iterator
from itertools import islice
from typing import NamedTuple

from skirmish.rules import choices as do
from skirmish.rules.combat.attack_terms import circumstances_of
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.figure import Figure
from skirmish.ui.battle.planning.manoeuvres import as_manoeuvre, known_manoeuvres
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.tools import Tool, plans_with

TACTICS = ("shove", "flank", "high-ground", "trip", "find-the-gap", "defence", "lunge")  # the rarest first
_MOST_TARGETS = 3
_LEAST_FALL, _LEAST_TRIP = 0.1, 0.3  # chances that are worth a turn
_LEAST_WOUND = 0.15  # below this, a blow glances off too often to be worth a turn
_LEAST_GAIN = 1.15  # of a manoeuvre's damage over a plain blow's


class Opening(NamedTuple):
    tactic: str
    plan: Plan


def openings(planner: Planner, known: Container[str]) -> Iterator[Opening]:
    """Against the nearest enemies, for each tactic that is not `known`.

    None draws more reactions than the safest attack does.
    """
    wanted = [tactic for tactic in TACTICS if tactic not in known]
    attacks = list(islice(plans_with(planner, Tool("attack")), _MOST_TARGETS)) if wanted else []
    danger = min((attack.route.danger for attack in attacks), default=0)
    for tactic in wanted:
        for attack in attacks:
            if (plan := _using(planner, attack, tactic)) and plan.route.danger <= danger:
                yield Opening(tactic, plan)


def glances(planner: Planner, attack: Plan) -> bool:
    """Whether it is the target's armour that makes a blow all but useless."""
    odds = planner.odds(attack)
    return not odds.harm.harmless and odds.wound < min(_LEAST_WOUND, odds.lands / 2)


def _using(planner: Planner, attack: Plan, tactic: str) -> Plan | None:
    assert isinstance(attack.action, do.Attack)
    battle, odds = planner.battle, planner.odds(attack)
    target = battle.figures[attack.action.target]
    if tactic in ("defence", "flank", "high-ground") and glances(planner, attack):
        return None
    if tactic == "defence":
        return attack if battle.rules.repeat_defence and target.defences and odds.defence else None
    if tactic in ("flank", "high-ground"):
        with planner.in_position(attack):
            at = circumstances_of(battle, planner.figure, target, None, planner.timing(attack))
        holds, trait = (at.flanked, "flanking") if tactic == "flank" else (at.above > 0, "high-ground")
        return attack if holds and trait in odds.traits else None
    if all(trait.name != tactic for trait in known_manoeuvres(planner, attack)):
        return None
    plan = as_manoeuvre(planner, attack, tactic)
    if isinstance(plan, str):
        return None
    if tactic == "shove":
        pays = planner.falls(plan) >= max(_LEAST_FALL, odds.fell)
    elif tactic == "trip":
        pays = planner.odds(plan).lands >= max(_LEAST_TRIP, odds.fell) and _friend_follows(planner, target)
    else:
        better = planner.odds(plan)
        pays = better.mean > _LEAST_GAIN * odds.mean and better.wound >= _LEAST_WOUND
    return plan if pays else None


def _friend_follows(planner: Planner, target: Figure) -> bool:
    """Whether a friend could strike the target this round, before it has a turn in which to stand."""
    battle = planner.battle
    for turn in battle.queue:
        other = battle.figures[turn.figure]
        if turn.kind != "activation" or not other.able:
            continue
        if other is target:
            return False
        near = distance(other.square, target.square) <= walk_of(battle, other)
        if other.side == planner.figure.side and other.weapon.kind == "melee" and near:
            return not target.prone
    return False
