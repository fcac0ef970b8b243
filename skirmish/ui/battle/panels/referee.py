"""The referee's panel: move, add or remove a figure, set its state, or take back a roll."""

from functools import cached_property
from typing import get_args

from skirmish.content.figures.loading import load_catalogue, load_figure
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import ON_TABLE, Figure
from skirmish.rules.play import referee_edits
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.battle.flow import Flow
from skirmish.ui.battle.planning.tools import figure_at
from skirmish.ui.battle.previews.panel import faces
from skirmish.words import terms

_CONDITIONS: tuple[referee_edits.Condition, ...] = get_args(referee_edits.Condition)


class Referee:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._chosen: int | None = None
        self._hit_points = 0
        self._kind, self._side = "", 0
        self.placing: str | None = None  # "move" or "add": what a click on a free square does

    @cached_property
    def _kinds(self) -> list[str]:
        return sorted(load_catalogue().figures)

    @property
    def figure(self) -> Figure | None:
        figures = self._flow.battle.figures
        chosen = self._chosen
        on_table = chosen is not None and chosen < len(figures) and figures[chosen].state in ON_TABLE
        return figures[chosen] if chosen is not None and on_table else None

    @property
    def instruction(self) -> str:
        if self.placing:
            return f"Pick the square to {'add the figure on' if self.placing == 'add' else 'move it to'}."
        return "Pick a figure on the board to change it. The computer waits meanwhile."

    def pick(self, square: Square) -> None:
        if self.placing == "add":
            self._edit(referee_edits.AddFigure(load_figure(self._kind), self._side, square))
        elif self.placing and self.figure:
            self._edit(referee_edits.MoveFigure(self.figure.id, square))
        elif figure := figure_at(self._flow.battle, square):
            self._chosen, self._hit_points = figure.id, max(0, figure.hit_points)

    def _edit(self, edit: referee_edits.Edit) -> None:
        if why_not := self._flow.battle.edit_refusal(edit):
            self._flow.app.toast(why_not)
        else:
            self._flow.edit(edit)
            self.placing = None

    def draw(self, ui: kit.Ui, box: kit.Box) -> None:
        battle = self._flow.battle
        with kit.scroll(ui, kit.panel(ui, box, "Referee"), "Referee's panel") as area:
            why_not = None if battle.can_take_back else "There is no roll to take back."
            if kit.button(ui, _row(area), "Take back the last roll", icon="dice", key="u", why_not=why_not):
                self._flow.take_back_roll()
            kit.divider(ui, area)
            if figure := self.figure:
                self._draw_figure(ui, area, figure)
                kit.divider(ui, area)
            self._draw_adding(ui, area)

    def _draw_figure(self, ui: kit.Ui, area: kit.Box, figure: Figure) -> None:
        full = figure.profile.hit_points
        faces(ui, area, figure, f"{terms.STATES[figure.state]}, {figure.hit_points} of {full} hit points")
        amount, setting = _row(area).columns(2, 6)
        self._hit_points = kit.stepper(ui, amount, "Hit points", self._hit_points, 0, full)
        why_not = "That is what it has." if self._hit_points == figure.hit_points else None
        if kit.button(ui, setting, "Set hit points", why_not=why_not):
            self._edit(referee_edits.SetHitPoints(figure.id, self._hit_points))
        places = [place for _ in range(3) for place in area.cut_top(30, 2).columns(2, 6)]
        for place, condition in zip(places, _CONDITIONS, strict=False):
            on = referee_edits.has_condition(figure, condition)
            if kit.toggle(ui, place, terms.title(condition), on) != on:
                self._edit(referee_edits.SetCondition(figure.id, condition, not on))
        moving, removing = _row(area).columns((2, 3), 6)
        self._draw_placing(ui, moving, "Move", "move", "m")
        if kit.button(ui, removing, "Remove", key="delete", look="danger"):
            self._edit(referee_edits.RemoveFigure(figure.id))

    def _draw_adding(self, ui: kit.Ui, area: kit.Box) -> None:
        sides = self._flow.battle.scenario.sides
        kind, side = _row(area).columns(2, 6)
        self._kind = kit.dropdown(ui, kind, "Figure to add", self._kinds, self._kind or self._kinds[0])
        self._side = kit.dropdown(ui, side, "Its side", range(len(sides)), self._side, sides.__getitem__)
        self._draw_placing(ui, _row(area), "Add this figure", "add", "a")

    def _draw_placing(self, ui: kit.Ui, box: kit.Box, label: str, placing: str, key: str) -> None:
        if kit.button(ui, box, label, key=key, look="selected" if self.placing == placing else "plain"):
            self.placing = None if self.placing == placing else placing
            ui.focus_on(None)


def _row(area: kit.Box) -> kit.Box:
    return area.cut_top(theme.ROW, 4)
