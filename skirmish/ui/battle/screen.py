"""The battle screen: its layout, and which of its parts gets each click and key."""

from collections.abc import Callable
from pathlib import Path
from secrets import randbits

from skirmish.bots import BOTS
from skirmish.content.errors import ContentError
from skirmish.content.saves.files import Autosave, Save, Seats, write_rescue
from skirmish.content.victories import add_victory
from skirmish.rules.battle import Battle
from skirmish.rules.events import StartedAgain
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.names import unknown
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.battle.coach import Coach
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.dialogs import Briefing, PauseMenu
from skirmish.ui.battle.flow import Flow, people_in
from skirmish.ui.battle.marks import overlay_for
from skirmish.ui.battle.panels import action_bar, header
from skirmish.ui.battle.panels.attack_cards import cut_strip, draw_cards
from skirmish.ui.battle.panels.callouts import draw_callout, draw_notices, threat_key
from skirmish.ui.battle.panels.panel_cache import PanelCache, draw_letters_ahead
from skirmish.ui.battle.panels.sidebar import Sidebar
from skirmish.ui.battle.panels.status import status_bar
from skirmish.ui.battle.planning.commands import Command
from skirmish.ui.battle.pointing import Pointing
from skirmish.ui.battle.previews.manoeuvres import MANOEUVRE_KEYS
from skirmish.ui.battle.previews.outlook import Notice
from skirmish.ui.battle.setting_out import SettingOut, deploy_areas
from skirmish.ui.battle.standing_orders import opening_orders
from skirmish.ui.battle.victory import victory_in
from skirmish.ui.battle.view_model import ViewModel
from skirmish.ui.board import ribbon, steer
from skirmish.words.goals import is_defeat

_ORDER_KEYS = {"enter", "space", *"0123456789qewkxmhrzfjlo", *MANOEUVRE_KEYS}
_SECONDS_BEFORE_RESULT = 1.2
_STARTED_AGAIN = "The attack that was under way in this save no longer fits the rules, so it starts again."


