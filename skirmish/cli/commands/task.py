"""`skirmish task`."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

import typer

from skirmish.cli import options, skill_options
from skirmish.cli.output import say, say_json
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.names import counted
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.scenes.task import Attempt, attempts
from skirmish.words.referee import attempt_text

_SAFE = 18


def task(
    skill: skill_options.SkillArgument,
    hit_points: Annotated[
        int,
        typer.Argument(
            metavar="[HIT_POINTS]", parser=options.number(1, MAX_NUMBER), help="The job's; a safe has 18."
        ),
    ] = _SAFE,
    trials: skill_options.TrialsOption = None,
    easy: skill_options.EasyOption = False,
    hard: skill_options.HardOption = False,
    modifier: skill_options.ModifierOption = 0,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
    seed: options.SeedOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Work at a job until it is done, attempt by attempt, or -n of them."""
    seed, ruleset = options.chosen_seed(seed), options.chosen_rules(rules, settings)
    modifiers = skill_options.chosen_modifiers(easy, hard, modifier)
    work = partial(
        attempts, skill_options.typed_skill(skill), modifiers, hit_points, ruleset, SeededDice(seed)
    )
    log: list[str] = []
    lengths = Counter(_length(work, None if trials else log) for _ in range(trials or 1))
    hopeless = lengths.pop(None, 0)
    done = lengths.total()
    mean = sum((length or 0) * count for length, count in lengths.items()) / done if done else None
    if as_json:
        facts = {"points": hit_points, "wins": done, "hopeless": hopeless, "mean_attempts": mean}
        say_json({**facts, "seed": seed, **({} if trials else {"log": log})})
        return
    say("\n".join([f"A job of {counted(hit_points, 'hit point')} (seed {seed}).", *log]))
    finished = sorted(filter(None, lengths))
    if finished and trials:
        say(f"{done} of {trials} done, in {mean:.2f} attempts on average ({finished[0]} to {finished[-1]}).")
    elif finished:
        say(f"Done in {counted(finished[0], 'attempt')}.")
    if hopeless:
        say(f"{f'{hopeless} given' if trials else 'Given'} up, because no roll could succeed.")


def _length(work: Callable[[], Iterator[Attempt]], log: list[str] | None) -> int | None:
    """How many attempts one job takes, or None if it is given up."""
    for made, attempt in enumerate(work(), 1):
        if log is not None:
            log.append(f"{made:3}. {attempt_text(attempt)}")
        if not attempt.left:
            return made
    return None
