"""Weapons, armour, shields and spells from their forms. Each may be `like` another."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from skirmish.content.figures.forms import BONUS, ArmourForm, ItemForm, ShieldForm, SpellForm, WeaponForm
from skirmish.content.traits.loading import traits_named
from skirmish.rules.effects.triggers import is_affliction
from skirmish.rules.model.gear import Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.traits import Trait
from skirmish.rules.odds.dice import Dice

Traits = Mapping[str, Trait]

_FOR_MISSILES = ("range", "reload", "shots", "misfire")
_LASTING = "armour, melee_chance, melee_damage and gives"


def _keys(
    form: ItemForm, base: Weapon | Armour | Shield | Spell | None, traits: Traits, *needed: str
) -> dict[str, Any]:
    """What the form sets: over a base, only what it gives."""
    if not (base or form.gives("like")):
        form.require(*needed)
    keys = {key: value for key, value in form if key != "like" and (base is None or form.gives(key))}
    if "traits" in keys:
        keys["traits"] = traits_named(form.at("traits"), keys["traits"], traits, getattr(base, "traits", ()))
    return keys | ({"tags": tuple(sorted(set(keys["tags"])))} if "tags" in keys else {})


def armour_from(name: str, form: ArmourForm, base: Armour | None, traits: Traits) -> Armour:
    keys = _keys(form, base, traits, "points")
    if "points" in keys:
        keys |= {"points": form.points.flat, "dice": Dice(form.points.terms)}
    return replace(base, name=name, **keys) if base else Armour(name, **keys)


def shield_from(name: str, form: ShieldForm, base: Shield | None, traits: Traits) -> Shield:
    keys = _keys(form, base, traits, "block")
    return replace(base, name=name, **keys) if base else Shield(name, **keys)


def weapon_from(name: str, form: WeaponForm, base: Weapon | None, traits: Traits) -> Weapon:
    keys = _keys(form, base, traits, "damage")
    weapon = replace(base, name=name, **keys) if base else Weapon(name, **keys)
    if form.at("like").faulty or form.at("kind").faulty:
        return weapon
    _caution_about_bonus(form, weapon)
    if weapon.kind == "melee":
        for key in filter(form.gives, _FOR_MISSILES):
            form.at(key).complain('is only for missiles; add kind = "thrown", "bow", "crossbow" or "firearm"')
        return replace(weapon, range=0, reload=0, shots=1, misfire=None)
    if not weapon.range:
        form.require("range")
    if weapon.kind == "thrown" and weapon.reload:
        form.at("reload").complain("a thrown weapon is not reloaded; give the number carried as shots")
    if weapon.shots > 1 and weapon.kind != "thrown" and not weapon.reload:
        form.at("shots").caution("counts for nothing without a reload: the weapon is always loaded")
    if weapon.attacks > 1 and weapon.shots == 1 and (weapon.reload or weapon.kind == "thrown"):
        form.at("attacks").caution("counts for nothing, as the weapon is empty after one shot; give it shots")
    if form.gives("length"):
        form.at("length").caution("counts for nothing on a missile weapon, which always goes first")
    return weapon


def _caution_about_bonus(form: WeaponForm, weapon: Weapon) -> None:
    if typed := BONUS.search(str(form.typed("damage"))):
        share = "all" if weapon.kind == "melee" else "half" if weapon.kind in ("bow", "thrown") else "none"
        if share != ("half" if typed[1] or typed[3] else "all"):
            form.at("damage").caution(
                f"a {weapon.kind} weapon adds {share} of the damage bonus, whatever is written"
            )


def spell_from(
    name: str, form: SpellForm, base: Spell | None, traits: Traits, summons: Profile | None = None
) -> Spell:
    keys = _keys(form, base, traits, "points", "range")
    if gift := keys.pop("gift", ""):
        keys["gives"] = form.at("gives").look_up("trait", gift, traits)
    if "summons" in keys:
        keys["summons"] = summons
    spell = replace(base, name=name, **keys) if base else Spell(name, **keys)
    if spell.gives and not (spell.targets or spell.hostile) and is_affliction(spell.gives):
        spell = replace(spell, targets="enemy")
    if spell.heals and spell.heals.lowest < 0:
        form.at("heals").complain(f"{spell.heals} could come to less than nothing; take less off")
    if spell.lasting and not spell.rounds and not form.at("rounds").faulty:
        form.at("rounds").complain("must say how long the spell lasts; write 1 or more")
    if not (spell.lasting or spell.damage or spell.heals or spell.stuns or spell.summons or form.at().faulty):
        form.at().complain(f"does nothing; give it one of damage, heals, stuns, summons, {_LASTING}")
    _caution_about_spell(form, spell)
    return spell


def _caution_about_spell(form: SpellForm, spell: Spell) -> None:
    harms = bool(spell.damage or spell.stuns) or any(points < 0 for points in spell.bonuses)
    helps = bool(spell.heals) or any(points > 0 for points in spell.bonuses)
    if spell.rounds and not spell.lasting:
        form.at("rounds").caution(f"counts for nothing: only {_LASTING} last, and the rest happen once")
    if spell.ignores_armour and not spell.damage:
        form.at("ignores_armour").caution("counts for nothing, as the spell does no damage")
    if harms and helps and not (spell.targets or spell.area):
        whom = "an enemy" if spell.hostile else "a friend"
        form.at().caution(
            f'both helps and harms, and all of it falls on {whom}; say targets = "friend" or "enemy"'
        )
    if spell.summons and (harms or helps) and not spell.area:
        form.at("summons").caution(
            "is aimed at an empty square, so the other effects touch nobody; give it an area"
        )
    if spell.summons and spell.area and not (harms or helps):
        form.at("area").caution("counts for nothing: one creature is summoned")
    if not spell.range and not spell.area and (spell.hostile or spell.summons):
        form.at("range").caution("is 0, so the spell can never be cast; write 1 for a touch")
