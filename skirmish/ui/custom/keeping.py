"""Saving something on one of the player's own shelves, under the name that it already has."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from skirmish.content.shelves import BESIDE_GEAR, Shelf, exists
from skirmish.content.writing import file_stem
from skirmish.rules.names import normalise
from skirmish.ui import kit

if TYPE_CHECKING:
    from skirmish.ui.app import App


def _own_path(shelf: Shelf, name: str) -> Path:
    """The file for that name, which never hides a shipped one."""
    stem = file_stem(name) or shelf.kind
    if stem == BESIDE_GEAR or stem in shelf.files_in(shelf.shipped):
        stem = f"my-{stem}"
    return shelf.files_in(shelf.own).get(stem, shelf.own / f"{stem}{shelf.suffix}")


class _Clash(kit.Message):
    def __init__(self, app: "App", shelf: Shelf, path: Path, write: Callable[[Path], object]) -> None:
        super().__init__(app, f"Replace your {shelf.kind}?", f"You already have a {shelf.kind} in {path}.")
        self._shelf, self._path, self._write = shelf, path, write

    def answers(self, ui: kit.Ui, footer: kit.Box) -> None:
        if self.answer(ui, footer, "Replace", "enter", "primary"):
            self._write(self._path)
        if self.answer(ui, footer, "Keep both", "k"):
            paths = (self._path.with_stem(f"{self._path.stem}-{number}") for number in count(2))
            self._write(next(path for path in paths if normalise(path.stem) not in self._shelf.files()))
        self.answer(ui, footer, "Cancel", "escape")


def save_on_shelf(app: "App", shelf: Shelf, name: str, write: Callable[[Path], object]) -> None:
    """Asks before it replaces a file."""
    path = _own_path(shelf, name)
    if exists(path):
        app.push(_Clash(app, shelf, path, write))
    else:
        write(path)
