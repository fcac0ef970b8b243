"""Draws a board that has no map of its own, from its terrain rows and the shipped tilesets."""

from collections.abc import Iterable
from functools import cache, lru_cache

import pygame

from skirmish.ui.art.maps.stock_tiles import LAYERS, STOCK_LEGEND, TILE_PX, Tile, TileLayout, Tileset, kinds

_Placed = tuple[str, Tile, int, int]


def draw_terrain(rows: tuple[str, ...], square_px: int, region: pygame.Rect | None = None) -> pygame.Surface:
    """The whole board, or a region of it measured in squares. Regions join without a seam."""
    board = pygame.Rect(0, 0, len(rows[0]), len(rows))
    region = board if region is None else region
    plan = TileLayout(rows, STOCK_LEGEND)
    # Trees and their shadows overhang from the squares just outside.
    near = region.inflate(2, 2).clip(board)
    placed = [
        (layer, tile, x, y)
        for y in range(near.top, near.bottom)
        for x in range(near.left, near.right)
        for layer, tile in plan.tiles(x, y)
    ]
    return _draw(placed, square_px, region)


def draw_changed(rows: tuple[str, ...], square: tuple[int, int], square_px: int) -> pygame.Surface:
    """One square whose terrain changed in battle. It lies on trodden earth, which suits any map."""
    x, y = square
    earth = kinds()["road"].variant(x, y, (0, 1) * 4)
    placed = [
        (layer, tile, x, y) for layer, tile in [*TileLayout(rows, STOCK_LEGEND).tiles(x, y), ("Roads", earth)]
    ]
    return _draw(placed, square_px, pygame.Rect(x, y, 1, 1))


def draw_low_wall(square_px: int) -> pygame.Surface:
    """A low wall with no ground beneath it, premultiplied."""
    _, tile = max(TileLayout(("=",), STOCK_LEGEND).tiles(0, 0), key=lambda each: LAYERS.index(each[0]))
    return _scaled(tile, square_px)


def _draw(placed: Iterable[_Placed], square_px: int, region: pygame.Rect) -> pygame.Surface:
    picture = pygame.Surface((region.width * square_px, region.height * square_px), depth=32)
    for _, tile, x, y in sorted(placed, key=lambda each: LAYERS.index(each[0])):
        image = _scaled(tile, square_px)
        overhang = (image.width - square_px) // 2
        corner = ((x - region.left) * square_px - overhang, (y - region.top) * square_px - overhang)
        picture.blit(image, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture


@lru_cache(maxsize=512)
def _scaled(tile: Tile, square_px: int) -> pygame.Surface:
    size = tile.sheet.tile_px
    row, column = divmod(tile.index, tile.sheet.columns)
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.blit(_sheet_image(tile.sheet), (-column * size, -row * size))
    scaled_size = square_px + 2 * round((size - TILE_PX) / 2 * square_px / TILE_PX)
    # Premultiplied, so that scaling does not bleed the colour of clear pixels into the edges.
    return pygame.transform.smoothscale(image.premul_alpha(), (scaled_size, scaled_size))


@cache
def _sheet_image(sheet: Tileset) -> pygame.Surface:
    return pygame.image.load(sheet.image)
