"""Reading traits, and the lists that name them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from skirmish.content.toml import values
from skirmish.content.toml.tables import Place, TomlTable
from skirmish.content.traits.conditions import Known, read_conditions
from skirmish.content.traits.effects import CHANGE_KEYS, TRIGGER_KEYS, read_effect
from skirmish.content.traits.writing import trait_mapping
from skirmish.rules.effects.built_in import NAMED
from skirmish.rules.limits import MAX_EFFECTS, MAX_TRAIT_DICE, MAX_TRAITS
from skirmish.rules.model.traits import Change, Trait, Trigger
from skirmish.rules.names import unknown

_KEYS = ("about", "when", "manoeuvre", "effects", "like")
_OF_AN_EFFECT = [key for key in (*CHANGE_KEYS, *TRIGGER_KEYS) if key not in _KEYS]


def read_trait(name: str, table: TomlTable, base: Trait | None, known: Known) -> Trait:
    """`base` is what it is like. The traits that it gives are left for `linked` to fill in."""
    place = table.place
    if name in (*NAMED, "none"):
        place.complain(f'"{name}" is fixed by the rules; choose another name')
    if base:
        table = _over(table, base)
    given = table.only(_KEYS, dict.fromkeys(_OF_AN_EFFECT, "put it in an effect: effects = [{ … }]"))
    manoeuvre = bool(place.at("manoeuvre").attempt(values.read_flag, given.get("manoeuvre", False)))
    when = read_conditions(place.at("when"), given["when"], known) if "when" in given else []
    for condition, at in when:
        if condition.fact == "grade" and manoeuvre:
            at.complain("could never hold: a manoeuvre is picked before the roll. Use grade in a trigger")
    listed = given.get("effects", [])
    listed = listed if isinstance(listed, list) else [listed]
    if len(listed) > MAX_EFFECTS:
        place.at("effects").complain(f"has {len(listed)}, over the limit of {MAX_EFFECTS}; split the trait")
        listed = []
    effects = []
    for index, item in enumerate(listed):
        if not isinstance(item, TomlTable):
            example = '{ change = "attack", add = 10 }'
            place.at("effects", index).complain(
                f"{values.shown(item)} is not an effect; write something like {example}"
            )
        elif effect := read_effect(item, known, when, manoeuvre):
            effects.append(effect)
    rolled = [effect.add if isinstance(effect, Change) else effect.amount for effect in effects]
    if sum(abs(count) for dice in rolled for count, _ in dice.terms) > MAX_TRAIT_DICE:
        place.complain(f"rolls more than the limit of {MAX_TRAIT_DICE} dice")
    if not listed and (manoeuvre or when) and not place.faulty:
        place.complain("does nothing; add effects = [{ … }]")
    about = place.at("about").attempt(values.read_prose, given.get("about", "")) or ""
    return Trait(name, tuple(effects), tuple(condition for condition, _ in when), manoeuvre, about)


def _over(table: TomlTable, base: Trait) -> TomlTable:
    """The base's keys under the table's. A key of an effect changes the one effect that has it."""
    keys = trait_mapping(replace(base, about="")) | {
        key: table[key] for key in table if key not in _OF_AN_EFFECT
    }
    for key in filter(table.__contains__, _OF_AN_EFFECT):
        effects = [each for each in keys.get("effects", []) if isinstance(each, dict)]
        having = effects if len(effects) == 1 else [each for each in effects if key in each]
        if len(having) == 1:
            having[0][key] = table[key]
        else:
            table.place.at(key).complain(
                f"{base.name} has {len(having)} effects with {key}; write out effects = [ … ]"
            )
    return TomlTable(keys, table.place)


def linked(traits: Mapping[str, Trait]) -> dict[str, Trait]:
    """Each with all that it gives, as these traits have them."""

    def closure(trait: Trait) -> tuple[Trait, ...]:
        found: dict[str, Trait] = {}
        waiting, earlier = [trait], {each.name: each for each in trait.gives}
        while waiting:
            for effect in waiting.pop().effects:
                if isinstance(effect, Trigger) and effect.trait and effect.trait not in found:
                    given = traits.get(effect.trait) or earlier[effect.trait]
                    earlier |= {each.name: each for each in given.gives}
                    found[effect.trait] = replace(given, gives=())
                    waiting.append(given)
        return tuple(found[name] for name in sorted(found))

    gives = {name: closure(trait) for name, trait in traits.items()}
    return {
        name: trait if gives[name] == trait.gives else replace(trait, gives=gives[name])
        for name, trait in traits.items()
    }


def read_trait_names(value: object) -> list[str]:
    """A list, or "one, another". A name may have + or - before it."""
    items = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else [value]
    if any(isinstance(item, dict) for item in items):
        raise ValueError("lists traits by name; define each under [gear.traits.NAME]")
    texts = [values.read_text(item) for item in items if str(item).strip() and not values.says_none(item)]
    if len(texts) > MAX_TRAITS:
        raise ValueError(f"has {len(texts)}, over the limit of {MAX_TRAITS}; take some out")
    return [(text[0] if text[0] in "+-" else "") + values.read_name(text.lstrip("+-")) for text in texts]


def traits_named(
    place: Place, names: Sequence[str], known: Mapping[str, Trait], inherited: tuple[Trait, ...] = ()
) -> tuple[Trait, ...]:
    """The list replaces the inherited traits, unless some name in it has a + or a -."""
    keeps = any(name[0] in "+-" for name in names)
    found = {trait.name: trait for trait in inherited if keeps}
    for index, name in enumerate(names):
        if name[0] == "-":
            if not found.pop(name[1:], None):
                place.at(index).complain(
                    unknown("trait to take away", name[1:], [each.name for each in inherited])
                )
        elif trait := place.at(index).look_up("trait", name.lstrip("+"), known):
            found[trait.name] = trait
    if len(found) > MAX_TRAITS:
        place.complain(f"comes to {len(found)}, over the limit of {MAX_TRAITS}; take some out")
    return tuple(found[name] for name in sorted(found))
