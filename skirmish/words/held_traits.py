"""Where a figure's traits come from: itself, its gear, the rules and the ground."""

from collections.abc import Iterable
from typing import NamedTuple

from skirmish.rules.effects.on_table import trait_zones
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import SHIELD, Figure
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import spoken
from skirmish.words import goals, terms

TALENT = "talent"  # as a source


class SourcedTrait(NamedTuple):
    trait: Trait
    source: str  # empty if it is the figure's own


def carried_traits(table: Table, figure: Figure) -> list[SourcedTrait]:
    """Its own, its talents if they count, and its gear's, each once. Those that wear off are conditions."""
    profile = figure.profile
    gear = [(profile.armour.name, profile.armour.traits)]
    gear += [(weapon.name, weapon.traits) for weapon in map(figure.weapon_in, figure.weapon_slots)]
    if profile.shield and figure.carries(SHIELD):
        gear.append((profile.shield.name, profile.shield.traits))
    found = {trait.name: SourcedTrait(table.rules.version_of(trait), "") for trait in profile.traits}
    for talent in profile.talents * table.rules.talents:
        found.setdefault(talent.name, SourcedTrait(table.rules.version_of(talent), TALENT))
    for _, traits in gear:
        for trait in traits:
            sources = [spoken(each) for each, others in gear if trait in others]
            found.setdefault(
                trait.name, SourcedTrait(table.rules.version_of(trait), ", ".join(dict.fromkeys(sources)))
            )
    return [each for name, each in found.items() if all(name != other.name for other in table.rules.traits)]


def zone_traits_on(table: Table, square: Square) -> list[tuple[str, Trait]]:
    """Each with the name of its zone."""
    bit = table.board.bit(square)
    return [
        (zone, table.rules.version_of(trait))
        for zone, (squares, traits) in zip(table.scenario.zone_traits, trait_zones(table), strict=True)
        if squares & bit
        for trait in traits
    ]


def zone_words(zone: str, traits: Iterable[Trait]) -> str:
    """Such as "The cellar: dark"."""
    return f"{terms.title(goals.zone_name(zone))}: {', '.join(spoken(trait.name) for trait in traits)}"
