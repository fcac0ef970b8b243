"""Everything that a figure can name."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from skirmish.content.figures.forms import FigureForm, GearForm, SpellForm, WeaponForm
from skirmish.rules.model.gear import FIST, NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile, Spell

_FOR_MISSILES = ("range", "reload", "shots", "misfire")
_LASTING = ("armour", "melee_chance", "melee_damage")


@dataclass(frozen=True, eq=False)
class Catalogue:
    weapons: dict[str, Weapon] = field(default_factory=lambda: {FIST.name: FIST})
    armour: dict[str, Armour] = field(default_factory=lambda: {NO_ARMOUR.name: NO_ARMOUR})
    shields: dict[str, Shield] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)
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

    def with_gear(self, gear: GearForm) -> "Catalogue":
        """With all of the gear but its summoning spells, which need figures to be read."""
        for key, name in (("weapons", FIST.name), ("armour", NO_ARMOUR.name), ("shields", "none")):
            if name in getattr(gear, key):
                gear.at(key, name).complain(f'"{name}" is fixed by the rules; choose another name')
        for armour in gear.armour.values():
            armour.require("points")
        for shield in gear.shields.values():
            shield.require("block")
        spells = {name: spell_of(name, form) for name, form in gear.spells.items() if not form.summons}
        return replace(
            self.with_figures(gear.figures).with_spells(spells),
            weapons=self.weapons | {name: _weapon_of(name, form) for name, form in gear.weapons.items()},
            armour=self.armour | {name: Armour(name, **dict(form)) for name, form in gear.armour.items()},
            shields=self.shields | {name: Shield(name, **dict(form)) for name, form in gear.shields.items()},
            general_skills=tuple(dict.fromkeys((*self.general_skills, *gear.skills))),
        )


def _weapon_of(name: str, form: WeaponForm) -> Weapon:
    form.require("damage")
    if form.kind != "melee":
        form.require("range")
        if form.kind == "thrown" and form.reload:
            form.at("reload").complain("a thrown weapon is not reloaded; give the number carried as shots")
        if form.shots > 1 and form.kind != "thrown" and not form.reload:
            form.at("shots").caution("counts for nothing without a reload: the weapon is always loaded")
        if form.attacks > 1 and form.shots == 1 and (form.reload or form.kind == "thrown"):
            form.at("attacks").caution(
                "counts for nothing, as the weapon is empty after one shot; give it shots"
            )
        if form.gives("length"):
            form.at("length").caution("counts for nothing on a missile weapon, which always goes first")
    elif not form.at("kind").faulty:
        for key in filter(form.gives, _FOR_MISSILES):
            form.at(key).complain('is only for missiles; add kind = "thrown", "bow", "crossbow" or "firearm"')
    return Weapon(name, **dict(form))


def spell_of(name: str, form: SpellForm, summons: Profile | None = None) -> Spell:
    form.require("points", "range")
    if form.heals and form.heals.lowest < 0:
        form.at("heals").complain(f"{form.heals} could come to less than nothing; take less off")
    lasting = any(getattr(form, key) for key in _LASTING)
    if lasting and not form.rounds and not form.at("rounds").faulty:
        form.at("rounds").complain("must say how long the spell lasts; write 1 or more")
    if not (lasting or form.damage or form.heals or form.stuns or form.summons or form.at().faulty):
        form.at().complain(f"does nothing; give it damage, heals, stuns, summons or {', '.join(_LASTING)}")
    spell = replace(Spell(name, **dict(form)), summons=summons)
    _caution_about_spell(form, spell)
    return spell


def _caution_about_spell(form: SpellForm, spell: Spell) -> None:
    harms = bool(spell.damage or spell.stuns) or any(points < 0 for points in spell.lasting)
    helps = bool(spell.heals) or any(points > 0 for points in spell.lasting)
    if spell.rounds and not spell.lasting:
        form.at("rounds").caution(
            f"counts for nothing: only {', '.join(_LASTING)} last, and the rest happen once"
        )
    if spell.ignores_armour and not spell.damage:
        form.at("ignores_armour").caution("counts for nothing, as the spell does no damage")
    if harms and helps and not (spell.targets or spell.area):
        whom = "an enemy" if spell.hostile else "a friend"
        form.at().caution(
            f'both helps and harms, and all of it falls on {whom}; say targets = "friend" or "enemy"'
        )
    if form.summons and (harms or helps) and not spell.area:
        form.at("summons").caution(
            "is aimed at an empty square, so the other effects touch nobody; give it an area"
        )
    if form.summons and spell.area and not (harms or helps):
        form.at("area").caution("counts for nothing: one creature is summoned")
    if not spell.range and not spell.area and (spell.hostile or form.summons):
        form.at("range").caution("is 0, so the spell can never be cast; write 1 for a touch")
