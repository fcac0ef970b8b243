"""Drawn positions whose figures have traits that the test writes out."""

from skirmish.rules.choices import PASS, Attack
from tests.rules.sandbox import Sandbox

HIT, SPECIAL, MISS = 40, 8, 90  # on the D100, against 60
SKILLED = {"skills": {"broadsword": 60, "dodge": 0}}
HELPLESS = {"skills": {"broadsword": 0, "dodge": 0}}  # it is offered no defence


def having(*effects, base=SKILLED, **trait):
    """A figure with one trait, called rule."""
    return {**base, "traits": ["rule"], "gear": {"traits": {"rule": {"effects": list(effects), **trait}}}}


def duel(attacker, target=HELPLESS, drawing="Aa", **more):
    return Sandbox(drawing, A=attacker, a=target, **more)


def strike(battle, *dice, manoeuvre=""):
    return battle.play(Attack(battle["a"].id, manoeuvre=manoeuvre), *dice)


def end_round(battle, *dice):
    """Everybody passes, and the last of them is followed by these dice."""
    while battle.queue:
        battle.play(PASS)
    return battle.play(PASS, *dice)
