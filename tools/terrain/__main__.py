"""Rewrites the tilesets and the shipped maps, or just the maps named. Changes made in Tiled are lost."""

import argparse

from skirmish.content.folders import MAPS
from skirmish.ui.art.maps.stock_tiles import TILE_PX, TILESETS
from tools.terrain.maps import picture_of, write_map
from tools.terrain.painted.picture import paint
from tools.terrain.plan import PLANS, read_plan
from tools.terrain.subjects import (
    barriers,
    decoration,
    furniture,
    ground,
    houses,
    rough,
    stones,
    trees,
    walls,
    water,
)
from tools.terrain.tileset import write_tileset

SUBJECTS = (ground, water, walls, barriers, houses, trees, rough, furniture, stones, decoration)


def write_tilesets() -> None:
    families = [family for subject in SUBJECTS for family in subject.families()]
    square = [family for family in families if family.tiles[0][1].width == TILE_PX]
    overhanging = [family for family in families if family.tiles[0][1].width > TILE_PX]
    terrain, props = TILESETS
    write_tileset(MAPS / terrain, square, columns=25)
    write_tileset(MAPS / props, overhanging, columns=8)


def main() -> None:
    known = sorted(plan.stem for plan in PLANS.glob("*.toml"))
    parser = argparse.ArgumentParser(prog="python -m tools.terrain", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MAP")
    names = parser.parse_args().names
    if unknown := set(names) - set(known):
        parser.error(f"there is no plan named {min(unknown)}; choose from {', '.join(known)}")
    if not names:
        write_tilesets()
    for name in names or known:
        plan, path = PLANS / f"{name}.toml", MAPS / f"{name}.tmx"
        write_map(plan, path)
        if "climate" in (design := read_plan(plan)):
            picture_of(path).parent.mkdir(exist_ok=True)
            paint(design, name).save(picture_of(path), quality=84, optimize=True)


if __name__ == "__main__":
    main()
