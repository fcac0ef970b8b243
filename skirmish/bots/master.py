"""The `master` bot: it rehearses the rounds that would follow each of a veteran's best few plans."""

from collections.abc import Iterator

from skirmish.bots.planning import Outlook, Plan, outlooks
from skirmish.bots.rehearsal import Rehearsal
from skirmish.bots.veteran import Veteran
from skirmish.rules import choices as do
from skirmish.rules.figure import Figure
from skirmish.rules.table import Table

_PLANS = 4
_FORESIGHT = 1.0  # a rehearsal's verdict against the plan's own score
_CLOSE_ENOUGH = 0.25  # to the best score, for a plan to be worth rehearsing
_MOODS = ((0.1, 2.0), (2.0, 0.2))  # caution and haste: a bold view and a wary one


class Master(Veteran):
    def best_plan(self, table: Table, figure: Figure) -> Plan:
        candidates: dict[object, Plan] = {}
        for outlook in outlooks(table, figure):
            for plan in _candidates(outlook):
                candidates.setdefault(
                    (outlook.rising, plan.deed.action, plan.deed.slot, plan.square, plan.end), plan
                )
        best = max(plan.score for plan in candidates.values())
        worthy = [
            plan
            for plan in candidates.values()
            if plan.score >= best - _CLOSE_ENOUGH * max(1, plan.outlook.survey.me.worth)
        ]
        if len(worthy) == 1:
            return worthy[0]
        return max(worthy, key=lambda plan: plan.score + _trust(plan) * rehearsed(plan))


def _trust(plan: Plan) -> float:
    return _FORESIGHT / (1 + 0.5 * plan.outlook.survey.idle_rounds**2)


def _candidates(outlook: Outlook) -> Iterator[Plan]:
    found = outlook.plans(int(_PLANS))
    yield from found[: int(_PLANS)]
    yield from (plan for plan in found if plan.kind in (None, "run"))
    for caution, haste in _MOODS:
        yield from outlook.in_another_mood(caution, haste, 2)


def rehearsed(plan: Plan) -> float:
    rehearsal, action = Rehearsal(plan.outlook.survey), plan.deed.action
    me, figure = rehearsal.me, plan.outlook.figure
    me.stance, me.prone = me.stance.holding(plan.deed.slot), figure.prone and not plan.outlook.rising
    me.idle = 0
    rehearsal.move(me, plan.square, "disengage" in (plan.kind, plan.outlook.table.action))
    match action:
        case do.Attack(target) | do.Aim(target):
            foe = next(foe for foe in me.foes if foe.piece.figure.id == target)
            if figure.weapon_in(plan.deed.slot).kind == "melee":
                rehearsal.strike(me, foe, follows_up=plan.deed.stays)
            else:
                rehearsal.shoot(me, foe)
        case do.Ambush():
            me.ambush = True
        case do.Reload():
            rehearsal.reload(me)
        case _:
            rehearsal.gain += plan.deed.gain
    rehearsal.move(me, plan.end)
    return rehearsal.play()
