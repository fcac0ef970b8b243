"""Telling what kind of thing a typed file holds, from its keys."""

from collections.abc import Mapping
from typing import Any

from skirmish.content.errors import ContentError
from skirmish.content.search_paths import RULESETS
from skirmish.content.toml import values
from skirmish.content.toml.tables import TomlTable
from skirmish.rules.model.instant_figures import RATED
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.names import normalise, slip_for

# The keys that suggest each kind. The kind with the most of them wins, and then the earlier one.
TELLING_KEYS: dict[str, set[str]] = {
    "figure": {"name", "like", "rating", "best", "weak", *RATED, "mov", "hit_points", "weapons", "armour",
               "shield", "spells", "skills", "paper_tiger", "chaos", "law", "look", "gear",
               "other_skills", "characteristics", "traits", "hp", "routine", "damage_bonus", "notes",
               "talents"},
    "ruleset": {"name", "like", "traits", "gear", *OPTIONS},
    "scenario": {"title", "rules", "options", "sides", "map", "board", "zones", "round_limit", "briefing"},
    "scene": {"title", "rules", "options", "sides", "briefing", "kind", "skill", "die", "manoeuvres",
              "stunts", "points", "crash", "backdrop"},
}  # fmt: skip
# A key that only one kind has settles the matter.
SURE_KEYS: dict[str, set[str]] = {
    "study": {"vary", "question", "battles", "measures", "scenario"},
    "scenario": {"map", "board"},
}
_MOST_KEYS = 50
_GEAR_TABLES = ("weapons", "armour", "shields", "spells", "figures", "traits")


def kind_of(table: Mapping[str, Any]) -> str | None:
    for kind, keys in SURE_KEYS.items():
        if keys & table.keys():
            return kind
    if list(table) == ["gear"] or (list(table) == ["traits"] and isinstance(table["traits"], dict)):
        return "gear"
    if table.keys() <= TELLING_KEYS["figure"] & TELLING_KEYS["ruleset"] and _speaks_of_rules(table):
        return "ruleset"
    keys = _as_meant(table)
    votes = {kind: len(telling & keys) for kind, telling in TELLING_KEYS.items()}
    gear = sum(isinstance(table.get(key), dict) for key in _GEAR_TABLES)
    votes = {"gear": gear + isinstance(table.get("skills"), list), **votes}
    kind = max(votes, key=votes.__getitem__)
    return kind if votes[kind] else None


def expect(kind: str, table: TomlTable) -> TomlTable:
    """A file that is plainly of another kind has that one mistake, and not one for each key."""
    keys = _as_meant(table) - {"name", "like", "gear", "traits"}
    if keys and not keys & TELLING_KEYS[kind] and (found := kind_of(table)) not in (kind, None):
        raise ContentError.at(table.place.source.label, "", f"is a {found} file; name a {kind} instead")
    return table


def _speaks_of_rules(table: Mapping[str, Any]) -> bool:
    like = table.get("like")
    if isinstance(like, str):
        return normalise(like) in RULESETS.files()
    if "talents" in table:  # a switch in a ruleset, and names in a figure
        return values.is_flag(table["talents"])
    return "law" in table or "traits" in table


def _as_meant(table: Mapping[str, Any]) -> set[str]:
    """Its keys, with misspelt ones mended, so that the right reader gets to complain of them."""
    known = set().union(*TELLING_KEYS.values())
    keys = list(table)[:_MOST_KEYS]
    return set(filter(None, (key if key in known else slip_for(key, known) for key in keys)))
