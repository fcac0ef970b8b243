"""All that bears on an attack, other than the two combatants."""

from functools import lru_cache
from typing import Literal, NamedTuple

Reaction = Literal["waylay", "return-fire", "parting-blow"]
Occasion = Literal["action", "aimed-shot", "other-shot", "follow-up", "sweep", "free-attack", Reaction]


class Timing(NamedTuple):
    occasion: Occasion = "action"
    waits: int = 0  # of an aimed shot or a follow-up
    manoeuvre: str = ""  # of an action


ACTION, SWEEP, FREE_ATTACK = Timing(), Timing("sweep"), Timing("free-attack")
WAYLAY, RETURN_FIRE, PARTING_BLOW = Timing("waylay"), Timing("return-fire"), Timing("parting-blow")


def action_with(manoeuvre: str) -> Timing:
    return Timing("action", 0, manoeuvre) if manoeuvre else ACTION


class Circumstances(NamedTuple):
    """The defaults are a plain blow."""

    range: int = 1
    cover: bool = False
    engaged: bool = False  # a shooter is
    friend_in_the_way: bool = False  # of a shot
    defences_used: int = 0  # by the target, this round
    timing: Timing = ACTION
    knock_out: bool | None = None  # as in `Attack`
    # These three are worked out only in a battle where some trait asks.
    flanked: bool = False
    shooter_in_cover: bool = False
    above: int = 0  # the attacker's levels over the target


circumstances = lru_cache(maxsize=4096)(Circumstances)  # looking one up is quicker than making it
