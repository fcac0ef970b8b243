"""Finding a file by its name or its path."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from skirmish.content.errors import ContentError
from skirmish.content.folders import ASSETS, MAPS, user_folder
from skirmish.rules.names import normalise, suggestion, unknown

BESIDE_GEAR = "gear"  # gear.toml serves every file in its folder


class SearchPath(NamedTuple):
    """Files of one kind: those shipped, and those in a folder of the player's own."""

    kind: str
    shipped: Path
    own_name: str
    suffix: str = ".toml"

    @property
    def own(self) -> Path:
        return user_folder() / self.own_name

    def paths_in(self, folder: Path) -> list[Path]:
        try:
            paths = sorted(folder.iterdir())
        except OSError:
            return []
        return [
            path for path in paths if path.suffix.lower() == self.suffix and not path.name.startswith(".")
        ]

    def files_in(self, folder: Path) -> dict[str, Path]:
        return {normalise(path.stem): path for path in self.paths_in(folder)}

    def sole(self, path: Path) -> Path:
        """A file that was found by name. Raises `ValueError` if another in its folder has that name too."""
        name = normalise(path.stem)
        files = [other.name for other in self.paths_in(path.parent) if normalise(other.stem) == name]
        if len(files) > 1:
            raise ValueError(f'{" and ".join(files)} in {path.parent} are both called "{name}"; rename one')
        return path

    def files(self) -> dict[str, Path]:
        """Each name's file. The player's own comes in place of a shipped one of the same name."""
        return self.files_in(self.shipped) | self.files_in(self.own)

    def names(self) -> list[str]:
        return list(self.files())

    @staticmethod
    def is_path(reference: str) -> bool:
        return bool(re.search(r"[/\\]|\.(toml|tmx|tmj|json)$", reference, re.IGNORECASE))

    def locate(self, reference: str, folder: Path | None = None) -> Path:
        """The file that a file in `folder` means by this name or path; or raise `ValueError`."""
        if self.is_path(reference):
            path = (folder or Path()) / os.path.expanduser(reference.replace("\\", "/"))  # noqa: PTH111
            if exists(path):
                return path
            nearby = self.files_in(path.parent)
            if same := nearby.get(normalise(path.stem)):
                return self.sole(same)
            known = [file.name for file in nearby.values()]
            raise ValueError(f"there is no file {path}{suggestion(path.name, known)}")
        files = self.files_in(self.shipped) if folder and is_shipped(folder) else self.files()
        found = files.get(normalise(reference)) or self.files_in(folder or Path()).get(normalise(reference))
        if found is None:
            hint = "" if files else f"; give its path, as there are none in {self.own}"
            raise ValueError(unknown(self.kind, reference, files) + hint)
        return self.sole(found)

    def find(self, reference: str | Path) -> Path:
        """The file that a user means by this name or path; or raise `ContentError`."""
        if isinstance(reference, Path):
            return reference
        try:
            return self.locate(reference)
        except ValueError as error:
            if reference and exists(Path(reference)):
                return Path(reference)
            raise ContentError.at("", "", str(error)) from None

    def reference(self, path: Path) -> str:
        """What to type for this file, in any folder: its name if that finds it, or else its path."""
        name = normalise(path.stem)
        return name if self.files().get(name) == path else str(path.resolve())


def exists(path: Path) -> bool:
    # Path.exists would raise for a name that is too long.
    return os.path.exists(path)  # noqa: PTH110


def is_shipped(folder: Path) -> bool:
    folder = folder.resolve()
    return folder in (MAPS, ASSETS) or folder.parent == ASSETS


GEAR = SearchPath("gear", ASSETS / "gear", "gear")
TRAITS = SearchPath("trait", ASSETS / "traits", "traits")  # gear files too
FIGURES = SearchPath("figure", ASSETS / "figures", "figures")
RULESETS = SearchPath("ruleset", ASSETS / "rulesets", "rulesets")
SCENARIOS = SearchPath("scenario", MAPS, "scenarios")
TILED_MAPS = SearchPath("map", MAPS, "maps", ".tmx")
SCENES = SearchPath("scene", ASSETS / "scenes", "scenes")
STUDIES = SearchPath("study", ASSETS / "studies", "studies")
SAVES = SearchPath("save", ASSETS / "saves", "saves", ".json")  # none are shipped
