"""After the battle: its result, and its replay."""

from skirmish.ui.aftermath.replay import ReplayScreen
from skirmish.ui.aftermath.result import ResultScreen

__all__ = ["ReplayScreen", "ResultScreen"]
