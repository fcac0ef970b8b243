"""The lab's screens and the custom battle, with awkward names in them."""

from dataclasses import replace
from functools import cache

from skirmish.content.export import write_figure
from skirmish.content.figures import load_figure
from skirmish.content.ground import Ground
from skirmish.content.shelves import FIGURES
from skirmish.lab.draft import Troop
from skirmish.lab.draft_file import DraftFile
from skirmish.rules.board import shared_board
from skirmish.rules.ruleset import Ruleset
from skirmish.ui.custom.catalogue import CataloguePicker
from skirmish.ui.custom.custom_battle import CustomBattle, opening_draft
from skirmish.ui.custom.figure_editor import FigureEditor
from skirmish.ui.lab.duelling_ground import DuellingGround
from skirmish.ui.lab.firing_range import FiringRange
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


def figure_editor(app):
    return FigureEditor(app, called(AWKWARD[-1]), 2, Ruleset(), str)


def catalogue(app):
    for number, name in enumerate(AWKWARD):
        write_figure(FIGURES.own / f"own-{number}.toml", called(name))
    return CataloguePicker(app, 3, str, lambda figure: 400)
