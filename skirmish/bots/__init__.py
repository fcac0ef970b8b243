"""Opponents: rules in, choices out."""

from skirmish.bots.bot import Bot, choose, fight
from skirmish.bots.haphazard import Haphazard
from skirmish.bots.hints import Hint, hint
from skirmish.bots.master import Master
from skirmish.bots.quick import Quick
from skirmish.bots.situation import Situation
from skirmish.bots.veteran import Veteran

__all__ = ["ABOUT", "BOTS", "Bot", "Hint", "Situation", "choose", "fight", "hint"]

BOTS: dict[str, Bot] = {"random": Haphazard(), "quick": Quick(), "veteran": Veteran(), "master": Master()}
ABOUT = {
    "random": "Does anything that the rules allow.",
    "quick": "Goes for the nearest enemy, with no thought for the reply.",
    "veteran": "Weighs every square and action by its exact odds.",
    "master": "Plays the next round through in its head for each good plan.",
}
