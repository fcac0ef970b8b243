"""The exact odds of one attack between two figures on open ground."""

from dataclasses import replace
from pathlib import Path

from skirmish.content.figures.loading import load_catalogue
from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.content.toml import values
from skirmish.rules.choices import Attack, DefenceKind
from skirmish.rules.combat.targets import manner_refusal, target_refusal
from skirmish.rules.geometry.board import Board
from skirmish.rules.model.circumstances import action_with
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Placement, Scenario
from skirmish.rules.model.table import Table
from skirmish.rules.names import meant, normalise
from skirmish.rules.odds.forecast import Forecast, forecast

DEFENCES: dict[str, tuple[DefenceKind, ...] | None] = {
    "best": None, "parry": ("parry", "shield-parry"), "dodge": ("dodge",), "block": ("block",), "none": (),
}  # fmt: skip
_USUAL_SHOT = 10


def armed(profile: Profile, weapon: str, folder: Path | None = None) -> Profile:
    """With that weapon in hand: one of its own, or else the catalogue's, at whatever skill it has."""
    known = {**load_catalogue(folder).weapons, **{own.name: own for own in profile.weapons}}
    return replace(
        profile,
        weapons=(
            known[values.read_choice(meant(normalise(weapon), known) or weapon, "weapon", known)],
            *profile.weapons,
        ),
    )


def face_off(
    attacker: Profile, target: Profile, squares: int | None = None, rules: Ruleset = DEFAULT_RULES
) -> Table:
    """The two as figures 0 and 1. Unless `squares` says, they are engaged, or 10 apart for a shot."""
    reach = rules.longest_shot(rules.version_of(attacker.arms[0][0]))
    if squares is None:
        squares = min(_USUAL_SHOT, reach) if reach else 1
    if squares < 1:
        raise ValueError("The figures must be at least 1 square apart")
    figures = (Placement(attacker, 0, (0, 0)), Placement(target, 1, (squares, 0)))
    return Table.set_out(Scenario("", Board(("." * (squares + 1),)), ("Attacker", "Target"), figures, rules))


def odds(
    attacker: Profile,
    target: Profile,
    rules: Ruleset = DEFAULT_RULES,
    squares: int | None = None,
    defence: str = "best",
    feint: int = 0,
    weapon: str | None = None,
    manoeuvre: str = "",
) -> Forecast:
    """Raises `ValueError`, saying why, for an attack that the rules do not allow."""
    table = face_off(attacker if weapon is None else armed(attacker, weapon), target, squares, rules)
    first, second = table.figures
    order = Attack(1, feint, None, normalise(manoeuvre))
    timing = action_with(order.manoeuvre)
    if refusal := target_refusal(table, first, second, timing) or manner_refusal(table, first, order):
        raise ValueError(refusal)
    return forecast(
        table, first, second, feint, None, timing, DEFENCES[values.read_choice(defence, "defence", DEFENCES)]
    )
