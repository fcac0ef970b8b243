"""The processes that share out a run: this machine's other cores, or a dask cluster."""

import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from skirmish.content.errors import ContentError

_CONNECT_SECONDS = 10
# A worker whose parent was killed outright exits after this long.
_IDLE_SECONDS = 20


class WorkerPool(NamedTuple):
    executor: Executor
    hands: int


def usable_cores() -> int:
    from loky import cpu_count

    return int(cpu_count())


@contextmanager
def local_pool(hands: int) -> Iterator[WorkerPool]:
    """Fresh processes. They take bots from a script or notebook too, and need no `__main__` guard."""
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(hands, timeout=_IDLE_SECONDS)
    try:
        with _ignoring_sigint():
            executor.submit(int)
        yield WorkerPool(executor, hands)
    finally:
        executor.shutdown(kill_workers=True)


@contextmanager
def _ignoring_sigint() -> Iterator[None]:
    """Workers started here ignore SIGINT; the parent reports it."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


@contextmanager
def cluster_pool(address: str) -> Iterator[WorkerPool]:
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        mend = "install the cluster extra, as with `uv sync --extra cluster`"
        raise ContentError.at("--cluster", "", f"needs dask.distributed; {mend}") from None
    try:
        # Given a malformed address, a client would hang the program at its exit.
        get_address_host_port(address)
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        mend = "give the address that `dask scheduler` printed"
        raise ContentError.at("--cluster", "", f"no scheduler answers ({error}); {mend}") from None
    with client:
        with suppress(TimeoutError):
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        hands = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not hands:
            raise ContentError.at("--cluster", "", f"has no workers; start some with `dask worker {address}`")
        yield WorkerPool(client.get_executor(pure=False), hands)  # type: ignore[no-untyped-call]
