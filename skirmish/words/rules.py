"""What a ruleset changes."""

from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.model.ruleset import Ruleset

_USUAL = Ruleset()


def changed_settings(rules: Ruleset, base: Ruleset = _USUAL) -> list[str]:
    """As they would follow `--set`; and the gear that it has its own version of."""
    changed = [option for option in OPTIONS if getattr(rules, option) != getattr(base, option)]
    settings = [f"{option}={option_text(getattr(rules, option))}" for option in changed]
    if rules.traits != base.traits:
        settings.append(f"traits={','.join(trait.name for trait in rules.traits) or 'none'}")
    own = [item.name for item in rules.gear if item not in base.gear and item not in rules.traits]
    return settings + [f"(its own {', '.join(own)})"] * bool(own)
