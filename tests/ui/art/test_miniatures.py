import os
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, cycle
from math import dist
from typing import get_args

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish.content.figures.loading import load_figure
from skirmish.content.figures.looks import LOOKS
from skirmish.rules.limits import MAX_SIDES
from skirmish.rules.model.gear import FIST, Armour, Length, Shield, Special, Weapon, WeaponKind
from skirmish.rules.model.profile import Characteristics, Profile, Spell
from skirmish.rules.odds.dice import Dice
from skirmish.ui.art.figures.look import GROOMING, WEAPONS, armour_part, look_of, shield_part, weapon_part
from skirmish.ui.art.figures.miniature import crumpled, miniature, portrait
from skirmish.ui.art.figures.parts import ART
from skirmish.ui.art.figures.posing import Pose
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from tests.ui.art.pictures import all_differ, cut_off, pixels

PERSON = Profile("Wren", Characteristics(), 10)
TIGER = replace(PERSON, paper_tiger=True)
ARMOURS = ("none", "soft-leather", "hard-leather", "ring-mail", "half-plate", "full-plate", "ballistic-vest")
SHIELDS = ("buckler", "round-shield", "tower-shield")
RESTING = ("standing", "kneeling", "fallen")


def picture(profile=PERSON, weapon=FIST, shield=None, **how):
    return pixels(miniature(look_of(profile, 0, weapon, shield), 52, **how).surface)


@pytest.mark.parametrize("profile", [PERSON, TIGER])
def test_every_weapon_and_shield_shows(profile):
    assert all_differ(picture(profile, replace(FIST, name=name)) for name in WEAPONS)
    assert all_differ(
        picture(profile, FIST, shield)
        for shield in [None, *(Shield(s, 1, 1) for s in (*SHIELDS, "kite-shield"))]
    )


def test_every_armour_shows_under_the_same_hat():
    assert all_differ(picture(replace(PERSON, armour=Armour(name), look="bare")) for name in ARMOURS)


def test_every_look_shows_and_is_documented():
    assert all_differ(picture(replace(PERSON, look=word)) for word in LOOKS)
    assert all_differ(picture(replace(PERSON, look=f"bare {word}")) for word in GROOMING)
    manual = (ART / "README.md").read_text(encoding="utf-8")
    assert [word for word in (*LOOKS, *GROOMING) if f"`{word}`" not in manual] == []


def test_poses_and_facings_differ():
    assert all_differ(picture(pose=pose, facing_left=left) for pose in RESTING for left in (False, True))


@pytest.mark.parametrize("profile", [PERSON, TIGER])
def test_a_figure_gets_lower_as_it_kneels_and_falls(profile):
    look = look_of(profile, 0, FIST, None)
    standing, kneeling, fallen = (miniature(look, 64, pose).anchor[1] for pose in RESTING)
    assert standing > kneeling > fallen


@pytest.mark.parametrize(
    ("damage", "special", "numbers", "part"),
    [
        ("1D4+1", "impale", {"length": "short"}, "dagger"),
        ("1D3+1", "crush", {"length": "short"}, "fist"),
        ("1D10+2", "impale", {"length": "long", "hands": 2}, "spear"),
        ("2D6", "bleed", {"length": "long", "hands": 2}, "halberd"),
        ("2D8", "bleed", {"hands": 2}, "greatsword"),
        ("1D8+2", "crush", {}, "mace"),
        ("2D6", "impale", {"kind": "firearm", "hands": 2}, "musket"),
        ("1D10", "impale", {"kind": "firearm", "shots": 8}, "revolver"),
        ("1D6", "impale", {"kind": "bow", "hands": 2}, "shortbow"),
        ("1D6", "bleed", {"kind": "thrown"}, "battle-axe"),
    ],
)
def test_a_players_own_weapon_gets_the_nearest_part(damage, special, numbers, part):
    assert weapon_part(Weapon("my-own", 20, Dice.parse(damage), special, **numbers)) == part


def test_a_players_own_armour_and_shield_get_the_nearest_part():
    parts = [armour_part(Armour("my-own", points)) for points in (0, 3, 4, 8, 30)]
    assert parts == ["none", "hard-leather", "ring-mail", "half-plate", "full-plate"]
    assert armour_part(Armour("flak-jacket", 3, firearm=6)) == "ballistic-vest"
    assert armour_part(Armour("proofed-plate", 10, firearm=12)) == "full-plate"
    assert [shield_part(Shield("my-own", block, 10)) for block in (5, 40, 90)] == list(SHIELDS)


def test_looks_are_read_as_people_type_them():
    look = look_of(replace(PERSON, look=" Long Beard, Plumed_Hat"), 0, FIST, None)
    assert (look.headgear, look.beard) == ("plumed-hat", "long")
    assert look_of(replace(PERSON, look="escape"), 0, FIST, None) == look_of(PERSON, 0, FIST, None)


