from dataclasses import replace

import pygame
import pytest

from skirmish.rules.model.gear import FIST, Armour, Shield, Weapon
from skirmish.rules.model.profile import Characteristics, Profile
from skirmish.rules.odds.dice import Dice
from skirmish.ui.art.figures.look import opening_look, shield_part, weapon_part
from skirmish.ui.art.figures.miniature import fitted, miniature, portrait
from tests.ui.art.pictures import all_differ, cut_off, pixels

ANIMALS = ("beast", "wolf", "bear", "boar", "rat", "spider", "snake", "bat", "dragon", "horse", "elemental")
OTHERS = ("troll", "ogre", "ghoul", "demon winged", "great-helm mounted", "pointed-hat winged mounted")
NATURAL = ("bite", "fangs", "claws", "talons")
POSES = ("standing", "striking", "kneeling", "fallen")


def figure(look="", siz=10, weapon="bite", name="Wren", side=0, **more):
    weapons = (Weapon(weapon, 25, Dice.parse("1D8"), "bleed", natural=weapon in NATURAL),)
    return opening_look(Profile(name, Characteristics(SIZ=siz), 10, weapons, look=look, **more), side)


def picture(look, pose="standing"):
    return pixels(miniature(look, 52, pose).surface)


def height(look, pose="standing"):
    return miniature(look, 100, pose).anchor[1]


@pytest.mark.parametrize(
    ("name", "weapon", "look", "expected"),
    [
        ("Giant spider", "fangs", "", "spider"),
        ("Cave troll 2", "club", "", "troll"),
        ("Winged demon", "claws", "", "demon winged"),
        ("War Dog", "bite", "", "wolf"),
        ("Sea-serpent", "bite", "", "snake"),
        ("Cave troll", "club", "mounted", "troll mounted"),
        ("Giant rat", "bite", "bear", "bear"),
    ],
)
def test_a_name_says_what_a_creature_is(name, weapon, look, expected):
    assert figure(look, weapon=weapon, name=name) == figure(expected, weapon=weapon)


@pytest.mark.parametrize(
    ("name", "weapon", "look"),
    [
        ("Wolf", "broadsword", ""),
        ("Beowolf", "fist", ""),
        ("Troll hunter", "spear", ""),
        ("Wolf", "fist", "beard"),
        ("Winged hussar", "sabre", ""),
    ],
)
def test_a_man_with_a_creatures_name_stays_a_man(name, weapon, look):
    man = figure(look, weapon=weapon, name=name)
    assert (man.head, man.animal, man.winged) == ("human", "", False)


@pytest.mark.parametrize("animal", ANIMALS)
def test_an_animal_shows_no_gear_wings_or_mount(animal):
    gear = {"weapon": "greatsword", "armour": Armour("full-plate", 10), "shield": Shield("buckler", 1, 1)}
    assert picture(figure(f"{animal} winged mounted", **gear)) == picture(figure(animal))


@pytest.mark.parametrize("look", OTHERS)
def test_two_legs_carry_a_made_weapon_but_not_a_natural_one(look):
    bare = picture(figure(look, weapon="fist"))
    assert picture(figure(look, weapon="talons")) == bare
    assert picture(figure(look, weapon="great-club")) != bare


@pytest.mark.parametrize("look", ANIMALS + OTHERS)
def test_a_creature_has_four_poses_and_gets_lower_as_it_drops(look):
    creature = figure(look)
    assert all_differ(picture(creature, pose) for pose in POSES)
    assert height(creature) > height(creature, "kneeling") > height(creature, "fallen")


@pytest.mark.parametrize("look", ANIMALS + OTHERS)
def test_a_creature_wears_its_sides_paint_above_its_base(look):
    def above_the_base(side):
        surface, (_, y) = miniature(figure(look, side=side), 114)
        body = surface.subsurface(0, 0, surface.width, y - 34)
        return pygame.transform.average_color(body, consider_alpha=True)

    blue, orange = above_the_base(0), above_the_base(1)
    assert blue[2] - blue[0] > orange[2] - orange[0] + 8


@pytest.mark.parametrize("look", ANIMALS + OTHERS)
def test_nothing_is_cut_off_at_any_size(look):
    for siz, weapon in (
        (1, "halberd"),
        (10, "lance"),
        (10, "great-club"),
        (900, "bayonet"),
        (900, "halberd"),
    ):
        creature = figure(look, siz, weapon)
        assert [pose for pose in POSES if cut_off(miniature(creature, 114, pose).surface)] == [], (
            siz,
            weapon,
        )


def test_size_goes_in_steps_up_to_a_cap():
    assert len({figure("bare", siz) for siz in range(8, 17)}) == 1
    assert len({figure("dragon", siz) for siz in range(1, 1001)}) <= 8
    cast = ("rat", 4), ("wolf", 10), ("bare", 13), ("troll", 26), ("dragon", 40)
    rat, wolf, man, troll, dragon = (height(figure(*each)) for each in cast)
    assert 2 * rat < man
    assert rat < wolf < man < troll < dragon
    assert height(figure("dragon", 1000)) < 220


@pytest.mark.parametrize("look", ANIMALS + OTHERS)
def test_any_creature_can_be_cut_from_card_and_crumpled(look):
    solid, tiger = (figure(look, 40, "lance", paper_tiger=paper) for paper in (False, True))
    assert tiger == solid._replace(paper=True)
    assert picture(tiger) != picture(solid)
    assert pixels(portrait(tiger, 48)) != pixels(portrait(solid, 48))
    assert not any(cut_off(miniature(tiger, 114, pose).surface) for pose in ("standing", "kneeling"))
    assert height(tiger, "fallen") < 50


@pytest.mark.parametrize("look", ANIMALS + OTHERS)
def test_a_preview_fits_a_mans_room_and_a_portrait_ignores_size(look):
    surface, (x, y) = fitted(figure(look, 40, "lance"), 100)
    assert max(x, surface.width - x) <= 81
    assert y <= 151
    assert pixels(portrait(figure(look, 40), 48)) == pixels(portrait(figure(look, 3), 48))


def test_gear_gets_the_part_with_its_name():
    names = ["lance", "sling", "short-sword", "hand-axe", "great-club", "morningstar"]
    assert [weapon_part(replace(FIST, name=name)) for name in names] == names
    assert weapon_part(replace(FIST, name="shortsword")) == "short-sword"
    assert shield_part(Shield("kite-shield", 60, 1)) == "kite-shield"


@pytest.mark.parametrize(
    ("numbers", "part"), [({}, "club"), ({"length": "long"}, "staff"), ({"kind": "thrown"}, "club")]
)
def test_a_weapon_with_no_special_is_blunt(numbers, part):
    assert weapon_part(Weapon("my-own", 20, Dice.parse("1D6"), "none", **numbers)) == part
