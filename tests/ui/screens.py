"""Every screen, for the tests that each one must pass: a name, and a function from the app to the screen."""

from dataclasses import replace

from skirmish.content.errors import ContentError, Problem
from skirmish.content.folders import user_folder
from skirmish.content.saves.files import Autosave
from skirmish.content.scenarios.loading import load_scenario
from skirmish.rules.battle import Battle
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui import kit
from skirmish.ui.aftermath.replay import ReplayScreen
from skirmish.ui.aftermath.result import ResultScreen
from skirmish.ui.menus.battles import BattlePicker
from skirmish.ui.menus.load import LoadScreen
from skirmish.ui.menus.main import MainMenu
from skirmish.ui.menus.reference import Reference
from skirmish.ui.menus.settings import SettingsScreen
from skirmish.ui.referee.picker import ScenePicker
from skirmish.ui.rules.screen import RulesScreen
from tests.ui import scenes, workshop
from tests.ui.battle import player
from tests.ui.board.stages import four_sided_battle
from tests.ui.gallery import NAMES, Gallery

MISTAKES = ContentError(Problem("/a/long/path" * 12, name, "is not a weapon. " * 9) for name in NAMES * 3)


def with_saves(app):
    scenario = replace(load_scenario("crossroads"), title=NAMES[-1], sides=(NAMES[0], NAMES[2], NAMES[-1]))
    Autosave().write(Battle(scenario, 1).record(), [None, "quick", "quick"])
    return LoadScreen(app)


SCREENS = {
    "result": lambda app: ResultScreen(app, four_sided_battle(), lambda *_: None),
    "replay": lambda app: ReplayScreen(app, four_sided_battle()),
    "widgets": Gallery,
    "problems": lambda app: kit.Problems(app, MISTAKES),
    "save as": lambda app: kit.FilePicker(app, "Save", user_folder(), [".toml"], str, save_as=NAMES[-1]),
    "main menu": MainMenu,
    "rules reference": lambda app: Reference(app, Ruleset()),
    "battles": BattlePicker,
    "load": with_saves,
    "battle: solo": player.solo,
    "battle: attack held": player.held_attack,
    "battle: manoeuvre held": player.held_manoeuvre,
    "battle: refereed": player.refereed,
    "firing range": workshop.firing_range,
    "duelling ground": workshop.duelling_ground,
    "custom battle": workshop.crowded_custom_battle,
    "figure editor": workshop.figure_editor,
    "catalogue": workshop.catalogue,
    "settings": SettingsScreen,
    "scenes": ScenePicker,
    "scene: contest": scenes.contest,
    "scene: crowded chase": scenes.crowded_chase,
    "house rules": lambda app: RulesScreen(app, Ruleset(), str),
    "trait editor": workshop.trait_editor,
    "duel trial": workshop.duel_trial,
    "range trial": workshop.range_trial,
}
