"""Opening a save of either kind."""

from collections.abc import Callable
from pathlib import Path

from skirmish.content.saves.files import Autosave, Seats, read_save
from skirmish.rules.scenes.bout import BoutRecord
from skirmish.ui.battle.screen import saved_battle
from skirmish.ui.kit.screen import Host, Screen
from skirmish.ui.referee.screen import SceneScreen


def resumed_screen(app: Host, path: Path, reseat: Callable[[list[str | None]], Seats] = tuple) -> Screen:
    """A battle or scene where its save left off, with the seats that `reseat` makes of its own."""
    save = read_save(path)
    if isinstance(save.game, BoutRecord):
        people = [seat is None for seat in reseat(list(save.seats))]
        return SceneScreen(app, save.game, people, autosave=Autosave(save.heading))
    return saved_battle(app, save, reseat)
