"""The lab's screens and the custom battle, with awkward names in them."""

from dataclasses import replace
from functools import cache

from skirmish.builder.draft import Troop
from skirmish.builder.draft_file import DraftFile
from skirmish.builder.duel import opening_duel, shot_at_plate
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.content.export import write_figure
from skirmish.content.figures.loading import load_figure, shipped_catalogue
from skirmish.content.scenarios.ground import Ground
from skirmish.content.search_paths import FIGURES
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui.custom.screen import CustomBattle, opening_draft
from skirmish.ui.figures.catalogue import CataloguePicker
from skirmish.ui.figures.editor import FigureEditor
from skirmish.ui.lab.duel_trial import DuelTrial
from skirmish.ui.lab.duelling_ground import DuellingGround
from skirmish.ui.lab.firing_range import FiringRange
from skirmish.ui.lab.range_trial import RangeTrial
from skirmish.ui.rules.trait_editor import TraitEditor
from tests.ui.gallery import NAMES

AWKWARD = [name[:80] for name in NAMES]


def called(name, like="sorcerer"):
    return replace(load_figure(like), name=name)


def firing_range(app):
    screen = FiringRange(app, seed=1)
    for lane in screen.lanes:
        lane.fire(20)
        lane.update(10)
    return screen


def duelling_ground(app):
    screen = DuellingGround(app)
    screen.figures, screen.bot = [called(AWKWARD[-1], "knight"), called(AWKWARD[0], "duellist")], "quick"
    return screen


@cache
def _crowded_draft():
    field = Ground(shared_board(("." * 12, "..#..==..~..", *["." * 12] * 5)), {})
    draft = opening_draft().on(field).with_another_side("quick").with_another_side("quick")
    for number, side in enumerate(draft.sides):
        name = AWKWARD[-1 - number]
        draft = draft.with_side(number, side._replace(name=name, troops=(Troop(called(name, "thug")),)))
    return replace(draft, title=AWKWARD[-1], round_limit=2)


def crowded_custom_battle(app):
    DraftFile().keep(_crowded_draft())
    return CustomBattle(app)


def _long_trait():
    library = shipped_catalogue().traits
    effects = [each for name in ("blunt-trauma", "venom", "cleave") for each in library[name].effects]
    return replace(library["venom"], name="ж" * 50, effects=tuple(effects), about=AWKWARD[-1])


def trait_editor(app):
    return TraitEditor(app, Ruleset(), shipped_catalogue(), _long_trait(), True, True, lambda *_: None)


def duel_trial(app):
    screen = DuelTrial(app, Experiment.of_trait(Ruleset(), _long_trait()), opening_duel(), str)
    screen.bot = "quick"
    return screen


def range_trial(app):
    return RangeTrial(app, Experiment.of_trait(Ruleset(), _long_trait()), shot_at_plate("musket", "cap"), str)


def figure_editor(app):
    return FigureEditor(app, called(AWKWARD[-1]), 2, Ruleset(), str)


def catalogue(app):
    for number, name in enumerate(AWKWARD):
        write_figure(FIGURES.own / f"own-{number}.toml", called(name))
    return CataloguePicker(app, 3, str, lambda figure: 400)
