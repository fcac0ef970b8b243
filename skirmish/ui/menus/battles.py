"""Choosing a scenario, who plays it and under what rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skirmish.content.cautions import scenario_cautions
from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.scenarios.listings import Listing, list_scenarios
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.search_paths import SCENARIOS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.map_preview import MapPreview
from skirmish.ui.panels.rules_text import rules_summary
from skirmish.ui.panels.seats import Seat, seat_chooser, usual_seats, way_of_playing
from skirmish.ui.panels.warbands import TROOP_ROW, Warband, draw_briefing, draw_warband, warbands_of

_CHANGE = 120  # the width of the button that opens the rules
_SIDE = 130  # about the height of a side, less its troops


@dataclass(slots=True)
class _BattleSetUp:
    """A scenario with the player's choices for it."""

    scenario: Scenario
    seats: list[Seat]
    warbands: list[Warband]
    file_cautions: list[str]
    rules: str = ""
    cautions: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.change_rules(self.scenario.rules)

    def change_rules(self, rules: Ruleset) -> None:
        self.scenario, self.rules = replace(self.scenario, rules=rules), rules_summary(rules)
        self.cautions = self.file_cautions + scenario_cautions(self.scenario)


def _plan_for(path: Path) -> _BattleSetUp | ContentError:
    try:
        with collected_cautions() as cautions:
            scenario = load_scenario(path)
    except ContentError as error:
        return error
    seats = usual_seats(len(scenario.sides))
    return _BattleSetUp(scenario, seats, warbands_of(scenario), cautions)


class BattlePicker(kit.Screen):
    first_focus = "Scenarios"

    def __init__(self, app: kit.Host) -> None:
        super().__init__(app)
        self._listings = list_scenarios()
        self._index = 0
        self._plans: dict[Path, _BattleSetUp | ContentError] = {}
        self._preview = MapPreview()

    @property
    def _plan(self) -> _BattleSetUp | ContentError:
        path = self._listings[self._index].path
        if path not in self._plans:
            self._plans[path] = _plan_for(path)
        return self._plans[path]

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Battles", most=(1900, 1040))
        self._draw_list(ui, body.cut_left(max(250, body.w * 19 // 100), theme.GAP))
        plan = self._plan
        if isinstance(plan, ContentError):
            self._draw_mistakes(ui, body, plan)
        else:
            sides = body.cut_right(max(360, body.w * 26 // 100), theme.GAP)
            self._draw_rules(ui, body, plan)
            self._draw_briefing(ui, kit.panel(ui, body), plan)
            self._draw_sides(ui, sides, plan)

    def _draw_list(self, ui: kit.Ui, column: kit.Box) -> None:
        footer = column.cut_bottom(theme.BUTTON, theme.GAP)
        titles = [each.title for each in self._listings]
        inside = kit.panel(ui, column, pad=theme.GAP)
        height = max(40, min(56, inside.h // len(titles)))
        self._index = kit.listbox(
            ui, inside, "Scenarios", titles, self._index, height=height, on_open=self._start
        )
        if kit.button(ui, footer, "Open a file", icon="load", key="o"):
            self.app.push(kit.FilePicker(self.app, "Open a scenario", SCENARIOS.own, [".toml"], self._open))

    def _open(self, path: Path) -> None:
        self._plans[path] = plan = _plan_for(path)
        paths = [each.path for each in self._listings]
        if path not in paths:
            title = path.stem if isinstance(plan, ContentError) else plan.scenario.title
            self._listings.append(Listing(path.stem, path, title))
        self._index = [*paths, path].index(path)

    def _draw_mistakes(self, ui: kit.Ui, body: kit.Box, error: ContentError) -> None:
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        kit.list_problems(ui, kit.panel(ui, body, "This scenario cannot be played yet"), error)
        if kit.button(ui, footer.cut_right(280), "Read it again", icon="reload", key="f5", look="primary"):
            self._open(self._listings[self._index].path)

    def _draw_briefing(self, ui: kit.Ui, inside: kit.Box, plan: _BattleSetUp) -> None:
        scenario, board = plan.scenario, plan.scenario.board
        size = f'{board.width}" × {board.height}" · up to {scenario.round_limit} rounds'
        line = inside.cut_top(34, theme.GAP)
        kit.label(ui, line.cut_right(kit.text_width(size, theme.NOTE), theme.GAP), size, theme.NOTE)
        kit.label(ui, line, scenario.title, theme.TITLE.sized(24))
        height = min(inside.w * board.height // board.width, inside.h - 130)
        self._preview.draw(ui, inside.cut_top(height, 12), scenario)
        with kit.scroll(ui, inside, f"Briefing of {scenario.title}") as area:
            kit.list_cautions(ui, area, plan.cautions)
            people = [side for side, seat in enumerate(plan.seats) if seat is None]
            draw_briefing(ui, area, scenario, people, theme.BODY.sized(17))

    def _draw_sides(self, ui: kit.Ui, column: kit.Box, plan: _BattleSetUp) -> None:
        start = column.cut_bottom(theme.BUTTON, theme.GAP)
        in_full = sum(_SIDE + TROOP_ROW * len(band.troops) for band in plan.warbands) <= column.h - 50
        with kit.scroll(ui, kit.panel(ui, column, "Sides"), f"Sides of {plan.scenario.title}") as area:
            for side, band in enumerate(plan.warbands):
                if side:
                    kit.divider(ui, area)
                draw_warband(ui, area, band, in_full=in_full)
                box = area.cut_top(theme.ROW, 4)
                plan.seats[side] = seat_chooser(ui, box, f"Who plays side {side + 1}", plan.seats[side])
        if kit.button(ui, start, way_of_playing(plan.seats), icon="play", key="enter", look="primary"):
            self._start(self._index)

    def _draw_rules(self, ui: kit.Ui, column: kit.Box, plan: _BattleSetUp) -> None:
        """Cuts its own height off the foot of the column."""
        lines = len(kit.wrapped(plan.rules, theme.STRONG, column.w - 2 * theme.PAD - _CHANGE - theme.GAP))
        inside = kit.panel(ui, column.cut_bottom(46 + theme.LINE * min(lines, 4), theme.GAP))
        if kit.button(
            ui, inside.cut_right(_CHANGE, theme.GAP).centred(_CHANGE, theme.ROW), "Change", key="r"
        ):
            self.app.go_to("rules", plan.scenario.rules, plan.change_rules)
        kit.label(ui, inside.cut_top(theme.LINE), "Rules", theme.NOTE)
        kit.paragraph(ui, inside, plan.rules, theme.STRONG)

    def _start(self, index: int) -> None:
        self._index = index
        if isinstance(plan := self._plan, _BattleSetUp):
            self.app.replace(self, self.app.screen_for("battle", plan.scenario, list(plan.seats)))


def first_battle(app: kit.Host) -> kit.Screen:
    """The scenario at the head of the list, which teaches by playing."""
    scenario = load_scenario(list_scenarios()[0].path)
    return app.screen_for("battle", scenario, [None, *["quick"] * (len(scenario.sides) - 1)])
