"""How a commander weighs one thing against another. Scores are in figures: an average one is worth 1."""

from typing import NamedTuple

from skirmish.bots.survey import Survey

_CAUTION = 0.58
_HASTE = 0.45
_HASTE_IN_A_FIGHT = 1.2  # when friends are engaged, or the enemy has the better of the shooting
_EDGE = 0.4
_RESTLESS = 0.3
_CALM = 2
_IMPATIENCE = 0.4  # for each idle round


class Temper(NamedTuple):
    caution: float  # a blow feared against a blow dealt
    haste: float  # a round spent closing against a round spent fighting
    patience: float  # from 1 down: its faith in its own ambushes, and its respect for the enemy's


def temper_of(survey: Survey) -> Temper:
    """Caution fades and haste grows after idle rounds and towards the limit, unless time is on this side."""
    table, side = survey.table, survey.me.figure.side
    scenario = table.scenario
    outshot = sum(e.fire for e in survey.enemies) > 1.3 * sum(f.fire for f in (survey.me, *survey.friends))
    racing = any(goal.side != side and goal.kind != "fell" for goal in scenario.goals)
    fighting = any(friend.engaged for friend in survey.friends)
    haste = _HASTE_IN_A_FIGHT if fighting or racing or outshot else _HASTE
    if scenario.winner_at_limit == side:
        return Temper(_CAUTION, haste if fighting or racing else 0.0, 1.0)
    lateness = max(0.0, table.round / scenario.round_limit - 0.3)
    pressure = 1 + _IMPATIENCE * survey.idle_rounds**1.5 + 4 * lateness
    me = survey.me
    if not (me.shoots or me.engaged):
        ours = sum(f.fire for f in survey.friends if f.shoots) - sum(e.fire for e in survey.enemies if e.shoots)
        if ours < _EDGE * sum(f.melee for f in (me, *survey.friends) if not f.shoots):
            pressure += _RESTLESS * max(0, table.round - _CALM)
    return Temper(_CAUTION / pressure, haste * pressure, 1 / pressure)
