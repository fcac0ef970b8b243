"""Two set-ups of the firing range, compared in words."""

from math import isclose

from skirmish.lab.shooting import SetUp
from skirmish.rules.model.gear import NO_ARMOUR
from skirmish.rules.model.options import OptionValue
from skirmish.rules.names import spoken
from skirmish.ui.kit import percent
from skirmish.words.traits import outcome_text

_LONGEST_NAMES = 72
_LEVEL = 1.02  # a ratio below this is not worth a word


def points(mean: float) -> str:
    return f"{mean:.2f}" if 0 < mean < 1 else f"{mean:.1f}"


def comparison(left: SetUp, right: SetUp) -> tuple[str, str]:
    """A headline, and what else is worth knowing."""
    if refusal := left.refusal or right.refusal:
        return f"{refusal}.", "There is no shot to compare."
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


def rule_comparison(without: SetUp, under: SetUp) -> tuple[str, str]:
    """Likewise, for one shot without a rule and with it."""
    if refusal := under.refusal or without.refusal:
        return f"{'With' if under.refusal else 'Without'} the rule there is no shot.", f"{refusal}."
    if without.has_odds_of(under):
        return (
            "The rule does not come up in this shot: the odds are exactly the same.",
            "Try another weapon, range or target, or the duels.",
        )
    old, new = without.odds.mean, under.odds.mean
    if isclose(old, new):
        headline = f"The rule leaves the damage as it is, at {points(new)} a shot."
    else:
        share = (
            f" by {percent(abs(new - old) / old)}"
            if old and new < old
            else f" by {new / old - 1:.0%}"
            if old
            else ""
        )
        verb = "raises" if new > old else "lowers"
        headline = f"The rule {verb} the damage{share}: {new:.2f} a shot against {old:.2f}."
    shares = {
        "wounds": (under.endings["wounded"], without.endings["wounded"]),
        "fells": (under.odds.fell, without.odds.fell),
    }
    changes = [
        f"{verb} {percent(one)} of the time against {percent(other)}"
        for verb, (one, other) in shares.items()
        if percent(one) != percent(other)
    ]
    details = [f"It {', and '.join(changes)}." * bool(changes), *_triggers(under, without)]
    details.append(_reloading(under, without).strip() * (under.wielded != without.wielded))
    return headline, " ".join(filter(None, [*details, "These odds are exact, so none of that is noise."]))


def _triggers(under: SetUp, without: SetUp) -> list[str]:
    usual = {each.primed.held.trait.name for each in without.odds.triggers}
    return [
        f"In {percent(each.chance)} of shots {outcome_text(each.primed, 'the shooter', 'the target')}."
        for each in under.odds.triggers
        if each.primed.held.trait.name not in usual
    ]


def share_name(kept: OptionValue) -> str:
    """Of armour, against a firearm."""
    return f"{kept}%" if isinstance(kept, int) else str(kept)


def _ratio(ratio: float) -> str:
    return f"{ratio:.1f} times the damage of" if ratio >= 2 else f"{ratio - 1:.0%} more damage than"


def _reloading(more: SetUp, less: SetUp) -> str:
    if not (more.wielded.reload or less.wielded.reload):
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
            (
                f"with {share_name(left.rules.firearm_armour)} armour",
                f"with {share_name(right.rules.firearm_armour)} armour",
            )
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
