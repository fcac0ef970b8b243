"""Whether an activation has anything left in it to decide."""

from skirmish.rules import choices as do
from skirmish.ui.battle.planning.plans import Planner


def is_spent(planner: Planner, briskly: bool) -> bool:
    """`briskly` also gives up what is seldom wanted: a step out of a melee, kneeling, or another weapon.

    Never while a move could be undone.
    """
    battle, figure = planner.battle, planner.figure
    if not planner.activated or battle.action is None or battle.can_undo or planner.spell_in_hand:
        return False
    may_rearm = any(not figure.is_fist(slot) for slot in planner.slots[1:])
    may_move = len(planner.routes.furthest) > 1
    may_stand = battle.refusal(do.StandUp()) is None
    if not briskly:
        return not (may_rearm or may_move or may_stand or battle.refusal(do.Kneel()) is None)
    if battle.action == "reload":  # any walk could as well have come first
        return True
    unarmed = figure.is_fist(figure.hand) or not figure.items[figure.hand].shots
    engaged = bool(battle.engaged_with(figure))
    if may_stand or (may_rearm and (unarmed or (engaged and figure.weapon.kind != "melee"))):
        return False
    return not may_move or (engaged and battle.action == "attack")
