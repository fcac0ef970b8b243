"""The firing range with one rule on trial: the same shot without it and with it."""

import random
from collections.abc import Callable

from skirmish.builder.house_rules.experiment import Experiment
from skirmish.lab.shooting import SetUp
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.lab.comparison import rule_comparison
from skirmish.ui.lab.lane import Lane
from skirmish.ui.lab.lane_picture import draw_lane
from skirmish.ui.lab.on_trial import CASES, choose_bearer
from skirmish.ui.lab.range_screen import RangeScreen


class RangeTrial(RangeScreen):
    def __init__(
        self, app: kit.Host, experiment: Experiment, set_up: SetUp, switch: Callable[[], None]
    ) -> None:
        self.experiment, self._switch = experiment, switch
        seed = random.getrandbits(48)
        super().__init__(app, [Lane(app, each, seed) for each in experiment.shots(set_up)])

    def _change(self, set_up: SetUp) -> None:
        """Both lanes start again together, and so go on rolling the same dice."""
        set_ups = self.experiment.shots(set_up)
        if set_ups != [lane.set_up for lane in self.lanes]:
            seed = random.getrandbits(48)
            self.lanes = [Lane(self.app, each, seed) for each in set_ups]

    def verdict(self) -> tuple[str, str]:
        return rule_comparison(*(lane.set_up for lane in self.lanes))

    def draw_corner(self, ui: kit.Ui, box: kit.Box) -> None:
        if kit.button(ui, box, "Duels", icon="parry", key="s", tip="The same rule, on the duelling ground."):
            self._switch()

    def draw_lanes(self, ui: kit.Ui, body: kit.Box) -> list[kit.Box]:
        inside = kit.panel(ui, body.cut_top(3 * 38 + 18, theme.GAP), pad=12)
        rule, forms = inside.columns(2, 2 * theme.PAD)
        self._draw_rule(ui, rule)
        shooting, standing = (half.rows(3, 0) for half in forms.cut_top(3 * 38).columns(2, theme.PAD))
        plain = self.lanes[0].set_up
        self._change(
            self.target_form(ui, standing, self.shooter_form(ui, shooting, plain, self._change), self._change)
        )
        charts = []
        for case, lane, box in zip(CASES, self.lanes, body.columns(2), strict=True):
            charts.append(area := kit.panel(ui, box, pad=12))
            area.y, area.h = area.y - 6, area.h + 6
            kit.label(ui, area.cut_top(24, 2), case, theme.HEADING, "centre")
            draw_lane(ui, area.cut_top(max(150, area.h * 38 // 100), theme.GAP), lane)
        return charts

    def _draw_rule(self, ui: kit.Ui, area: kit.Box) -> None:
        if self.experiment.trait:
            self.experiment = choose_bearer(
                ui, area.cut_bottom(32, 4), self.experiment, ("Shooter", "Target")
            )
        kit.label(ui, area.cut_top(26, 2), self.experiment.title, theme.HEADING)
        kit.paragraph(ui, area, self.experiment.about)
