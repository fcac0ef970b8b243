"""The traits and gear that a ruleset holds, and settings such as `gear.armour.full-plate.penalty`."""

from dataclasses import replace

from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.figures.catalogue import KINDS, Catalogue
from skirmish.content.figures.forms import GearForm
from skirmish.content.figures.loading import catalogue_for, with_gear
from skirmish.content.toml import values
from skirmish.content.toml.tables import Place, Report, TomlTable
from skirmish.content.traits.loading import read_trait_names, traits_named
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import normalise

_KINDS = {"weapon": "weapons", "shield": "shields", "spell": "spells", "trait": "traits"}


def under(rules: Ruleset, catalogue: Catalogue | None, place: Place) -> Catalogue:
    """With the ruleset's own versions in place of others."""
    catalogue = (catalogue or catalogue_for(place.report, place.folder)).with_missing(rules.traits)
    own = {kind: {each.name: each for each in rules.gear if type(each) is key} for key, kind in KINDS.items()}
    return replace(catalogue, **{kind: getattr(catalogue, kind) | items for kind, items in own.items()})


def with_own_gear(rules: Ruleset, place: Place, table: object, catalogue: Catalogue | None) -> Ruleset:
    if not isinstance(table, TomlTable):
        place.complain(f"{values.shown(table)} is not a table; write a heading such as [gear.traits.NAME]")
        return rules
    form = GearForm.read(table)
    if form.figures:
        form.at("figures").complain("a ruleset has no figures; put them in a gear file or a scenario")
    made = with_gear(under(rules, catalogue, place), form)
    items = [getattr(made, kind).get(name) for kind in KINDS.values() for name in getattr(form, kind)]
    return rules.with_gear(*filter(None, items))


def with_traits(rules: Ruleset, place: Place, value: object, catalogue: Catalogue | None) -> Ruleset:
    names = place.attempt(read_trait_names, value)
    if names is None:
        return rules
    return replace(
        rules, traits=traits_named(place, names, under(rules, catalogue, place).traits, rules.traits)
    )


def with_gear_setting(
    rules: Ruleset, place: Place, path: str, value: object, catalogue: Catalogue | None
) -> Ruleset:
    """`path` is gear.KIND.NAME.KEY."""
    parts = path.split(".")
    if len(parts) < 4:
        place.complain("write gear.KIND.NAME.KEY, such as gear.armour.full-plate.penalty")
        return rules
    kind = place.attempt(values.read_choice, _KINDS.get(parts[1], parts[1]), "kind of gear", KINDS.values())
    known = under(rules, catalogue, place)
    item = kind and place.look_up(
        kind.removesuffix("s"), normalise(".".join(parts[2:-1])), getattr(known, kind)
    )
    if not (kind and item):
        return rules
    try:
        # The mistakes of a table that nobody typed are told here, without its keys.
        with collected_cautions(), Report() as report:
            table = report.table(
                {kind: {item.name: {"like": item.name, parts[-1]: value}}}, place.source.path
            )
            return with_own_gear(rules, table.place, table, known)
    except ContentError as error:
        place.complain(error.problems[0].message)
        return rules
