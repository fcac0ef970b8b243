"""`skirmish odds`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from skirmish.cli.options import JsonOption, RulesOption, SetOption, chosen_rules, number
from skirmish.cli.output import bar, say, say_json, say_table
from skirmish.content.figures.loading import load_figure
from skirmish.content.search_paths import SearchPath
from skirmish.content.toml import values
from skirmish.content.toml.tables import Report
from skirmish.lab.exact_odds import DEFENCES, armed, face_off
from skirmish.rules.choices import Attack
from skirmish.rules.combat.targets import manner_refusal, target_refusal
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.table import Table
from skirmish.rules.names import spoken
from skirmish.rules.odds.chance import EASY, Chance
from skirmish.rules.odds.forecast import Forecast, forecast

_MOST_BARS = 30
_FIGURE = "A name from `skirmish list`, or a path."


def odds(
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER", help=_FIGURE)],
    target: Annotated[str, typer.Argument(metavar="TARGET", help=_FIGURE)],
    weapon: Annotated[
        str | None, typer.Option(metavar="NAME", help="The attacker's weapon, if not the one in hand.")
    ] = None,
    squares: Annotated[
        int | None,
        typer.Option(
            "--range",
            metavar="N",
            parser=number(1, 2 * MAX_NUMBER),
            help="In squares: 1 (engaged), or 10 for a shot.",
        ),
    ] = None,
    defence: Annotated[
        str, typer.Option("--defence", "--defense", metavar="KIND", help="|".join(DEFENCES))
    ] = "best",
    feint: Annotated[
        int,
        typer.Option(
            metavar="N", parser=number(0, 2 * MAX_NUMBER), help="Points off both the attack and the defence."
        ),
    ] = 0,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """The exact odds of one attack on open ground."""
    with Report() as report:
        figures = [report.gather(load_figure, reference) for reference in (attacker, target)]
        ruleset = report.gather(chosen_rules, rules, settings)
        kind = report.option("--defence").attempt(values.read_choice, defence, "defence", DEFENCES)
        if not (figures[0] and figures[1] and ruleset and kind):
            raise report.error()
        striker: Profile | None = figures[0]
        if weapon is not None:
            beside = Path(attacker).parent if SearchPath.is_path(attacker) else None
            striker = report.option("--weapon").attempt(armed, figures[0], weapon, beside)
        if striker is None:
            raise report.error()
        table = face_off(striker, figures[1], squares, ruleset)
        if refusal := target_refusal(table, *table.figures):
            report.option("--range").complain(f"{refusal}; bring the figures closer")
        if refusal := manner_refusal(table, table.figures[0], Attack(1, feint)):
            report.option("--feint").complain(refusal)
    result = forecast(table, table.figures[0], table.figures[1], feint, only=DEFENCES[kind])
    if as_json:
        say_json(_facts(result))
    else:
        _tell(table, result, kind)


def _facts(result: Forecast) -> dict[str, Any]:
    defence = result.defence
    return {
        "chance": result.chance.value,
        "modifiers": [modifier._asdict() for modifier in result.chance.modifiers],
        "defence": defence.kind if defence else "none",
        "defence_chance": defence.chance.value if defence else 0,
        "armour": result.harm.armour,
        "hit": result.hit,
        "lands": result.lands,
        "damage": dict(result.damage),
        "mean": result.mean,
        "wound": result.wound,
        "fell": result.fell,
    }


def _itemised(chance: Chance) -> str:
    parts = [
        f"{spoken(cause)} {f'{points:+}' if points or not ease else 'Easy' if ease == EASY else 'Hard'}"
        for cause, points, ease in chance.modifiers
    ]
    return f"{chance.value} ({', '.join([f'skill {chance.skill}', *parts])})" if parts else str(chance.value)


def _tell(table: Table, result: Forecast, wanted: str) -> None:
    (attacker, target), defence, harm = table.figures, result.defence, result.harm
    worn = target.profile.armour
    say(f'{attacker.name} attacks {target.name}: {spoken(attacker.weapon.name)}, at {target.square[0]}".')
    no_defence = "none" if wanted in ("best", "none") else f"none: it has no {wanted} against this"
    against_firearms = "" if harm.armour == worn.points else f", {worn.points} but for the firearm"
    bonus = f", bonus {harm.bonus}{' halved' * harm.half_bonus}" if harm.bonus.terms else ""
    rows = [
        ("Chance", _itemised(result.chance)),
        ("Defence", f"{spoken(defence.kind)} {_itemised(defence.chance)}" if defence else no_defence),
        ("Damage", f"{harm.dice} {harm.special}{bonus}"),
        ("Armour", f"{harm.armour} ({spoken(worn.name)}{against_firearms})"),
        ("Hits", f"{result.hit:.1%}"),
        ("Lands", f"{result.lands:.1%}"),
        ("Wounds", f"{result.wound:.1%}"),
        ("Fells", f"{result.fell:.1%} (of {target.hit_points} hit points)"),
        ("Mean", f"{result.mean:.2f} points through armour"),
    ]
    say_table(rows, indent="  ")
    say()
    _chart(result)


def _chart(result: Forecast) -> None:
    """The bars are scaled to the wounds, which the chance of no wound would dwarf."""
    (_, unhurt), *wounds = result.damage
    span = 1 + (wounds[-1][0] - wounds[0][0]) // _MOST_BARS if wounds else 1
    shares: dict[int, float] = {}
    for points, share in wounds:
        lowest = points - (points - 1) % span
        shares[lowest] = shares.get(lowest, 0) + share
    rows = [
        (
            lowest if span == 1 else f"{lowest}–{lowest + span - 1}",
            f"{share:.2%}",
            bar(share / max(shares.values())),
        )
        for lowest, share in shares.items()
    ]
    say_table([(0, f"{unhurt:.2%}", ""), *rows], ("Points", "Odds", ""), indent="  ")
