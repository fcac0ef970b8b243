"""The keys of a scenario."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from skirmish.content.figures.forms import FigureForm, GearForm
from skirmish.content.toml.forms import (
    AnyTable,
    At,
    Flag,
    Form,
    Name,
    Positive,
    Prose,
    Reference,
    Several,
    Signed,
    Text,
    between,
    one_of,
)
from skirmish.rules.geometry.grid import Terrain
from skirmish.rules.limits import MAX_FIGURES, MAX_ROUNDS
from skirmish.rules.model.ruleset import OPTIONS

Rounds = Annotated[int, between(1, MAX_ROUNDS)]
FigureCount = Annotated[int, between(1, MAX_FIGURES)]


class EntryForm(FigureForm):
    """One figure of a side, or several alike."""

    count: FigureCount = 1
    square: At | None = Field(None, alias="at")
    zone: Name = ""
    ambush: Flag = False
    prone: Flag = False
    unloaded: Flag = False


class GoalForm(Form):
    fell: Text = ""
    task: Text = ""
    escape: Name = ""
    hold: Name = ""
    figure: Text = ""
    count: FigureCount = 1
    rounds: Rounds = 1


class SideForm(Form):
    name: Text = ""
    briefing: Prose = ""
    zone: Name = ""
    figures: Several[EntryForm] = []
    goals: Several[GoalForm] = []


class ChangeForm(Form):
    square: At = Field((0, 0), alias="at")
    terrain: Annotated[Terrain, one_of("terrain", Terrain)] = "open"


class TaskForm(Form):
    name: Text = ""
    square: At = Field((0, 0), alias="at")
    hit_points: Positive = 1
    skill: Name = ""
    side: Text = ""
    changes: Several[ChangeForm] = []


class ScenarioForm(Form):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys(OPTIONS, "put it under [options]"),
        **{key: f"put it under [gear.{key}.NAME]" for key in ("weapons", "armour", "shields", "spells")},
        **{key: f"put it under its side, as [[sides.{key}]]" for key in ("figures", "goals")},
        "name": 'did you mean "title"?',
    }

    title: Text = ""
    briefing: Prose = ""
    order: Signed | None = None
    map: Reference | None = None
    board: Any = None
    zones: AnyTable | None = None
    law_zones: dict[Name, Signed] = {}
    rules: Any = None
    options: AnyTable | None = None
    round_limit: Rounds = 30
    winner_at_limit: Text = ""
    sides: Several[SideForm] = []
    tasks: Several[TaskForm] = []
    gear: GearForm | None = None
