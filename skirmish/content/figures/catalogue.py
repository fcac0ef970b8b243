"""Everything that a figure can name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from skirmish.content.figures.forms import FigureForm, GearForm
from skirmish.content.figures.items import armour_from, shield_from, spell_from, weapon_from
from skirmish.content.toml.tables import TomlTable
from skirmish.content.toml.values import read_name
from skirmish.content.traits.conditions import Known
from skirmish.content.traits.loading import linked, read_trait
from skirmish.rules.effects.built_in import NAMED
from skirmish.rules.limits import MAX_LIKES
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.gear import FIST, HIDE, NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import HouseGear
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import meant, unknown

KINDS: dict[type, str] = {
    Weapon: "weapons",
    Armour: "armour",
    Shield: "shields",
    Spell: "spells",
    Trait: "traits",
}
_USUAL_TAGS = ("magic", "natural")

Made = TypeVar("Made")


@dataclass(frozen=True, eq=False)
class Catalogue:
    weapons: dict[str, Weapon] = field(default_factory=lambda: {FIST.name: FIST})
    armour: dict[str, Armour] = field(default_factory=lambda: {NO_ARMOUR.name: NO_ARMOUR})
    shields: dict[str, Shield] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=lambda: dict(NAMED))
    general_skills: tuple[str, ...] = ()
    # Every figure that goes by each name, nearest first, so that one can start from the one that it hides.
    figures: dict[str, tuple[FigureForm | Path, ...]] = field(default_factory=dict)
    folders: frozenset[Path] = frozenset()  # those whose files are in already

    @property
    def skills(self) -> list[str]:
        return [*self.general_skills, *self.weapons, *self.spells]

    def with_figures(self, figures: dict[str, FigureForm] | dict[str, Path]) -> "Catalogue":
        nearer = {name: (figure, *self.figures.get(name, ())) for name, figure in figures.items()}
        return replace(self, figures=self.figures | nearer)

    def with_spells(self, spells: dict[str, Spell]) -> "Catalogue":
        return replace(self, spells=self.spells | spells)

    def with_missing(self, items: Iterable[HouseGear]) -> "Catalogue":
        """With those of the items whose names it lacks."""
        more: dict[str, Any] = {}
        for item in items:
            more.setdefault(KINDS[type(item)], {})[item.name] = item
        return (
            replace(self, **{kind: found | getattr(self, kind) for kind, found in more.items()})
            if more
            else self
        )

    def with_gear(self, gears: list[GearForm]) -> "Catalogue":
        """With all of the gear but its summoning spells, which need figures to be read."""
        for gear in gears:
            for key, name in (("weapons", FIST.name), ("armour", NO_ARMOUR.name), ("shields", "none")):
                if name in getattr(gear, key):
                    gear.at(key, name).complain(f'"{name}" is fixed by the rules; choose another name')
        known, catalogue = self.names(gears), self
        if tables := {name: table for gear in gears for name, table in gear.traits.items()}:
            catalogue = self._with_traits(
                linked(_defined("trait", tables, self.traits, partial(read_trait, known=known)))
            )
        for gear in gears:
            catalogue = catalogue.with_figures(gear.figures)

        def made(key: str, what: str, make: Callable[..., Made]) -> dict[str, Made]:
            forms = {name: form for gear in gears for name, form in getattr(gear, key).items()}
            forms = {name: form for name, form in forms.items() if not getattr(form, "summons", None)}
            return _defined(what, forms, getattr(catalogue, key), partial(make, traits=catalogue.traits))

        return replace(
            catalogue,
            weapons=made("weapons", "weapon", weapon_from),
            armour=made("armour", "armour", armour_from),
            shields=made("shields", "shield", shield_from),
            spells=made("spells", "spell", spell_from),
            general_skills=tuple(
                dict.fromkeys((*self.general_skills, *(s for gear in gears for s in gear.skills)))
            ),
        )

    def names(self, gears: Sequence[GearForm] = ()) -> Known:
        """What a trait may name, among this and the gear that is being read."""

        def of(key: str) -> list[str]:
            return [*getattr(self, key), *(name for gear in gears for name in getattr(gear, key))]

        tagged = [
            item
            for each in (self, *gears)
            for key in ("weapons", "spells")
            for item in getattr(each, key).values()
        ]
        return {
            "weapon": of("weapons") + of("spells"),
            "armour": [*of("armour"), HIDE],
            "shield": of("shields"),
            "trait": of("traits"),
            "skill": of("skills") + of("weapons") + of("spells"),
            "tag": [*_USUAL_TAGS, *(tag for item in tagged for tag in item.tags)],
        }

    def _with_traits(self, traits: dict[str, Trait]) -> "Catalogue":
        """Gear that is here already takes the new version of any trait that it has."""

        def renewed(items: dict[str, Any]) -> dict[str, Any]:
            return {
                name: replace(item, traits=tuple(traits.get(old.name, old) for old in item.traits))
                if item.traits
                else item
                for name, item in items.items()
            }

        spells = {
            name: replace(spell, gives=traits.get(spell.gives.name, spell.gives)) if spell.gives else spell
            for name, spell in self.spells.items()
        }
        weapons, armour, shields = renewed(self.weapons), renewed(self.armour), renewed(self.shields)
        return replace(self, traits=traits, weapons=weapons, armour=armour, shields=shields, spells=spells)


def _defined(
    what: str,
    forms: Mapping[str, Any],
    outer: Mapping[str, Made],
    make: Callable[[str, Any, Made | None], Made],
) -> dict[str, Made]:
    """The outer things and these. One may be `like` another of these, or the outer one of its name."""
    made: dict[str, Made] = {}

    def define(name: str, within: tuple[str, ...]) -> Made:
        if name in made:
            return made[name]
        form, base = forms[name], None
        place = (form.place if isinstance(form, TomlTable) else form).at("like")
        typed = form.get("like") if isinstance(form, TomlTable) else form.like
        if like := typed and place.attempt(read_name, typed):
            like = like if like in forms or like in outer else meant(like, [*forms, *outer]) or like
            if like in within or len(within) > MAX_LIKES:
                place.complain(f"like goes round in a circle, or past the limit of {MAX_LIKES}; take one out")
            elif like in forms and like != name:
                base = define(like, (*within, name))
            elif (base := outer.get(like)) is None:
                place.complain(unknown(what, like, {*outer, *forms} - {name}))
        made[name] = make(name, form, base)
        return made[name]

    return {**outer, **{name: define(name, ()) for name in forms}}


def gear_of(profiles: Iterable[Profile]) -> list[HouseGear]:
    """All that these figures carry, and every trait that they bring."""
    items: list[HouseGear] = []
    for profile in profiles:
        traits = [*traits_on(profile), *profile.talents]
        items += [*profile.weapons, profile.armour, *profile.spells, *filter(None, [profile.shield]), *traits]
        items += [trait.given(given.name) for trait in traits for given in trait.gives]
    return items
