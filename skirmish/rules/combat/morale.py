"""Who must roll for morale as the round ends, and against what."""

from skirmish.rules.combat.challenges import is_shaky
from skirmish.rules.effects.on_table import combatant_of, forbidden_by
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Loss, Table
from skirmish.rules.odds.chance import HARD, Modifier
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll, skill_roll

COMMAND_RANGE = 6
_GUNFIRE = (Modifier("gunfire", ease=HARD),)


def is_lost(figure: Figure) -> bool:
    return figure.state not in ("active", "escaped")


def is_breaking(table: Table, side: int) -> bool:
    """Whether it has lost its leader or half its figures. Those still to arrive count, and summons do not."""
    figures = [figure for figure in table.figures if figure.side == side and not figure.summoned]
    coming = sum(table.scenario.reinforcements[number].placement.side == side for number in table.due)
    lost = [figure for figure in figures if is_lost(figure)]
    return 2 * len(lost) >= len(figures) + coming or any(figure.leader for figure in lost)


def may_flee(table: Table, figure: Figure) -> bool:
    named = any(goal.figure == figure.id for goal in table.scenario.goals)
    return figure.active and not (figure.leader or named) and is_shaky(table, figure)


def wavering(table: Table) -> list[Figure]:
    """Those who would roll if the round ended now."""
    sides = [side for side in {loss.side for loss in table.losses} if is_breaking(table, side)]
    return [figure for figure in table.figures if figure.side in sides and may_flee(table, figure)]


def morale_roll(table: Table, figure: Figure) -> SkillRoll:
    """The better of its own POW and the Command of a friend nearby."""
    modifiers = _GUNFIRE if Loss(figure.side, True) in table.losses else ()
    rolls = [characteristic_roll(figure.profile.characteristics.POW, table.rules, modifiers)]
    for friend in table.active(figure.side):
        near = friend is not figure and distance(friend.square, figure.square) <= COMMAND_RANGE
        if near and not forbidden_by(table, friend, "command"):
            rolls.append(skill_roll(combatant_of(table, friend), "command", modifiers))
    return max(rolls, key=lambda roll: roll.success(table.rules.rolls))
