"""Two set-ups of the firing range, compared in words."""

from skirmish.lab.shooting import SetUp
from skirmish.rules.model.gear import NO_ARMOUR
from skirmish.rules.names import spoken
from skirmish.ui.kit import percent

_LONGEST_NAMES = 72
_LEVEL = 1.02  # a ratio below this is not worth a word


def points(mean: float) -> str:
    return f"{mean:.2f}" if 0 < mean < 1 else f"{mean:.1f}"


def comparison(left: SetUp, right: SetUp) -> tuple[str, str]:
    """A headline, and what else is worth knowing."""
    (more, strong), (less, weak) = sorted(
        zip((left, right), _names(left, right), strict=True), key=lambda pair: -pair[0].odds.mean
    )
    high, low = more.odds.mean, less.odds.mean
    if high <= low * _LEVEL:
        headline = f"Nothing to choose between them: about {points(high)} damage a shot."
        opening = _capital(strong)
    else:
        gain = "more damage than" if not low else _ratio(high / low)
        shared = f"{_against(left)}, " * (left.weapon != right.weapon and _traits(left) == _traits(right))
        headline = _capital(
            f"{shared}{strong} does {gain} {weak}: {points(high)} a shot against {points(low)}."
        )
        opening = "It"
    wounds = f"{percent(more.endings['wounded'])} of its shots against {percent(less.endings['wounded'])}"
    fells = f"{percent(more.odds.fell)} against {percent(less.odds.fell)}"
    return headline, f"{opening} wounds with {wounds}, and fells with {fells}.{_reloading(more, less)}"


def _ratio(ratio: float) -> str:
    return f"{ratio:.1f} times the damage of" if ratio >= 2 else f"{ratio - 1:.0%} more damage than"


def _reloading(more: SetUp, less: SetUp) -> str:
    if not (more.weapon.reload or less.weapon.reload):
        return ""
    first, second = points(more.mean_per_action), points(less.mean_per_action)
    return f" Counting reloading, it does {first} an action against {second}."


def _against(set_up: SetUp) -> str:
    armour = set_up.target.armour
    return f"against {'no armour' if armour == NO_ARMOUR else spoken(armour.name)}"


def _traits(set_up: SetUp) -> list[str]:
    return [
        f"at skill {set_up.odds.chance.skill}",
        f'at {set_up.range}"',
        _against(set_up),
        f"against dodge {set_up.target.skill('dodge')}",
        "into cover" if set_up.cover else "in the open",
    ]


def _names(left: SetUp, right: SetUp) -> tuple[str, str]:
    """Each set-up by what tells it from the other, if that can be said in a few words."""
    pairs = [pair for pair in zip(_traits(left), _traits(right), strict=True) if pair[0] != pair[1]]
    if left.weapon.kind == right.weapon.kind == "firearm" and left.rules != right.rules:
        pairs.append(
            (f"with {left.rules.firearm_armour} armour", f"with {right.rules.firearm_armour} armour")
        )
    first, second = (
        " ".join([f"the {spoken(set_up.weapon.name)}", *(pair[n] for pair in pairs)])
        for n, set_up in enumerate((left, right))
    )
    if first == second or len(pairs) > 1 or len(first + second) > _LONGEST_NAMES:
        return "the left set-up", "the right set-up"
    return first, second


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
