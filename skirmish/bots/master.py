"""The `master` bot: it rehearses the round that would follow each of a veteran's best few plans."""

from collections.abc import Iterator

from skirmish.bots.planning import Outlook, Plan, outlooks
from skirmish.bots.rehearsal import Rehearsal
from skirmish.bots.survey import Survey
from skirmish.bots.veteran import Veteran
from skirmish.rules.battle import Battle
from skirmish.rules.figure import Figure

_REHEARSALS = 10
_USUAL_PLANS = 4  # of those, from a veteran's own view
_CLOSE_ENOUGH = 0.3  # to the best score, for a plan to be worth rehearsing
_FIRST_THOUGHTS = 0.4  # what a plan's own score counts for beside its rehearsal
# Times the usual caution and haste: bold, wary, fearless and hurried.
_MOODS = ((0.1, 2.0), (2.0, 0.2), (0.0, 0.5), (1.0, 5.0))
_AS_GOOD_AS_OVER = 2.2  # one side's strength over the other's


class Master(Veteran):
    def best_plan(self, battle: Battle, figure: Figure) -> Plan:
        found = sorted(
            (plan for outlook in outlooks(battle, figure) for plan in _candidates(outlook)),
            key=lambda plan: -plan.score,
        )
        outlook = found[0].outlook
        least = found[0].score - _CLOSE_ENOUGH * max(1.0, outlook.survey.me.worth)
        distinct: dict[object, Plan] = {}
        for plan in found:
            if plan.score >= least and len(distinct) < _REHEARSALS:
                distinct.setdefault((plan.outlook.rising, plan.deed.action, plan.end), plan)
        if len(distinct) == 1 or _is_decided(outlook.survey):
            return found[0]
        # A rehearsal never tires of waiting, so after idle rounds it is heeded less.
        first_thoughts = _FIRST_THOUGHTS / outlook.temper.patience
        return max(
            distinct.values(), key=lambda plan: first_thoughts * plan.score + Rehearsal(battle, plan).gain()
        )


def _candidates(outlook: Outlook) -> Iterator[Plan]:
    found = outlook.plans(_USUAL_PLANS)
    yield from found[:_USUAL_PLANS]
    yield from (plan for plan in found if plan.kind == "run")
    for caution, haste in _MOODS:
        yield from outlook.in_another_mood(caution, haste, 2)


def _is_decided(survey: Survey) -> bool:
    if survey.table.scenario.goals:
        return False
    ours, theirs = (
        sum(piece.worth * piece.health for piece in side)
        for side in ((survey.me, *survey.friends), survey.enemies)
    )
    return max(ours, theirs) > _AS_GOOD_AS_OVER * min(ours, theirs)
