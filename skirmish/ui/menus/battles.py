"""Choosing a scenario, who plays it and under what rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skirmish.content.cautions import scenario_cautions
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.search_paths import SCENARIOS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.map_preview import MapPreview
from skirmish.ui.panels.picker import Picker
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


class BattlePicker(Picker[_BattleSetUp]):
    def __init__(self, app: kit.Host) -> None:
        super().__init__(app, SCENARIOS, {each.path: each.title for each in list_scenarios()})
        self._preview = MapPreview()

    def set_up(self, path: Path, cautions: list[str]) -> tuple[str, _BattleSetUp]:
        scenario = load_scenario(path)
        return scenario.title, _BattleSetUp(
            scenario, usual_seats(len(scenario.sides)), warbands_of(scenario), cautions
        )

    def start(self, set_up: _BattleSetUp) -> None:
        self.app.replace(self, self.app.screen_for("battle", set_up.scenario, list(set_up.seats)))

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Battles", most=(1900, 1040))
        if plan := self.choose(ui, body.cut_left(max(250, body.w * 19 // 100), theme.GAP), body):
            sides = body.cut_right(max(360, body.w * 26 // 100), theme.GAP)
            self._draw_rules(ui, body, plan)
            self._draw_briefing(ui, kit.panel(ui, body), plan)
            self._draw_sides(ui, sides, plan)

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
            self.start(plan)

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


def first_battle(app: kit.Host) -> kit.Screen:
    """The scenario at the head of the list, which teaches by playing."""
    scenario = load_scenario(list_scenarios()[0].path)
    return app.screen_for("battle", scenario, [None, *["quick"] * (len(scenario.sides) - 1)])
