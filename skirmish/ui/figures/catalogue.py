"""The catalogue of figures, as rows of miniatures to pick from."""

from collections.abc import Callable

from skirmish.rules.model.profile import Profile
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.panels.gear_pickers import Armoury
from skirmish.ui.panels.showcase import draw_figure
from skirmish.ui.panels.warbands import describe, kit_summary

_CARD = (276, 124)


class CataloguePicker(kit.Dialog):
    """Picking closes it, unless it is told how many of a figure there are so far: then it recruits."""

    def __init__(
        self, app: kit.Host, side: int, on_pick: Callable[[Profile], object],
        recruited: Callable[[Profile], int] | None = None,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._side, self._on_pick, self._recruited = side, on_pick, recruited
        self._armoury = Armoury()
        self._figures = list(self._armoury.figures().values())

    def update(self, seconds: float) -> None:
        self._armoury.tell_problems(self)

    def draw(self, ui: kit.Ui) -> None:
        body = self.frame(ui, "Recruit" if self._recruited else "Choose a figure", 1460, 900)
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        with kit.scroll(ui, body, "Catalogue") as area:
            across = area.w // _CARD[0]
            for first in range(0, len(self._figures), across):
                boxes = area.cut_top(_CARD[1], theme.GAP).columns(across)
                for figure, box in zip(self._figures[first : first + across], boxes, strict=False):
                    self._draw_card(ui, box, figure)
        if self._recruited:
            self.answer(ui, footer, "Done", "escape", "primary")
            kit.label(ui, footer, "Each click, or Enter, adds one to the warband.", theme.NOTE)
        else:
            self.answer(ui, footer, "Cancel", "escape")

    def _draw_card(self, ui: kit.Ui, box: kit.Box, figure: Profile) -> None:
        touch = ui.control(box, figure.name, "button", ("enter", "space"))
        if touch.clicked or touch.key:
            self.app.play("click")
            if not self._recruited:
                self.close()
            self._on_pick(figure)
        if not ui.shows(box):
            return
        count, colour = self._recruited(figure) if self._recruited else 0, SIDE_COLOURS[self._side]
        fill = theme.mix(theme.RAISED if touch.hovered else theme.WELL, colour, 0.16 * bool(count))
        ui.plate(box, fill, colour if count else theme.EDGE)
        kit.tooltip(ui, box, describe(figure))
        inside = box.inset(6)
        draw_figure(ui, inside.cut_left(92, 4), figure, self._side)
        line = inside.cut_top(26)
        if count:
            kit.label(ui, line.cut_right(44), f"×{count}", theme.STRONG.tinted(theme.GOLD), "right")
        kit.label(ui, line, figure.name, theme.STRONG)
        kit.label(ui, inside.cut_top(21), f"{figure.hit_points} hit points", theme.NOTE)
        kit.paragraph(ui, inside, kit_summary(figure), theme.NOTE)
