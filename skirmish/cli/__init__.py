"""The commands."""

import os
import sys
from collections.abc import Sequence

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line. It always ends by raising `SystemExit`."""
    # Imported here because worker processes import this package too, and need none of it.
    from skirmish.cli.app import app_for
    from skirmish.cli.output import complain
    from skirmish.content.errors import ContentError

    # pygame's banner would spoil --json.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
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