def test_dress_follows_gear_and_spells_but_not_the_weapon_in_hand():
    rapier = replace(FIST, name="rapier")
    duellist = replace(PERSON, weapons=(rapier,))
    assert {look_of(duellist, 0, held, None).headgear for held in (rapier, FIST)} == {"plumed-hat"}
    assert look_of(replace(PERSON, spells=(Spell("spark", 1, 5),)), 0, FIST, None).armour == "robe"


def test_faces_vary_by_name_but_not_between_runs():
    looks = {look_of(replace(PERSON, name=f"Guard {n}"), 0, FIST, None) for n in range(1, 11)}
    assert len(looks) >= 8
    assert len({look.skin_colour for look in looks}) >= 3
    script = (
        "from skirmish.rules.model.profile import *; from skirmish.ui.art.figures.look import look_of;"
        "print(look_of(Profile('Wren', Characteristics(), 10), 0, FIST, None))"
    )
    other = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert other.decode().splitlines()[-1] == str(look_of(PERSON, 0, FIST, None))


@given(
    weapon=st.builds(
        replace,
        st.just(FIST),
        name=st.sampled_from((*WEAPONS, "my-own", "../<own>")),
        kind=st.sampled_from(get_args(WeaponKind)),
        special=st.sampled_from(get_args(Special)),
        length=st.sampled_from(get_args(Length)),
        hands=st.integers(1, 2),
    ),
    profile=st.builds(
        replace,
        st.just(PERSON),
        name=st.text(max_size=8),
        look=st.sampled_from(LOOKS) | st.text(max_size=8),
        armour=st.builds(Armour, st.just("my-own"), st.integers(0, 12)),
    ),
    side=st.integers(0, MAX_SIDES - 1),
    square=st.integers(8, 200),
    facing_left=st.booleans(),
)
def test_any_figure_stands_centred_on_a_base_that_fills_its_square(
    weapon, profile, side, square, facing_left
):
    look = look_of(profile, side, weapon, None)
    surface, (x, y) = miniature(look, square, facing_left=facing_left)
    for across in (-0.3, 0, 0.3):
        assert surface.get_at((x + round(across * square), y)).a > 200
    assert square < surface.height < 2.3 * square
    assert portrait(look, square).get_size() == (square, square)


def test_each_shipped_paper_tiger_is_a_cut_out_of_its_own():
    names = ("skeleton", "shadow-hound", "cultist", "bandit", "thug", "henchman")
    looks = [look_of(load_figure(name), 0, FIST, None) for name in names]
    assert all(look.paper for look in looks)
    assert len({(look.animal, look.head, look.headgear) for look in looks}) == len(names)
    assert all_differ(pixels(portrait(look, 40)) for look in looks)
    assert all_differ(pixels(miniature(look, 52, "fallen").surface) for look in looks)


def test_a_mob_of_paper_tigers_is_copies_of_one_print():
    assert len({look_of(replace(TIGER, name=f"Thug {n}"), 0, FIST, None) for n in range(1, 11)}) == 1


def test_a_paper_tiger_has_a_white_margin():
    def white(profile):
        surface = miniature(look_of(replace(profile, look="beast"), 0, FIST, None), 52).surface
        return pygame.mask.from_threshold(surface, (240, 235, 225), (35, 35, 35)).count()

    assert white(TIGER) > 100 + white(PERSON)


def test_a_paper_tiger_crumples_to_a_ball():
    look = look_of(TIGER, 1, FIST, None)
    frames = [crumpled(look, 64, step / 6) for step in range(7)]
    heights = [frame.anchor[1] for frame in frames]
    assert all_differ(pixels(frame.surface) for frame in frames)
    assert heights[0] > heights[3] > heights[6]
    assert frames[-1].surface.width < 48
    assert pixels(miniature(look, 64, "fallen").surface) == pixels(frames[-1].surface)


@pytest.mark.parametrize("pose", get_args(Pose))
def test_no_weapon_or_hat_is_cut_off(pose):
    for name, dress in zip(WEAPONS, cycle(LOOKS)):
        look = look_of(replace(PERSON, look=dress), 3, replace(FIST, name=name), Shield("tower-shield", 1, 1))
        assert not cut_off(miniature(look, 114, pose).surface), (name, dress)


def test_sides_differ_in_shape():
    masks = [pygame.mask.from_surface(side_badge(side, 40)) for side in range(MAX_SIDES)]
    for one, other in combinations(masks, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 0.05 * one.count()


# Approximate simulations of the three dichromacies, for linear RGB.
@pytest.mark.parametrize(
    "eye",
    [
        pytest.param(((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)), id="protan"),
        pytest.param(((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)), id="deutan"),
        pytest.param(((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)), id="tritan"),
    ],
)
def test_side_colours_stay_apart_for_the_colour_blind(eye):
    def seen(colour):
        linear = [(channel / 255) ** 2.2 for channel in colour]
        mixed = (sum(share * light for share, light in zip(row, linear, strict=True)) for row in eye)
        return [255 * min(max(light, 0), 1) ** (1 / 2.2) for light in mixed]

    assert min(dist(seen(one), seen(other)) for one, other in combinations(SIDE_COLOURS, 2)) > 60
