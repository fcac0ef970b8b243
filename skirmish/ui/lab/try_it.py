"""Trying a rule: a worker finds figures for which it comes up, and then a trial takes this screen's place."""

from dataclasses import replace

from skirmish.builder.duel import courtyard
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.staging import Staging, stage
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.lab.duel_trial import DuelTrial
from skirmish.ui.lab.range_trial import RangeTrial
from skirmish.ui.workers import LatestJob


class TryIt(kit.Screen):
    def __init__(self, app: kit.Host, experiment: Experiment) -> None:
        super().__init__(app)
        self._experiment = experiment
        self._search: LatestJob[Staging] = LatestJob(app.workers)

    def update(self, seconds: float) -> None:
        if not self._search.busy:
            self._search.start(stage, self._experiment, courtyard())
        if staging := self._search.take():
            self._open(staging)

    def leave(self) -> None:
        self._search.drop()

    def _open(self, staging: Staging) -> None:
        """Each of the two screens keeps its figures and results while the other is shown."""
        app, experiment = self.app, self._experiment
        duels: DuelTrial = DuelTrial(app, experiment, staging.duel, lambda: app.replace(duels, shots))
        of_shots = replace(experiment, bearer=staging.shot_bearer)
        shots: RangeTrial = RangeTrial(app, of_shots, staging.shot, lambda: app.replace(shots, duels))
        app.replace(self, shots if staging.is_about_shots else duels)

    def draw(self, ui: kit.Ui) -> None:
        area = kit.page(ui, "Try it").centred(720, 300)
        kit.icon(ui, area.cut_top(64, theme.GAP), "flask", theme.GOLD, 56)
        kit.label(ui, area.cut_top(44), self._experiment.title, theme.TITLE, "centre")
        kit.label(
            ui,
            area.cut_top(theme.LINE, theme.PAD),
            "Finding figures for which it comes up",
            theme.NOTE,
            "centre",
        )
        kit.meter(ui, area.cut_top(6, theme.PAD).centred(240, 6), self.app.time % 1)
        kit.paragraph(ui, area, self._experiment.about, align="centre")
