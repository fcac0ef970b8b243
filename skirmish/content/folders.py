"""Where the shipped files are, and the only folders that the game writes to unasked."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a clone keeps it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
EARLIER_MAPS = MAPS / "0.1"  # since laid out anew, and still the ground of saves and custom battles
RULES_PAGE = _ROOT / "docs" / "rules.md"
TRAITS_PAGE = _ROOT / "docs" / "traits.md"


def user_folder() -> Path:
    """The home of the player's saves, settings and own content. It may not exist yet."""
    if chosen := os.environ.get("SKIRMISH_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("skirmish", appauthor=False)


def reports_folder() -> Path:
    return user_folder() / "reports"
