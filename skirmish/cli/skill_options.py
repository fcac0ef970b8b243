"""What the referee's commands share: a typed skill and what modifies it."""

from typing import Annotated

import typer

from skirmish.cli.options import number, typed
from skirmish.content.toml.values import read_skill
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.odds.chance import EASY, HARD, Modifier
from skirmish.rules.scenes.rolls import USUAL_BASE

MAX_TRIALS = 1_000_000

SkillArgument = Annotated[
    str, typer.Argument(metavar="SKILL", help="A number, or a grade such as expert.", show_default=False)
]
EasyOption = Annotated[bool, typer.Option("--easy", help="The roll is Easy.")]
HardOption = Annotated[bool, typer.Option("--hard", help="The roll is Hard.")]
ModifierOption = Annotated[
    int,
    typer.Option(
        "--modifier", metavar="N", parser=number(-MAX_NUMBER, MAX_NUMBER), help="Added after Easy or Hard."
    ),
]
TrialsOption = Annotated[
    int | None,
    typer.Option(
        "-n", metavar="N", parser=number(1, MAX_TRIALS), help="Play this many, and give only the totals."
    ),
]


def typed_skill(text: str, place: str = "SKILL") -> int:
    return typed(place, lambda skill: read_skill(skill, USUAL_BASE), text)


def chosen_modifiers(easy: bool, hard: bool, points: int) -> tuple[Modifier, ...]:
    ease = easy * EASY + hard * HARD
    return (Modifier("referee", points, ease),) if ease or points else ()
