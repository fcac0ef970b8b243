"""The briefing, the pause menu and the list of keys."""

from collections.abc import Callable
from pathlib import Path

from skirmish.content.cautions import scenario_cautions
from skirmish.content.saves.files import write_save
from skirmish.content.saves.folder import save_paths, saves_folder
from skirmish.content.search_paths import exists
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.flow import Flow
from skirmish.ui.battle.standing_orders import OrdersDialog
from skirmish.ui.kit.dialogs import saved_or_ask
from skirmish.ui.panels.rules_text import rules_summary
from skirmish.ui.panels.warbands import draw_briefing, draw_warband, warbands_of

_KEYS = {
    "Move the cursor": "Arrows",
    "Click at the cursor, or confirm": "Enter",
    "Previous and next target": "Q, E",
    "Give an order": "1 to 0",
    "Change weapon": "W",
    "Kneel or stand": "K",
    "Knock out or kill": "N",
    "Less and more feint or aim": "A, D",
    "Pick a manoeuvre": "F2 to F9",
    "Next manoeuvre": "F",
    "Go another way": "J",
    "Open, shut or barge a door": "O",
    "Delay": "L",
    "End the turn, or decline": "Space",
    "Skip the animation": "S",
    "Pause a watched battle": "P",
    "Undo a move": "Z",
    "Cancel, or open the menu": "Esc",
    "Move between buttons": "Tab",
    "Inspect a figure": "I, right click",
    "Show the enemy's threat": "T",
    "Shade what a square cannot see": "V",
    "Hint": "H",
    "Pan": "Shift+arrows, drag",
    "Zoom": "+ and −, wheel",
    "Show the whole board": "Home",
    "Find the figure whose turn it is": "C",
    "Briefing": "B",
    "Rules reference": "F1",
    "Save": "Ctrl+S",
    "Referee's panel, in referee mode": "G",
}


class Briefing(kit.Dialog):
    _WIDTH = 760

    def __init__(self, app: kit.Host, flow: Flow, at_start: bool = False) -> None:
        super().__init__(app)
        self._flow, self._at_start = flow, at_start
        self._warbands = sorted(
            warbands_of(flow.battle.scenario), key=lambda band: band.side not in flow.people
        )
        self._cautions = scenario_cautions(flow.battle.scenario) if at_start else []
        self._rules = rules_summary(flow.battle.rules)

    def draw(self, ui: kit.Ui) -> None:
        scenario = self._flow.battle.scenario
        height = kit.scrolling(ui, "Briefing").height + theme.PAD + theme.BUTTON
        body = self.frame(ui, scenario.title, self._WIDTH, height)
        footer = body.cut_bottom(theme.BUTTON, theme.PAD)
        with kit.scroll(ui, body, "Briefing") as area:
            draw_briefing(ui, area, scenario, self._flow.people, theme.BODY)
            kit.list_cautions(ui, area, self._cautions)
            for band in self._warbands:
                seat = self._flow.seats[band.side]
                kit.divider(ui, area)
                who = seat or ("you" if len(self._flow.people) == 1 else "a person")
                draw_warband(ui, area, band._replace(name=f"{band.name} ({who})"))
        self.answer(ui, footer, "Begin" if self._at_start else "Close", "enter", "primary")
        kit.label(ui, footer, f"Rules: {self._rules}", theme.NOTE)


class KeysDialog(kit.Dialog):
    def draw(self, ui: kit.Ui) -> None:
        rows = (len(_KEYS) + 1) // 2
        body = self.frame(ui, "Keys", 900, rows * 30 + theme.PAD + theme.BUTTON)
        self.answer(ui, body.cut_bottom(theme.BUTTON, theme.PAD), "Close", "escape", "primary")
        columns = body.columns(2, 48)
        for index, (meaning, key) in enumerate(_KEYS.items()):
            kit.fact(ui, columns[index // rows].cut_top(30), meaning, key)


def ask_where_to_save(app: kit.Host, flow: Flow) -> None:
    def save(path: Path) -> None:
        write_save(path, flow.battle.record(), flow.seats, flow.game_id)
        app.toast(f"Saved as {path.name}")

    name = next(path.stem for path in save_paths(flow.battle.scenario.title) if not exists(path))
    app.push(kit.FilePicker(app, "Save the battle", saves_folder(), [".json"], save, save_as=name))


class PauseMenu(kit.Dialog):
    def __init__(self, app: kit.Host, flow: Flow) -> None:
        super().__init__(app)
        self._flow = flow

    def draw(self, ui: kit.Ui) -> None:
        app, flow = self.app, self._flow
        entries: list[tuple[str, IconName, str, Callable[[], object]]] = [
            ("Save", "save", "s", lambda: ask_where_to_save(app, flow)),
            ("Load", "load", "l", lambda: self._leave(self._load)),
            ("Standing orders", "flag", "o", lambda: app.push(OrdersDialog(app, flow))),
            ("Settings", "settings", "e", lambda: app.go_to("settings")),
            ("Briefing", "map", "b", lambda: app.push(Briefing(app, flow))),
            ("Keys", "inspect", "k", lambda: app.push(KeysDialog(app))),
            ("Leave the battle", "exit", "q", lambda: self._leave(self._close_battle)),
        ]
        body = self.frame(ui, "Paused", 340, (len(entries) + 1) * (theme.BUTTON + theme.GAP) + theme.LINE)
        if kit.button(
            ui, body.cut_top(theme.BUTTON, theme.GAP), "Resume", icon="play", key="escape", look="primary"
        ):
            self.close()
        for label, icon, key, run in entries:
            why_not = "The computer plays every side." if key == "o" and not flow.people else None
            if kit.button(
                ui, body.cut_top(theme.BUTTON, theme.GAP), label, icon=icon, key=key, why_not=why_not
            ):
                self.close()
                run()
        kit.label(ui, body, "Continue, on the main menu, brings you back.", theme.NOTE, "centre")

    def _leave(self, then: Callable[[], None]) -> None:
        def unsaved() -> None:
            self._flow.autosave = None
            then()

        if saved_or_ask(self.app, self._flow.save, "The battle", unsaved):
            then()

    def _load(self) -> None:
        self.app.go_to("load", self.app.top)

    def _close_battle(self) -> None:
        self.app.top.close()
