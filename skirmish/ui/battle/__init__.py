"""The battle screen: everything that a player does at the table."""

from skirmish.ui.battle.screen import BattleScreen, new_battle, saved_battle

__all__ = ["BattleScreen", "new_battle", "saved_battle"]
