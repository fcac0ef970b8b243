"""What sets one painted map apart from another: its ground, water, plants and light."""

from dataclasses import dataclass
from typing import Literal

from tools.terrain.painted import motifs, plants
from tools.terrain.painted.sheet import Motif, Painter

Strewing = tuple[tuple[Motif, float], ...]  # each with how many to a square


@dataclass(frozen=True)
class Water:
    depths: tuple[str, ...]  # colours, from the edge to the deepest
    edge: Literal["bank", "quay", "surf", "chasm"]
    bank: tuple[str, ...] = ("#4a3a26", "#8a6e46", "#c0aa78")
    afloat: Strewing = ((motifs.ripple, 3),)
    ashore: Strewing = ((motifs.reeds, 5), (motifs.stone, 3))


@dataclass(frozen=True)
class Climate:
    ground: tuple[str, ...]  # colours, from dark to light
    water: Water
    strewn: Strewing = ()
    tree: Painter = plants.pine_tree
    earth: tuple[str, ...] = ("#9f8054", "#b89b6b", "#ccb383")  # of its roads
    drifts: bool = False  # the wind has shaped the ground
    snowy: bool = False
    stone: str = "#ffffff"  # multiplies the tilesets' walls, rocks and paving
    light: str = "#ffffff"  # multiplies all that no lamp reaches
    mist: str = ""


_SEA = Water(
    ("#58b4b4", "#2c8ca4", "#1e6c94", "#185480"), "surf", afloat=((motifs.whitecap, 2.2),), ashore=()
)
_CANAL = Water(("#58a098", "#3a8488", "#2c6c78"), "quay", ashore=())
_STREET = ("#6c6258", "#7c7064")

CLIMATES = {
    "autumn": Climate(
        ("#5a6630", "#727c38", "#8a9042", "#a2a04c", "#b8a450"),
        Water(("#5c8c88", "#34687c", "#204864"), "bank", afloat=((motifs.ripple, 2), (motifs.leaves, 1))),
        ((motifs.dry_grass, 10), (motifs.leaves, 9)),
        plants.autumn_tree,
        ("#86603c", "#a27c50", "#b89468"),
    ),
    "cliffs": Climate(
        ("#4c7850", "#648c58", "#84a468", "#a8b880"),
        _SEA,
        ((motifs.grass, 16), (motifs.petals, 1.2), (motifs.pebble, 1.5)),
        stone="#e0e8f0",
        light="#fff0e4",
    ),
    "desert": Climate(
        ("#c4905c", "#d8ac70", "#e8c488", "#f4d8a0"),
        Water(
            ("#b07848", "#7c4c30", "#48282c", "#1c1018"),
            "chasm",
            ("#f4e0b4", "#b88858", "#8a5c3a"),
            (),
            ((motifs.pebble, 12),),
        ),
        ((motifs.pebble, 1.6), (motifs.dry_grass, 0.8), (motifs.bones, 0.04)),
        plants.palm,
        drifts=True,
        stone="#fff0e0",
    ),
    "dry plain": Climate(
        ("#968448", "#b09c58", "#c6b06c", "#d8c488"),
        Water(
            ("#6ca494", "#3c8084", "#286070"), "bank", afloat=((motifs.ripple, 2), (motifs.lily_pads, 0.7))
        ),
        ((motifs.dry_grass, 18), (motifs.pebble, 1.5)),
        plants.olive_tree,
        ("#a8784c", "#c09464", "#d4b080"),
    ),
    "dusk town": Climate(_STREET, _CANAL, stone="#ccd0e0", light="#e8dcec"),
    "indoors": Climate(_STREET, Water(("#4c8c9c", "#306884", "#245070"), "quay", ashore=()), light="#e0d4dc"),
    "moor": Climate(
        ("#485c34", "#58703e", "#6c8448", "#809454"),
        Water(("#7ca0b0", "#40648c", "#243c68"), "bank", ("#22241e", "#4c4c38", "#6c6c4c")),
        ((motifs.grass, 14), (motifs.heather, 3.5), (motifs.pebble, 0.6)),
        plants.dead_tree,
        light="#b8bcf0",
        mist="#b8c8ec",
    ),
    "open sea": Climate(_STREET, _SEA),
    "scorched": Climate(
        ("#706c5c", "#88846c", "#a09c7c", "#b4b08c"),
        Water(
            ("#8ca49c", "#5c8488", "#40687c"),
            "bank",
            ("#3a3026", "#5c4c38", "#84745a"),
            ((motifs.whitecap, 2.5),),
        ),
        ((motifs.dry_grass, 8), (motifs.cinders, 1.6), (motifs.pebble, 2)),
        plants.dead_tree,
        mist="#c8c4c0",
    ),
    "snow": Climate(
        ("#9cb0d0", "#bccce4", "#d8e4f0", "#f0f4f8"),
        Water(
            ("#6c9cbc", "#34608c", "#1c3860"),
            "bank",
            ("#ffffff", "#c4dcf0", "#94c0dc"),
            (
                (motifs.floe, 1.1),
                (motifs.ripple, 2),
            ),
            (),
        ),
        ((motifs.sparkle, 7), (motifs.dry_grass, 0.7)),
        plants.snowy_pine,
        ("#9ca4b8", "#b4bcd0", "#ccd4e4"),
        drifts=True,
        snowy=True,
        stone="#c4d4f8",
        light="#d0d8ec",
    ),
    "swamp": Climate(
        ("#485834", "#5c7040", "#74844c", "#8c945c"),
        Water(
            ("#4c8474", "#285c60", "#183c4c"),
            "bank",
            ("#2c2c1c", "#484428", "#5c5c34"),
            ((motifs.lily_pads, 1.2), (motifs.ripple, 2)),
            ((motifs.reeds, 22),),
        ),
        ((motifs.grass, 18),),
        plants.willow,
        ("#94805c", "#b09c74", "#c4b488"),
        stone="#f0f4e8",
        mist="#d4e4c8",
    ),
    "town": Climate(
        ("#58803c", "#6c9448", "#84a858"),
        _CANAL,
        ((motifs.grass, 16), (motifs.petals, 3)),
        plants.blossom_tree,
    ),
}
