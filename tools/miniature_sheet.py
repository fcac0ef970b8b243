"""Draw every miniature part on one sheet: `uv run python tools/miniature_sheet.py sheet.png`."""

import sys
from dataclasses import replace
from itertools import cycle

import pygame

from skirmish.content.figures.looks import LOOKS
from skirmish.rules.model.gear import FIST, Armour, Shield
from skirmish.rules.model.profile import Characteristics, Profile, Spell
from skirmish.ui.art.figures.look import ARMOURS, SHIELDS, WEAPONS, Look, look_of
from skirmish.ui.art.figures.miniature import miniature, portrait

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 6, 330, 300


def looks() -> list[Look]:
    armours, dresses = cycle(ARMOURS), cycle(LOOKS)
    shields = cycle((None, None, *(Shield(name, 0, 0) for name in SHIELDS)))
    model = Profile("Model", Characteristics(), 10)
    cast = [
        (replace(model, name=weapon, armour=Armour(next(armours)), look=next(dresses)), weapon, next(shields))
        for weapon in WEAPONS
    ]
    cast.append((replace(model, spells=(Spell("spark", 1, 1),)), "staff", None))
    cast.append((replace(model, paper_tiger=True), "spear", None))
    return [
        look_of(profile, n % 4, replace(FIST, name=weapon), shield)
        for n, (profile, weapon, shield) in enumerate(cast)
    ]


def sheet(looks: list[Look]) -> pygame.Surface:
    picture = pygame.Surface((COLUMNS * CELL_WIDTH, -(-len(looks) // COLUMNS) * CELL_HEIGHT))
    picture.fill("#2d2a33")
    for n, look in enumerate(looks):
        x, y = n % COLUMNS * CELL_WIDTH, n // COLUMNS * CELL_HEIGHT
        for sprite, centre in (
            (miniature(look, 130), (x + 100, y + 230)),
            (miniature(look, 64, "kneeling", facing_left=True), (x + 260, y + 185)),
            (miniature(look, 64, "fallen"), (x + 260, y + 250)),
        ):
            picture.blit(sprite.surface, sprite.topleft(centre))
        picture.blit(portrait(look, 56), (x + 232, y + 30))
    return picture


if __name__ == "__main__":
    pygame.image.save(sheet(looks()), sys.argv[1])
