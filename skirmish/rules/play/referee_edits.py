"""What a referee can do to the table between rolls."""

from dataclasses import dataclass
from typing import Literal

from skirmish.rules import events
from skirmish.rules.combat.spells import NO_SUCH_FIGURE
from skirmish.rules.combat.targets import weapon_refusal
from skirmish.rules.geometry.grid import Square
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.model.body import full_parts
from skirmish.rules.model.figure import LIVING, ON_TABLE, Figure
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.table import Table
from skirmish.rules.play.arrivals import bring_on
from skirmish.rules.play.interruptions import knock_over, stun
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.wounds import bring_round, change_state, set_bleeding
from skirmish.rules.type_checks import shape_refusal

Condition = Literal["prone", "stunned", "bleeding", "ambush", "down"]


@dataclass(frozen=True, slots=True)
class AddFigure:
    profile: Profile
    side: int
    square: Square


@dataclass(frozen=True, slots=True)
class MoveFigure:
    figure: int
    square: Square


@dataclass(frozen=True, slots=True)
class RemoveFigure:
    figure: int


@dataclass(frozen=True, slots=True)
class SetHitPoints:
    figure: int
    hit_points: int


@dataclass(frozen=True, slots=True)
class SetCondition:
    figure: int
    condition: Condition
    on: bool


Edit = AddFigure | MoveFigure | RemoveFigure | SetHitPoints | SetCondition


def has_condition(figure: Figure, condition: Condition) -> bool:
    return figure.state in ("down", "stirring") if condition == "down" else bool(getattr(figure, condition))


def edit_refusal(table: Table, edit: Edit) -> str | None:
    if refusal := shape_refusal(edit, Edit):
        return refusal
    if isinstance(edit, AddFigure | MoveFigure) and not table.is_free(edit.square):
        return "That square is not free"
    if isinstance(edit, AddFigure):
        if not 0 <= edit.side < len(table.scenario.sides):
            return "There is no such side"
        return f"The table holds at most {MAX_FIGURES} figures" if len(table.figures) >= MAX_FIGURES else None
    if not 0 <= edit.figure < len(table.figures):
        return NO_SUCH_FIGURE
    figure = table.figures[edit.figure]
    if figure.state not in ON_TABLE:
        return f"{figure.name} has left the table"
    if isinstance(edit, SetHitPoints) and not 0 <= edit.hit_points <= figure.profile.hit_points:
        return f"{figure.name} can have 0 to {figure.profile.hit_points} hit points"
    return _condition_refusal(table, figure, edit) if isinstance(edit, SetCondition) else None


def _condition_refusal(table: Table, figure: Figure, edit: SetCondition) -> str | None:
    if figure.state not in (LIVING if edit.condition in ("bleeding", "down") else ("active",)):
        return f"{figure.name} is out of the fight"
    if edit.on == has_condition(figure, edit.condition):
        return "That would change nothing"
    if edit.condition == "down" and not edit.on and figure.body.plight(table.rules.down_at) != "active":
        return f"{figure.name} needs more hit points to come round"
    if edit.condition == "ambush" and edit.on:
        return weapon_refusal(table, figure) if figure.can_react else f"{figure.name} has no reaction"
    return None


def make_edit(table: LiveTable, edit: Edit) -> None:
    if isinstance(edit, AddFigure):
        bring_on(table, edit.profile, edit.side, edit.square, None)
        return
    figure = table.figures[edit.figure]
    table.emit(events.Refereed(figure.id))
    match edit:
        case MoveFigure():
            table.emit(events.Placed(figure.id, edit.square, "referee"))
        case RemoveFigure():
            change_state(table, figure, "removed", "referee")
        case SetHitPoints():
            _set_hit_points(table, figure, edit.hit_points)
        case SetCondition():
            _set_condition(table, figure, edit.condition, edit.on)


def _set_hit_points(table: LiveTable, figure: Figure, hit_points: int) -> None:
    change, body = hit_points - figure.hit_points, figure.body
    for _ in range(change):
        body = body.healed(1)
    parts = full_parts(body.full, body.paper_tiger) if body.parts and hit_points == body.full else body.parts
    table.emit(events.HitPointsChanged(figure.id, "referee", change, hit_points, parts))
    plight = figure.body.plight(table.rules.down_at)
    if plight != "active":
        change_state(table, figure, plight, "referee")
    elif change > 0 and not figure.active:
        bring_round(table, figure, "referee")


def _set_condition(table: LiveTable, figure: Figure, condition: Condition, on: bool) -> None:
    match condition, on:
        case "prone", True:
            knock_over(table, figure)
        case "prone", False:
            table.emit(events.Stood(figure.id, table.moved))
        case "stunned", True:
            stun(table, figure, 1)
        case "stunned", False:
            table.emit(events.StunChanged(figure.id, 0))
        case "down", True:
            change_state(table, figure, "down", "referee")
        case "down", False:
            bring_round(table, figure, "referee")
        case "bleeding", _:
            set_bleeding(table, figure, on)
        case "ambush", _:
            table.emit(events.AmbushChanged(figure.id, on))
