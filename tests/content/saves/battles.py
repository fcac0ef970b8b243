"""Seeded random play, to save. Run as a module, it writes the kept save of the present format."""

import random
from pathlib import Path

from skirmish.content.rulesets import load_ruleset
from skirmish.content.saves.files import write_save
from skirmish.content.saves.folder import VERSION
from skirmish.content.scenarios.loading import build_scenario
from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.content.typing_in import match

KEPT = Path(__file__).parent
SEATS = (None, "quick")


def mixed_battle(seed, rules="tabletop", real_dice=()):
    blue = [{"like": "sorcerer"}, {"like": "halberdier", "ambush": True}, {"like": "cultist"}]
    red = [{"like": "musketeer", "ambush": True}, {"like": "healer"}, {"like": "hero"}]
    gate = {"name": "Gate", "at": [3, 0], "hit_points": 2, "skill": "dodge", "changes": {"at": [3, 0]}}
    data = match({"figures": blue}, {"figures": red}, board="...#...\n...=...\n.......\n..*.,..", tasks=gate,
                 round_limit=4, title="Mixed <b>")  # fmt: skip
    return Battle(build_scenario(data, rules=load_ruleset(rules)), seed, [ASK_EVERYTHING] * 2, real_dice)


def any_choice(battle, chooser):
    """Each kind of choice is as likely as another, or nearly all would be moves."""
    choices = battle.choices()
    kind = chooser.choice(sorted({type(choice).__name__ for choice in choices}))
    return chooser.choice([choice for choice in choices if type(choice).__name__ == kind])


def battle_mid_reaction():
    """A knight has stepped into an ambush, been hit, and must choose a defence."""
    knight, halberdier = {"like": "knight", "dex": 18, "at": [0, 0]}, {"like": "halberdier", "at": [4, 0]}
    data = match({"figures": [knight]}, {"figures": [halberdier | {"ambush": True}]}, title="Waylaid")
    battle = Battle(build_scenario(data), 1, [ASK_EVERYTHING] * 2, real_dice=[1])
    for choice in (do.Move(((1, 0), (2, 0), (3, 1))), do.Attack(0), do.Shown(40)):
        battle.apply(choice)
    return battle


def played(battle, seed, questions):
    chooser = random.Random(seed)
    while battle.question and questions:
        battle.apply(any_choice(battle, chooser))
        questions -= 1
    return battle


if __name__ == "__main__":
    write_save(KEPT / f"format-{VERSION}.json", battle_mid_reaction().record(), SEATS)
