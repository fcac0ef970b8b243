"""Events: the record of a battle, and the only way that its table changes."""

from skirmish.rules.events.actions import (
    AmbushChanged,
    ArmourTested,
    Challenged,
    Enchanted,
    Entered,
    ItemChanged,
    Placed,
    SpellBegun,
    SpellChanged,
    SpellEnded,
    Stepped,
    Stood,
    Tended,
    TerrainChanged,
    Tested,
    WentProne,
    Wielded,
    Worked,
)
from skirmish.rules.events.base import Event, fold
from skirmish.rules.events.combat import (
    Attacked,
    BleedingChanged,
    Defended,
    Fumbled,
    HitPointsChanged,
    MajorWound,
    Reacted,
    StateChanged,
    Struck,
    StunChanged,
)
from skirmish.rules.events.rounds import (
    ActionLost,
    ActionSpent,
    BattleBegan,
    BattleEnded,
    Cancelled,
    Declared,
    Refereed,
    RollTakenBack,
    RoundBegan,
    Scheduled,
    SidesBeaten,
    StartedAgain,
    TurnBegan,
    TurnEnded,
    ZoneHeld,
)

__all__ = [
    "ActionLost", "ActionSpent", "AmbushChanged", "ArmourTested", "Attacked", "BattleBegan",
    "BattleEnded", "BleedingChanged", "Cancelled", "Challenged", "Declared", "Defended", "Enchanted",
    "Entered", "Event", "Fumbled", "HitPointsChanged", "ItemChanged", "MajorWound", "Placed", "Reacted",
    "Refereed", "RollTakenBack", "RoundBegan", "Scheduled", "SidesBeaten", "SpellBegun", "SpellChanged",
    "SpellEnded", "StartedAgain", "StateChanged", "Stepped", "Stood", "Struck", "StunChanged", "Tended",
    "TerrainChanged", "Tested", "TurnBegan", "TurnEnded", "WentProne", "Wielded", "Worked", "ZoneHeld",
    "fold",
]  # fmt: skip
