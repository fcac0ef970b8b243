"""The mouse and keys on the board itself: pointing and picking."""

from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Edge, sides_of
from skirmish.ui import kit
from skirmish.ui.battle.control import Control
from skirmish.ui.kit.inputs import ARROWS

_ALONG, _ACROSS = 0.42, 0.17  # how far from a door's middle the pointer is on it, in squares


class Pointing:
    def __init__(self, control: Control) -> None:
        self._control, self._view = control, control.flow.view
        self._pointer = (-1, -1)

    def read(self, ui: kit.Ui, box: kit.Box) -> Square | None:
        """Follow the mouse or the cursor. Returns the square that a click picks."""
        control, view = self._control, self._view
        touch = view.handle(ui, box)
        if ui.pointer_px != self._pointer and touch.hovered:
            control.by_keys = False
        self._pointer = ui.pointer_px
        clicked = touch.clicked or touch.right_clicked
        if clicked or not control.by_keys:
            control.pointed, control.by_keys = view.pointed, False
            control.door = self._door_at(ui.pointer_px) if view.pointed else None
        if touch.right_clicked and not ((control.held or control.tool) and control.cancel()):
            control.inspect(control.pointed)
        for key, (across, down) in ARROWS.items():
            if not ui.focus_shown and ui.pressed(key):
                control.move_cursor(across, down)
        if ui.pressed("j"):
            control.try_another_way()
        if ui.pressed("i"):
            control.inspect(control.pointed or self._acting)
        if ui.pressed("c") and self._acting:
            view.camera.centre_on(self._acting)
        return control.pointed if touch.clicked else None

    def _door_at(self, pixel: tuple[int, int]) -> Edge | None:
        camera = self._view.camera
        for door in self._view.table.board.relief.doors:
            (left, top), (right, bottom) = map(camera.centre_of, sides_of(door))
            off = abs(pixel[0] - (left + right) / 2), abs(pixel[1] - (top + bottom) / 2)
            across, along = off if door[2] == "east" else off[::-1]
            if across <= _ACROSS * camera.square_px and along <= _ALONG * camera.square_px:
                return door
        return None

    @property
    def _acting(self) -> Square | None:
        table = self._view.table
        return table.figures[table.turn.figure].square if table.turn else None
