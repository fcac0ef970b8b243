"""Draw every miniature part on one sheet: `uv run python tools/miniature_sheet.py sheet.png`."""

import sys
from dataclasses import replace
from itertools import cycle

import pygame

from skirmish.content.figures.loading import load_figure
from skirmish.content.figures.looks import ANIMALS, HEADGEAR, MONSTERS
from skirmish.content.folders import ASSETS
from skirmish.rules.model.gear import FIST, Armour, Shield
from skirmish.rules.model.profile import Characteristics, Profile, Spell
from skirmish.ui.art.figures.look import ARMOURS, SHIELDS, WEAPONS, Look, look_of
from skirmish.ui.art.figures.miniature import miniature, portrait

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 5, 500, 330
MODEL = Profile("Model", Characteristics(), 10)
SIZES = {"rat": 4, "bat": 5, "demon": 18, "bear": 22, "ogre": 24, "horse": 22, "troll": 26, "dragon": 40}

Sitter = tuple[Profile, str, Shield | None]  # with the name of its weapon


def creatures() -> list[Sitter]:
    def creature(look: str) -> Profile:
        return replace(MODEL, look=look, characteristics=Characteristics(SIZ=SIZES.get(look.split()[0], 10)))

    knight = replace(MODEL, look="great-helm mounted", armour=Armour("full-plate"))
    return [
        *((creature(look), "claws", None) for look in (*ANIMALS, *MONSTERS, "demon winged")),
        (creature("ogre"), "great-club", None),
        (knight, "lance", Shield("kite-shield", 0, 0)),
        (creature("hood mounted"), "shortbow", None),
    ]


def people() -> list[Sitter]:
    armours, dresses = cycle(ARMOURS), cycle(("bare", *HEADGEAR))
    shields = cycle((None, None, *(Shield(name, 0, 0) for name in SHIELDS)))
    cast = [
        (replace(MODEL, name=weapon, armour=Armour(next(armours)), look=next(dresses)), weapon, next(shields))
        for weapon in WEAPONS
    ]
    cast.append((replace(MODEL, spells=(Spell("spark", 1, 1),)), "staff", None))
    return cast


def paper_tigers() -> list[Sitter]:
    shipped = (load_figure(path.stem) for path in sorted((ASSETS / "figures").glob("*.toml")))
    cast = [(each, each.weapons[0].name, each.shield) for each in shipped if each.paper_tiger]
    return cast + [
        (replace(each, paper_tiger=True), held, shield) for each, held, shield in creatures()[7::4]
    ]


def looks() -> list[Look]:
    return [
        look_of(profile, n % 4, replace(FIST, name=weapon), shield)
        for n, (profile, weapon, shield) in enumerate(paper_tigers() + creatures() + people())
    ]


def sheet(looks: list[Look]) -> pygame.Surface:
    picture = pygame.Surface((COLUMNS * CELL_WIDTH, -(-len(looks) // COLUMNS) * CELL_HEIGHT))
    picture.fill("#4a5a44")
    for n, look in enumerate(looks):
        x, y = n % COLUMNS * CELL_WIDTH, n // COLUMNS * CELL_HEIGHT
        for sprite, centre in (
            (miniature(look, 120), (x + 135, y + 270)),
            (miniature(look, 56, "striking"), (x + 315, y + 165)),
            (miniature(look, 56, "kneeling", facing_left=True), (x + 315, y + 290)),
            (miniature(look, 56, "fallen"), (x + 435, y + 285)),
        ):
            picture.blit(sprite.surface, sprite.topleft(centre))
        picture.blit(portrait(look, 72), (x + 410, y + 100))
    return picture


if __name__ == "__main__":
    pygame.image.save(sheet(looks()), sys.argv[1])
