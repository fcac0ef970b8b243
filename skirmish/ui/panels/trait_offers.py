"""The traits of a library, under the headings that every list of them uses."""

from collections.abc import Collection
from functools import cache

from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.search_paths import TRAITS
from skirmish.content.toml.tables import read_mapping
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import normalise
from skirmish.ui import kit
from skirmish.words.traits import explained

_OWN, _FIRST, _BUILT_IN = "Your own", "House rules", "Built in"


@cache
def _headings() -> dict[str, str]:
    """Each shipped trait goes under the name of its file."""
    files = TRAITS.files_in(TRAITS.shipped)
    return {
        normalise(name): kit.named(stem)
        for stem, path in files.items()
        for name in read_mapping(path)["traits"]
    }


def grouped_traits(library: Catalogue) -> dict[str, list[Trait]]:
    groups: dict[str, list[Trait]] = {_OWN: [], _FIRST: []}
    for name, trait in sorted(library.traits.items()):
        shipped = trait == shipped_catalogue().traits.get(name)
        groups.setdefault(_headings().get(name, _BUILT_IN) if shipped else _OWN, []).append(trait)
    order = sorted(groups, key=lambda group: (group != _OWN, group != _FIRST, group == _BUILT_IN, group))
    return {group: groups[group] for group in order if groups[group]}


def trait_offers(library: Catalogue, but: Collection[str] = ()) -> list[kit.Offer[Trait]]:
    return [
        kit.Offer(kit.named(trait.name), trait, group, explained(trait))
        for group, traits in grouped_traits(library).items()
        for trait in traits
        if trait.name not in but
    ]
