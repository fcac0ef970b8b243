"""The saved battles, each shown as it stands."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skirmish.content.errors import ContentError
from skirmish.content.saves.files import Save, read_save
from skirmish.content.saves.folder import SaveListing, finished_autosaves, list_saves, saves_folder
from skirmish.rules.model.scenario import Placement, Scenario
from skirmish.rules.names import counted
from skirmish.rules.scenes.bout import BoutRecord
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import side_badge
from skirmish.ui.panels.map_preview import MapPreview
from skirmish.ui.panels.scene_picture import ScenePicture
from skirmish.words.goals import outcome

_ROW = 58


class _Shown(NamedTuple):
    save: Save
    position: Scenario | ScenePicture  # with the figures that still stand, where they are now


def _read(path: Path) -> _Shown | ContentError:
    try:
        save = read_save(path)
    except ContentError as error:
        return error
    if isinstance(save.game, BoutRecord):
        return _Shown(save, ScenePicture(save.game.scene, dict(save.game.ranges)))
    table = save.game.present
    standing = tuple(Placement(each.profile, each.side, each.square) for each in table.figures if each.active)
    return _Shown(save, replace(table.scenario, figures=standing))


def _title(listing: SaveListing) -> str:
    return listing.heading.summary.title if listing.heading else listing.path.name


class LoadScreen(kit.Screen):
    first_focus = "Saves"

    def __init__(self, app: kit.Host, instead_of: kit.Screen | None = None) -> None:
        """A save that is opened takes the place of `instead_of`, such as the battle being played."""
        super().__init__(app)
        self._replaced = instead_of or self
        self._preview = MapPreview()
        self._saves, self._finished = list_saves(), finished_autosaves()
        self._index = 0
        self._last_read: tuple[SaveListing, _Shown | ContentError] | None = None

    @property
    def _selected(self) -> _Shown | ContentError:
        listing = self._saves[self._index]
        if not self._last_read or self._last_read[0] != listing:
            self._last_read = listing, _read(listing.path)
        return self._last_read[1]

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Load", f"Saves are kept in {saves_folder()}")
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        if kit.button(ui, footer.cut_left(190, theme.GAP), "Open a file", icon="load", key="o"):
            self.app.push(kit.FilePicker(self.app, "Open a save", saves_folder(), [".json"], self._play))
        if not self._saves:
            words = "Nothing is saved yet. Every battle saves itself as you play, and will be listed here."
            kit.label(ui, kit.panel(ui, body), words, theme.BODY.tinted(theme.MUTED), "centre")
            return
        self._index = kit.listbox(
            ui, kit.panel(ui, body.cut_left(460, theme.GAP), pad=theme.GAP), "Saves",
            [_title(each) for each in self._saves], self._index, height=_ROW,
            draw_row=lambda index, row: _draw_row(ui, row, self._saves[index]),
            on_open=lambda index: self._play(self._saves[index].path),
        )  # fmt: skip
        if isinstance(shown := self._selected, ContentError):
            kit.list_problems(ui, kit.panel(ui, body, "This save cannot be opened"), shown)
        else:
            self._draw_position(ui, kit.panel(ui, body), shown)
        self._draw_actions(ui, footer)

    def _draw_position(self, ui: kit.Ui, inside: kit.Box, shown: _Shown) -> None:
        save, position = shown
        kit.label(ui, inside.cut_top(34), save.heading.summary.title, theme.TITLE.sized(24))
        if isinstance(position, ScenePicture):
            assert isinstance(save.game, BoutRecord)
            sides = zip(save.heading.summary.sides, save.game.points, strict=True)
            points = ", ".join(f"{name} {counted(left, 'point')}" for name, left in sides)
            kit.label(ui, inside.cut_top(26, 4), f"{save.heading.progress}. {points}", theme.NOTE)
            position.draw(ui, inside.cut_top(min(inside.h, inside.w * 48 // 100)), save.game.points)
            return
        people = [side for side, seat in enumerate(save.seats) if seat is None]
        kit.label(ui, inside.cut_top(26, 4), ". ".join(outcome(save.record.present, people)), theme.NOTE)
        for side, box in enumerate(inside.cut_bottom(46, theme.GAP).columns(len(position.sides))):
            ui.picture(box.cut_left(24, theme.GAP), side_badge(side, ui.px(24)))
            kit.label(ui, box.cut_top(23), position.sides[side], theme.STRONG)
            standing = sum(each.side == side for each in position.figures)
            kit.label(
                ui, box, f"{kit.named(shown.save.seats[side] or 'person')}, {standing} left", theme.NOTE
            )
        self._preview.draw(ui, inside, position)

    def _draw_actions(self, ui: kit.Ui, footer: kit.Box) -> None:
        path, shown = self._saves[self._index].path, self._selected
        if kit.button(ui, footer.cut_left(170, theme.GAP), "Delete", icon="close", key="delete"):
            words = f"{path.name} will be gone for good."
            self.app.push(
                kit.Confirm(self.app, "Delete this save?", words, "Delete", lambda: self._delete([path]))
            )
        self._draw_clearing(ui, footer.cut_left(190, theme.GAP))
        why_not = "This save cannot be opened." if isinstance(shown, ContentError) else None
        is_scene = isinstance(shown, _Shown) and shown.save.heading.kind == "scene"
        no_replay = "Only a battle has a replay." if is_scene else None
        resume, replay = footer.cut_right(240, theme.GAP), footer.cut_right(200)
        if kit.button(ui, replay, "Replay", icon="step-forward", key="r", why_not=why_not or no_replay):
            self.app.go_to("replay", read_save(path).record)
        if kit.button(ui, resume, "Resume", icon="play", key="enter", look="primary", why_not=why_not):
            self._play(path)

    def _draw_clearing(self, ui: kit.Ui, box: kit.Box) -> None:
        why_not = None if self._finished else "No autosave is of a finished game."
        if kit.button(ui, box, "Clear finished", key="f", why_not=why_not):
            words = f"{counted(len(self._finished), 'autosave')} of finished games will be gone for good. "
            words += "Saves that you named, and games under way, are kept."
            clear = partial(self._delete, self._finished)
            self.app.push(kit.Confirm(self.app, "Clear finished games?", words, "Clear", clear))

    def _play(self, path: Path) -> None:
        self.app.replace(self._replaced, self.app.screen_for("save", path))

    def _delete(self, paths: list[Path]) -> None:
        try:
            for path in paths:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise ContentError.at(path, "", f"could not be deleted: {error.strerror}") from error
        finally:
            self._saves, self._finished = list_saves(), finished_autosaves()
            self._index = max(0, min(self._index, len(self._saves) - 1))


def _draw_row(ui: kit.Ui, row: kit.Box, listing: SaveListing) -> None:
    upper, lower = row.inset(0, 6).rows(2, 0)
    when = time.strftime("%d %b %Y, %H:%M", time.localtime(listing.modified)).lstrip("0")
    heading = listing.heading
    state, colour = (heading.progress, theme.GOLD) if heading else ("Unreadable", theme.ATTACK)
    kit.label(ui, upper.cut_right(110, theme.GAP), state, theme.NOTE.tinted(colour), "right")
    kit.label(ui, upper, _title(listing), theme.STRONG)
    kit.label(ui, lower.cut_right(150, theme.GAP), when, theme.NOTE, "right")
    kit.label(ui, lower, "Autosave" if heading and heading.autosave else listing.path.stem, theme.NOTE)
