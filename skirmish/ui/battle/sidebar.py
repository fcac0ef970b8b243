"""The right-hand column: the table's tools, then a forecast, a prompt or a figure's sheet, then the log."""

from skirmish.rules.figure import Figure
from skirmish.ui import kit
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.dialogs import KeysDialog, PauseMenu, ask_where_to_save
from skirmish.ui.battle.forecast_panel import forecast_panel
from skirmish.ui.battle.outlook import Outlook
from skirmish.ui.battle.preview import Preview
from skirmish.ui.battle.prompts import prompt_panel
from skirmish.ui.battle.referee import Referee
from skirmish.ui.battle.tools import figure_at
from skirmish.ui.board import figure_card, log_panel
from skirmish.ui.kit import theme
from skirmish.ui.kit.buttons import button_plate
from skirmish.ui.kit.inputs import key_cap
from skirmish.ui.menus.reference import Reference

_TOOLS = 34
_LEAST_LOG = 148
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
        """Returns whether the referee had anything to put down."""
        if self.referee and self.referee.placing:
            self.referee.placing = None
        elif self.referee:
            self.close_referee()
        else:
            return False
        return True

    def draw(self, ui: kit.Ui, column: kit.Box, outlook: Outlook, pointed_out: int | None) -> None:
        tools = column.cut_top(_TOOLS, theme.GAP)
        if self.referee:
            self.referee.draw(ui, _panel_box(column, tall=True))
        else:
            self._draw_panel(ui, column, outlook, pointed_out)
        log_panel(ui, column, self._flow.view.log)
        self._draw_tools(ui, tools)

    def _draw_panel(self, ui: kit.Ui, column: kit.Box, outlook: Outlook, pointed_out: int | None) -> None:
        control, flow, table = self._control, self._flow, self._flow.view.table
        asked = None if flow.lagging else flow.asked
        player = table.scenario.sides[asked.side] if asked else ""
        inspected = control.inspected if pointed_out is None else pointed_out
        if inspected is not None and inspected < len(table.figures):
            figure_card(ui, _panel_box(column, tall=True), table, inspected)
        elif asked and outlook.prompt:
            box = _panel_box(column, tall=len(outlook.prompt.answers) > 4)
            if choice := prompt_panel(ui, box, outlook.prompt, player):
                control.give(choice)
        elif asked and outlook.dice_pad:
            if shown := outlook.dice_pad.draw(ui, _panel_box(column, tall=True), player):
                control.give(shown)
        elif preview := self._preview(outlook):
            box = _panel_box(column, tall=bool(preview.tiles or preview.warnings))
            forecast_panel(ui, box, preview, "" if control.planner and control.planner.activated else player)
        else:
            figure_card(ui, _panel_box(column, tall=False), table, self._figure_in_view().id)

    def _preview(self, outlook: Outlook) -> Preview | None:
        """The forecast of an attack stays up while its dice fall."""
        flow, control = self._flow, self._control
        if flow.lagging or not flow.asked:
            self._last_preview = None
        elif not (flow.view.busy and self._last_preview and not control.held):
            preview = outlook.preview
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
        self.shows_threat ^= _tool(ui, places.pop(0), "Enemy threat", "threat", "t", self.shows_threat)
        self.shows_sight ^= _tool(ui, places.pop(0), "Sight", "inspect", "v", self.shows_sight)
        if refereeing and _tool(ui, places.pop(0), "Referee", "referee", "g", bool(self.referee)):
            self._toggle_referee()
        if _tool(ui, places.pop(0), "Rules", "rules", "f1"):
            app.push(Reference(app, flow.battle.rules))
        if _tool(ui, places.pop(0), "Menu", "menu", "escape", keyed=False):
            app.push(PauseMenu(app, flow))
        if ui.pressed("ctrl+s"):
            ask_where_to_save(app, flow)
        if ui.pressed("?"):
            app.push(KeysDialog(app))


def _panel_box(column: kit.Box, tall: bool) -> kit.Box:
    """The log has what is left. Two heights, and no more, keep its edge from dancing with the pointer."""
    return column.cut_top(min(_TALL if tall else _SHORT, column.h - _LEAST_LOG - theme.GAP), theme.GAP)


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
