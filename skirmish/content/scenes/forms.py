"""The keys of a scene."""

from typing import Annotated, Any, ClassVar

from pydantic import PlainValidator

from skirmish.content.figures.forms import FigureForm, GearForm
from skirmish.content.scenes.values import read_die, read_range
from skirmish.content.toml import forms, values
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.odds.contest_dice import CONTEST_DIE
from skirmish.rules.scenes import scene

_GADGET_PENALTIES = range(30, 51)


def _read_penalty(value: object) -> int:
    """−40 and 40 are the same penalty."""
    penalty = abs(values.read_number(value, -MAX_NUMBER))
    return values.read_number(penalty, _GADGET_PENALTIES[0], _GADGET_PENALTIES[-1])


Range = Annotated[int, PlainValidator(read_range)]
Points = Annotated[scene.PointsFrom, forms.one_of("source of points", scene.PointsFrom)]


class ManoeuvreForm(forms.Form):
    name: forms.Text = ""
    about: forms.Prose = ""
    skill: forms.Name = ""
    closest: Range = scene.SIDE_BY_SIDE
    furthest: Range = scene.VERY_FAR
    heavy: Annotated[int, forms.between(0, 2)] = 0
    uses: forms.Positive | None = None
    one_target: forms.Flag = False
    manner: Annotated[scene.Manner, forms.one_of("manner", scene.Manner)] | None = None


class GadgetForm(forms.Form):
    name: forms.Text = ""
    penalty: Annotated[int, PlainValidator(_read_penalty)] = _GADGET_PENALTIES[0]
    uses: forms.Positive = 1


class ContestantForm(FigureForm):
    skill: forms.Name = ""
    points: Points | None = None
    range: Range | None = None
    crash: forms.DiceText | None = None
    victory: forms.Prose = ""
    mount: Annotated[scene.Mount, forms.one_of("mount", scene.Mount)] = "foot"
    manoeuvres: forms.Several[ManoeuvreForm] = []
    gadgets: forms.Several[GadgetForm] = []


class SceneForm(forms.Form):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys(OPTIONS, "put it under [options]"),
        "gadgets": "put it under its side, as [[sides.gadgets]]",
        "range": "put it under a pursuer's [[sides]]",
        "name": 'did you mean "title"?',
    }

    title: forms.Text = ""
    briefing: forms.Prose = ""
    kind: Annotated[scene.SceneKind, forms.one_of("kind of scene", scene.SceneKind)] | None = None
    backdrop: Annotated[scene.Backdrop, forms.one_of("backdrop", scene.Backdrop)] | None = None
    rules: Any = None
    options: forms.AnyTable | None = None
    skill: forms.Name = ""
    points: Points = "skill"
    die: Annotated[int, PlainValidator(read_die)] = CONTEST_DIE
    crash: forms.DiceText | None = None
    stunts: forms.Flag = True
    manoeuvres: forms.Several[ManoeuvreForm] = []
    sides: forms.Several[ContestantForm] = []
    gear: GearForm | None = None
