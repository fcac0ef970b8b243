"""What a veteran commits itself to before the countdown: a kind of action, or a spell."""

from skirmish.bots.veteran.actions import spells
from skirmish.bots.veteran.planning import plans
from skirmish.bots.veteran.position.survey import Survey
from skirmish.rules.choices import Cast
from skirmish.rules.combat.spells import cast_refusal
from skirmish.rules.geometry.grid import distance
from skirmish.rules.legal import declarable
from skirmish.rules.model.figure import ActionKind, Figure
from skirmish.rules.model.table import Table

_CLOSES_FIRST = 0.6  # the odds that an enemy that moves sooner, and could come within reach, does


def opening_spell(table: Table, figure: Figure) -> Cast | None:
    """In a spell phase: the best spell, if one is worth the whole activation."""
    plan = plans(table, figure)[0]
    survey, choice = plan.search.survey, None
    to_beat = max(0.0, plan.score - plan.search.best(survey.me.bit)[0])
    for candidate in spells.spells(survey, survey.me.bit):
        better = candidate.squares and candidate.gain > to_beat
        if (
            better
            and isinstance(candidate.action, Cast)
            and not cast_refusal(table, figure, candidate.action)
        ):
            to_beat, choice = candidate.gain, candidate.action
    return choice


def declaration(table: Table, figure: Figure) -> ActionKind:
    allowed = declarable(table, figure)
    if table.rules.magic_timing == "phase" and "cast" in allowed and opening_spell(table, figure):
        return "cast"
    found = plans(table, figure)
    best = next((plan for plan in found if plan.kind in allowed), None)
    if best is None or best.kind is None:
        return "attack"
    if best.kind in ("attack", "cast") or best.search.mission:
        return best.kind
    # The enemy may have come up by the time that this figure acts, and then only an attack is of use.
    survey = best.search.survey
    undisturbed = _undisturbed(survey)
    edge = best.score - max(plan.score for plan in found if plan.kind in (None, "attack"))
    return best.kind if undisturbed * edge > (1 - undisturbed) * survey.me.melee else "attack"


def _undisturbed(survey: Survey) -> float:
    me, odds = survey.me, 1.0
    room = 1 if me.shoots else me.inches + 1
    for enemy in survey.enemies:
        comes = enemy.inches * (2 if enemy.figure.declared in (None, "run") else 1)
        closes = distance(enemy.square, me.square) <= comes + room
        if closes and enemy.figure.rank >= me.figure.rank and not (enemy.engaged or enemy.shoots):
            odds *= 1 - _CLOSES_FIRST
    return odds
