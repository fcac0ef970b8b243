"""Scenes and loaded dice for tests of the referee's table."""

from skirmish.rules.model.profile import Characteristics, Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.scenes.bout import Bout
from skirmish.rules.scenes.events import Declaration
from skirmish.rules.scenes.scene import Contestant, Scene, plain_manoeuvre


class Loaded:
    """Dice that show the given totals in turn, and note what was asked for."""

    def __init__(self, *totals):
        self.totals = list(totals)
        self.asked = []

    def roll(self, count, sides, owner=-1, purpose="", chance=None):
        self.asked.append((count, sides))
        total = self.totals.pop(0)
        assert count <= total <= count * sides
        return total


def side(level, *manoeuvres, skill="drive", scores=None, sheet=None, skills=None, **more):
    skills = {skill: level, **(skills or {})}
    profile = Profile(f"Skill {level}", Characteristics(**scores or {}), 12, skills=skills, **sheet or {})
    return Contestant(profile, skill, (plain_manoeuvre(skill), *manoeuvres), **more)


def contest(*sides, die=6, **options):
    return Bout(Scene("Test", "contest", sides, Ruleset(**options), die), Loaded())


def chase(*sides, **options):
    sides = tuple(each._replace(range=1) if each.range is None else each for each in sides)
    return Bout(Scene("Test", "chase", sides, Ruleset(**options)), Loaded())


def exchange(bout, *totals, declaring=None):
    """Play one exchange with exactly these dice."""
    while bout.declarer is not None:
        bout.declare((declaring or {}).get(bout.declarer, Declaration()))
    dice = Loaded(*totals)
    events = bout.roll(dice)
    assert not dice.totals
    return events
