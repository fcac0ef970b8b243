"""Choosing a scenario, who plays it and under what rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skirmish.content.cautions import scenario_cautions
from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.rulesets import load_ruleset
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.search_paths import SCENARIOS
from skirmish.content.victories import Victory, read_victories
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.map_preview import MapPreview
from skirmish.ui.panels.picker import Picker
from skirmish.ui.panels.rules_text import rules_summary
from skirmish.ui.panels.seats import Seat, seat_chooser, usual_seats, way_of_playing
from skirmish.ui.panels.warbands import TROOP_ROW, Warband, draw_briefing, draw_warband, warbands_of

_WEAKEST_FIRST = ("quick", "veteran", "master")
_CHANGE = 120  # the width of the button that opens the rules
_PURE = 150  # and of the switch to the house rules alone
_SIDE = 130  # about the height of a side, less its troops


@dataclass(slots=True)
class _BattleSetUp:
    """A scenario with the player's choices for it."""

    path: Path
    scenario: Scenario
    seats: list[Seat]
    warbands: list[Warband]
    file_cautions: list[str]
    rules: str = ""
    cautions: Sequence[str] = ()
    tabletop: bool = False  # whether it stands in for the scenario's own ruleset

    def __post_init__(self) -> None:
        self.change_rules(self.scenario.rules)

    def use_tabletop(self, wanted: bool) -> None:
        """The scenario's own options still apply, as they do under `--rules`."""
        with collected_cautions():
            self.scenario = load_scenario(self.path, load_ruleset() if wanted else None)
        self.change_rules(self.scenario.rules)
        self.tabletop = wanted

    def change_rules(self, rules: Ruleset) -> None:
        self.scenario, self.rules = replace(self.scenario, rules=rules), rules_summary(rules)
        self.cautions = self.file_cautions + scenario_cautions(self.scenario)


class BattlePicker(Picker[_BattleSetUp]):
    def __init__(self, app: kit.Host) -> None:
        listings = list_scenarios()
        super().__init__(app, SCENARIOS, {each.path: each.title for each in listings})
        self._preview = MapPreview()
        victories, self._cautions = read_victories()
        self._won = {
            each.path: sorted(
                (won for won in victories if won.scenario == each.name), key=_merit, reverse=True
            )
            for each in listings
        }

    def mark(self, ui: kit.Ui, row: kit.Box, path: Path) -> None:
        if victories := self._won.get(path):
            words = min(victories[0].against, key=_strength) + "*" * bool(victories[0].rules)
            box = row.cut_right(kit.text_width(words, theme.NOTE) + 22, 4)
            kit.tooltip(ui, box, "\n".join(map(_victory_words, victories)))
            kit.icon(ui, box.cut_left(18, 4), "won", theme.GOLD, 18)
            kit.label(ui, box, words, theme.NOTE.tinted(theme.GOLD))

    def set_up(self, path: Path, cautions: list[str]) -> tuple[str, _BattleSetUp]:
        scenario = load_scenario(path)
        return scenario.title, _BattleSetUp(
            path, scenario, usual_seats(len(scenario.sides)), warbands_of(scenario), cautions
        )

    def start(self, set_up: _BattleSetUp) -> None:
        self.app.replace(self, self.app.screen_for("battle", set_up.scenario, list(set_up.seats)))

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Battles", most=(1900, 1040))
        if plan := self.choose(ui, body.cut_left(max(296, body.w * 20 // 100), theme.GAP), body):
            sides = body.cut_right(max(350, body.w * 26 // 100), theme.GAP)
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
            kit.list_cautions(ui, area, [*plan.cautions, *self._cautions])
            if won := " ".join(map(_victory_words, self._won.get(plan.path, ()))):
                kit.paragraph(ui, area, won, theme.NOTE.tinted(theme.GOLD), gap=theme.GAP)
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
        lines = len(
            kit.wrapped(plan.rules, theme.STRONG, column.w - 2 * theme.PAD - _CHANGE - _PURE - 2 * theme.GAP)
        )
        inside = kit.panel(ui, column.cut_bottom(46 + theme.LINE * min(lines, 4), theme.GAP))
        if kit.button(
            ui, inside.cut_right(_CHANGE, theme.GAP).centred(_CHANGE, theme.ROW), "Change", key="r"
        ):
            self.app.go_to("rules", plan.scenario.rules, plan.change_rules)
        if plan.tabletop or plan.scenario.rules.name != Ruleset().name:
            self._draw_tabletop(ui, inside.cut_right(_PURE, theme.GAP).centred(_PURE, theme.ROW), plan)
        kit.label(ui, inside.cut_top(theme.LINE), "Rules", theme.NOTE)
        kit.paragraph(ui, inside, plan.rules, theme.STRONG)

    def _draw_tabletop(self, ui: kit.Ui, box: kit.Box, plan: _BattleSetUp) -> None:
        label = "Its own" if plan.tabletop else "Tabletop"
        tip = "The scenario's own rules." if plan.tabletop else "The house rules alone, with no manoeuvres."
        if kit.button(ui, box, label, key="t", tip=tip):
            try:
                plan.use_tabletop(not plan.tabletop)
            except ContentError as error:
                self.app.push(kit.Problems(self.app, error))


def _strength(bot: str) -> int:
    return _WEAKEST_FIRST.index(bot) if bot in _WEAKEST_FIRST else -1


def _merit(victory: Victory) -> tuple[bool, int]:
    return not victory.rules, min(map(_strength, victory.against))


def _victory_words(victory: Victory) -> str:
    rules = f", under other rules ({victory.rules})" * bool(victory.rules)
    return f"Won as {victory.side} against {' and '.join(victory.against)}{rules}."


def first_battle(app: kit.Host) -> kit.Screen:
    """The scenario at the head of the list, which teaches by playing."""
    scenario = load_scenario(list_scenarios()[0].path)
    return app.screen_for("battle", scenario, [None, *["quick"] * (len(scenario.sides) - 1)])
