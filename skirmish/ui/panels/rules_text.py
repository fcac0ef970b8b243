"""A ruleset and its options in words."""

from skirmish.content.errors import ContentError
from skirmish.content.rulesets import load_ruleset
from skirmish.rules.model.options import OPTIONS, OptionValue
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui import kit


def value_name(value: OptionValue) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return {"dex": "DEX", "dex-d10": "DEX + D10"}.get(str(value), kit.named(value))


def changed_options(rules: Ruleset, base: Ruleset) -> list[str]:
    return [option for option in OPTIONS if getattr(rules, option) != getattr(base, option)]


def base_of(rules: Ruleset) -> Ruleset:
    """The ruleset of that name as its file has it, or else these rules themselves."""
    try:
        return load_ruleset(rules.name)
    except ContentError:
        return rules


def rules_summary(rules: Ruleset) -> str:
    """The ruleset's name with whatever differs from it. It reads a file, so keep the answer."""
    changed = changed_options(rules, base_of(rules))
    changes = (f"{OPTIONS[each].title.lower()}: {value_name(getattr(rules, each))}" for each in changed)
    return "; ".join([kit.named(rules.name), *changes])
