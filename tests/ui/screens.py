"""Every screen, for the tests that each one must pass: a name, and a function from the app to the screen."""

from skirmish.content.errors import ContentError, Problem
from skirmish.content.folders import user_folder
from skirmish.rules.ruleset import Ruleset
from skirmish.ui import kit
from skirmish.ui.menus.main import MainMenu
from skirmish.ui.menus.rules import RulesScreen
from skirmish.ui.menus.settings import SettingsScreen
from tests.ui.gallery import NAMES, Gallery

MISTAKES = ContentError(Problem("/a/long/path" * 12, name, "is not a weapon. " * 9) for name in NAMES * 3)

SCREENS = {
    "widgets": Gallery,
    "problems": lambda app: kit.Problems(app, MISTAKES),
    "save as": lambda app: kit.FilePicker(app, "Save", user_folder(), [".toml"], str, save_as=NAMES[-1]),
    "main menu": MainMenu,
    "settings": SettingsScreen,
    "house rules": lambda app: RulesScreen(app, Ruleset(), str),
}
