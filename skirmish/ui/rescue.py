"""Saving what can be saved after an unexpected error."""

import traceback
from collections.abc import Iterable

from skirmish.content.errors import ContentError
from skirmish.content.folders import user_folder
from skirmish.content.writing import write_whole
from skirmish.ui.kit import Screen


def rescue(screens: Iterable[Screen], error: Exception) -> str:
    """Have each screen save itself, write a report, and return what to tell the player."""
    lines = ["Skirmish met an error of its own and has gone back to the main menu."]
    errors = [error]
    for screen in screens:
        try:
            if saved := screen.rescue():
                lines.append(f"Your game was saved as {saved}. Load will open it.")
        except Exception as failure:
            errors.append(failure)
            cause = f": {failure}" if isinstance(failure, ContentError) else "."
            lines.append(f"Your game could not be saved{cause} Continue goes back to the last autosave.")
    report = user_folder() / "last-error.txt"
    try:
        write_whole(report, "\n".join("".join(traceback.format_exception(each)) for each in errors))
        lines.append(f"The details, for a bug report, are in {report}.")
    except ContentError as failure:
        lines.append(str(failure))
    return "\n\n".join(lines)
