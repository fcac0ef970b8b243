"""The battle made visible: the animated board, and the panels that show nothing but its table."""

from skirmish.ui.board import colours
from skirmish.ui.board.camera_controls import steer
from skirmish.ui.board.figure_sheet import figure_card
from skirmish.ui.board.log import log_panel
from skirmish.ui.board.overlay import Overlay
from skirmish.ui.board.rank_ribbon import ribbon
from skirmish.ui.board.view import BoardView

__all__ = ["BoardView", "Overlay", "colours", "figure_card", "log_panel", "ribbon", "steer"]
