"""Opponents: rules in, choices out."""

from skirmish.bots.bot import Bot, choose, fight
from skirmish.bots.haphazard import Haphazard
from skirmish.bots.quick import Quick
from skirmish.bots.situation import Situation

__all__ = ["BOTS", "Bot", "Situation", "choose", "fight"]

BOTS: dict[str, Bot] = {"random": Haphazard(), "quick": Quick()}
