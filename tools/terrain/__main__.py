"""Rewrites the tilesets and the shipped maps. Changes made to those in Tiled are lost."""

from pathlib import Path

from skirmish.content.folders import MAPS
from skirmish.ui.art.maps.stock_tiles import TILE_PX, TILESETS
from tools.terrain import barriers, decoration, furniture, ground, houses, rough, stones, trees, walls, water
from tools.terrain.maps import write_map
from tools.terrain.tileset import write_tileset

SUBJECTS = (ground, water, walls, barriers, houses, trees, rough, furniture, stones, decoration)


def main() -> None:
    families = [family for subject in SUBJECTS for family in subject.families()]
    square = [family for family in families if family.tiles[0][1].width == TILE_PX]
    overhanging = [family for family in families if family.tiles[0][1].width > TILE_PX]
    terrain, props = TILESETS
    write_tileset(MAPS / terrain, square, columns=25)
    write_tileset(MAPS / props, overhanging, columns=8)
    for plan in sorted(Path(__file__).with_name("plans").glob("*.toml")):
        write_map(plan, MAPS / f"{plan.stem}.tmx")


if __name__ == "__main__":
    main()
