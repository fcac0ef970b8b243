"""The commands."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line. It always ends by raising `SystemExit`."""
    # Imported here because worker processes import this package too, and need none of it.
    from skirmish.cli.app import app_for
    from skirmish.cli.output import complain
    from skirmish.content.errors import ContentError, told_cautions

    # pygame's banner would spoil --json.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with _until_the_reader_stops(), told_cautions(lambda words: complain(f"Caution: {words}")):
            app_for(arguments)(arguments, prog_name="skirmish")
    except ContentError as error:
        for problem in error.problems:
            complain(str(problem))
        sys.exit(BAD_INPUT)
    except Exception as error:
        if os.environ.get("SKIRMISH_TRACEBACK"):
            raise
        complain(f"Skirmish met an error of its own: {type(error).__name__}: {error}")
        complain("Set SKIRMISH_TRACEBACK=1 and run it again to see where.")
        sys.exit(1)


@contextmanager
def _until_the_reader_stops() -> Iterator[None]:
    """A reader that has seen enough, such as `head`, is no failure."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (BrokenPipeError, SystemExit) as stop:
        # Typer turns a broken pipe into an exit with status 1.
        if not any(isinstance(error, BrokenPipeError) for error in (stop, stop.__context__)):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)
