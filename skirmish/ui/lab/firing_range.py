"""The firing range: two set-ups side by side, with their exact odds and real shots."""

import random
from dataclasses import replace

from skirmish.builder.duel import shot_at_plate
from skirmish.builder.house_rules.ruleset_edits import with_option
from skirmish.lab.shooting import SetUp
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import derive_seed
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.lab.comparison import comparison, share_name
from skirmish.ui.lab.lane import Lane
from skirmish.ui.lab.lane_picture import draw_lane
from skirmish.ui.lab.range_screen import LABEL, RangeScreen
from skirmish.ui.panels.forms import form_row
from skirmish.words.rules import meaning


class FiringRange(RangeScreen):
    def __init__(self, app: kit.Host, seed: int | None = None) -> None:
        seed = random.getrandbits(48) if seed is None else seed
        pair = shot_at_plate("longbow", "cap"), shot_at_plate("musket", "tricorn")
        super().__init__(app, [Lane(app, set_up, derive_seed(seed, n)) for n, set_up in enumerate(pair)])

    def verdict(self) -> tuple[str, str]:
        return comparison(*(lane.set_up for lane in self.lanes))

    def draw_corner(self, ui: kit.Ui, box: kit.Box) -> None:
        if kit.button(ui, box, "Rules", icon="rules", key="r"):
            self.app.go_to("rules", self.lanes[0].set_up.rules, self._change_rules)

    def _change_rules(self, rules: Ruleset) -> None:
        """Each lane keeps its own armour against firearms, unless that is what was changed."""
        kept = rules.firearm_armour == self.lanes[0].set_up.rules.firearm_armour
        for lane in self.lanes:
            own = replace(rules, firearm_armour=lane.set_up.rules.firearm_armour) if kept else rules
            lane.change(replace(lane.set_up, rules=own))

    def draw_lanes(self, ui: kit.Ui, body: kit.Box) -> list[kit.Box]:
        return [
            self._draw_set_up(ui, box, lane) for box, lane in zip(body.columns(2), self.lanes, strict=True)
        ]

    def _draw_set_up(self, ui: kit.Ui, box: kit.Box, lane: Lane) -> kit.Box:
        inside = kit.panel(ui, box, pad=12)
        picture = inside.cut_top(max(164, inside.h * 33 // 100), 10)
        shooting, standing = (half.rows(3, 0) for half in inside.cut_top(3 * 38, 6).columns(2, theme.PAD))
        lane.change(self.shooter_form(ui, shooting, lane.set_up, lane.change))
        lane.change(self.target_form(ui, standing, lane.set_up, lane.change))
        lane.change(_against_guns(ui, standing[2], lane.set_up))
        draw_lane(ui, picture, lane)
        return inside


def _against_guns(ui: kit.Ui, row: kit.Box, set_up: SetUp) -> SetUp:
    box, option, rules = form_row(ui, row, "Vs guns", LABEL), OPTIONS["firearm_armour"], set_up.rules
    shares = list(dict.fromkeys((*option.values, rules.firearm_armour)))
    if len(shares) > len(option.values):
        kept = kit.dropdown(
            ui, box, option.title, shares, rules.firearm_armour, lambda each: kit.named(share_name(each))
        )
    else:
        kept = kit.segmented(ui, box, option.title, shares, rules.firearm_armour)
    kit.tooltip(ui, box, f"{option.about} {meaning('firearm_armour', rules)}")
    return replace(set_up, rules=with_option(rules, "firearm_armour", kept))
