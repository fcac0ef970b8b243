"""Two set-ups of the firing range, compared in words."""

from skirmish.lab.shooting import SetUp
from skirmish.rules.names import spoken
from skirmish.ui.kit import percent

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
        gain = "more than" if not low else _ratio(high / low)
        headline = f"{_capital(strong)} does {gain} {weak}: {points(high)} a shot against {points(low)}."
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


def _names(left: SetUp, right: SetUp) -> tuple[str, str]:
    """Each set-up by what tells it from the other."""

    def name(set_up: SetUp) -> str:
        weapon, armour = spoken(set_up.weapon.name), set_up.target.armour
        if left.target.armour != right.target.armour:
            return f"the {weapon} against {spoken(armour.name) if armour.name != 'none' else 'no armour'}"
        return f"the {weapon}"

    if name(left) == name(right):
        return "the left set-up", "the right set-up"
    return name(left), name(right)


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
