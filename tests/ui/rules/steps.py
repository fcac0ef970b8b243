"""What a player does on the rules screen and in the trait editor."""

from skirmish.ui.rules.screen import RulesScreen
from tests.ui.driver import Driver


def at_the_rules(rules=None, on_done=None):
    return Driver(lambda app: RulesScreen(app, rules, on_done))


def find(player, words):
    player.press("ctrl+f", "ctrl+a")
    player.type(words)


def pick(player, *steps):
    """Each step is a drop-down, the entry to pick, and maybe which of several such drop-downs."""
    for label, entry, *nth in steps:
        player.click(label, *nth)
        player.click(entry)
        player.wait(0)


def offered(player, label):
    player.click(label)
    names = [widget.label for widget in player.widgets() if widget.kind == "button"]
    player.press("escape")
    return names


def type_in(player, label, words):
    player.tab_to(label)
    player.press("ctrl+a")
    player.type(words)


def write_strong_back(player):
    player.click("New trait")
    pick(player, ("Condition", "STR"), ("Thing", "armour penalty"), ("Way", "scaling it to"))
