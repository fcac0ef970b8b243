"""The duelling ground: two figures, fought against each other under each armour penalty."""

from dataclasses import replace
from functools import partial
from typing import get_args

from skirmish.builder.duel import opening_duel
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.board.colours import side_tint
from skirmish.ui.lab.duel_odds import Penalty, draw_courses, draw_penalty, draw_score, finding
from skirmish.ui.lab.duel_screen import DUELS, DuelScreen

PENALTIES: tuple[Penalty, ...] = get_args(Penalty)
_OPTION = OPTIONS["armour_penalty"]


class DuellingGround(DuelScreen):
    def __init__(self, app: kit.Host) -> None:
        super().__init__(app, opening_duel(), Ruleset())
        self.try_again()

    def question(self) -> object:
        """All four penalties are always fought, so flipping between them starts nothing afresh."""
        return replace(self.rules, armour_penalty="all")

    def scenarios(self) -> list[Scenario]:
        return [
            self.duel.scenario(self.ground, replace(self.rules, armour_penalty=each)) for each in PENALTIES
        ]

    def scenario_to_play(self) -> Scenario:
        return self.duel.scenario(self.ground, self.rules)

    def draw_corner(self, ui: kit.Ui, line: kit.Box) -> None:
        if kit.button(ui, line.cut_right(150, theme.PAD), "Rules", icon="rules", key="r"):
            self.app.go_to("rules", self.rules, partial(setattr, self, "rules"))

    def draw_results(self, ui: kit.Ui, area: kit.Box) -> None:
        line = area.cut_top(theme.ROW, 4)
        kit.label(ui, line.cut_left(190, theme.GAP), _OPTION.title, theme.HEADING)
        penalty: Penalty = kit.segmented(ui, line, _OPTION.title, PENALTIES, self.rules.armour_penalty)
        if ui.pressed("p"):
            penalty = PENALTIES[(PENALTIES.index(penalty) + 1) % len(PENALTIES)]
        line = area.cut_top(26)
        kit.cap(ui, line, "p")
        kit.label(ui, line, str(_OPTION.values[penalty]), theme.BODY.tinted(theme.MUTED))
        trials, names = dict(zip(PENALTIES, self.trials.each, strict=True)), self.names()
        draw_score(ui, area, trials[penalty].tally, names)
        below = area.cut_bottom(34 + 4 * 34 + 52, theme.GAP)
        draw_courses(ui, area, [(trials[penalty], side_tint(0))], DUELS)
        kit.heading(ui, below, "Under each penalty", f"How often {names[0]} wins")
        for each, trial in zip(PENALTIES, self.trials.each, strict=True):
            row = below.cut_top(34)
            if ui.control(row, f"Under {each}", "part", focusable=False).clicked:
                penalty = each
            if each == penalty:
                ui.plate(
                    row, theme.mix(theme.PANEL, theme.GOLD, 0.14), theme.mix(theme.PANEL, theme.GOLD, 0.7)
                )
            draw_penalty(ui, row.inset(10, 0), each, trial.tally)
        below.cut_top(theme.GAP)
        kit.paragraph(
            ui, below, finding(names[0], penalty, trials), theme.STRONG.tinted(theme.GOLD), "centre"
        )
        if penalty != self.rules.armour_penalty:
            self.rules = replace(self.rules, armour_penalty=penalty)
