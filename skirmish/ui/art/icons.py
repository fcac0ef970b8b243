"""One-colour icons, each a layer of assets/art/icons.svg."""

from functools import lru_cache
from typing import Literal

from pygame import Surface
from pygame.typing import ColorLike

from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import Rgb, rasterise, rgb

IconName = Literal[
    "attack", "aim", "ambush", "reload", "cast", "end-turn", "run", "disengage", "first-aid", "recover",
    "task", "challenge", "swap-weapon", "stand", "kneel", "undo", "hint", "menu", "settings", "save",
    "load", "rules", "dodge", "parry", "block", "armour", "feint", "knock-out", "bleeding", "stunned",
    "ward", "keen-edge", "warning", "fire", "lightning", "spark", "heal", "bind", "summon", "follow-up",
    "skull", "flag", "dice", "referee", "threat", "inspect", "play", "pause", "step-back", "step-forward",
    "skip", "plus", "minus", "check", "close", "chevron-left", "chevron-right", "chevron-up",
    "chevron-down", "flask", "target", "map", "person", "computer", "sound", "exit", "trait", "boon",
    "afflicted", "push", "climb", "jump", "leap", "rope", "ladder", "door", "barge", "delay", "fall",
    "flee", "leader", "flank", "height", "won", "lunge", "trip", "gap",
]  # fmt: skip


def icon(name: IconName, size: int, colour: ColorLike) -> Surface:
    """A square icon. The surface is shared: copy it before changing it."""
    return _icon(name, size, rgb(colour))


@lru_cache(maxsize=512)
def _icon(name: IconName, size: int, colour: Rgb) -> Surface:
    painter = Painter(tint=colour)
    return rasterise(painter.drawing(painter.layer("icons", name)), (0, 0, 24, 24), size / 24)
