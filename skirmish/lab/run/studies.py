"""Loading a study and running it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from skirmish.bots import Bot
from skirmish.content.studies.axes import Value
from skirmish.content.studies.loading import Study, check_size, read_study
from skirmish.lab.run.runner import Progress, fight_all
from skirmish.lab.run.series import USUAL_BOT, Bots, Series, bot_name, seat_bots
from skirmish.lab.stats.tally import Tally
from skirmish.rules.battle import Battle
from skirmish.rules.model.scenario import Scenario


def load_study(reference: str | Path, rules: str | Path | None = None, settings: Sequence[str] = ()) -> Study:
    """A study by name or path. `rules` and `settings` are as --rules and --set take them."""
    return read_study(reference, seat_bots, rules, settings)


class StudyRun(NamedTuple):
    """A study with everything settled that its results depend on."""

    study: Study
    battles: int
    bots: tuple[Bot, ...]
    seed: int

    @classmethod
    def of(
        cls, study: Study, battles: int | None = None, bots: Bots | None = None, seed: int | None = None
    ) -> "StudyRun":
        """What is not given is as the study says. Raises `ValueError`."""
        battles = study.battles if battles is None else battles
        check_size(len(study.cells), battles)
        seated = seat_bots((study.bots or USUAL_BOT) if bots is None else bots, len(study.sides))
        return cls(study, battles, seated, study.seed if seed is None else seed)

    @property
    def bot_names(self) -> list[str]:
        return [bot_name(bot) for bot in self.bots]

    def series(self, cell: int) -> Series:
        """The first cell is number 1."""
        if not 1 <= cell <= len(self.study.cells):
            raise ValueError(f"there is no cell {cell}; choose one from 1 to {len(self.study.cells)}")
        return Series(self.study.cells[cell - 1].ends, self.bots, self.seed)


class FoughtCell(NamedTuple):
    number: int
    values: tuple[Value, ...]  # one for each axis
    scenario: Scenario
    tally: Tally


@dataclass(frozen=True)
class Results:
    plan: StudyRun
    cells: tuple[FoughtCell, ...]

    @property
    def study(self) -> Study:
        return self.plan.study

    def battle(self, cell: int, number: int) -> Battle:
        """Any battle that was counted, fought again."""
        return self.plan.series(cell).battle(number)


def carry_out(
    plan: StudyRun,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    finished: Mapping[int, Tally] | None = None,
    keep: Callable[[int, Tally], object] | None = None,
) -> Results:
    """Fight the cells that are not `finished` already, and tell `keep` of each as it ends."""
    cells, tallies = dict(enumerate(plan.study.cells, 1)), dict(finished or {})
    waiting = [number for number in cells if number not in tallies]
    series = [plan.series(number) for number in waiting]
    with closing(fight_all(series, plan.battles, jobs, cluster, progress)) as fought:
        for index, tally in fought:
            tallies[waiting[index]] = tally
            if keep:
                keep(waiting[index], tally)
    return Results(
        plan, tuple(FoughtCell(n, cell.values, cell.ends[0], tallies[n]) for n, cell in cells.items())
    )


def run_study(
    study: Study | str | Path,
    battles: int | None = None,
    bots: Bots | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
) -> Results:
    """Fight every cell of a study. What is not given is as the study says; `jobs` is every core."""
    loaded = study if isinstance(study, Study) else load_study(study)
    return carry_out(StudyRun.of(loaded, battles, bots, seed), jobs, cluster)
