"""How a commander weighs one thing against another. Scores are in figures: an average one is worth 1."""

from typing import NamedTuple

from skirmish.bots.survey import Survey


class Weights(NamedTuple):
    caution: float = 0.6  # a blow feared against a blow dealt
    haste: float = 0.5  # a round spent closing against a round spent fighting
    haste_in_a_fight: float = 0.9  # when friends are engaged, or the enemy has the better of the shooting
    impatience: float = 0.4  # for each idle round
    wear: float = 0.8  # what friends gain from a worn defence
    pin: float = 0.6  # the shooting that engaging an enemy prevents
    ambush: float = 0.8
    reload: float = 0.9
    spells: float = 0.8
    x: float = 0
    y: float = 0
    z: float = 0


class Temper(NamedTuple):
    weights: Weights
    caution: float
    haste: float


def temper_of(survey: Survey, weights: Weights) -> Temper:
    """Caution fades and haste grows after idle rounds and towards the limit, unless time is on this side."""
    table, side = survey.table, survey.me.figure.side
    scenario = table.scenario
    outshot = sum(e.fire for e in survey.enemies) > 1.3 * sum(f.fire for f in (survey.me, *survey.friends))
    racing = any(goal.side != side and goal.kind != "fell" for goal in scenario.goals)
    fighting = any(friend.engaged for friend in survey.friends)
    haste = weights.haste_in_a_fight if fighting or racing or outshot else weights.haste
    if scenario.winner_at_limit == side:
        return Temper(weights, weights.caution, haste if fighting or racing else 0.0)
    lateness = max(0.0, table.round / scenario.round_limit - 0.3)
    pressure = 1 + weights.impatience * survey.idle_rounds**1.5 + 6 * lateness
    return Temper(weights, weights.caution / pressure, haste * min(pressure, 4))
