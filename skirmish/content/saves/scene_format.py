"""How a contest or chase is saved. The keys and keywords here are the saved names."""

from typing import get_args

from skirmish.content.saves.battle_format import CHANCE, ROLL
from skirmish.content.saves.codec import FLAG, INT, TEXT, RecordCodec, fixed, many, one_of, optional, tagged
from skirmish.content.saves.table_format import DICE, INTS, PROFILE, RULESET
from skirmish.rules.scenes import events
from skirmish.rules.scenes.bout import BoutRecord, Steer
from skirmish.rules.scenes.scene import (
    Backdrop,
    Contestant,
    Gadget,
    Manner,
    Manoeuvre,
    Mount,
    PointsFrom,
    Scene,
    SceneKind,
)

# fmt: off
_CONTESTANT = RecordCodec(
    Contestant, profile=PROFILE, skill=TEXT,
    manoeuvres=many(RecordCodec(
        Manoeuvre, name=TEXT, skill=TEXT, about=TEXT, closest=INT, furthest=INT, heavy=INT,
        uses=optional(INT), one_target=FLAG, manner=one_of(*get_args(Manner)),
    )),
    gadgets=many(RecordCodec(Gadget, name=TEXT, penalty=INT, uses=INT)),
    points_from=one_of(*get_args(PointsFrom)), range=optional(INT), crash=optional(DICE), victory=TEXT,
    mount=one_of(*get_args(Mount)),
)
_DECLARATION = RecordCodec(
    events.Declaration, manoeuvre=INT, stunt=INT, gadget=optional(INT), named=optional(INTS)
)
SCENE_EVENT = tagged({
    "Declared": RecordCodec(events.SideDeclared, side=INT, declaration=_DECLARATION),
    "Ended": RecordCodec(events.Ended, winners=INTS),
    "Out": RecordCodec(events.Out, side=INT, crash=optional(INT), hit_points=INT),
    "PointsLost": RecordCodec(events.PointsLost, side=INT, to=optional(INT), points=INT, left=INT),
    "RangeSet": RecordCodec(events.RangeSet, pursuer=INT, range=INT, by=optional(INT), step=INT),
    "Rolled": RecordCodec(events.Rolled, side=INT, chance=CHANCE, roll=ROLL),
    "Stalemate": RecordCodec(events.Stalemate, exchange=INT),
})
BOUT = RecordCodec(
    BoutRecord,
    scene=RecordCodec(
        Scene, title=TEXT, kind=one_of(*get_args(SceneKind)), sides=many(_CONTESTANT), rules=RULESET, die=INT,
        stunts=FLAG, briefing=TEXT, backdrop=one_of(*get_args(Backdrop)),
    ),
    events=many(SCENE_EVENT), points=INTS, ranges=many(fixed(INT, INT)), exchange=INT,
    declared=many(fixed(INT, _DECLARATION)), steers=many(RecordCodec(Steer, side=INT, pursuer=INT)),
    uses_left=many(fixed(fixed(INT, TEXT, INT), INT)), seed=INT, dice_rolled=INT, typed=INTS,
)
# fmt: on
