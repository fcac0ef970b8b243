"""The replay screen. It only folds events, so it shows any save as it was played."""

from typing import get_args

from skirmish.content.settings import Animation
from skirmish.rules.battle import Battle, Record
from skirmish.ui import kit
from skirmish.ui.aftermath.playhead import Playhead
from skirmish.ui.art import theme
from skirmish.ui.board import Overlay, figure_card, log_panel, ribbon, steer

_KEYS = "Shift and an arrow pans the board. I inspects the next figure."


class ReplayScreen(kit.Screen):
    def __init__(self, app: kit.Host, battle: Battle | Record) -> None:
        super().__init__(app)
        self.playhead = Playhead(app, battle.opening, battle.events)
        self.view = self.playhead.view
        self._chosen: int | None = None
        self._latest = 0  # the figure that last had a turn

    def update(self, seconds: float) -> None:
        self.playhead.update(seconds)

    def draw(self, ui: kit.Ui) -> None:
        area, view, overlay = ui.area.inset(theme.GAP), self.view, Overlay()
        side = area.cut_right(340 if area.w < 1500 else 360, theme.GAP)
        top, controls = area.cut_top(76, theme.GAP), area.cut_bottom(100, theme.GAP)
        self._draw_title(ui, top.cut_left(330, theme.GAP))
        self._draw_controls(ui, kit.panel(ui, controls, pad=10))
        picked, hovered = ribbon(ui, top, view.table)
        touch = view.handle(ui, area)
        if touch.clicked or touch.right_clicked:
            here = [figure for figure in view.table.figures if figure.square == view.pointed]
            self._chosen = max(here, key=lambda figure: figure.active).id if here else None
        if ui.pressed("i"):
            picked = (self._inspected() + 1) % len(view.table.figures)
        if picked is not None:
            self._chosen = picked
            view.camera.show(view.table.figures[picked].square)
        for figure in (hovered, self._chosen):
            if figure is not None:
                overlay.highlight(figure)
        figure_card(ui, side.cut_top(side.h * 9 // 20, theme.GAP), view.table, self._inspected())
        log_panel(ui, side, view.log)
        view.draw(ui, overlay)
        with ui.canvas(area):
            steer(ui, area, view.camera)

    def _inspected(self) -> int:
        table = self.view.table
        if table.turn:
            self._latest = table.turn.figure
        figure = self._latest if self._chosen is None else self._chosen
        return figure if figure < len(table.figures) else 0  # it may not have been summoned yet

    def _draw_title(self, ui: kit.Ui, box: kit.Box) -> None:
        inside, table = kit.panel(ui, box, pad=12), self.view.table
        if kit.icon_button(ui, inside.cut_left(44, 12).centred(44, 44), "Back", "chevron-left", key="escape"):
            self.back()
        kit.label(ui, inside.cut_top(28), table.scenario.title, theme.HEADING)
        when = f"round {table.round} of {self.playhead.stops[-1].round}" if table.round else "the opening"
        kit.label(ui, inside, f"Replay: {when}", theme.NOTE)

    def _draw_controls(self, ui: kit.Ui, box: kit.Box) -> None:
        head, line = self.playhead, box.cut_top(30, 6)
        settings, speeds = self.app.settings, get_args(Animation)
        settings.animation = kit.segmented(ui, line.cut_right(280, 12), "Speed", speeds, settings.animation)
        stop = kit.slider(ui, line, "Scrubber", head.at, 0, head.last, name=lambda at: f"{at} of {head.last}")
        if stop != head.at:
            head.jump(stop)
        at_start = None if head.at else "This is the start."
        at_end = "This is the end." if head.at == head.last and not self.view.busy else None
        places = iter(box.columns((5.2, 4.6, 5, 5.2, 4.2, 5.1), 6))
        if kit.button(ui, next(places), "Round back", key="[", why_not=at_start, tip=_KEYS):
            head.jump_rounds(-1)
        rewinding = head.direction < 0
        if kit.button(
            ui,
            next(places),
            "Stop" if rewinding else "Rewind",
            icon="pause" if rewinding else "undo",
            key="r",
            why_not=at_start,
        ):
            head.play(0 if rewinding else -1)
        if kit.button(ui, next(places), "Step back", icon="step-back", key="left", why_not=at_start):
            head.jump(head.at - 1)
        self._draw_play(ui, next(places))
        if kit.button(ui, next(places), "Step", icon="step-forward", key="right", why_not=at_end):
            head.step()
        if kit.button(ui, next(places), "Next round", key="]", why_not=at_end, tip=_KEYS):
            head.jump_rounds(1)

    def _draw_play(self, ui: kit.Ui, box: kit.Box) -> None:
        head = self.playhead
        if head.direction > 0:
            if kit.button(ui, box, "Pause", icon="pause", key="space", look="primary"):
                head.play(0)
        elif kit.button(ui, box, "Play", icon="play", key="space", look="primary"):
            if head.at == head.last and not self.view.busy:
                head.jump(0)
            head.play(1)
