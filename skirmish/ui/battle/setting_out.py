"""Before a battle: people move their figures about within their zones."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from skirmish.content.cautions import scenario_cautions
from skirmish.rules.events import Event, Placed
from skirmish.rules.geometry.grid import Square
from skirmish.rules.limits import MAX_BOARD_SIDE
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.battle.panels import action_bar, header
from skirmish.ui.board import BoardView, Overlay, colours, figure_card, steer
from skirmish.ui.kit.inputs import ARROWS
from skirmish.ui.panels.warbands import draw_briefing, draw_warband, warbands_of


def deploy_areas(scenario: Scenario, people: Sequence[int]) -> dict[int, frozenset[Square]]:
    """For each figure that a person may move, where to. One that starts outside its zone stays there."""
    zones = {
        side: frozenset(square for square in scenario.zones[zone] if square in scenario.board.enterable)
        for side, zone in enumerate(scenario.deploy_zones)
        if zone and side in people
    }
    figures = enumerate(scenario.figures)
    return {number: zones[each.side] for number, each in figures if each.square in zones.get(each.side, ())}


class SettingOut(kit.Screen):
    def __init__(
        self,
        app: kit.Host,
        scenario: Scenario,
        people: Sequence[int],
        battle: Callable[[Scenario], kit.Screen],
    ) -> None:
        super().__init__(app)
        self._scenario, self._people, self._battle = scenario, people, battle
        self._areas = deploy_areas(scenario, people)
        self._warbands = sorted(warbands_of(scenario), key=lambda band: band.side not in people)
        self._cautions = scenario_cautions(scenario)
        self._opening, self._moves = Table.set_out(scenario), list[Event]()
        self.view = BoardView(app, self._opening)
        self._held: int | None = None
        self._cursor: Square | None = None  # while the keys are in use
        self._pointer = (-1, -1)

    @property
    def scenario(self) -> Scenario:
        """As it is now set out."""
        pairs = zip(self._scenario.figures, self.view.table.figures, strict=True)
        return replace(self._scenario, figures=tuple(each._replace(square=now.square) for each, now in pairs))

    def update(self, seconds: float) -> None:
        self.view.update(seconds)

    def back(self) -> None:
        if self._held is None:
            self.close()
        self._held = None

    def draw(self, ui: kit.Ui) -> None:
        board = ui.area.inset(theme.GAP)
        column = board.cut_right(max(344, min(440, board.w * 24 // 100)), theme.GAP)
        top, bottom = board.cut_top(header.HEIGHT, theme.GAP), board.cut_bottom(action_bar.HEIGHT, theme.GAP)
        pointed = self._read_board(ui, board)
        self.view.draw(ui, self._overlay(pointed))
        with ui.canvas(board):
            steer(ui, board, self.view.camera)
        title, words = kit.panel(ui, top, pad=10).rows(2, 0)
        kit.label(ui, title, f"{self._scenario.title}: set out your figures", theme.HEADING)
        kit.label(ui, words, self._instruction)
        figure = self.view.table.occupant.get(pointed) if pointed else None
        if figure:
            figure_card(ui, column, self.view.table, figure.id)
        else:
            self._draw_briefing(ui, column)
        self._draw_bar(ui, bottom)

    @property
    def _instruction(self) -> str:
        if self._held is None:
            return "Click one of them to move it within the blue line, or begin as they stand."
        return f"Click a square for {self.view.table.figures[self._held].name}, or a friend to swap with."

    def _draw_briefing(self, ui: kit.Ui, box: kit.Box) -> None:
        with kit.scroll(ui, kit.panel(ui, box, "Briefing"), "Briefing") as area:
            draw_briefing(ui, area, self._scenario, self._people, theme.BODY)
            kit.list_cautions(ui, area, self._cautions)
            for band in self._warbands:
                kit.divider(ui, area)
                draw_warband(ui, area, band)

    def _draw_bar(self, ui: kit.Ui, box: kit.Box) -> None:
        width = action_bar.END_WIDTH
        if action_bar.tile(ui, box.cut_right(width, theme.GAP), "Begin", "play", "enter", look="primary"):
            self.app.replace(self, self._battle(self.scenario))
        if action_bar.tile(ui, box.cut_left(width, theme.GAP), "Back", "chevron-left", "escape"):
            self.back()
        why_not = None if self._moves else "Nobody has been moved"
        if action_bar.tile(ui, box.cut_left(width, theme.GAP), "Reset", "undo", "z", why_not=why_not):
            self._held, self._moves = None, []
            self.view.reset(self._opening, self._moves)
        keys = "Q and E pick a figure, the arrows a square, and Space puts it there."
        kit.label(ui, kit.panel(ui, box), keys, theme.NOTE)

    def _read_board(self, ui: kit.Ui, box: kit.Box) -> Square | None:
        """Returns the square that is pointed at."""
        view, touch = self.view, self.view.handle(ui, box)
        if (ui.pointer_px != self._pointer and touch.hovered) or touch.clicked:
            self._cursor = None
        self._pointer, ids = ui.pointer_px, list(self._areas)
        if step := ui.pressed("e") - ui.pressed("q"):
            self._held = ids[0 if self._held is None else (ids.index(self._held) + step) % len(ids)]
            self._move_cursor(view.table.figures[self._held].square)
        for key, (across, down) in ARROWS.items():
            if not ui.focus_shown and ui.pressed(key):
                x, y = self._cursor or view.table.figures[self._held or ids[0]].square
                self._move_cursor((x + across, y + down))
        pointed = self._cursor or view.pointed
        if touch.right_clicked:
            self._held = None
        if pointed and (touch.clicked or ui.pressed("space")):
            self._pick(pointed)
        return pointed

    def _move_cursor(self, square: Square) -> None:
        if square in self._scenario.board:
            self._cursor = square
            self.view.camera.show(square)

    def _pick(self, square: Square) -> None:
        table, held = self.view.table, self._held
        other = table.occupant.get(square)
        if held is None and other and other.id not in self._areas:
            self.app.toast(f"{other.name} cannot be moved")
        elif held is None or (other and other.id == held):
            self._held = other.id if other and held is None else None
        elif why_not := self._refusal(held, square):
            self.app.toast(why_not)
        else:
            self._put(held, square)

    def _refusal(self, held: int, square: Square) -> str | None:
        table = self.view.table
        figure, other = table.figures[held], table.occupant.get(square)
        if square not in self._areas[held]:
            return f"{figure.name} must start within the blue line"
        if other and figure.square not in self._areas.get(other.id, ()):
            return f"{other.name} is in the way"
        return None

    def _put(self, held: int, square: Square) -> None:
        table = self.view.table
        left, other = table.figures[held].square, table.occupant.get(square)
        steps = [(held, square)]
        if other:  # no two figures may share a square even for a moment
            if not (aside := table.nearest_free(square, 2) or table.nearest_free(square, MAX_BOARD_SIDE)):
                self.app.toast("There is no room to swap")
                return
            steps = [(other.id, aside), *steps, (other.id, left)]
        self._held, self._moves = None, [*self._moves, *(Placed(*step, "referee") for step in steps)]
        self.view.reset(self._opening, self._moves)
        self.app.play("step")

    def _overlay(self, pointed: Square | None) -> Overlay:
        overlay, held = Overlay(), self._held
        for area in dict.fromkeys(self._areas.values()):
            overlay.area(area, colours.WALK)
        if pointed:
            overlay.cursor(pointed)
        if held is not None:
            overlay.brackets(self.view.table.figures[held].square, theme.GOLD)
            if pointed and self.view.table.is_free(pointed) and not self._refusal(held, pointed):
                overlay.ghost(held, pointed)
        return overlay
