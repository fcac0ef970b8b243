"""The `master` bot: it plays out the round that would follow each of a veteran's best few plans."""

from collections.abc import Iterator

from skirmish.bots.master.rollout import Rollout
from skirmish.bots.veteran.bot import Veteran
from skirmish.bots.veteran.planning import PlanSearch, TurnPlan, searches
from skirmish.bots.veteran.position.survey import Survey
from skirmish.rules.battle import Battle
from skirmish.rules.model.figure import Figure

_ROLLOUTS = 10
_USUAL_PLANS = 4  # of those, found with the usual weights
_CLOSE_ENOUGH = 0.3  # to the best score, for a plan to be worth a rollout
_OWN_SCORE = 0.4  # what a plan's own score counts for beside its rollout
# Multipliers of caution and haste, to find plans that the usual weights would miss.
_REWEIGHTINGS = ((0.1, 2.0), (2.0, 0.2), (0.0, 0.5), (1.0, 5.0))
_AS_GOOD_AS_OVER = 2.2  # one side's strength over the other's


class Master(Veteran):
    def best_plan(self, battle: Battle, figure: Figure) -> TurnPlan:
        found = sorted(
            (plan for search in searches(battle, figure) for plan in _candidates(search)),
            key=lambda plan: -plan.score,
        )
        search = found[0].search
        least = found[0].score - _CLOSE_ENOUGH * max(1.0, search.survey.me.worth)
        distinct: dict[object, TurnPlan] = {}
        for plan in found:
            if plan.score >= least and len(distinct) < _ROLLOUTS:
                distinct.setdefault((plan.search.rising, plan.candidate.action, plan.end), plan)
        if len(distinct) == 1 or _is_decided(search.survey):
            return found[0]
        # Rollouts do not penalise stalling, so they get less weight after rounds without a wound.
        own_score = _OWN_SCORE / search.weights.patience
        return max(distinct.values(), key=lambda plan: own_score * plan.score + Rollout(battle, plan).gain())


def _candidates(search: PlanSearch) -> Iterator[TurnPlan]:
    found = search.plans(_USUAL_PLANS)
    yield from found[:_USUAL_PLANS]
    yield from (plan for plan in found if plan.kind == "run")
    for caution, haste in _REWEIGHTINGS:
        yield from search.reweighted(caution, haste, 2)


def _is_decided(survey: Survey) -> bool:
    if survey.table.scenario.goals:
        return False
    ours, theirs = (
        sum([piece.worth * piece.health for piece in side], 0.0)
        for side in ((survey.me, *survey.friends), survey.enemies)
    )
    return max(ours, theirs) > _AS_GOOD_AS_OVER * min(ours, theirs)
