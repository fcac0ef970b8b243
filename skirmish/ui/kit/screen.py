"""What the app asks of a screen."""

from pathlib import Path

from skirmish.ui.art.theme import INK, Colour
from skirmish.ui.kit.host import HostOf
from skirmish.ui.kit.ui import Ui

Host = HostOf["Screen", Ui]


class Screen:
    background: Colour | None = INK  # None if `draw` paints every pixel
    floats = False  # a dialog: the screen beneath shows behind it, frozen
    dims = True  # whether floating darkens what is behind
    first_focus: str | None = None  # the label of the widget that starts with the focus

    def __init__(self, app: Host) -> None:
        self.app = app

    def draw(self, ui: Ui) -> None:
        """Lay out, draw, and act on what the widgets return. This may run several times in a frame."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass: once a frame, while this screen is on top."""

    def back(self) -> None:
        """Esc was pressed and nothing on the screen took it."""
        self.close()

    def resume(self) -> None:
        """The screen above this one has closed."""

    def leave(self) -> None:
        """This screen or the whole window is closing: save what must not be lost, or raise `ContentError`."""

    def rescue(self) -> Path | None:
        """Something unexpected went wrong: save what can be saved, and say where."""
        return None

    def close(self) -> None:
        self.app.pop(self)
