"""Saving something in the player's own folder, under the name that it already has."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from skirmish.content.search_paths import BESIDE_GEAR, SearchPath, exists
from skirmish.content.writing import file_stem
from skirmish.rules.names import normalise
from skirmish.ui import kit


def _own_path(search_path: SearchPath, name: str) -> Path:
    """The file for that name, which never hides a shipped one."""
    stem = file_stem(name) or search_path.kind
    if stem == BESIDE_GEAR or stem in search_path.files_in(search_path.shipped):
        stem = f"my-{stem}"
    return search_path.files_in(search_path.own).get(stem, search_path.own / f"{stem}{search_path.suffix}")


class _Clash(kit.Message):
    def __init__(
        self, app: kit.Host, search_path: SearchPath, path: Path, write: Callable[[Path], object]
    ) -> None:
        super().__init__(
            app, f"Replace your {search_path.kind}?", f"You already have a {search_path.kind} in {path}."
        )
        self._shelf, self._path, self._write = search_path, path, write

    def answers(self, ui: kit.Ui, footer: kit.Box) -> None:
        if self.answer(ui, footer, "Replace", "enter", "primary"):
            self._write(self._path)
        if self.answer(ui, footer, "Keep both", "k"):
            paths = (self._path.with_stem(f"{self._path.stem}-{number}") for number in count(2))
            self._write(next(path for path in paths if normalise(path.stem) not in self._shelf.files()))
        self.answer(ui, footer, "Cancel", "escape")


def save_own_file(app: kit.Host, search_path: SearchPath, name: str, write: Callable[[Path], object]) -> None:
    """Asks before it replaces a file."""
    path = _own_path(search_path, name)
    if exists(path):
        app.push(_Clash(app, search_path, path, write))
    else:
        write(path)
