"""`skirmish contest` and `skirmish chase`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from skirmish.bots.scene_bot import SceneBot
from skirmish.cli import options
from skirmish.cli.output import bar, say, say_json, say_table
from skirmish.cli.skill_options import TrialsOption, typed_skill
from skirmish.content.errors import ContentError
from skirmish.content.scenes.values import read_die, read_range
from skirmish.rules.limits import MAX_PURSUERS
from skirmish.rules.model.profile import Characteristics, Profile, usual_hit_points
from skirmish.rules.names import counted
from skirmish.rules.odds.dice import Roller, SeededDice
from skirmish.rules.scenes.bout import Bout
from skirmish.rules.scenes.events import SideDeclared
from skirmish.rules.scenes.scene import QUARRY, Contestant, Scene, SceneKind, plain_manoeuvre, starting_points
from skirmish.words.referee import describe, names_of, range_name

DieOption = Annotated[
    str | None, typer.Option("--die", metavar="DIE", help="D6 as a rule; D4 for long, D8 or D10 for short.")
]
CharacteristicOption = Annotated[
    bool,
    typer.Option("--characteristic", help="The numbers are characteristics: they are the points, rolled ×5."),
]


def contest(
    sides: Annotated[
        list[str], typer.Argument(metavar="SKILL SKILL | SCENE", help="Two skills, or a scene.")
    ],
    trials: TrialsOption = None,
    die: DieOption = None,
    characteristic: CharacteristicOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
    seed: options.SeedOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Play a contest blow by blow, or -n of them."""
    scene = _chosen_scene("contest", sides, characteristic, die, rules, settings)
    _play(scene, trials, options.chosen_seed(seed), as_json)


def chase(
    sides: Annotated[
        list[str],
        typer.Argument(metavar="SKILL SKILL... | SCENE", help="The quarry's and each pursuer's, or a scene."),
    ],
    trials: TrialsOption = None,
    distance: Annotated[
        str | None,
        typer.Option("--range", metavar="RANGE", help="To start at: side-by-side, near, far or very-far."),
    ] = None,
    die: DieOption = None,
    characteristic: CharacteristicOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
    seed: options.SeedOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Play a chase blow by blow, or -n of them."""
    scene = _chosen_scene("chase", sides, characteristic, die, rules, settings)
    if distance is not None:
        start = options.typed("--range", read_range, distance)
        scene = replace(scene, sides=tuple(side._replace(range=start) for side in scene.sides))
    _play(scene, trials, options.chosen_seed(seed), as_json)


def _chosen_scene(
    kind: SceneKind,
    sides: list[str],
    characteristic: bool,
    die: str | None,
    rules: str | None,
    settings: list[str] | None,
) -> Scene:
    if len(sides) == 1 and not sides[0].strip(" %").isdigit():
        from skirmish.content.scenes.loading import load_scene

        if characteristic:
            raise ContentError.at("", "--characteristic", "is for numbers; a scene names its own skill")
        scene = options.under_rules(load_scene, sides[0], rules, settings)
        if scene.kind != kind:
            raise ContentError.at(sides[0], "", f"is a {scene.kind}; play it with `skirmish {scene.kind}`")
    else:
        scene = Scene(
            "", kind, _bare_sides(kind, sides, characteristic), options.chosen_rules(rules, settings)
        )
        scene = replace(scene, title=f"A {kind}", stunts=False)
    return scene if die is None else replace(scene, die=options.typed("--die", read_die, die))


def _bare_sides(kind: SceneKind, numbers: list[str], characteristic: bool) -> tuple[Contestant, ...]:
    names, wanted = ["First", "Second"], "two skills"
    if kind == "chase":
        names = ["Quarry", *(f"Pursuer {number + 1}" for number in range(MAX_PURSUERS))]
        wanted = f"the skills of a quarry and of 1 to {MAX_PURSUERS} pursuers"
    if not 2 <= len(numbers) <= len(names):
        raise ContentError.at("", "", f"a {kind} takes {wanted}, such as 72 58, or else a scene")
    # CON stands for any characteristic, since no option or order of declaring reads it.
    skill = "con" if characteristic else kind
    sides = []
    for name, level in zip(names, map(typed_skill, numbers), strict=False):
        scores = Characteristics(CON=level) if characteristic else Characteristics()
        profile = Profile(name, scores, usual_hit_points(scores), skills={kind: level})
        sides.append(Contestant(profile, skill, (plain_manoeuvre(skill),)))
    return tuple(sides)


def _play(scene: Scene, trials: int | None, seed: int, as_json: bool) -> None:
    dice, bot = SeededDice(seed), SceneBot()
    log: list[str] = []
    winners: Counter[tuple[int, ...]] = Counter()
    exchanges = 0
    for _ in range(trials or 1):
        bout = Bout(scene, dice)
        if trials is None:
            log = _narrated(bout, bot, dice)
        while not bout.over:
            bot.move(bout, dice)
        winners[bout.winners] += 1
        exchanges += bout.exchange
    teams = [(QUARRY,), tuple(range(1, len(scene.sides)))]
    points = [starting_points(side, scene.rules) for side in scene.sides]
    mean = exchanges / winners.total()
    if as_json:
        facts = {"points": points, "wins": [winners[team] for team in teams], "draws": winners[()]}
        say_json({**facts, "mean_exchanges": mean, "seed": seed, **({} if trials else {"log": log})})
        return
    say(f"{scene.title}, on a D{scene.die} (seed {seed})")
    say(
        ", ".join(f"{names_of(scene, (side,))}: {counted(each, 'point')}" for side, each in enumerate(points))
    )
    say("\n".join(log))
    if trials:
        counts = [*((names_of(scene, team), winners[team]) for team in teams), ("Drawn", winners[()])]
        rows = ((name, count, f"{count / trials:.1%}", bar(count / trials)) for name, count in counts)
        say_table(rows, ("", "wins", "share", ""))
        say(f"{mean:.1f} exchanges on average.")


def _narrated(bout: Bout, bot: SceneBot, dice: Roller) -> list[str]:
    scene = bout.scene
    lines = [f"{names_of(scene, (side,))} starts {range_name(at)}." for side, at in bout.ranges.items()]
    has_choices = scene.stunts or any(len(side.manoeuvres) > 1 or side.gadgets for side in scene.sides)
    while not bout.over:
        if not bout.declared and not bout.steering:
            lines.append(f"Exchange {bout.exchange}")
        events = bot.move(bout, dice)
        lines += (
            f"  {describe(scene, each).line}"
            for each in events
            if has_choices or type(each) is not SideDeclared
        )
    return lines


def check_scene(path: Path) -> dict[str, Any]:
    from skirmish.content.scenes.loading import load_scene

    scene = load_scene(path)
    return {
        "title": scene.title,
        "scene": scene.kind,
        "rules": scene.rules.name,
        "die": scene.die,
        "points": {side.profile.name: starting_points(side, scene.rules) for side in scene.sides},
        "manoeuvres": [each.name for side in scene.sides for each in side.manoeuvres],
        "gadgets": [f"{each.name} −{each.penalty}" for side in scene.sides for each in side.gadgets],
    }
