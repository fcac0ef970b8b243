"""What the board and the sheet tell of a figure: its conditions, and how it is placed among the others."""

from typing import NamedTuple

from skirmish.rules.effects.built_in import CORNERED
from skirmish.rules.geometry.pushes import is_flanked
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.board import colours
from skirmish.ui.board.portraits import ACTION_ICONS, CONDITION_MARKS
from skirmish.words import terms
from skirmish.words.conditions import ConditionKind, conditions

# These are common enough in a melee to have signs of their own.
_GIFT_ICONS: dict[str, IconName] = {terms.title(CORNERED.name): "barge", "Overextended": "lunge"}
_UNBADGED: tuple[ConditionKind, ...] = ("out", "shaken", "defended", "reacted")


class Sign(NamedTuple):
    icon: IconName
    colour: theme.Colour
    name: str
    detail: str
    badged: bool = True  # on the board, and not only on the sheet


def flankers(table: Table, figure: Figure) -> list[Figure]:
    """None unless some trait in the battle asks about flanks."""
    if table.watch is None or "flanked" not in table.watch.facts:
        return []
    return [enemy for enemy in table.engaged_with(figure) if is_flanked(table, enemy, figure)]


def signs(table: Table, figure: Figure) -> list[Sign]:
    found = []
    if enemies := flankers(table, figure):
        names = ", ".join(enemy.name for enemy in enemies)
        found.append(Sign("flank", colours.ATTACK, "Flanked", f"By {names}."))
    for kind, name, detail in conditions(table, figure):
        icon, colour = CONDITION_MARKS[kind]
        if kind == "declared" and figure.declared:
            icon = ACTION_ICONS[figure.declared]
        found.append(Sign(_GIFT_ICONS.get(name, icon), colour, name, detail, kind not in _UNBADGED))
    if figure.delayed and figure.active:
        detail = f"Acts on DEX {figure.rank}, this round and the next."
        found.append(Sign("delay", theme.CREAM, "Delayed", detail, badged=False))
    if figure.leader and figure.active:
        detail = "Its side may flee if it falls." if table.rules.morale else ""
        found.append(Sign("leader", theme.GOLD, "Leader", detail))
    return found
