"""Scenes for the tests that every screen must pass."""

from dataclasses import replace

from skirmish.content.scenes.loading import load_scene
from skirmish.rules.limits import MAX_GADGETS, MAX_PURSUERS
from skirmish.rules.scenes.scene import Gadget
from skirmish.ui.referee.screen import SceneScreen
from tests.ui.gallery import NAMES


def contest(app):
    app.settings.animation = "instant"
    return SceneScreen(app, load_scene("interrogation"), [True, False], seed=1)


def crowded_chase(app):
    """As many pursuers as may be, with awkward names, real dice and a referee."""
    app.settings.animation, app.settings.real_dice, app.settings.referee = "instant", True, True
    scene = load_scene("coach-chase")
    coach, rider, _ = scene.sides
    names = (NAMES * MAX_GADGETS)[::-1]
    coach = coach._replace(
        profile=replace(coach.profile, characteristics=coach.profile.characteristics._replace(MOV=20)),
        manoeuvres=(*coach.manoeuvres, *(rider.manoeuvres[1]._replace(name=name) for name in NAMES)),
        gadgets=tuple(Gadget(name, 30) for name in names[:MAX_GADGETS]),
    )
    sides = (coach, *[rider._replace(range=None)] * MAX_PURSUERS)
    named = (
        side._replace(profile=replace(side.profile, name=name))
        for side, name in zip(sides, names, strict=False)
    )
    return SceneScreen(
        app, replace(scene, title=NAMES[-1], sides=tuple(named)), [True] + [False] * MAX_PURSUERS, seed=1
    )
