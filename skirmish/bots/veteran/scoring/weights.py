"""The weights of danger, haste and ambushes. Scores are in figures: an average one is worth 1."""

from typing import NamedTuple

from skirmish.bots.veteran.position.survey import Survey

_CAUTION = 0.58
_HASTE = 0.45
_HASTE_IN_A_FIGHT = 1.2  # when friends are engaged, or the enemy has the better of the shooting
_IMPATIENCE = 0.4  # for each idle round
_FIGHTER_IMPATIENCE = 0.3  # of a fighter with nobody to strike, for each round after the opening
_OPENING = 2
_WORTH_WAITING_FOR = 0.4  # the side's lead in shooting, against what its fighters would do


class Weights(NamedTuple):
    caution: float  # the weight of damage risked, against damage dealt
    haste: float  # the weight of a round spent closing, against one spent fighting
    patience: float  # from 1 down: the weight of ambushes, its own and the enemy's


def weights_of(survey: Survey) -> Weights:
    """Caution fades and haste grows as a stand-off lasts and the limit nears, unless time is on this side."""
    table, me, side = survey.table, survey.me, survey.me.figure.side
    scenario = table.scenario
    our_fire = our_melee = their_fire = 0.0
    for piece in (me, *survey.friends):
        our_fire += piece.fire
        our_melee += 0.0 if piece.shoots else piece.melee
    for piece in survey.enemies:
        their_fire += piece.fire
    urgent = survey.engaging & survey.friend_squares != 0
    for goal in scenario.goals:
        urgent |= goal.side != side and goal.kind != "fell"
    haste = _HASTE_IN_A_FIGHT if urgent or their_fire > 1.3 * our_fire else _HASTE
    if scenario.winner_at_limit == side:
        return Weights(_CAUTION, haste if urgent else 0.0, 1.0)
    lateness = max(0.0, table.round / scenario.round_limit - 0.3)
    pressure = 1 + _IMPATIENCE * survey.idle_rounds**1.5 + 4 * lateness
    # Stray shots reset the count of idle rounds, so fighters need a pressure of their own to close.
    if not (me.shoots or me.engaged) and our_fire - their_fire < _WORTH_WAITING_FOR * our_melee:
        pressure += _FIGHTER_IMPATIENCE * max(0, table.round - _OPENING)
    return Weights(_CAUTION / pressure, haste * pressure, 1 / pressure)
