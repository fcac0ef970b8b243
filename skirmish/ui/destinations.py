"""The screens that any other may ask the app for, so that screens need not import each other."""

from typing import Literal

Destination = Literal[
    "main-menu", "first-battle", "battles", "custom-battle", "load", "duelling-ground", "firing-range",
    "scenes", "reference", "settings", "rules", "catalogue", "figure-editor", "battle", "save", "result",
    "replay", "trait-editor", "try-it",
]  # fmt: skip

# What makes each screen from the app and any further arguments. It is imported when it is first wanted.
MAKERS: dict[Destination, str] = {
    "main-menu": "skirmish.ui.menus.main:MainMenu",
    "first-battle": "skirmish.ui.menus.battles:first_battle",
    "battles": "skirmish.ui.menus.battles:BattlePicker",
    "custom-battle": "skirmish.ui.custom.screen:CustomBattle",
    "load": "skirmish.ui.menus.load:LoadScreen",
    "duelling-ground": "skirmish.ui.lab.duelling_ground:DuellingGround",
    "firing-range": "skirmish.ui.lab.firing_range:FiringRange",
    "scenes": "skirmish.ui.referee.picker:ScenePicker",
    "reference": "skirmish.ui.menus.reference:Reference",
    "settings": "skirmish.ui.menus.settings:SettingsScreen",
    "rules": "skirmish.ui.rules.screen:RulesScreen",
    "trait-editor": "skirmish.ui.rules.trait_editor:TraitEditor",
    "try-it": "skirmish.ui.lab.try_it:TryIt",
    "catalogue": "skirmish.ui.figures.catalogue:CataloguePicker",
    "figure-editor": "skirmish.ui.figures.editor:FigureEditor",
    "battle": "skirmish.ui.battle.screen:new_battle",
    "save": "skirmish.ui.resume:resumed_screen",
    "result": "skirmish.ui.aftermath.result:ResultScreen",
    "replay": "skirmish.ui.aftermath.replay:ReplayScreen",
}
