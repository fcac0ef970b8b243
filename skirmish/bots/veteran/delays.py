"""Whether to put off an activation, and until when."""

from skirmish.bots.veteran.planning import TurnPlan
from skirmish.rules import legal
from skirmish.rules.choices import Delay


def better_later(plan: TurnPlan) -> Delay | None:
    """A fighter with nobody to strike waits for a slower enemy that is about to come within its charge."""
    search = plan.search
    survey, me = search.survey, search.survey.me
    if (
        plan.kind not in (None, "ambush")
        or me.shoots
        or search.mission
        or search.rising
        or survey.idle_rounds
    ):
        return None
    coming = [
        enemy.figure.rank
        for enemy in survey.enemies
        if enemy.to_act
        and not (enemy.engaged or enemy.shoots or enemy.charge & me.bit)
        and enemy.charge & me.charge
    ]
    delay = Delay(max(coming, default=0) - 1)
    return delay if coming and legal.refusal(search.table, search.figure, delay) is None else None
