"""Battles fought in the worker process a few at a time, for win rates that settle as one watches."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from skirmish.lab.run.series import Series, SideBySide, tally_each
from skirmish.lab.stats.estimates import Estimate
from skirmish.lab.stats.tally import Tally
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.workers import LatestJob

_SEED = 0  # the same set-up always comes to the same figures
_QUIET = 0.2  # seconds without a change before work starts
_FIRST_FIGURES, _FIGURES_A_BATCH = 16, 80  # summed over a batch's battles
_QUICKER = 5


@dataclass(slots=True)
class Trial:
    series: Series
    tally: Tally
    course: list[tuple[int, Estimate]] = field(default_factory=list)  # the first side's rate, as it went


class Trials:
    """Scenarios that are fought side by side, with the same dice, up to so many battles each."""

    def __init__(self, app: kit.Host) -> None:
        self._errand: LatestJob[SideBySide] = LatestJob(app.workers)
        self._asked: list[Trial] = []
        self.start((), "quick", 0)

    def start(self, scenarios: Sequence[Scenario], bot: str, battles: int, swap: bool = False) -> None:
        self.each = [
            Trial(Series.of(one, bot, _SEED, swap), Tally.empty(len(one.sides))) for one in scenarios
        ]
        self.bot, self.battles, self._quiet = bot, battles, 0.0
        self.differing = 0  # battles that did not go alike in all of them

    def update(self, seconds: float) -> None:
        """A stale batch is waited for and thrown away, so that a run of changes cannot fill every worker."""
        self._quiet += seconds
        if (batch := self._errand.take()) and self._asked is self.each:
            self.differing += batch.differing
            for trial, tally in zip(self.each, batch.tallies, strict=True):
                trial.tally += tally
                trial.course.append((trial.tally.battles, trial.tally.win_rate(0)))
        if self.each and not self._errand.busy and self._quiet >= _QUIET and (numbers := self._next_batch()):
            self._asked = self.each
            self._errand.start(tally_each, [trial.series for trial in self.each], numbers)

    def _next_batch(self) -> range:
        """Batches grow, so that the first figures come at once and the last ones cheaply."""
        done = self.each[0].tally.battles
        figures = sum(len(trial.series.ends[0].figures) for trial in self.each)
        most = _FIGURES_A_BATCH * (_QUICKER if self.bot == "quick" else 1) // figures
        size = max(1, min(most, _FIRST_FIGURES // figures + done // 4))
        return range(done + 1, min(done + size, self.battles) + 1)


def draw_rate(ui: kit.Ui, box: kit.Box, rate: Estimate, colour: theme.Colour) -> None:
    """A bar for the rate, with whiskers for its interval."""
    kit.meter(ui, box, rate.value, colour)
    low, high = (box.x + round((box.w - 2) * end) for end in (rate.low, rate.high))
    ui.fill(kit.Box(low, box.centery - 1, high - low, 2), theme.CREAM)
    for x in (low, high):
        ui.fill(kit.Box(x, box.y - 2, 2, box.h + 4), theme.CREAM)
