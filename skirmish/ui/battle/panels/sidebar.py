"""The right-hand column: the table's tools, then a forecast, a prompt or a figure's sheet, then the log."""

from skirmish.rules.choices import Choice
from skirmish.rules.model.figure import Figure
from skirmish.rules.questions import ChooseOrder
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.dialogs import KeysDialog, PauseMenu, ask_where_to_save
from skirmish.ui.battle.panels.dice_pad import DicePad
from skirmish.ui.battle.panels.panel_cache import PanelCache
from skirmish.ui.battle.panels.prompts import Prompt, prompt_panel
from skirmish.ui.battle.panels.referee import Referee
from skirmish.ui.battle.planning.tools import figure_at
from skirmish.ui.battle.previews.panel import forecast_panel, full_height
from skirmish.ui.battle.previews.preview import Preview
from skirmish.ui.battle.view_model import ViewModel
from skirmish.ui.board import figure_card, log_panel
from skirmish.ui.kit.buttons import button_plate
from skirmish.ui.kit.inputs import key_cap

Subject = Referee | Prompt | DicePad | Preview | int  # or the id of a figure

_TOOLS = 34
_LEAST_LOG = 156  # seven lines
_TALL, _SHORT = 550, 410


class Sidebar:
    def __init__(self, control: Control) -> None:
        self._control, self._flow, self._app = control, control.flow, control.flow.app
        self.referee: Referee | None = None
        self.shows_threat = self.shows_sight = self.wants_result = False
        self._last_preview: Preview | None = None

    def close_referee(self) -> None:
        if self.referee:
            self.referee, self._flow.paused = None, False

    def _toggle_referee(self) -> None:
        if self.referee:
            self.close_referee()
        else:
            self.referee = Referee(self._flow)
            self._flow.halt()

    def cancel(self) -> bool:
        """Returns whether the referee had anything to cancel."""
        if self.referee and self.referee.placing:
            self.referee.placing = None
        elif self.referee:
            self.close_referee()
        else:
            return False
        return True

    def draw(
        self,
        ui: kit.Ui,
        column: kit.Box,
        model: ViewModel,
        pointed_out: int | None,
        panels: PanelCache,
        moment: object,
    ) -> None:
        tools = column.cut_top(_TOOLS, theme.GAP)
        subject, tall = self._subject(model, pointed_out)
        # The panel has only a few heights, so the log does not jump about.
        most = column.h - _LEAST_LOG - theme.GAP
        height = min(_TALL if tall else _SHORT, most)
        if isinstance(subject, Preview) and full_height(subject, column.w) > height:
            height = most
        box = column.cut_top(height, theme.GAP)
        chosen = self.referee and (self.referee.figure, self.referee.placing)
        panels.draw(ui, "panel", box, (moment, subject, chosen), lambda: self._draw_panel(ui, box, subject))
        log = self._flow.view.log
        panels.draw(ui, "log", column, len(log), lambda: log_panel(ui, column, log), may_wait=True)
        panels.draw(ui, "tools", tools, moment, lambda: self._draw_tools(ui, tools))

    def _subject(self, model: ViewModel, pointed_out: int | None) -> tuple[Subject, bool]:
        """What the panel shows, and whether it needs to be tall."""
        flow = self._flow
        inspected = self._control.inspected if pointed_out is None else pointed_out
        if self.referee:
            return self.referee, True
        if inspected is not None and inspected < len(flow.view.table.figures):
            return inspected, True
        if not flow.lagging and model.prompt:
            return model.prompt, len(model.prompt.answers) > (3 if flow.battle.watch else 4)
        if not flow.lagging and model.dice_pad:
            return model.dice_pad, True
        if preview := self._preview(model):
            return preview, bool(preview.tiles)
        return self._figure_in_view().id, False

    def _draw_panel(self, ui: kit.Ui, box: kit.Box, subject: Subject) -> None:
        control, asked, table = self._control, self._flow.asked, self._flow.view.table
        player = table.scenario.sides[asked.side] if asked else ""
        answer: Choice | None = None
        match subject:
            case Referee():
                subject.draw(ui, box)
            case Prompt():
                answer = prompt_panel(ui, box, subject, player)
            case DicePad():
                answer = subject.draw(ui, box, player)
            case Preview():
                forecast_panel(ui, box, subject, "" if isinstance(asked, ChooseOrder) else player)
            case int():
                figure_card(ui, box, table, subject)
        if answer:
            control.give(answer)

    def _preview(self, model: ViewModel) -> Preview | None:
        """The forecast of an attack stays up while its dice fall."""
        flow, control = self._flow, self._control
        if flow.awaiting_reply:
            return self._last_preview
        if flow.lagging or not flow.asked:
            self._last_preview = None
        elif not (flow.view.busy and self._last_preview and not control.held):
            preview = model.preview
            self._last_preview = preview if preview and preview.chance and control.held else None
            return preview
        return self._last_preview

    def _figure_in_view(self) -> Figure:
        table = self._flow.view.table
        turn = table.turn or next(iter(table.queue), None)
        return figure_at(table, self._control.pointed) or table.figures[turn.figure if turn else 0]

    def _draw_tools(self, ui: kit.Ui, box: kit.Box) -> None:
        app, flow = self._app, self._flow
        refereeing = app.settings.referee
        places = box.columns([1, 1, 1, 1, *[1] * refereeing, 1.1, 1.3], 3)
        undone = _tool(ui, places.pop(0), "Undo", "undo", "z", why_not=flow.undo_refusal)
        if undone or (ui.pressed("ctrl+z") and not flow.undo_refusal):
            flow.undo()
        why_not = None if flow.asked and not flow.asked_for_dice else "There is nothing to decide just now"
        if _tool(ui, places.pop(0), "Hint", "hint", "h", flow.awaiting_hint, why_not):
            flow.ask_for_hint()
        why_not = None if flow.people else "The computer plays every side"
        self.shows_threat ^= _tool(
            ui, places.pop(0), "Enemy threat", "threat", "t", self.shows_threat, why_not
        )
        self.shows_sight ^= _tool(ui, places.pop(0), "Sight", "inspect", "v", self.shows_sight, why_not)
        if refereeing and _tool(ui, places.pop(0), "Referee", "referee", "g", bool(self.referee)):
            self._toggle_referee()
        if _tool(ui, places.pop(0), "Rules", "rules", "f1"):
            app.go_to("reference", flow.battle.rules)
        if _tool(ui, places.pop(0), "Menu", "menu", "escape", keyed=False):
            app.push(PauseMenu(app, flow))
        if ui.pressed("ctrl+s"):
            ask_where_to_save(app, flow)
        if ui.pressed("?"):
            app.push(KeysDialog(app))


def _tool(
    ui: kit.Ui, box: kit.Box, label: str, icon: IconName, key: str, on: bool = False,
    why_not: str | None = None, keyed: bool = True,
) -> bool:  # fmt: skip
    """A small button that shows its icon and its key."""
    acts, _, ink = button_plate(ui, box, label, key * keyed, "selected" if on else "plain", why_not)
    if ui.painting:
        style = theme.NOTE.tinted(ink)
        line = box.centred(23 + kit.text_width(key_cap(key), style), box.h)
        kit.icon(ui, line.cut_left(20, 3), icon, ink, 20)
        kit.label(ui, line, key_cap(key), style)
        kit.tooltip(ui, box, why_not or label)
    return acts
