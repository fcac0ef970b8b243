"""The keys of a scenario."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from skirmish.content.figures.forms import FigureForm, GearForm, TraitNames
from skirmish.content.toml import forms
from skirmish.rules.geometry.grid import Terrain
from skirmish.rules.limits import MAX_FIGURES, MAX_ROUNDS
from skirmish.rules.model.options import OPTIONS

Rounds = Annotated[int, forms.between(1, MAX_ROUNDS)]
FigureCount = Annotated[int, forms.between(1, MAX_FIGURES)]

_RELIEF = ("heights", "walls", "doors", "windows", "ladders", "ropes")
_AT_THE_TOP = "put it at the top of the file, before any [heading]"


class EntryForm(FigureForm):
    """One figure of a side, or several alike."""

    hints: ClassVar[dict[str, str]] = {
        **FigureForm.hints,
        **dict.fromkeys(_RELIEF, _AT_THE_TOP),
        "deploy": "put it under the side, before its figures",
    }

    count: Annotated[int, forms.between(0, MAX_FIGURES)] = 1
    square: forms.At | None = Field(None, alias="at")
    zone: forms.Name = ""
    ambush: forms.Flag = False
    prone: forms.Flag = False
    unloaded: forms.Flag = False
    leader: forms.Flag = False
    arrives: Rounds = 1


class GoalForm(forms.Form):
    fell: forms.Text = ""
    task: forms.Text = ""
    escape: forms.Name = ""
    hold: forms.Name = ""
    figure: forms.Text = ""
    count: FigureCount = 1
    rounds: Rounds = 1


class SideForm(forms.Form):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys(_RELIEF, _AT_THE_TOP),
        **dict.fromkeys(("leader", "arrives"), "put it under a figure of the side"),
    }

    name: forms.Text = ""
    briefing: forms.Prose = ""
    zone: forms.Name = ""
    deploy: forms.Flag = False
    figures: forms.Several[EntryForm] = []
    goals: forms.Several[GoalForm] = []


class ChangeForm(forms.Form):
    square: forms.At = Field((0, 0), alias="at")
    terrain: Annotated[Terrain, forms.one_of("terrain", Terrain)] = "open"


class TaskForm(forms.Form):
    name: forms.Text = ""
    square: forms.At = Field((0, 0), alias="at")
    hit_points: forms.Positive = 1
    skill: forms.Name = ""
    side: forms.Text = ""
    changes: forms.Several[ChangeForm] = []
    door: forms.AnEdge | None = None


class ScenarioForm(forms.Form):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys((*OPTIONS, "traits"), "put it under [options]"),
        **{key: f"put it under [gear.{key}.NAME]" for key in ("weapons", "armour", "shields", "spells")},
        **{key: f"put it under its side, as [[sides.{key}]]" for key in ("figures", "goals")},
        "name": 'did you mean "title"?',
    }

    title: forms.Text = ""
    briefing: forms.Prose = ""
    order: forms.Signed | None = None
    map: forms.Reference | None = None
    board: Any = None
    heights: Any = None
    walls: forms.Edges = []
    doors: forms.Edges = []
    windows: forms.Edges = []
    ladders: forms.Links = []
    ropes: forms.Links = []
    zones: forms.AnyTable | None = None
    law_zones: dict[forms.Name, forms.Signed] = {}
    zone_traits: dict[forms.Name, TraitNames] = {}
    rules: Any = None
    options: forms.AnyTable | None = None
    round_limit: Rounds = 30
    winner_at_limit: forms.Text = ""
    sides: forms.Several[SideForm] = []
    tasks: forms.Several[TaskForm] = []
    gear: GearForm | None = None
