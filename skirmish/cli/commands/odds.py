"""`skirmish odds`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from skirmish.cli.options import JsonOption, RulesOption, SetOption, number
from skirmish.cli.output import bar, say, say_json, say_table
from skirmish.content.figures.loading import figure_catalogue, load_catalogue, load_figure
from skirmish.content.rulesets import DEFAULT_RULES, load_ruleset, with_settings
from skirmish.content.search_paths import SearchPath
from skirmish.content.toml import values
from skirmish.content.toml.tables import Report
from skirmish.lab.exact_odds import DEFENCES, armed, face_off
from skirmish.rules.choices import Attack
from skirmish.rules.combat.damage import usual_protection
from skirmish.rules.combat.targets import in_reach, manner_refusal, target_refusal
from skirmish.rules.effects.on_table import combatant_of, has_trait
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.circumstances import action_with
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.table import Table
from skirmish.rules.names import normalise, spoken, suggestion
from skirmish.rules.odds.chance import Chance, Modifier
from skirmish.rules.odds.forecast import Forecast, forecast
from skirmish.words import terms
from skirmish.words.damage import adjustment_text, armour_text, harm_text
from skirmish.words.traits import outcome_text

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
    manoeuvre: Annotated[
        str,
        typer.Option("--manoeuvre", "--maneuver", metavar="NAME", help="One of the attacker's manoeuvres."),
    ] = "",
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """The exact odds of one attack on open ground."""
    with Report() as report:
        named = None if rules is None else report.gather(load_ruleset, rules)
        figures = [report.gather(load_figure, reference, named) for reference in (attacker, target)]
        known = partial(figure_catalogue, (attacker, target), named) if all(figures) else None
        ruleset = report.gather(with_settings, named or DEFAULT_RULES, settings or (), known)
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
        order, (first, second) = Attack(1, feint, None, normalise(manoeuvre)), table.figures
        timing = action_with(order.manoeuvre)
        if refusal := target_refusal(table, first, second, timing):
            near = in_reach(table, first, second)
            report.option("" if near else "--range").complain(
                refusal + "; bring the figures closer" * (not near)
            )
        if refusal := manner_refusal(table, first, replace(order, feint=0)):
            lacking = not has_trait(table, first, order.manoeuvre)
            report.option("--manoeuvre").complain(refusal + _how_to_get(order.manoeuvre) * lacking)
        elif refusal := manner_refusal(table, first, order):
            report.option("--feint").complain(refusal)
    result = forecast(table, first, second, feint, None, timing, DEFENCES[kind])
    if as_json:
        say_json(_facts(result))
    else:
        _tell(table, result, kind)


def _how_to_get(manoeuvre: str) -> str:
    known = [name for name, trait in load_catalogue().traits.items() if trait.manoeuvre]
    return (
        f"; give it the trait, or add --set traits={manoeuvre}"
        if manoeuvre in known
        else suggestion(manoeuvre, known)
    )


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
        "defence_modifiers": [modifier._asdict() for modifier in defence.chance.modifiers] if defence else [],
        "traits": result.traits,
        "triggers": [
            {
                "trait": primed.held.trait.name,
                "bearer": "attacker" if primed.by_attacker else "target",
                **{key: getattr(primed.trigger, key) for key in ("on", "do", "to")},
                "chance": chance,
                "mean": mean,
            }
            for primed, chance, mean in result.triggers
        ],
        "harm_to_attacker": result.backlash,
    }


def _modifier(modifier: Modifier) -> tuple[str, str]:
    cause, by = terms.modifier(modifier)
    return cause if modifier.trait else spoken(modifier.cause), by


def _itemised(chance: Chance) -> str:
    parts = [
        f"{cause[0].lower()}{cause[1:]} {by}".replace("−", "-")
        for cause, by in map(_modifier, chance.modifiers)
    ]
    return f"{chance.value} ({', '.join([f'skill {chance.skill}', *parts])})" if parts else str(chance.value)


def _tell(table: Table, result: Forecast, wanted: str) -> None:
    (attacker, target), defence, harm = table.figures, result.defence, result.harm
    worn = target.profile.armour
    say(f'{attacker.name} attacks {target.name}: {spoken(attacker.weapon.name)}, at {target.square[0]}".')
    no_defence = "none" if wanted in ("best", "none") else f"none: it has no {wanted} against this"
    usual = usual_protection(combatant_of(table, target))
    bullet = (
        attacker.weapon.kind == "firearm"
        and usual.odds != harm.protection.odds
        and not harm.protection.traits
    )
    against_firearms = f", {armour_text(usual)} but for the firearm" if bullet else ""
    bonus = f", bonus {harm.bonus}{' halved' * harm.half_bonus}" if harm.bonus.terms else ""
    damage = f"{harm.dice} {harm.special}".removesuffix(" none") + bonus
    damage += f", {adjustment_text(harm.adjustment)}" if adjustment_text(harm.adjustment) else ""
    wound = adjustment_text(harm.protection.wound)
    rows = [
        ("Chance", _itemised(result.chance)),
        ("Defence", f"{spoken(defence.kind)} {_itemised(defence.chance)}" if defence else no_defence),
        ("Damage", harm_text(harm) if harm.harmless else damage),
        ("Armour", f"{armour_text(harm.protection)} ({spoken(worn.name)}{against_firearms})"),
        *[("Wound", wound)] * bool(wound),
        ("Hits", f"{result.hit:.1%}"),
        ("Lands", f"{result.lands:.1%}"),
        ("Wounds", f"{result.wound:.1%}"),
        ("Fells", f"{result.fell:.1%} (of {target.hit_points} hit points)"),
        ("Mean", f"{result.mean:.2f} points through armour"),
    ]
    rows += [
        (
            terms.title(each.primed.held.trait.name),
            f"{each.chance:.1%}: {outcome_text(each.primed, attacker.name, target.name)}",
        )
        for each in result.triggers
    ]
    if result.backlash:
        rows.append(("In return", f"{result.backlash:.2f} points to {attacker.name}, on average"))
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
