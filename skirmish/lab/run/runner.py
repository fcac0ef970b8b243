"""Fighting many battles on many cores. Who fights which battle never shows in the results."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from skirmish.content.scenarios.loading import as_scenario
from skirmish.lab.run.executors import WorkerPool, cluster_pool, local_pool, usable_cores
from skirmish.lab.run.series import USUAL_BOT, Bots, Series
from skirmish.lab.stats.tally import Tally
from skirmish.rules.model.scenario import Scenario

Progress = Callable[[int], object]  # told how many more battles have been fought

_BATCH_SECONDS = 0.1
_POOLS_TRIED = 5  # if so many lose a worker, this process goes on alone
_BATCHES_QUEUED = 3  # for each worker, so that none waits for the next
# Workers are started only for a run that has gone on this long, and has this much longer to go.
_TRIAL_SECONDS = 0.15
_WORTH_SHARING_SECONDS = 1.5


class _Batch(NamedTuple):
    series: int
    numbers: range
    tally: Tally
    seconds: float


def _fight(index: int, series: Series, numbers: range) -> _Batch:
    began = perf_counter()
    return _Batch(index, numbers, series.tally(numbers), perf_counter() - began)


class _Scheduler:
    """The battles still to hand out, in batches of about equal time, and the tallies so far."""

    def __init__(self, series: Sequence[Series], battles: int) -> None:
        self.series, self.battles = series, battles
        self.tallies: dict[int, Tally] = {}
        self.handed_out = self.fought = 0
        self.seconds = 0.0
        self._batch_size = 1
        self._out: set[tuple[int, range]] = set()
        self._recalled: list[tuple[int, range]] = []

    def recall(self) -> None:
        """Queue again the batches that were handed out."""
        self._recalled += self._out
        self._out = set()

    @property
    def left(self) -> int:
        recalled = sum(len(lost) for _, lost in self._recalled)
        return len(self.series) * self.battles - self.handed_out + recalled

    @property
    def worth_sharing(self) -> bool:
        long_to_go = self.left * self.seconds > _WORTH_SHARING_SECONDS * self.fought
        return self.seconds > _TRIAL_SECONDS and long_to_go

    def take(self, hands: int) -> tuple[int, Series, range]:
        index, numbers = self._recalled.pop() if self._recalled else self._next_batch(hands)
        self._out.add((index, numbers))
        return index, self.series[index], numbers

    def _next_batch(self, hands: int) -> tuple[int, range]:
        index, done = divmod(self.handed_out, self.battles)
        # Batches shrink towards the end, so that all workers finish together.
        size = min(self._batch_size, self.battles - done, 1 + self.left // (2 * _BATCHES_QUEUED * hands))
        self.handed_out += size
        return index, range(done + 1, done + size + 1)

    def file(self, batch: _Batch) -> Tally | None:
        """The series' whole tally, if this batch was its last."""
        index, numbers, tally, seconds = batch
        self._out.remove((index, numbers))
        self.fought += tally.battles
        self.seconds += seconds
        self._batch_size = 1 + int(tally.battles * min(4, _BATCH_SECONDS / max(seconds, 1e-6)))
        if index in self.tallies:
            tally += self.tallies.pop(index)
        if tally.battles == self.battles:
            return tally
        self.tallies[index] = tally
        return None


def fight_all(
    series: Sequence[Series],
    battles: int,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Generator[tuple[int, Tally], None, None]:
    """Fight battles 1 to `battles` of each series, and give its index and tally as soon as it is finished.

    `jobs` counts this process, which fights too; None is every core. On a `cluster` it only waits.
    """
    if battles < 1 or (jobs is not None and jobs < 1):
        raise ValueError("battles and jobs must each be at least 1")
    scheduler = _Scheduler(series, battles)
    for _ in range(_POOLS_TRIED):
        try:
            yield from _share_out(scheduler, jobs, cluster, progress)
            return
        except BrokenExecutor:
            pass  # a worker was killed, and the batches that were out are handed out again
    yield from _share_out(scheduler, 1, None, progress)


def _share_out(
    scheduler: _Scheduler, jobs: int | None, cluster: str | None, progress: Progress | None
) -> Iterator[tuple[int, Tally]]:
    pending: set[Future[_Batch]] = set()
    scheduler.recall()
    with ExitStack() as stack:
        pool: WorkerPool | None = None if cluster is None else stack.enter_context(cluster_pool(cluster))
        while scheduler.left or pending:
            if pool is None and jobs != 1 and scheduler.worth_sharing:
                jobs = jobs or usable_cores()
                pool = stack.enter_context(local_pool(min(jobs - 1, scheduler.left))) if jobs > 1 else None
            while pool and scheduler.left and len(pending) < _BATCHES_QUEUED * pool.hands:
                pending.add(pool.executor.submit(_fight, *scheduler.take(pool.hands + 1)))
            batches = []
            if scheduler.left and cluster is None:
                batches.append(_fight(*scheduler.take(1 + (pool.hands if pool else 0))))
            done, pending = wait(pending, 0 if batches else None, FIRST_COMPLETED)
            for batch in chain(batches, (future.result() for future in done)):
                if progress:
                    progress(batch.tally.battles)
                if whole := scheduler.file(batch):
                    yield batch.series, whole


def simulate(
    scenario: Scenario | str | Path,
    battles: int,
    bots: Bots = USUAL_BOT,
    seed: int = 0,
    swap: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Fight a scenario many times. With `swap`, the sides change ends after each battle."""
    [(_, tally)] = fight_all(
        [Series.of(as_scenario(scenario), bots, seed, swap)], battles, jobs, progress=progress
    )
    return tally
