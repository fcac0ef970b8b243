"""Sound effects, made by tools/make_sounds.py."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Literal

import pygame

from skirmish.content.folders import ASSETS

SoundName = Literal[
    "step", "dice", "swing", "hit", "parry", "block", "dodge", "bow", "gunshot", "misfire", "reload",
    "spell-start", "spell-land", "fire", "heal", "fall", "crumple", "waylay", "click", "victory", "defeat",
    "climb", "rope", "plummet", "splash", "shove", "barge", "door-open", "door-shut", "flee", "horn",
]  # fmt: skip

# A mob acting together would otherwise play one sound many times at once.
_MOST_AT_ONCE = 2


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA complains at length straight to the terminal, past `sys.stderr`."""
    with os.fdopen(os.dup(2), "wb") as terminal, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(terminal.fileno(), 2)


class Sounds:
    """Opens the audio device at the first sound, and stays silent if there is none."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume  # from 0 to 1
        self._loaded: dict[SoundName, pygame.Sound] = {}

    def play(self, name: SoundName) -> None:
        if self.volume <= 0 or not self._has_device:
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.Sound(ASSETS / "sounds" / f"{name}.wav")
        sound = self._loaded[name]
        sound.set_volume(self.volume)
        if sound.get_num_channels() < _MOST_AT_ONCE:
            sound.play()

    @cached_property
    def _has_device(self) -> bool:
        try:
            with _hushed():
                pygame.mixer.init()
        except pygame.error:
            return False
        return True
