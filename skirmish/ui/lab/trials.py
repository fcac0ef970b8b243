"""Battles fought in the worker process a few at a time, for win rates that settle as one watches."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from skirmish.lab.estimates import Estimate
from skirmish.lab.series import Series
from skirmish.lab.tally import Tally
from skirmish.rules.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.kit import theme
from skirmish.ui.workers import Errand

if TYPE_CHECKING:
    from skirmish.ui.app import App

_SEED = 0  # the same set-up always comes to the same figures
_QUIET = 0.2  # seconds without a change before work starts
_FIGURES_A_BATCH = 50


@dataclass(slots=True)
class Trial:
    series: Series
    tally: Tally
    course: list[tuple[int, Estimate]] = field(default_factory=list)  # the first side's rate, as it went


class Trials:
    """Scenarios that are fought abreast, with the same dice, up to so many battles each."""

    def __init__(self, app: "App") -> None:
        self._errand: Errand[Tally] = Errand(app.workers)
        self._asked: Trial | None = None
        self.start((), "quick", 0)

    def start(self, scenarios: Sequence[Scenario], bot: str, battles: int, swap: bool = False) -> None:
        self.each = [
            Trial(Series.of(one, bot, _SEED, swap), Tally.empty(len(one.sides))) for one in scenarios
        ]
        self.bot, self.battles, self._quiet = bot, battles, 0.0

    @property
    def settled(self) -> bool:
        return all(trial.tally.battles >= self.battles for trial in self.each)

    def update(self, seconds: float) -> None:
        """A stale batch is waited for and thrown away, so that a run of changes cannot fill every worker."""
        self._quiet += seconds
        if (batch := self._errand.take()) and (trial := self._asked):
            trial.tally += batch
            trial.course.append((trial.tally.battles, trial.tally.win_rate(0)))
        if not (self._errand.busy or self.settled) and self._quiet >= _QUIET:
            self._asked = trial = min(self.each, key=lambda each: each.tally.battles)
            done, most = trial.tally.battles, _FIGURES_A_BATCH // len(trial.series.ends[0].figures)
            size = max(1, min(most, most // 12 + done // 4, self.battles - done))
            self._errand.start(trial.series.tally, range(done + 1, done + size + 1))


def draw_rate(ui: kit.Ui, box: kit.Box, rate: Estimate, colour: theme.Colour) -> None:
    """A bar for the rate, with whiskers for its interval."""
    kit.meter(ui, box, rate.value, colour)
    low, high = (box.x + round((box.w - 2) * end) for end in (rate.low, rate.high))
    ui.fill(kit.Box(low, box.centery - 1, high - low, 2), theme.CREAM)
    for x in (low, high):
        ui.fill(kit.Box(x, box.y - 2, 2, box.h + 4), theme.CREAM)
