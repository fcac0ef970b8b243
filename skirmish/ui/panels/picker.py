"""A list of scenario or scene files, with the chosen one set up beside it."""

from pathlib import Path
from typing import Generic, TypeVar

from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.search_paths import SearchPath
from skirmish.ui import kit
from skirmish.ui.art import theme

Chosen = TypeVar("Chosen")
_LEAST_ROW = 34


class Picker(kit.Screen, Generic[Chosen]):
    def __init__(self, app: kit.Host, search_path: SearchPath, titles: dict[Path, str]) -> None:
        super().__init__(app)
        self._search_path, self._titles, self._index = search_path, titles, 0
        self._set_ups: dict[Path, Chosen | ContentError] = {}
        self.first_focus = self._label = f"{search_path.kind.capitalize()}s"

    def set_up(self, path: Path, cautions: list[str]) -> tuple[str, Chosen]:
        """The file's title and the player's choices for it. `cautions` fills as the file is read."""
        raise NotImplementedError

    def start(self, set_up: Chosen) -> None:
        raise NotImplementedError

    def mark(self, ui: kit.Ui, row: kit.Box, path: Path) -> None:
        """Draw anything more that the file's row shows, cutting its room off the row."""

    def choose(self, ui: kit.Ui, column: kit.Box, body: kit.Box) -> Chosen | None:
        """Draw the list. If the chosen file has mistakes, they take up the body."""
        footer, kind = column.cut_bottom(theme.BUTTON, theme.GAP), self._search_path.kind
        inside, titles = kit.panel(ui, column, pad=theme.GAP), list(self._titles.values())
        height = max(_LEAST_ROW, min(56, inside.h // len(titles)))
        paths = list(self._titles)

        def draw_row(index: int, row: kit.Box) -> None:
            self.mark(ui, row, paths[index])
            style = theme.STRONG.tinted(theme.GOLD) if index == self._index else theme.BODY
            kit.label(ui, row, titles[index], style)

        self._index = kit.listbox(
            ui,
            inside,
            self._label,
            titles,
            self._index,
            height=height,
            draw_row=draw_row,
            on_open=self._start,
        )
        if kit.button(ui, footer, "Open a file", icon="load", key="o"):
            self.app.push(
                kit.FilePicker(self.app, f"Open a {kind}", self._search_path.own, [".toml"], self._open)
            )
        if not isinstance(chosen := self._chosen(), ContentError):
            return chosen
        again = body.cut_bottom(theme.BUTTON, theme.GAP).cut_right(280)
        kit.list_problems(ui, kit.panel(ui, body, f"This {kind} cannot be played yet"), chosen)
        if kit.button(ui, again, "Read it again", icon="reload", key="f5", look="primary"):
            self._open(list(self._titles)[self._index])
        return None

    def read(self, path: Path) -> None:
        self._titles.setdefault(path, path.stem)
        try:
            with collected_cautions() as cautions:
                self._titles[path], self._set_ups[path] = self.set_up(path, cautions)
        except ContentError as error:
            self._set_ups[path] = error

    def _chosen(self) -> Chosen | ContentError:
        if (path := list(self._titles)[self._index]) not in self._set_ups:
            self.read(path)
        return self._set_ups[path]

    def _open(self, path: Path) -> None:
        self.read(path)
        self._index = list(self._titles).index(path)

    def _start(self, index: int) -> None:
        self._index = index
        if not isinstance(chosen := self._chosen(), ContentError):
            self.start(chosen)
