"""What a ruleset changes, and what its options mean."""

from skirmish.rules.model.options import OPTIONS, OptionValue, option_text
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import counted

_USUAL = Ruleset()


def changed_settings(rules: Ruleset, base: Ruleset = _USUAL) -> list[str]:
    """As they would follow `--set`; and the gear that it has its own version of."""
    changed = [option for option in OPTIONS if getattr(rules, option) != getattr(base, option)]
    settings = [f"{option}={option_text(getattr(rules, option))}" for option in changed]
    if rules.traits != base.traits:
        settings.append(f"traits={','.join(trait.name for trait in rules.traits) or 'none'}")
    own = [item.name for item in rules.gear if item not in base.gear and item not in rules.traits]
    return settings + [f"(its own {', '.join(own)})"] * bool(own)


def meaning(option: str, rules: Ruleset) -> str:
    """What the option's value means, with the numbers that these rules have. Empty for a plain number."""
    value = getattr(rules, option)
    if option == "firearm_armour" and isinstance(value, int):
        return f"Armour stops {value}% of its points."
    ranks = counted(rules.wait, "rank")
    with_numbers: dict[tuple[str, OptionValue], str] = {
        ("grading", "standard"): (
            f"Critical up to 1/{rules.critical_divisor} of the chance, "
            f"special up to 1/{rules.special_divisor}."
        ),
        ("grading", "confirm"): (
            f"No arithmetic: a second success makes up to {rules.confirm_critical:02} critical, "
            f"and up to {rules.confirm_special:02} special."
        ),
        (
            "difficulty",
            "scale",
        ): f"Easy makes the chance {rules.easy_percent}% of itself, and Hard {rules.hard_percent}%.",
        ("initiative", "dex-d10"): f"Its DEX plus 1D{rules.initiative_die}, rolled each round.",
        ("wounds", "major"): (
            f"After a blow of {rules.major_wound_percent}% of its hit points, "
            "a figure has only a few rounds left."
        ),
        ("magic_timing", "banded"): f"{ranks} later for each {counted(rules.band_points, 'magic point')}.",
        ("engaged_casting", True): f"It may, and the spell lands {ranks} later.",
    }
    return with_numbers.get((option, value)) or OPTIONS[option].values.get(value, "")
