"""Moving the camera by buttons and keys."""

from skirmish.ui import kit
from skirmish.ui.art.icons import IconName
from skirmish.ui.board.camera import Camera
from skirmish.ui.kit.inputs import ARROWS

_PAN = 120
_BUTTON = 30


def steer(ui: kit.Ui, board: kit.Box, camera: Camera) -> None:
    """Small buttons in the board's corner, to be drawn after it. Shift and an arrow pans."""
    strip = board.inset(8).cut_bottom(_BUTTON)

    def pressed(label: str, icon: IconName, key: str) -> bool:
        return kit.icon_button(ui, strip.cut_right(_BUTTON, 4), label, icon, key=key)

    if pressed("Show the whole board", "map", "home"):
        camera.fit()
    if pressed("Zoom in", "plus", "+") or ui.pressed("="):
        camera.zoom(1)
    if pressed("Zoom out", "minus", "-"):
        camera.zoom(-1)
    for key, (across, down) in ARROWS.items():
        if ui.pressed(f"shift+{key}"):
            camera.pan(-across * ui.px(_PAN), -down * ui.px(_PAN))
