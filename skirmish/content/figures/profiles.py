"""A figure's profile, from its own form and those that it inherits through `like`."""

from typing import NamedTuple, TypeVar

from skirmish.content.figures.catalogue import KINDS, Catalogue
from skirmish.content.figures.forms import MAX_ATTACKS, FigureForm
from skirmish.content.toml import values
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place
from skirmish.content.traits.loading import traits_named
from skirmish.rules.effects.built_in import BEAST
from skirmish.rules.model.gear import FIST, HIDE, NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.instant_figures import RATED, Instant
from skirmish.rules.model.profile import (
    PAPER_TIGER_HIT_POINTS,
    Characteristics,
    Profile,
    base_skill,
    usual_hit_points,
)
from skirmish.rules.model.ruleset import HouseGear
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import meant, nearest, normalise, slip_for, spoken
from skirmish.rules.odds.dice import NO_DICE, Dice

Item = TypeVar("Item")

MAX_CARRIED = 20  # weapons, and spells
_A_BEASTS_WITS = 7
_SHORT_NAME = 5  # letters; sing is no slip for sling
_ROLLED_IN_BATTLE = ("dodge", "shield", "first-aid", "intimidate", "climb", "jump")
_NO_SKILL = {
    "parry": 'a figure parries with its weapon\'s skill, or with "shield"; give one of those',
    "block": 'a block uses the shield\'s own chance, and a shield parry uses "shield"; give that',
}


class Ancestor(NamedTuple):
    form: FigureForm
    catalogue: Catalogue  # what the form's names mean
    name: str = ""  # what it is called if it does not say


def inherited_profile(lineage: list[Ancestor]) -> Profile:
    """The figure's own form comes first, and the nearest ancestor to give a key decides it."""
    lineage = _with_inherited_gear(lineage)

    def giver(key: str) -> Ancestor:
        return next((layer for layer in lineage if layer.form.gives(key)), lineage[0])

    def given(key: str) -> FigureForm:
        return giver(key).form

    armed, learned, clad = giver("weapons"), giver("spells"), giver("armour")
    weapons = _carried(armed.form.at("weapons"), "weapon", armed.form.weapons, armed.catalogue.weapons)
    spells = _carried(learned.form.at("spells"), "spell", learned.form.spells, learned.catalogue.spells)
    armour = _armour(clad)
    shield = _shield(giver("shield"))
    instant = _instant(lineage[0].form, given("rating").rating, giver("best"), given("weak"))

    stated = {key: getattr(given(key), key) for key in Characteristics._fields if given(key).gives(key)}
    characteristics = (instant.characteristics if instant else Characteristics())._replace(**stated)
    tiger = given("paper_tiger").paper_tiger
    rated = instant.rating if instant and not stated.keys() & {"CON", "SIZ"} else None
    hit_points = given("hit_points").hit_points or rated
    _caution_about_overrides(lineage, tiger, weapons[0].name if weapons else "")

    skills = instant.skills([w.name for w in weapons] + ["shield"] * bool(shield)) if instant else {}
    for layer in reversed(lineage):
        skills |= _listed_skills(layer, characteristics.DEX, weapons)
    other_skills = given("other_skills").other_skills
    return Profile(
        name=next(filter(None, (layer.form.name or layer.name for layer in lineage)), "Figure"),
        characteristics=characteristics,
        hit_points=PAPER_TIGER_HIT_POINTS if tiger else hit_points or usual_hit_points(characteristics),
        weapons=weapons,
        armour=armour or NO_ARMOUR,
        shield=shield,
        spells=tuple(dict.fromkeys(spells)),
        skills=skills,
        other_skills=instant.other_skills if instant and other_skills is None else other_skills,
        paper_tiger=tiger,
        chaos=given("chaos").chaos,
        law=given("law").law,
        look=given("look").look,
        notes=given("notes").notes,
        traits=_traits(lineage, seems_a_beast(characteristics, weapons)),
        talents=_talents(lineage),
        routine=_routine(giver("routine"), weapons, lineage[0]),
        own_bonus=given("damage_bonus").damage_bonus,
    )


def _with_inherited_gear(lineage: list[Ancestor]) -> list[Ancestor]:
    """A figure may name the gear and traits that are defined inside the one that it is like."""
    found: list[Ancestor] = []
    inherited: list[HouseGear] = []
    for layer in reversed(lineage):
        found.insert(0, layer._replace(catalogue=layer.catalogue.with_missing(inherited)))
        if gear := layer.form.gear:
            defined = [(getattr(layer.catalogue, kind), getattr(gear, kind)) for kind in KINDS.values()]
            inherited += [items[name] for items, names in defined for name in names if name in items]
    return found


def seems_a_beast(characteristics: Characteristics, weapons: tuple[Weapon, ...]) -> bool:
    """It is one if its file lists no traits."""
    return characteristics.INT <= _A_BEASTS_WITS and bool(weapons) and all(each.natural for each in weapons)


def _traits(lineage: list[Ancestor], beast: bool) -> tuple[Trait, ...]:
    traits: tuple[Trait, ...] = (BEAST,) * beast
    for form, catalogue, _ in reversed(lineage):
        if form.gives("traits"):
            inherited, traits = traits, traits_named(form.at("traits"), form.traits, catalogue.traits, traits)
            lost = [old.name for old in inherited if old.name not in [new.name for new in traits]]
            if lost and form.traits and form.like and all(name[0] not in "+-" for name in form.traits):
                form.at("traits").caution(
                    f'replaces the {", ".join(lost)} of "{form.like}"; to add, write "+{form.traits[0]}"'
                )
    return traits


def _talents(lineage: list[Ancestor]) -> tuple[Trait, ...]:
    talents: tuple[Trait, ...] = ()
    for form, catalogue, _ in reversed(lineage):
        if form.gives("talents"):
            talents = traits_named(form.at("talents"), form.talents, catalogue.traits, talents)
    return talents


