"""Opponents: rules in, choices out."""

from skirmish.bots.bot import Bot, choose, fight
from skirmish.bots.hints import Hint, hint
from skirmish.bots.master.bot import Master
from skirmish.bots.quick.bot import Quick
from skirmish.bots.random_bot import RandomBot
from skirmish.bots.snapshot import Snapshot
from skirmish.bots.veteran.bot import Veteran

__all__ = ["ABOUT", "BOTS", "Bot", "Hint", "Snapshot", "choose", "fight", "hint"]

BOTS: dict[str, Bot] = {"random": RandomBot(), "quick": Quick(), "veteran": Veteran(), "master": Master()}
ABOUT = {
    "random": "Does anything that the rules allow.",
    "quick": "Goes for the nearest enemy, with no thought for the reply.",
    "veteran": "Weighs every square and action by its exact odds.",
    "master": "Plays the next round through in its head for each good plan.",
}
