"""What the end of the round will bring: rolls for morale, and reinforcements."""

from collections import defaultdict
from typing import NamedTuple

from skirmish.rules.combat.morale import morale_roll, wavering
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.scenario import Placement
from skirmish.rules.model.table import Table
from skirmish.ui.art.icons import IconName
from skirmish.ui.kit import percent


class Notice(NamedTuple):
    side: int
    icon: IconName
    words: str


class Outlook(NamedTuple):
    notices: list[Notice]
    captions: list[tuple[Square, str, IconName]]


def outlook_of(table: Table) -> Outlook:
    outlook, names, shaky = Outlook([], []), table.scenario.sides, wavering(table)
    for side in sorted({figure.side for figure in shaky}):
        count = sum(figure.side == side for figure in shaky)
        outlook.notices.append(Notice(side, "flee", f"{names[side]}: {count} may flee as the round ends"))
    for figure in shaky:
        flees = 1 - morale_roll(table, figure).success(table.rules.rolls)
        outlook.captions.append((figure.square, f"Flees {percent(flees)}", "flee"))
    for side, (round_, group) in _next_arrivals(table).items():
        who = group[0].profile.name if len(group) == 1 else f"{len(group)} more"
        soon = round_ <= table.round + 1
        when = "next round" if soon else f"in round {round_}"
        outlook.notices.append(Notice(side, "flag", f"{names[side]}: {who} {when}"))
        if soon:
            outlook.captions.append((group[0].square, f"{who} next round", "flag"))
    return outlook


def _next_arrivals(table: Table) -> dict[int, tuple[int, list[Placement]]]:
    """By side: the next round in which any are due, and who."""
    groups: defaultdict[tuple[int, int], list[Placement]] = defaultdict(list)
    for number in table.due:
        placement, round_ = table.scenario.reinforcements[number]
        groups[placement.side, round_].append(placement)
    found: dict[int, tuple[int, list[Placement]]] = {}
    for side, round_ in sorted(groups):
        found.setdefault(side, (round_, groups[side, round_]))
    return found
