"""`skirmish roll`."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

import typer

from skirmish.cli import skill_options
from skirmish.cli.options import JsonOption, RulesOption, SeedOption, SetOption, chosen_rules, chosen_seed
from skirmish.cli.output import bar, say, say_json, say_table
from skirmish.content.errors import ContentError
from skirmish.rules.limits import MAX_DICE
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import signed
from skirmish.rules.odds.chance import Chance, work_out
from skirmish.rules.odds.dice import Roller, SeededDice
from skirmish.rules.odds.grading import Roll, roll_against, success_odds
from skirmish.rules.scenes import rolls
from skirmish.words.referee import chance_text, roll_text

Told = tuple[dict[str, Any], list[str]]  # for --json, and for a person

_RUMOURS = {"truth": "the truth", "mixture": "a mixture of true and false", "falsehood": "a falsehood"}


def _line(who: str, chance: Chance, roll: Roll) -> str:
    return f"{who} needs {chance_text(chance)}: rolls {roll_text(roll)}."


def _plain(chances: list[Chance], rules: Ruleset, dice: Roller) -> Told:
    roll = roll_against(chances[0], rules, dice)
    return roll._asdict(), [f"Needs {chance_text(chances[0])}: rolls {roll_text(roll)}."]


def _opposed(chances: list[Chance], rules: Ruleset, dice: Roller) -> Told:
    pairs, winner = rolls.opposed(chances[0], chances[1], rules, dice)
    lines = []
    for pair in pairs:
        lines += [*map(_line, ("The first", "The second"), chances, pair), "A dead heat: roll again."]
    lines[-1] = f"The {('first', 'second')[winner]} wins."
    return {"rolls": [roll._asdict() for roll in pairs[-1]], "winner": ("first", "second")[winner]}, lines


def _group(chances: list[Chance], rules: Ruleset, dice: Roller) -> Told:
    rolled, levels = rolls.group(chances, rules, dice)
    lines = map(_line, (f"Member {number + 1}" for number in range(len(chances))), chances, rolled)
    facts = {"rolls": [roll._asdict() for roll in rolled], "levels": levels}
    return facts, [*lines, f"The group's levels come to {signed(levels)}."]


def _shift(chances: list[Chance], rules: Ruleset, dice: Roller) -> Told:
    *pair, grade = rolls.shift(chances[0], chances[1], rules, dice)
    lines = map(_line, ("The aggressor", "The defender"), chances, pair)
    facts = {"rolls": [roll._asdict() for roll in pair], "grade": grade}
    return facts, [*lines, f"The aggressor's grade comes to: {grade}."]


def _hearsay(chances: list[Chance], rules: Ruleset, dice: Roller) -> Told:
    player, referee, rumour = rolls.hearsay(chances[0], rules, dice)
    facts = {"player": player._asdict(), "referee": referee._asdict(), "hearsay": rumour}
    secret = f"For the referee only: the unseen roll is {roll_text(referee)}. Tell {_RUMOURS[rumour]}."
    return facts, [_line("The player", chances[0], player), "", secret]


def _size_up(chances: list[Chance], rules: Ruleset, dice: Roller) -> Told:
    roll, learnt = rolls.size_up(chances[0], chances[1].skill, rules, dice)
    finding = f"The other's skill is {learnt}." if learnt else "There is no telling."
    return {**roll._asdict(), "learnt": learnt}, [_line("The watcher", chances[0], roll), finding]


def _opposed_odds(chances: list[Chance], rules: Ruleset) -> Mapping[Any, float]:
    return dict(zip(("first", "second"), rolls.opposed_odds(chances[0], chances[1], rules), strict=True))


def _size_up_odds(chances: list[Chance], rules: Ruleset) -> Mapping[Any, float]:
    success = success_odds(chances[0], rules)
    return {"learnt": success, "nothing": 1 - success}


class RollKind(NamedTuple):
    roll: Callable[[list[Chance], Ruleset, Roller], Told]
    odds: Callable[[list[Chance], Ruleset], Mapping[Any, float]]
    outcome: str


_KINDS = {
    "": RollKind(_plain, lambda chances, rules: rolls.odds_of(chances[0], rules), "grade"),
    "--opposed": RollKind(_opposed, _opposed_odds, "winner"),
    "--group": RollKind(_group, rolls.group_odds, "levels"),
    "--shift": RollKind(
        _shift, lambda chances, rules: rolls.shift_odds(chances[0], chances[1], rules), "grade"
    ),
    "--hearsay": RollKind(_hearsay, lambda chances, rules: rolls.hearsay_odds(chances[0], rules), "hearsay"),
    "--size-up": RollKind(_size_up, _size_up_odds, "outcome"),
}


def _other(words: str) -> Any:
    return typer.Option(metavar="SKILL", help=words)


def roll(
    skill: skill_options.SkillArgument,
    easy: skill_options.EasyOption = False,
    hard: skill_options.HardOption = False,
    modifier: skill_options.ModifierOption = 0,
    odds: Annotated[bool, typer.Option("--odds", help="Give the exact odds instead of rolling.")] = False,
    opposed: Annotated[str | None, _other("Roll against this skill; the better grade wins.")] = None,
    group: Annotated[list[str] | None, _other("Add the levels of these too, such as 40,55.")] = None,
    shift: Annotated[str | None, _other("A defender, whose levels move the grade.")] = None,
    hearsay: Annotated[bool, typer.Option("--hearsay", help="The referee rolls too, unseen.")] = False,
    size_up: Annotated[str | None, _other("Try to learn the grade of this skill.")] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll a skill on d100, or give its exact odds.

    Easy, Hard and the modifier apply to SKILL and to the rest of its group, and not to an opponent.
    """
    members = [member for each in group or () for member in each.split(",")]
    others = {"--opposed": opposed, "--shift": shift, "--size-up": size_up}
    asked = {option: [other] for option, other in others.items() if other is not None}
    asked |= ({"--group": members} if members else {}) | ({"--hearsay": []} if hearsay else {})
    if len(asked) > 1:
        raise ContentError.at("", " and ".join(asked), "are different kinds of roll; keep one")
    if len(members) >= MAX_DICE:
        raise ContentError.at("", "--group", f"is over the limit of {MAX_DICE} members; take some out")
    option, ruleset = next(iter(asked), ""), chosen_rules(rules, settings)
    modifiers = skill_options.chosen_modifiers(easy, hard, modifier)
    chances = [work_out(skill_options.typed_skill(skill), modifiers, ruleset.rolls)]
    for other in asked.get(option, ()):
        theirs = skill_options.typed_skill(other, option)
        chances.append(work_out(theirs, modifiers if members else (), ruleset.rolls))
    if odds:
        _say_odds(_KINDS[option], chances, ruleset, as_json)
        return
    seed = chosen_seed(seed)
    facts, lines = _KINDS[option].roll(chances, ruleset, SeededDice(seed))
    if as_json:
        say_json({"chance": chances[0].value, "seed": seed, **facts})
    else:
        say("\n".join(lines))


def _say_odds(kind: RollKind, chances: list[Chance], rules: Ruleset, as_json: bool) -> None:
    odds = kind.odds(chances, rules)
    if as_json:
        say_json({"chance": chances[0].value, "odds": odds})
    else:
        say(f"Chance {chance_text(chances[0])}")
        rows = ((outcome, f"{share:.2%}", bar(share)) for outcome, share in odds.items())
        say_table(rows, (kind.outcome, "odds", ""), indent="  ")
