"""The keys of a scene."""

from typing import Annotated, Any, ClassVar

from pydantic import PlainValidator

from skirmish.content.figures.forms import FigureForm, GearForm
from skirmish.content.scenes.values import read_die, read_range
from skirmish.content.toml import values
from skirmish.content.toml.forms import (
    AnyTable,
    DiceText,
    Flag,
    Form,
    Name,
    Positive,
    Prose,
    Several,
    Text,
    between,
    one_of,
)
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.ruleset import OPTIONS
from skirmish.rules.odds.contest_dice import CONTEST_DIE
from skirmish.rules.scenes.scene import (
    SIDE_BY_SIDE,
    VERY_FAR,
    Backdrop,
    Manner,
    Mount,
    PointsFrom,
    SceneKind,
)

_GADGET_PENALTIES = range(30, 51)


def _read_penalty(value: object) -> int:
    """−40 and 40 are the same penalty."""
    penalty = abs(values.read_number(value, -MAX_NUMBER))
    return values.read_number(penalty, _GADGET_PENALTIES[0], _GADGET_PENALTIES[-1])


Range = Annotated[int, PlainValidator(read_range)]
Points = Annotated[PointsFrom, one_of("source of points", PointsFrom)]


class ManoeuvreForm(Form):
    name: Text = ""
    about: Prose = ""
    skill: Name = ""
    closest: Range = SIDE_BY_SIDE
    furthest: Range = VERY_FAR
    heavy: Annotated[int, between(0, 2)] = 0
    uses: Positive | None = None
    one_target: Flag = False
    manner: Annotated[Manner, one_of("manner", Manner)] | None = None


class GadgetForm(Form):
    name: Text = ""
    penalty: Annotated[int, PlainValidator(_read_penalty)] = _GADGET_PENALTIES[0]
    uses: Positive = 1


class ContestantForm(FigureForm):
    skill: Name = ""
    points: Points | None = None
    range: Range | None = None
    crash: DiceText | None = None
    victory: Prose = ""
    mount: Annotated[Mount, one_of("mount", Mount)] = "foot"
    manoeuvres: Several[ManoeuvreForm] = []
    gadgets: Several[GadgetForm] = []


class SceneForm(Form):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys(OPTIONS, "put it under [options]"),
        "gadgets": "put it under its side, as [[sides.gadgets]]",
        "range": "put it under a pursuer's [[sides]]",
        "name": 'did you mean "title"?',
    }

    title: Text = ""
    briefing: Prose = ""
    kind: Annotated[SceneKind, one_of("kind of scene", SceneKind)] | None = None
    backdrop: Annotated[Backdrop, one_of("backdrop", Backdrop)] | None = None
    rules: Any = None
    options: AnyTable | None = None
    skill: Name = ""
    points: Points = "skill"
    die: Annotated[int, PlainValidator(read_die)] = CONTEST_DIE
    crash: DiceText | None = None
    stunts: Flag = True
    manoeuvres: Several[ManoeuvreForm] = []
    sides: Several[ContestantForm] = []
    gear: GearForm | None = None
