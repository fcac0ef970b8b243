"""The sides of a custom battle: who plays each, where it starts and who is in it."""

from collections.abc import Callable
from functools import partial

from skirmish.builder.draft import Draft, Side, Troop
from skirmish.content.figures.loading import build_figure
from skirmish.content.search_paths import FIGURES
from skirmish.lab.run.series import USUAL_BOT
from skirmish.rules.limits import MAX_FIGURES, MAX_SIDES
from skirmish.rules.model.profile import Profile
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.panels.forms import form_row
from skirmish.ui.panels.seats import seat_chooser
from skirmish.ui.panels.showcase import draw_figure
from skirmish.ui.panels.warbands import kit_summary

_LABEL = 74
_TROOP = 84
_FULL = f"A battle holds no more than {MAX_FIGURES} figures."


class Roster:
    """Shows one side at a time. It reads the draft, and hands back each change, through two functions."""

    def __init__(self, app: kit.Host, draft: Callable[[], Draft], change: Callable[[Draft], None]) -> None:
        self._app, self._draft, self._change = app, draft, change
        self._shown = 0

    @property
    def shown(self) -> int:
        return min(self._shown, len(self._draft().sides) - 1)

    @property
    def _side(self) -> Side:
        return self._draft().sides[self.shown]

    def _change_side(self, side: Side) -> None:
        self._change(self._draft().with_side(self.shown, side))

    def draw(self, ui: kit.Ui, area: kit.Box) -> None:
        self._draw_tabs(ui, area.cut_top(theme.ROW + 4, 10))
        self._draw_particulars(ui, area)
        footer = area.cut_bottom(theme.BUTTON, theme.GAP)
        kit.divider(ui, area)
        if not self._side.troops:
            kit.label(ui, area, "Nobody yet. Recruit some figures.", theme.NOTE, "centre")
        with kit.scroll(ui, area, f"Warband {self.shown + 1}") as rows:
            for index, troop in enumerate(self._side.troops):
                self._draw_troop(ui, rows.cut_top(_TROOP, 4), index, troop)
        recruit, new = footer.columns(2)
        why_not = _FULL if self._draft().size >= MAX_FIGURES else None
        if kit.button(
            ui, recruit, "Recruit", icon="plus", key="a", why_not=why_not, tip="From the catalogue."
        ):
            self._app.go_to("catalogue", self.shown, self._recruit, self._recruited)
        if kit.button(
            ui, new, "New figure", icon="person", key="n", why_not=why_not, tip="By rating, or in full."
        ):
            blank = {"name": "Recruit", "rating": 12, "weapons": ["broadsword"]}
            self._edit(build_figure(blank, FIGURES.shipped / "recruit.toml"), self._recruit)

    def _draw_tabs(self, ui: kit.Ui, line: kit.Box) -> None:
        draft, boxes = self._draft(), line.columns(MAX_SIDES, 4)
        for number, (side, box) in enumerate(zip(draft.sides, boxes, strict=False)):
            touch = ui.control(box, f"Side {number + 1}", "button", ("enter", "space"))
            if touch.clicked or touch.key or ui.pressed(str(number + 1)):
                self._shown = number
            colour, shown = SIDE_COLOURS[number], number == self.shown
            fill = theme.mix(theme.RAISED if touch.hovered else theme.WELL, colour, 0.35 * shown)
            ui.plate(box, fill, colour if shown else theme.EDGE, line=1 + shown)
            kit.tooltip(ui, box, f"{side.name} ({number + 1})")
            inside = box.centred(30 + kit.text_width(f"×{side.size}", theme.STRONG), box.h)
            ui.picture(inside.cut_left(22, theme.GAP), side_badge(number, ui.px(22)))
            kit.label(ui, inside, f"×{side.size}", theme.STRONG)
        if len(draft.sides) < MAX_SIDES and kit.button(ui, boxes[len(draft.sides)], "Add side"):
            self._change(draft.with_another_side(USUAL_BOT))
            self._shown = len(draft.sides)

    def _draw_particulars(self, ui: kit.Ui, area: kit.Box) -> None:
        draft, side, line = self._draft(), self._side, form_row(ui, area, "Name", _LABEL)
        remove = line.cut_right(line.h, 6)
        side = side._replace(name=kit.text_field(ui, line, "Side's name", side.name))
        why_not = None if len(draft.sides) > 2 else "A battle needs two sides."
        removed = kit.icon_button(ui, remove, "Remove this side", "close", why_not=why_not)
        side = side._replace(
            seat=seat_chooser(ui, form_row(ui, area, "Played by", _LABEL), "Played by", side.seat)
        )
        box, zones = form_row(ui, area, "Starts in", _LABEL), ["", *draft.ground.zones]
        zone = kit.dropdown(ui, box, "Starts in", zones, side.zone, _zone_name)
        side = side if zone == side.zone else side.unplaced()._replace(zone=zone)
        self._change(draft.without_side(self.shown) if removed else draft.with_side(self.shown, side))

    def _draw_troop(self, ui: kit.Ui, row: kit.Box, index: int, troop: Troop) -> None:
        ui.plate(row, theme.WELL, theme.EDGE)
        inside, name = row.inset(4, 3), troop.profile.name
        draw_figure(ui, inside.cut_left(62, 4), troop.profile, self.shown)
        line = inside.inset(2, 5)
        below = line.cut_bottom(28, 4)
        remove, edit, count = line.cut_right(32, 4), line.cut_right(32, 4), line.cut_right(100, 6)
        kit.label(ui, line, name, theme.STRONG)
        kit.label(ui, below, kit_summary(troop.profile), theme.NOTE)
        most = MAX_FIGURES - self._draft().size + troop.size
        size = kit.stepper(ui, count, f"Number of {name}", troop.size, 1, most)
        if kit.icon_button(ui, edit, f"Edit {name}", "settings"):
            self._edit(troop.profile, partial(self._refit, index))
        if kit.icon_button(ui, remove, f"Remove {name}", "close"):
            size = 0
        if size != troop.size:
            self._change_side(self._side.with_troop(index, troop._replace(size=size)))

    def _edit(self, profile: Profile, on_done: Callable[[Profile], None]) -> None:
        self._app.go_to("figure-editor", profile, self.shown, self._draft().rules, on_done)

    def _refit(self, index: int, profile: Profile) -> None:
        self._change_side(self._side.with_troop(index, self._side.troops[index]._replace(profile=profile)))

    def _recruit(self, profile: Profile) -> None:
        if self._draft().size < MAX_FIGURES:
            self._change_side(self._side.recruiting(profile))
        else:
            self._app.toast(_FULL)

    def _recruited(self, profile: Profile) -> int:
        return sum(troop.size for troop in self._side.troops if troop.profile == profile)


def _zone_name(zone: str) -> str:
    return f"Zone: {kit.named(zone)}" if zone else "An edge of the map"
