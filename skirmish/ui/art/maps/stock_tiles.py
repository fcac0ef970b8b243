"""The shipped tilesets, and which of their tiles suits a square and its neighbours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2s
from pathlib import Path
from xml.etree import ElementTree

from skirmish.content.folders import MAPS

TILE_PX = 64
TILESETS = ("terrain.tsx", "props.tsx")
LAYERS = ("Grass", "Shade", "Roads", "Floors", "Decoration", "Water", "Ground", "Shadows", "Walls", "Props")

# Tiled's Wang id: what a tile meets at each edge and corner, clockwise from the top edge.
Joins = tuple[int, ...]
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
ALONE: Joins = (0,) * 8
# The light is from the upper left, so these neighbours can shade a square.
SHADING = {"north": (0, -1), "west": (-1, 0), "corner": (-1, -1)}


@dataclass(frozen=True)
class Tileset:
    image: Path
    tile_px: int
    columns: int
    first_gid: int


@dataclass(frozen=True)
class Tile:
    sheet: Tileset
    index: int


@dataclass
class TileType:
    """The tiles of one type, such as "low wall"."""

    sheet: Tileset
    joining: str = ""  # the type of its Wang set: "mixed", "edge" or "corner"
    variants: dict[Joins, list[int]] = field(default_factory=dict)

    def variant(self, x: int, y: int, joins: Joins = ALONE) -> Tile:
        choices = self.variants[joins]
        # Light and dark squares of a chequerboard choose from different halves: neighbours never match.
        choices = choices[(x + y) % 2 :: 2] or choices
        scrambled = int.from_bytes(blake2s(f"{x},{y}".encode(), digest_size=2).digest())
        return Tile(self.sheet, choices[scrambled % len(choices)])

    def part(self, x: int, y: int) -> Tile:
        """One tile of a picture that spans several, and repeats beyond its size."""
        indices, columns = self.variants[ALONE], self.sheet.columns
        last_row, last_column = divmod(indices[-1] - indices[0], columns)
        return Tile(self.sheet, indices[0] + y % (last_row + 1) * columns + x % (last_column + 1))

    def by_corners(self, x: int, y: int, level: Callable[[int, int], int]) -> Tile | None:
        """The tile between four grid points, unless all of them are bare."""
        joins = (0, level(x + 1, y), 0, level(x + 1, y + 1), 0, level(x, y + 1), 0, level(x, y))
        return self.variant(x, y, joins) if any(joins) else None


@cache
def kinds() -> dict[str, TileType]:
    found: dict[str, TileType] = {}
    first_gid = 1
    for name in TILESETS:
        tileset = ElementTree.parse(MAPS / name).getroot()
        image = MAPS / next(tileset.iter("image")).attrib["source"]
        sheet = Tileset(image, int(tileset.attrib["tilewidth"]), int(tileset.attrib["columns"]), first_gid)
        first_gid += int(tileset.attrib["tilecount"])
        joins = {
            tile.attrib["tileid"]: tuple(map(int, tile.attrib["wangid"].split(",")))
            for tile in tileset.iter("wangtile")
        }
        for tile in tileset.iter("tile"):
            kind = found.setdefault(tile.attrib["type"], TileType(sheet))
            kind.variants.setdefault(joins.get(tile.attrib["id"], ALONE), []).append(int(tile.attrib["id"]))
        for wang_set in tileset.iter("wangset"):
            found[wang_set.attrib["name"]].joining = wang_set.attrib["type"]
    return found


def joins_of(neighbours: Sequence[bool], joining: str) -> Joins:
    """A corner matters only to a set that fills areas, and only between two joined edges."""
    return tuple(
        int(
            joined
            if i % 2 == 0
            else joining == "mixed" and joined and neighbours[i - 1] and neighbours[i - 7]
        )
        for i, joined in enumerate(neighbours)
    )


def shadow_name(sides: Sequence[str]) -> str:
    return " ".join(["shadow", *sides])


@dataclass(frozen=True)
class MarkStyle:
    """What a mark in a plan stands for."""

    kind: str
    layer: str
    joins_with: str = ""  # marks other than its own
    casts_shadow: bool = False
    spans: bool = False  # a block of the mark is one picture
    runs_off: bool = False  # it goes on past the board's edge


STOCK_LEGEND: Mapping[str, tuple[MarkStyle, ...]] = {
    ".": (),
    ",": (MarkStyle("scrub", "Ground"),),
    "=": (MarkStyle("low wall", "Walls"),),
    "*": (MarkStyle("tree", "Props"),),
    "#": (MarkStyle("stone wall", "Walls", casts_shadow=True),),
    "~": (MarkStyle("water", "Water", runs_off=True),),
}


@dataclass(frozen=True)
class TileLayout:
    """Rows of marks, turned into tiles a square at a time."""

    rows: Sequence[str]
    legend: Mapping[str, tuple[MarkStyle, ...]]

    def tiles(self, x: int, y: int) -> Iterator[tuple[str, Tile]]:
        """Each layer that has something on this square, with its tile."""
        yield "Grass", kinds()["grass"].part(x, y)
        if shade := kinds()["lush grass"].by_corners(x, y, self._is_lush):
            yield "Shade", shade
        for piece in self.legend[self.rows[y][x]]:
            yield piece.layer, self._tile(piece, x, y)
        if sides := [side for side, (dx, dy) in SHADING.items() if self._casts_shadow(x + dx, y + dy)]:
            yield "Shadows", kinds()[shadow_name(sides)].variant(x, y)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])

    def mark(self, x: int, y: int) -> str:
        """Off the board, the mark at the nearest edge."""
        row = self.rows[min(max(y, 0), len(self.rows) - 1)]
        return row[min(max(x, 0), len(row) - 1)]

    def _tile(self, piece: MarkStyle, x: int, y: int) -> Tile:
        kind = kinds()[piece.kind]
        if piece.spans:
            return kind.part(self._run(x, y, -1, 0), self._run(x, y, 0, -1))
        if not kind.joining:
            return kind.variant(x, y)
        kin = self.rows[y][x] + piece.joins_with
        neighbours = [
            self.mark(x + dx, y + dy) in kin and (piece.runs_off or self.holds(x + dx, y + dy))
            for dx, dy in AROUND
        ]
        return kind.variant(x, y, joins_of(neighbours, kind.joining))

    def _run(self, x: int, y: int, dx: int, dy: int) -> int:
        """How many more squares of the same mark lie that way."""
        same = self.holds(x + dx, y + dy) and self.rows[y + dy][x + dx] == self.rows[y][x]
        return 1 + self._run(x + dx, y + dy, dx, dy) if same else 0

    def _casts_shadow(self, x: int, y: int) -> bool:
        return self.holds(x, y) and any(piece.casts_shadow for piece in self.legend[self.mark(x, y)])

    def _is_lush(self, x: int, y: int) -> int:
        return int(sum(self.mark(x - dx, y - dy) in "*~" for dx in (0, 1) for dy in (0, 1)) >= 2)