def _routine(giver: Ancestor, weapons: tuple[Weapon, ...], own: Ancestor) -> tuple[str, ...]:
    """An inherited routine goes with the weapons that it needs."""
    form, carried = giver.form, {weapon.name: weapon for weapon in (*weapons, FIST)}
    if giver is not own:
        return tuple(form.routine) if all(name in carried for name in form.routine) else ()
    if len(form.routine) > MAX_ATTACKS:
        form.at("routine").complain(
            f"has {len(form.routine)}, over the limit of {MAX_ATTACKS}; take some out"
        )
        return ()
    if form.at("weapons").faulty:
        return ()
    plural = [f"{name}s" if f"{name}s" in carried and name not in carried else name for name in form.routine]
    return tuple(each.name for each in _carried(form.at("routine"), "weapon of this figure", plural, carried))


def _armour(layer: Ancestor) -> Armour | None:
    worn = layer.form.armour
    if isinstance(worn, str):
        return layer.form.at("armour").look_up("armour", worn, layer.catalogue.armour)
    return Armour(HIDE, worn.flat, dice=Dice(worn.terms)) if worn != NO_DICE else None


def _caution_about_overrides(lineage: list[Ancestor], tiger: bool, in_hand: str) -> None:
    """What the figure's own keys seem to change, and do not."""
    own, *inherited = (layer.form for layer in lineage)
    if tiger and own.hit_points not in (None, PAPER_TIGER_HIT_POINTS):
        own.at("hit_points").caution(
            f"counts for nothing: a paper tiger always has {PAPER_TIGER_HIT_POINTS}; add paper_tiger = false"
        )
    fixed = next((form.hit_points for form in inherited if form.hit_points), None)
    if fixed and not (tiger or own.hit_points) and (own.CON or own.SIZ):
        own.at("con" if own.CON else "siz").caution(
            f'does not change the {fixed} hit points that "{own.like}" gives; add hit_points'
        )
    if own.rating:
        replaced = _given([own], in_hand)
        if names := ", ".join(name for name in _given(inherited, in_hand) if name not in replaced):
            own.at("rating").caution(f'does not change the {names} that "{own.like}" gives')


def _given(forms: list[FigureForm], weapon: str) -> list[str]:
    """What these forms give outright, of all that matters most in a rating."""
    names = [name.upper() for name in RATED if any(form.gives(name.upper()) for form in forms)]
    skilled = any(key_of(weapon) in (form.skills or ()) for form in forms)
    return names + [f"{spoken(weapon)} skill"] * skilled


def _carried(place: Place, what: str, names: list[str], known: dict[str, Item]) -> tuple[Item, ...]:
    if len(names) > MAX_CARRIED:
        place.complain(f"has {len(names)}, over the limit of {MAX_CARRIED}; take some out")
        return ()
    found = (place.at(index).look_up(what, name, known) for index, name in enumerate(names))
    return tuple(item for item in found if item is not None)


def _shield(layer: Ancestor) -> Shield | None:
    shields: dict[str, Shield | None] = {"none": None, **layer.catalogue.shields}
    return layer.form.at("shield").look_up("shield", layer.form.shield, shields)


def _instant(own: FigureForm, rating: int | None, best: Ancestor, weak: FigureForm) -> Instant | None:
    known = dict.fromkeys((*RATED, *best.catalogue.skills) if best.form.best else ())
    for index, name in enumerate(best.form.best):
        best.form.at("best", index).look_up("characteristic or skill", name, known)
    if weak.weak != "none":
        weak.at("weak").attempt(values.read_choice, weak.weak, "characteristic", RATED)
    if own.weak in own.best:
        own.at("weak").complain(f'"{own.weak}" is among the best as well; take it out of one')
    if rating is None:
        if not own.at("rating").faulty and not own.at("like").faulty:
            for key in filter(own.gives, ("best", "weak")):
                own.at(key).complain("means nothing without a rating; add one, such as rating = 12")
        return None
    return Instant(rating, tuple(best.form.best), "" if weak.weak in own.best else weak.weak)


def _listed_skills(layer: Ancestor, dex: int, weapons: tuple[Weapon, ...]) -> dict[str, int]:
    skills, known = {}, dict.fromkeys(layer.catalogue.skills if layer.form.skills else ())
    typed = {normalise(key): value for key, value in (layer.form.skills or {}).items()}
    used = [*(weapon.name for weapon in weapons), *layer.form.spells, *_ROLLED_IN_BATTLE]
    for key, value in typed.items():
        place = layer.form.at("skills", key)
        name = key if key in known else meant(key, known) or key
        if name not in known and meant(key, [*layer.catalogue.shields]):
            name = "shield"
        # Any other name is a skill of the sheet's own, unless it seems meant for one that would be rolled.
        unlisted = [each for each in used if each not in typed]
        if name not in known and (near := _NO_SKILL.get(key) or _mistaken(name, unlisted, layer.catalogue)):
            place.complain(near)
        elif name in skills:
            place.complain(f'is the skill "{name}" again; keep only one')
        weapon = layer.catalogue.weapons.get(name)
        level = place.attempt(values.read_skill, value, base_skill(name, (weapon,) if weapon else (), dex))
        if level is not None:
            skills[name] = level
    return skills


def _mistaken(name: str, unlisted: list[str], catalogue: Catalogue) -> str:
    longer = [skill for skill in catalogue.skills if len(skill) > _SHORT_NAME]
    if near := nearest(name, unlisted) or slip_for(name, longer):
        return f'unknown skill "{name}"; did you mean "{near}"? If not, list it as gear.skills = ["{name}"]'
    return ""
