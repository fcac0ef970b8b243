"""A tile layer's cells, from any of the formats that Tiled stores them in."""

import gzip
import io
import struct
import zlib
from array import array
from base64 import b64decode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from skirmish.content.maps import limits
from skirmish.content.maps.source import Node
from skirmish.rules.limits import MAX_BOARD_SIDE

Bounds = tuple[int, int, int, int]  # left, top, and one past the right and bottom


@dataclass(frozen=True, slots=True)
class Block:
    """A rectangle of tile numbers, row by row: a whole layer, or one chunk of an infinite one."""

    x: int
    y: int
    width: int
    height: int
    cells: Sequence[int]

    def row(self, y: int) -> Sequence[int]:
        return self.cells[y * self.width : (y + 1) * self.width]

    def painted(self) -> Bounds:
        """The bounds of the tiles, of which there must be one."""
        across, down = range(self.width), range(self.height)
        left, right = (
            next(x for x in order if any(self.cells[x :: self.width])) for order in (across, across[::-1])
        )
        top, bottom = (next(y for y in order if any(self.row(y))) for order in (down, down[::-1]))
        return self.x + left, self.y + top, self.x + right + 1, self.y + bottom + 1


def union(bounds: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*bounds, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def count_cells(layer: Node) -> None:
    """Hold a layer to the limits by its stated size, before any of it is unpacked."""
    for _, _, _, width, height in _parts(layer):
        layer.reading.use(1, limits.MAX_CHUNKS, "chunks")
        layer.reading.use(width * height, limits.MAX_CELLS, "cells in all tile layers")


def read_blocks(layer: Node) -> list[Block]:
    """The blocks that hold any tile."""
    blocks = []
    data = layer.child("data") or layer
    for part, x, y, width, height in _parts(layer):
        try:
            cells = _decode(part, data.shown("encoding"), data.shown("compression"), width * height)
        except ValueError as error:
            layer.complain(f"its tiles are damaged ({str(error)[:120]}); save the map again from Tiled")
            break
        if any(cells):
            blocks.append(Block(x, y, width, height, cells))
    return blocks


def join(blocks: Iterable[Block], bounds: Bounds) -> list[int]:
    """One grid over `bounds`, which must hold every tile of the blocks."""
    left, top, right, bottom = bounds
    width = right - left
    cells = [0] * (width * (bottom - top))
    for block in blocks:
        first, last = max(left, block.x), min(right, block.x + block.width)
        for y in range(max(top, block.y), min(bottom, block.y + block.height)):
            start = (y - top) * width - left
            cells[start + first : start + last] = block.row(y - block.y)[first - block.x : last - block.x]
    return cells


def _parts(layer: Node) -> Iterable[tuple[Node, int, int, int, int]]:
    if not (data := layer.child("data")):
        return
    for chunk in data.children("chunk"):
        x, y = (chunk.whole(name, low=-limits.MAX_COORDINATE) for name in "xy")
        width, height = (chunk.size(name, limits.MAX_CHUNK_SIDE) for name in ("width", "height"))
        yield chunk, x, y, width, height
    if data.child("tile") or ((data.element.text or "").strip() and not data.child("chunk")):
        yield data, 0, 0, layer.size("width", MAX_BOARD_SIDE), layer.size("height", MAX_BOARD_SIDE)


def _decode(part: Node, encoding: str, compression: str, count: int) -> Sequence[int]:
    text = part.element.text or ""
    wrong_size = ValueError(f"there should be {count:,} cells")
    if encoding == "base64":
        data = _unpack(b64decode(text), compression, 4 * count + 1)
        if len(data) != 4 * count:
            raise wrong_size
        return array("I", struct.unpack(f"<{count}I", data))
    if encoding == "csv":
        numbers = text.strip().removesuffix(",").split(",", count)
    elif not encoding:
        numbers = [tile.get("gid", "0") for tile in part.element.iterfind("tile")]
    else:
        raise ValueError(f'unknown encoding "{encoding}"')
    if len(numbers) != count:
        raise wrong_size
    try:
        return array("I", map(int, numbers))
    except (ValueError, OverflowError):
        raise ValueError("a cell does not hold a tile number") from None


def _unpack(data: bytes, compression: str, most: int) -> bytes:
    """At most `most` bytes, however much the data would expand to."""
    try:
        match compression:
            case "":
                return data
            case "zlib":
                return zlib.decompressobj().decompress(data, most)
            case "gzip":
                return gzip.GzipFile(fileobj=io.BytesIO(data)).read(most)
            case "zstd":
                return _unpack_zstd(data, most)
    except (zlib.error, OSError, EOFError) as error:
        raise ValueError(f"bad {compression} data") from error
    raise ValueError(f'unknown compression "{compression}"')


def _unpack_zstd(data: bytes, most: int) -> bytes:
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(data).read(most)
    except zstandard.ZstdError as error:
        raise ValueError("bad zstd data") from error
