"""A ruleset and its options in words."""

from skirmish.builder.house_rules.editing import base_of
from skirmish.builder.house_rules.ruleset_edits import changed_options
from skirmish.rules.model.gear import Armour, Shield, Weapon
from skirmish.rules.model.options import OPTIONS, OptionValue
from skirmish.rules.model.ruleset import HouseGear, Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import counted, spoken
from skirmish.ui import kit

_MOST_ITEMS = 3  # of gear, that are named one by one


def value_name(value: OptionValue) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if not isinstance(value, str):
        return str(value)
    return {"dex": "DEX", "dex-d10": "DEX + a die"}.get(value, kit.named(value))


def gear_numbers(item: HouseGear) -> str:
    if isinstance(item, Armour):
        return f"stops {item.stops}, with a penalty of {item.penalty} ({item.physical} if physical)"
    if isinstance(item, Weapon):
        return f"does {item.damage}"
    return f"blocks on {item.block}" if isinstance(item, Shield) else "is the ruleset's own"


def changes_from(base: Ruleset, rules: Ruleset) -> list[str]:
    """A few words for each."""
    changes = [
        f"{OPTIONS[each].title.lower()}: {value_name(getattr(rules, each))}"
        for each in changed_options(rules, base)
    ]
    had, has = ([trait.name for trait in each.traits] for each in (base, rules))
    changes += [spoken(trait.name) for trait in rules.traits if trait not in base.traits]
    changes += [f"no {spoken(name)}" for name in had if name not in has]
    own = [item for item in (*rules.gear, *base.gear) if (item in rules.gear) != (item in base.gear)]
    names = {
        spoken(item.name): None for item in own if not (isinstance(item, Trait) and item.name in had + has)
    }
    if len(names) > _MOST_ITEMS:
        return [*changes, counted(len(names), "piece") + " of gear"]
    return changes + [f"its own {name}" for name in names]


def rules_summary(rules: Ruleset) -> str:
    """The ruleset's name with whatever differs from it. It reads a file, so keep the answer."""
    return "; ".join([kit.named(rules.name), *changes_from(base_of(rules), rules)])
