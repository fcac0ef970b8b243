"""Slow work, done in other processes so that the window never waits.

Workers import this module and that of the function they are given, so neither may import pygame.
"""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_PROCESSES = 2  # so that a long job that has gone stale does not hold up the next
_TRIES = 3


def _prepare_worker() -> None:
    """Leave Ctrl-C to the window, and never outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _run(job: bytes) -> Any:
    return pickle.loads(job)()


class Workers:
    """Processes that start when first needed. Inline, as in tests, each job is done on the spot."""

    def __init__(self, *, inline: bool = False) -> None:
        self._inline = inline
        self._pool: ProcessPoolExecutor | None = None
        self._closed = False
        self._lock = threading.Lock()
        # Starting a process takes longer than a frame, so threads hand the jobs over.
        self._couriers = ThreadPoolExecutor(_PROCESSES)

    def submit(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """The arguments are copied at once, so the caller may go on changing them."""
        job = pickle.dumps(partial(function, *args, **kwargs))
        if not self._inline:
            return self._couriers.submit(self._deliver, job)
        done: Future[T] = Future()
        try:
            done.set_result(_run(job))
        except Exception as error:
            done.set_exception(error)
        return done

    def _deliver(self, job: bytes, tries_left: int = _TRIES) -> Any:
        with self._lock:
            if self._closed:
                return None
            if self._pool is None:
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(_PROCESSES, spawn, _prepare_worker)
            pool = self._pool
        try:
            with self._lock:  # or `close` could miss the process that this starts
                if self._closed:
                    return None
                answer = pool.submit(_run, job)
            return answer.result()
        except BrokenExecutor:
            # A worker was killed, so the job goes to new ones.
            with self._lock:
                self._pool = None if self._pool is pool else self._pool
            if tries_left == 1:
                raise
            return self._deliver(job, tries_left - 1)

    def close(self) -> None:
        """Stop at once, even in the middle of a job."""
        self._couriers.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            if self._pool:
                for process in list(self._pool._processes.values()):  # public only from Python 3.14
                    process.terminate()
                self._pool.shutdown(cancel_futures=True)
                self._pool = None


class LatestJob(Generic[T]):
    """One question at a time for the workers: asking another drops the answer to the last."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._answer: Future[T] | None = None

    @property
    def busy(self) -> bool:
        """Whether an answer is on its way or waiting to be taken."""
        return self._answer is not None

    def start(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> None:
        self.drop()
        self._answer = self._workers.submit(function, *args, **kwargs)

    def take(self) -> T | None:
        """The answer, once, when it has come. What the job raised is raised here."""
        if self._answer is None or not self._answer.done():
            return None
        answer, self._answer = self._answer, None
        return answer.result()

    def drop(self) -> None:
        if self._answer:
            self._answer.cancel()
        self._answer = None
