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
        ("#66662c", "#7e7e36", "#98923e", "#b49e48", "#c49a48"),
        Water(("#6c8c70", "#3c6c68", "#244c54"), "bank", afloat=((motifs.ripple, 2), (motifs.leaves, 1))),
        ((motifs.dry_grass, 10), (motifs.leaves, 9)),
        plants.autumn_tree,
        ("#86603c", "#a27c50", "#b89468"),
        light="#fff4e4",
    ),
    "cliffs": Climate(
        ("#4c7850", "#648c58", "#84a468", "#a8b880"),
        _SEA,
        ((motifs.grass, 16), (motifs.petals, 1.2), (motifs.pebble, 1.5)),
        light="#ffeae4",
    ),
    "desert": Climate(
        ("#c49a68", "#d8b47e", "#e6c892", "#f2dcac"),
        Water(
            ("#a06c44", "#5c3828", "#2c1a1c", "#140c14"),
            "chasm",
            ("#f4e0b4", "#b88858", "#8a5c3a"),
            (),
            ((motifs.pebble, 12),),
        ),
        ((motifs.pebble, 1.6), (motifs.dry_grass, 0.8), (motifs.bones, 0.04)),
        plants.palm,
        drifts=True,
        stone="#ffecc8",
    ),
    "dry plain": Climate(
        ("#968448", "#b09c58", "#c6b06c", "#d8c488"),
        Water(
            ("#8ca878", "#54886c", "#386c64"), "bank", afloat=((motifs.ripple, 2), (motifs.lily_pads, 0.7))
        ),
        ((motifs.dry_grass, 18), (motifs.pebble, 1.5)),
        plants.olive_tree,
        ("#a8784c", "#c09464", "#d4b080"),
    ),
    "dusk town": Climate(_STREET, _CANAL, stone="#a8a8bc", light="#e0d0e4"),
    "indoors": Climate(_STREET, Water(("#34687c", "#244c68", "#1c3854"), "quay", ashore=()), light="#c4b8c8"),
    "moor": Climate(
        ("#38523e", "#466446", "#587650", "#6c865a"),
        Water(("#3c5460", "#24344c", "#161e38"), "bank", ("#22241e", "#3c3c2c", "#54543a")),
        ((motifs.grass, 14), (motifs.heather, 3.5), (motifs.pebble, 0.6)),
        plants.dead_tree,
        light="#a4b0e0",
        mist="#b8c8ec",
    ),
    "open sea": Climate(_STREET, _SEA),
    "scorched": Climate(
        ("#4c4a42", "#66624e", "#7e7a58", "#909064"),
        Water(
            ("#8ca49c", "#5c8488", "#40687c"),
            "bank",
            ("#3a3026", "#5c4c38", "#84745a"),
            ((motifs.whitecap, 2.5),),
        ),
        ((motifs.dry_grass, 8), (motifs.cinders, 1.6), (motifs.pebble, 2)),
        plants.dead_tree,
        stone="#d8d4d4",
        mist="#c8c4c0",
    ),
    "snow": Climate(
        ("#a8bad8", "#c8d6ec", "#e2eaf6", "#f6f8fc"),
        Water(
            ("#6c9cbc", "#34608c", "#1c3860"),
            "bank",
            ("#ffffff", "#c4dcf0", "#94c0dc"),
            ((motifs.floe, 2.2),),
            (),
        ),
        ((motifs.sparkle, 7), (motifs.dry_grass, 0.7)),
        plants.snowy_pine,
        ("#9ca4b8", "#b4bcd0", "#ccd4e4"),
        drifts=True,
        snowy=True,
        stone="#d4dcf4",
        light="#d4d8f4",
    ),
    "swamp": Climate(
        ("#3a4c30", "#4c6038", "#627440", "#7c844c"),
        Water(
            ("#6c8448", "#3c5c40", "#24403c"),
            "bank",
            ("#2c2c1c", "#484428", "#5c5c34"),
            ((motifs.lily_pads, 2.4), (motifs.ripple, 1)),
            ((motifs.reeds, 22),),
        ),
        ((motifs.grass, 18),),
        plants.willow,
        ("#75634a", "#8e7c5c", "#a4946e"),
        stone="#dce4cc",
        mist="#d4e4c8",
    ),
    "town": Climate(_STREET, _CANAL, tree=plants.blossom_tree),
}
