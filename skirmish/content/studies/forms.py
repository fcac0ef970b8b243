"""The keys of a study. It may also have any key of a scenario."""

from typing import Annotated, ClassVar, Literal

from skirmish.content.scenarios.forms import ScenarioForm
from skirmish.content.scenarios.matchups import MAX_DISTANCE, USUAL_DISTANCE
from skirmish.content.toml.forms import AnyTable, Flag, Prose, Reference, Several, between, one_of
from skirmish.rules.limits import MAX_BATTLES, MAX_SEED
from skirmish.rules.model.options import OPTIONS

MeasureName = Literal["wins", "rounds", "attack", "shooting"]


class StudyForm(ScenarioForm):
    hints: ClassVar[dict[str, str]] = {
        **ScenarioForm.hints,
        **dict.fromkeys((*OPTIONS, "traits"), "put it under [options], or a list of its values under [vary]"),
    }

    question: Prose = ""
    scenario: Reference | None = None
    distance: Annotated[int, between(1, MAX_DISTANCE)] = USUAL_DISTANCE
    battles: Annotated[int, between(1, MAX_BATTLES)] = 200
    bots: Several[Prose] = []
    seed: Annotated[int, between(-MAX_SEED, MAX_SEED)] = 1
    swap_ends: Flag | None = None
    measures: Several[Annotated[MeasureName, one_of("measure", MeasureName)]] = ["wins"]
    vary: AnyTable | None = None
