"""What to expect of a custom battle: the lab's odds, or else what stands in its way."""

from dataclasses import replace

from skirmish.builder.draft_scenario import DraftScenario
from skirmish.lab.report.estimate_text import rate_interval
from skirmish.lab.run.series import USUAL_BOT
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.panels.win_rates import Trials, draw_rate

BATTLES = 400
_CROWD = 40  # past so many figures, only the quick bot gives odds while the player is still waiting


class OddsPanel:
    def __init__(self, app: kit.Host) -> None:
        self.trials = Trials(app)
        self._tried: Scenario | None = None

    def follow(self, set_out: DraftScenario) -> None:
        """Start afresh, unless only words have changed."""
        scenario = set_out.scenario
        bare = None if set_out.mistakes else replace(scenario, title="", sides=("",) * len(scenario.sides))
        if bare != self._tried:
            bot = USUAL_BOT if len(scenario.figures) <= _CROWD else "quick"
            self.trials.start([scenario] if bare else [], bot, BATTLES)
            self._tried = bare

    def draw(self, ui: kit.Ui, box: kit.Box, set_out: DraftScenario) -> None:
        if set_out.mistakes:
            with kit.scroll(ui, kit.panel(ui, box, "Not ready yet"), "Mistakes") as area:
                for mistake in set_out.mistakes:
                    kit.paragraph(ui, area, mistake, theme.BODY.tinted(theme.WARNING), gap=4)
            return
        tally, sides = self.trials.each[0].tally, set_out.scenario.sides
        inside = kit.panel(ui, box, "The odds", f"{tally.battles} battles by {self.trials.bot} bots")
        footer = inside.cut_bottom(theme.LINE)
        for side, row in enumerate(inside.centred(inside.w, 34 * len(sides)).rows(len(sides), 0)):
            rate = tally.win_rate(side)
            ui.picture(row.cut_left(16, theme.GAP), side_badge(side, ui.px(16)))
            kit.label(ui, row.cut_left(row.w // 5, theme.GAP), sides[side])
            kit.label(ui, interval := row.cut_right(104), rate_interval(rate), theme.NOTE, "right")
            kit.tooltip(ui, interval, "The 95% interval of its chance to win.")
            share = kit.percent(rate.value) if tally.battles else "…"
            kit.label(ui, row.cut_right(48, 10), share, theme.STRONG, "right")
            draw_rate(ui, row.centred(row.w, 10), rate, SIDE_COLOURS[side])
        if set_out.warning:
            kit.label(ui, footer, set_out.warning, theme.NOTE.tinted(theme.WARNING))
        elif tally.battles:
            drawn = kit.percent(tally.draws / tally.battles)
            kit.label(
                ui,
                footer,
                f"{drawn} drawn. A battle lasts about {tally.rounds.value:.0f} rounds.",
                theme.NOTE,
            )
