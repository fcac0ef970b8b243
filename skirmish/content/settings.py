"""The player's settings, kept in their folder."""

from pathlib import Path
from typing import Any, Literal

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from skirmish.content.errors import ContentError, Problem
from skirmish.content.folders import user_folder
from skirmish.content.search_paths import exists
from skirmish.content.toml.files import read_toml
from skirmish.content.writing import write_whole

_VERSION = 1
UiScale = Literal["auto", 100, 125, 150, 175, 200]
Animation = Literal["slow", "normal", "fast", "instant"]
_PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.4, "instant": 0.0}


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ui_scale: UiScale = "auto"
    fullscreen: bool = False
    volume: int = Field(default=70, ge=0, le=100)
    animation: Animation = "normal"
    brisk_turns: bool = True  # a turn ends after a reload, or after an attack in melee
    hints: bool = True
    hints_seen: list[str] = []
    real_dice: bool = False
    referee: bool = False
    orders: dict[str, str] = {}  # standing orders that differ from the defaults

    @property
    def pace(self) -> float:
        """What to multiply an animation's length by; 0 when it is instant."""
        return _PACE[self.animation]


def read_settings(path: Path) -> Settings:
    if not exists(path):
        return Settings()
    table = read_toml(path)[0]
    if table.pop("version", _VERSION) != _VERSION:
        raise ContentError.at(path, "version", "comes from a newer version of Skirmish")
    try:
        return Settings.model_validate(table)
    except ValidationError as error:
        mistakes = (Problem(str(path), str(each["loc"][0]), each["msg"]) for each in error.errors())
        raise ContentError(mistakes) from error


class SettingsFile:
    """The settings and their file. After an `error` the file is never touched, and changes are not kept."""

    def __init__(self) -> None:
        self.path = user_folder() / "settings.toml"
        self.error: ContentError | None = None
        try:
            self.settings = read_settings(self.path)
        except ContentError as error:
            advice = "The file is left as it is and the defaults are in use. Mend or delete it, then restart."
            self.settings = Settings()
            self.error = ContentError([*error.problems, Problem("", "", advice)])
        self._kept = self.settings.model_dump()

    def keep(self) -> None:
        """Write the settings if they have changed."""
        if not self.error and (table := self.settings.model_dump()) != self._kept:
            before, self._kept = self._kept, table
            try:
                # Another window may have changed other settings meanwhile.
                merged = _with_changes(read_settings(self.path).model_dump(), before, table)
                write_whole(self.path, tomli_w.dumps({"version": _VERSION, **merged}))
            except ContentError as error:
                self.error = error


def _with_changes(current: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return current | {
        key: _with_changes(current[key], before[key], value) if isinstance(value, dict) else value
        for key, value in after.items()
        if value != before.get(key)
    }
