"""A dialog for choosing a file to open or a place to save."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from skirmish.content.folders import user_folder
from skirmish.content.writing import is_reserved
from skirmish.ui.art.theme import BUTTON, EDGE, GAP, NOTE, ROW, WELL
from skirmish.ui.kit import text
from skirmish.ui.kit.buttons import button
from skirmish.ui.kit.dialogs import Confirm, Dialog
from skirmish.ui.kit.fields import field, text_field
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.lists import listbox
from skirmish.ui.kit.screen import Host
from skirmish.ui.kit.ui import Ui

_LONGEST_PATH = 1024


class FilePicker(Dialog):
    """Lists files with the suffixes and calls back with one. Given a name to `save_as`, it saves."""

    def __init__(
        self, app: Host, title: str, folder: Path, suffixes: Sequence[str],
        on_pick: Callable[[Path], object], save_as: str | None = None,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._title, self._suffixes, self._on_pick = title, tuple(suffixes), on_pick
        self._saving, self._name = save_as is not None, save_as or ""
        self._enter(folder)
        self.first_focus = "Files" if self._names and not self._saving else "File name"

    def _enter(self, folder: Path) -> None:
        self._folder, self._selected = Path(os.path.normpath(folder.absolute())), -1
        self._empty = f"No {' or '.join(self._suffixes)} files here."
        self._names: list[str] = []
        if not self._saving:
            self._name = ""
        try:
            with os.scandir(self._folder) as entries:
                shown = (entry for entry in entries if not entry.name.startswith("."))
                names = [entry.name + "/" * os.path.isdir(entry) for entry in shown]  # noqa: PTH112
        except FileNotFoundError:
            return  # the player's own folders are made when something is first saved in them
        except OSError as error:
            self._empty = f"This folder cannot be read: {error.strerror}."
            return
        wanted = (name for name in names if name.lower().endswith(("/", *self._suffixes)))
        self._names = sorted(wanted, key=lambda name: (not name.endswith("/"), name.casefold()))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self._title, 760, 520)
        self._draw_places(ui, body.cut_top(ROW, GAP))
        text.label(ui, body.cut_top(24, GAP), str(self._folder), NOTE)
        footer, line = body.cut_bottom(BUTTON, GAP), body.cut_bottom(ROW, GAP)
        self._draw_files(ui, body)
        box, hint = field(ui, line, "File name", 80), "A name, or a whole path"
        self._name = text_field(ui, box, "File name", self._name, hint=hint, limit=_LONGEST_PATH)
        verb, why_not = "Save" if self._saving else "Open", "Choose a file or type its name first."
        typed = self._name.strip().strip('"')  # Windows copies a path with quotes
        name = typed or (self._names[self._selected] if self._selected >= 0 else "")
        box = footer.cut_right(140, GAP)
        if button(ui, box, verb, key="enter", look="primary", why_not=None if name else why_not):
            self._choose(name)
        self.answer(ui, footer, "Cancel", "escape")

    def _draw_places(self, ui: Ui, line: Box) -> None:
        if button(ui, line.cut_left(150, GAP), "Up", icon="chevron-up", key="backspace"):
            self._enter(self._folder.parent)
        places = {"Game folder": user_folder, "Home": Path.home, "Working folder": Path.cwd}
        for (name, folder), box in zip(places.items(), line.columns(len(places)), strict=True):
            if button(ui, box, name):
                self._enter(folder())

    def _draw_files(self, ui: Ui, box: Box) -> None:
        ui.plate(box, WELL, EDGE)
        names, before = self._names, self._selected
        selected = listbox(
            ui, box.inset(4), "Files", names, before, height=32, on_open=lambda n: self._choose(names[n])
        )
        if not names:
            text.label(ui, box.inset(GAP), self._empty, NOTE, "centre")
        elif selected != before and names is self._names:
            self._selected = selected
            if not names[selected].endswith("/"):
                self._name = names[selected]
            elif not self._saving:
                self._name = ""

    def _choose(self, name: str) -> None:
        path = self._folder / os.path.expanduser(name)  # noqa: PTH111 (an unknown ~name stays as it is)
        try:
            if path.is_dir():
                self._name = "" if name == self._name.strip() else self._name
                self._enter(path)
            elif self._saving:
                self._save(path)
            elif path.is_file():
                self._pick(path)
            else:
                self.app.toast(f"There is no file called {path}.")
        except OSError as error:
            self.app.toast(f"{path}: {error.strerror}.")

    def _save(self, path: Path) -> None:
        if not path.name.lower().endswith(self._suffixes):
            path = path.with_name(path.name + self._suffixes[0])
        if is_reserved(path.name):
            self.app.toast(f"Windows keeps the name {path.stem} for a device. Choose another.")
        elif path.exists():
            words = f"{path.name} already exists."
            self.app.push(Confirm(self.app, "Replace the file?", words, "Replace", lambda: self._pick(path)))
        else:
            self._pick(path)

    def _pick(self, path: Path) -> None:
        self.close()
        self._on_pick(path)
