"""What in a figure or a battle will never come into play under the rules in force."""

from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.content.scenarios.goals import everyone, opened_board
from skirmish.rules.effects.built_in import FLYING
from skirmish.rules.geometry.board import Board, shared_board
from skirmish.rules.geometry.deployment import regions_of
from skirmish.rules.geometry.relief import sides_of
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Placement, Scenario
from skirmish.rules.names import spoken, unnumbered

_MOST_NAMED = 4
_ONLY_UNDER = {
    "law": ("casting", "law"),
    **dict.fromkeys(("critical_divisor", "special_divisor"), ("grading", "standard")),
    **dict.fromkeys(("confirm_critical", "confirm_special"), ("grading", "confirm")),
    **dict.fromkeys(("easy_percent", "hard_percent"), ("difficulty", "scale")),
    "initiative_die": ("initiative", "dex-d10"),
    "major_wound_percent": ("wounds", "major"),
    "band_points": ("magic_timing", "banded"),
}


def figure_cautions(profile: Profile, rules: Ruleset) -> list[str]:
    name, power, cautions = unnumbered(profile.name), profile.characteristics.POW, []
    if profile.spells and power < rules.min_pow:
        cautions.append(f"{name} can never cast: that needs POW {rules.min_pow}, and it has {power}.")
    elif dear := [spoken(spell.name) for spell in profile.spells if spell.points > power]:
        cautions.append(f"{name} can never pay for {', '.join(dear)} with its {power} magic points.")
    if profile.shield and profile.weapons and all(weapon.hands == 2 for weapon in profile.weapons):
        cautions.append(f"{name} cannot use its shield, as all of its weapons take two hands.")
    if (fit := 1 + (profile.characteristics.DEX - 1) // rules.wait) < len(profile.routine):
        cautions.append(
            f"{name} has the DEX for only {fit} of the {len(profile.routine)} attacks of its routine."
        )
    return cautions


def rules_cautions(rules: Ruleset) -> list[str]:
    return [
        f'{OPTIONS[number].title} counts for nothing unless {option} is "{value}".'
        for number, (option, value) in _ONLY_UNDER.items()
        if getattr(rules, option) != value and getattr(rules, number) != getattr(DEFAULT_RULES, number)
    ]


def scenario_cautions(scenario: Scenario) -> list[str]:
    rules, cautions = scenario.rules, rules_cautions(scenario.rules)
    if scenario.law_zones and rules.casting != "law":
        cautions.append('The zones of Law count for nothing unless casting is "law".')
    for figure in everyone(scenario):
        cautions += figure_cautions(figure.profile, rules)
        if figure.ambush and figure.unloaded and figure.profile.arms[0][0].reload:
            cautions.append(
                f"{unnumbered(figure.profile.name)} cannot use its ambush, as it starts unloaded."
            )
    keyless = sorted(set(scenario.board.relief.locked).difference(task.door for task in scenario.tasks))
    cautions += [f"The door {side} of {[x, y]} is locked, and no task opens it." for x, y, side in keyless]
    board = opened_board(scenario)
    cut_off = _cut_off(scenario, board)
    return [*dict.fromkeys(cautions), *relief_cautions(board), *(cut_off or _out_of_reach(scenario, board))]


def relief_cautions(board: Board) -> list[str]:
    relief, cautions = board.relief, []
    for kind, links in (("ladder", relief.ladders), ("rope", relief.ropes)):
        for one, other in links:
            if ends := [end for end in (one, other) if end not in board.enterable]:
                cautions.append(
                    f"The {kind} from {list(one)} to {list(other)} counts for nothing: "
                    f"{list(ends[0])} is a {board.terrain(ends[0])}."
                )
    for x, y, side in relief.doors:
        one, other = sides_of((x, y, side))
        if "wall" in (board.terrain(one), board.terrain(other)):
            cautions.append(f"The door {side} of {[x, y]} leads nowhere: a square beside it is a wall.")
    more = len(cautions) - _MOST_NAMED
    return cautions[:_MOST_NAMED] + [f"So it is with {more} more ladders, ropes or doors."] * (more > 0)


def _out_of_reach(scenario: Scenario, board: Board) -> list[str]:
    """Figures that no blow can reach where they start, and that no enemy can shoot."""
    if not board.relief.heights:
        return []
    figures = everyone(scenario)
    shooting = {figure.side for figure in figures if _shoots(figure.profile)}
    safe = [each for each in figures if shooting <= {each.side} and not board.beside(each.square)]
    words = "cannot be attacked there: no square is near enough in height, and no enemy shoots. Add a ladder."
    return [f"{_names(safe)} {words}"] if safe else []


def _cut_off(scenario: Scenario, board: Board) -> list[str]:
    """Figures that can never get at an enemy, even once every task is done. A gap stops no shot."""
    bridged = shared_board(
        tuple(row.replace("~", ".") for row in board.rows), board.relief._replace(heights=(), windows=())
    )
    walled_in, stranded = _without_an_enemy(scenario, bridged), _without_an_enemy(scenario, board)
    stranded = [each for each in stranded if each not in walled_in and not _strikes_from_afar(each.profile)]
    see_through = "a gap or a window is" if board.relief.windows else "a gap is"
    return [
        f"{_names(figures)} can never get at an enemy: {why} in the way."
        for figures, why in ((walled_in, "walls are"), (stranded, see_through))
        if figures
    ]


def _without_an_enemy(scenario: Scenario, board: Board) -> list[Placement]:
    alone, figures = [], everyone(scenario)
    for region in regions_of(board, [figure.square for figure in figures], crossing=True):
        inside = [figure for figure in figures if region & board.bit(figure.square)]
        alone += inside * (len({figure.side for figure in inside}) == 1)
    return alone


def _strikes_from_afar(profile: Profile) -> bool:
    return FLYING in profile.traits or _shoots(profile)


def _shoots(profile: Profile) -> bool:
    return any(weapon.range for weapon in profile.weapons) or any(spell.hostile for spell in profile.spells)


def _names(figures: list[Placement]) -> str:
    names = [f"{figure.profile.name} at {list(figure.square)}" for figure in figures[:_MOST_NAMED]]
    return ", ".join(names) + (f" and {len(figures) - _MOST_NAMED} more" if figures[_MOST_NAMED:] else "")