class BattleScreen(kit.Screen):
    """Without an `autosave` it writes nothing unasked."""

    background = None

    def __init__(self, app: kit.Host, battle: Battle, seats: Seats, autosave: Autosave | None = None) -> None:
        super().__init__(app)
        self.flow = Flow(app, battle, seats, autosave)
        self.control = Control(self.flow)
        self.coach = Coach(app.settings, battle.rules, len(battle.events))
        self.sidebar = Sidebar(self.control)
        self.opening_dialog: kit.Screen | None = None
        self._pointing = Pointing(self.control)
        self._model: ViewModel | None = None
        self._panels = PanelCache()
        self._commands: list[Command] = []  # the last that were on the bar
        self._pointed_out: int | None = None  # the figure under the pointer on the ribbon
        self._notices: list[Notice] = []  # as they were when the board last caught up
        self._over_for = 0.0
        self._side = next(iter(self.flow.people), 0)  # whose goal is shown
        self.resume()
        draw_letters_ahead(app.scale)

    def resume(self) -> None:
        flow, settings = self.flow, self.app.settings
        real_dice = frozenset(flow.people if settings.real_dice else ())
        if real_dice != flow.battle.real_dice:
            flow.battle.real_dice = real_dice
            flow.think_again()
        if not settings.referee:
            self.sidebar.close_referee()

    def update(self, seconds: float) -> None:
        flow, control = self.flow, self.control
        if self.opening_dialog:
            self.app.push(self.opening_dialog)
            self.opening_dialog = None
            return
        flow.update(seconds)
        control.keep_up()
        self.coach.update(control, seconds)
        # A referee may yet take back the roll that ended the turn or the battle.
        if flow.view.busy or self.app.settings.referee:
            return
        control.end_turn_if_exhausted()
        if flow.battle.outcome:
            self._over_for += seconds
            if self._over_for >= _SECONDS_BEFORE_RESULT:
                self.show_result()

    def show_result(self) -> None:
        app, seats = self.app, self.flow.seats

        def rematch(scenario: Scenario, swapped: bool) -> None:
            app.push(new_battle(app, scenario, (seats[-1], *seats[:-1]) if swapped else seats))

        battle, people = self.flow.battle, self.flow.people
        if battle.outcome and battle.outcome.winner is not None:
            app.play("defeat" if is_defeat(battle, people) else "victory")
        app.clear_toasts()  # they would cover the verdict
        app.replace(self, app.screen_for("result", battle, rematch, people))

    def back(self) -> None:
        if self.app.ui.focus_shown:
            self.app.ui.focus_on(None)
        elif not (self.sidebar.cancel() or self.control.cancel()):
            self.app.push(PauseMenu(self.app, self.flow))

    def leave(self) -> None:
        """Only an unfinished battle is worth stopping the player for."""
        self._keep_victory()
        try:
            self.flow.save()
        except ContentError as error:
            if not self.flow.battle.outcome:
                raise
            self.app.toast(f"The autosave failed: {error}")

    def _keep_victory(self) -> None:
        """A finished save that is only looked at adds none."""
        flow = self.flow
        if flow.autosave and flow.version and (victory := victory_in(flow.battle, flow.seats)):
            try:
                add_victory(victory)
            except ContentError as error:
                self.app.toast(f"The victory could not be kept: {error}")

    def rescue(self) -> Path:
        return write_rescue(self.flow.battle.record(), self.flow.seats, self.flow.game_id)

    @property
    def model(self) -> ViewModel:
        self.control.keep_up()
        if self._model is None or self._model.version != self.flow.version:
            self._model = ViewModel(self.control)
        return self._model

    def draw(self, ui: kit.Ui) -> None:
        board = ui.area.inset(theme.GAP)
        column = board.cut_right(max(344, min(440, board.w * 24 // 100)), theme.GAP)
        top, bottom = board.cut_top(header.HEIGHT, theme.GAP), board.cut_bottom(action_bar.HEIGHT, theme.GAP)
        flow, panels = self.flow, self._panels
        panels.begin(ui)
        self.control.keep_up()
        self._read_board(ui, board)
        self.control.keep_up()  # the referee may have changed the table
        moment = flow.lagging, flow.asked, None if flow.view.busy else flow.version
        self._pointed_out = None
        panels.draw(ui, "header", top, moment, lambda: self._draw_header(ui, top), may_wait=True)
        self._draw_board(ui, board)
        in_hand = moment, self.control.held, self.control.tool, self.sidebar.referee, flow.hint
        panels.draw(ui, "bar", bottom, in_hand, lambda: self._draw_bar(ui, bottom))
        self.sidebar.draw(ui, column, self.model, self._pointed_out, panels, moment)
        if flow.battle.outcome and self.sidebar.wants_result:
            self.show_result()

    def _read_board(self, ui: kit.Ui, box: kit.Box) -> None:
        flow, control, referee = self.flow, self.control, self.sidebar.referee
        square = self._pointing.read(ui, box)
        behind = flow.lagging
        ordering = flow.asked and ui.event and ui.event.kind == "key" and ui.event.text in _ORDER_KEYS
        if behind and (square or ordering):
            flow.view.catch_up()
            ui.pressed("enter", "space")  # these commit, so they only skip ahead
        at_cursor = control.by_keys and (
            referee or (control.planner and not control.held) or control.pointed in control.offered
        )
        if at_cursor and ui.pressed("enter"):
            square = control.pointed
        if square and referee:
            referee.pick(square)
        elif square:
            control.pick(square, warily=behind)
        elif not referee and (step := ui.pressed("e") - ui.pressed("q")):
            control.by_keys = True
            control.cycle(step)

    def _draw_header(self, ui: kit.Ui, box: kit.Box) -> None:
        flow, table = self.flow, self.flow.view.table
        if flow.asked and not flow.lagging:
            self._side = flow.asked.side
        if header.title_panel(ui, box, table, self._side):
            self.app.push(Briefing(self.app, flow))
        header.round_panel(ui, box.cut_left(header.ROUND_WIDTH, theme.GAP), table)
        picked, self._pointed_out = ribbon(ui, box, table)
        if picked is not None:
            self.control.inspected = picked
            flow.view.camera.show(table.figures[picked].square)

    def _draw_board(self, ui: kit.Ui, box: kit.Box) -> None:
        view, clear = self.flow.view, box.copy()
        cards = [] if self.flow.lagging or self.sidebar.referee else self.model.cards
        strip = cut_strip(ui, clear, self.control, cards) if cards else None
        if ui.painting:
            overlay = overlay_for(self.control, self.model, self.sidebar)
            if self._pointed_out is not None:
                overlay.highlight(self._pointed_out)
            if self.coach.foe and not (view.busy or self.control.held):
                overlay.brackets(self.coach.foe.square, theme.GOLD)
            overlay.clear_part = clear
            view.draw(ui, overlay)
        with ui.canvas(box):
            steer(ui, clear, view.camera)
            corner = clear.copy()
            if self.sidebar.shows_threat:
                threat_key(ui, corner)
            if not view.busy:
                self._notices = self.model.outlook.notices
            draw_notices(ui, corner, self._notices)
            if strip:
                draw_cards(ui, strip, self.control, cards)
            draw_callout(ui, clear, self.control, self.coach)

    def _draw_bar(self, ui: kit.Ui, box: kit.Box) -> None:
        flow, planner, turn = self.flow, self.control.planner, self.flow.battle.turn
        card = box.cut_left(max(190, box.w * 19 // 100), theme.GAP)
        if planner and not (flow.lagging or self.sidebar.referee):
            action_bar.actor_card(
                ui, card, flow.view.table.figures[planner.figure.id], action_bar.turn_left(planner)
            )
            self._commands = self.model.commands
            action_bar.order_bar(ui, box, self.control, planner, self._commands)
        elif flow.awaiting_reply and turn and not (flow.lagging or self.sidebar.referee):
            action_bar.actor_card(ui, card, flow.view.table.figures[turn.figure])
            action_bar.waiting_bar(ui, box, self.control, self._commands)
        else:
            status_bar(ui, card, box, self.control, self.model, self.sidebar)


def new_battle(app: kit.Host, scenario: Scenario, seats: Seats, seed: int | None = None) -> kit.Screen:
    """It opens on its briefing, or on setting out. Each seat is a bot's name, or None for a person."""

    def begun(set_out: Scenario) -> BattleScreen:
        real_dice = people_in(seats) if app.settings.real_dice else ()
        orders = opening_orders(app.settings, seats)
        battle = Battle(set_out, randbits(32) if seed is None else seed, orders, real_dice)
        return BattleScreen(app, battle, seats, Autosave())

    if deploy_areas(scenario, people_in(seats)):
        return SettingOut(app, scenario, people_in(seats), begun)
    screen = begun(scenario)
    screen.opening_dialog = Briefing(app, screen.flow, at_start=True)
    return screen


def saved_battle(
    app: kit.Host, save: Save, reseat: Callable[[list[str | None]], Seats] = tuple
) -> BattleScreen:
    """A battle where its save left off, with the seats that `reseat` makes of its own."""
    seats = reseat(list(save.seats))
    for seat in seats:
        if seat and seat not in BOTS:
            raise ContentError.at(save.heading.path, "seats", unknown("bot", seat, BOTS))
    battle = save.resume()
    for side, orders in enumerate(opening_orders(app.settings, seats)):
        if seats[side] != save.seats[side]:
            battle.orders[side] = orders
    screen = BattleScreen(app, battle, seats, Autosave(save.heading))
    if battle.events.count(StartedAgain()) > save.record.events.count(StartedAgain()):
        screen.opening_dialog = kit.Message(app, "An attack starts again", _STARTED_AGAIN)
    return screen
