"""What the commands that fight many battles share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from skirmish.cli.options import number
from skirmish.rules.limits import MAX_JOBS

BotsOption = Annotated[
    str | None,
    typer.Option("--bots", metavar="A,B", help="One a side, or one for all: random, quick, veteran, master."),
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", metavar="N", parser=number(1, MAX_JOBS), help="Cores to use; by default, all."
    ),
]


@contextmanager
def progress_bar(total: int, done: int = 0) -> Iterator[Callable[[int], object] | None]:
    """A bar on the terminal, if somebody is there to see it. Tell it how many more battles are done."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), "battles", progress.TimeRemainingColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda battles: bar.advance(task, battles)
