"""Saving something on one of the player's own shelves, under the name that it already has."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from skirmish.content.shelves import BESIDE_GEAR, Shelf
from skirmish.rules.names import normalise
from skirmish.ui import kit

if TYPE_CHECKING:
    from skirmish.ui.app import App

_LONGEST_STEM = 50


def own_path(shelf: Shelf, name: str) -> Path:
    """The file for that name, which never hides a shipped one."""
    stem = "-".join(re.findall(r"\w+", normalise(name)))[:_LONGEST_STEM].rstrip("-") or shelf.kind
    if stem == BESIDE_GEAR or stem in shelf.files_in(shelf.shipped):
        stem = f"my-{stem}"
    return shelf.files_in(shelf.own).get(stem, shelf.own / f"{stem}{shelf.suffix}")


def save_on_shelf(app: "App", shelf: Shelf, name: str, write: Callable[[Path], object]) -> None:
    """Asks before it replaces a file."""
    path = own_path(shelf, name)
    if path.exists():
        words = f"You already have a {shelf.kind} in {path}. To keep both, cancel and change the name."
        app.push(kit.Confirm(app, f"Replace your {shelf.kind}?", words, "Replace", lambda: write(path)))
    else:
        write(path)
