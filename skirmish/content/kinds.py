"""Telling what kind of thing a typed file holds, from its keys."""

from collections.abc import Mapping
from typing import Any

from skirmish.rules.instant import RATED
from skirmish.rules.ruleset import OPTIONS

# The keys that speak for each kind. The kind with the most of them wins, and then the earlier one.
TELLING_KEYS: dict[str, set[str]] = {
    "figure": {"name", "like", "rating", "best", "weak", *RATED, "mov", "hit_points", "weapons", "armour",
               "shield", "spells", "skills", "paper_tiger", "chaos", "law", "look", "gear"},
    "ruleset": {"name", "like", *OPTIONS},
    "scenario": {"title", "rules", "options", "sides", "map", "board", "zones", "round_limit", "briefing"},
    "scene": {"title", "rules", "options", "sides", "briefing", "kind", "skill", "die", "manoeuvres", "stunts",
              "points", "crash", "backdrop"},
}  # fmt: skip
# A key that only one kind has settles the matter.
SURE_KEYS: dict[str, set[str]] = {
    "study": {"vary"},
    "scenario": {"map", "board"},
}
_GEAR_TABLES = ("weapons", "armour", "shields", "spells", "figures")


def kind_of(table: Mapping[str, Any]) -> str | None:
    for kind, keys in SURE_KEYS.items():
        if keys & table.keys():
            return kind
    votes = {kind: len(keys & table.keys()) for kind, keys in TELLING_KEYS.items()}
    gear = sum(isinstance(table.get(key), dict) for key in _GEAR_TABLES)
    votes = {"gear": gear + isinstance(table.get("skills"), list), **votes}
    kind = max(votes, key=votes.__getitem__)
    return kind if votes[kind] else None
