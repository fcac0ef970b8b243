"""A Tiled map drawn as Tiled draws it, whole or in parts, at any size of square.

Every edge is rounded to a pixel of the whole picture before a region is cut from it. That is why
neighbouring tiles, and regions drawn apart, meet without a seam.
"""

import math
from collections.abc import Iterator
from itertools import product

import pygame
from PIL import Image

from skirmish.content.maps.art import ImageLayer, MapArt, MapSprite, ObjectLayer, TileLayer
from skirmish.ui.art.maps.images import Box, MapImages, images_of, stretched, to_surface

# A sprite of more pixels than this is scaled only where it shows.
_LARGEST_KEPT = 512 * 512
# Tiles this small are pixel art, which Tiled keeps crisp from twice its size upwards.
_PIXEL_ART_SIDE = 32


def draw_map(art: MapArt, square_px: int, region: Box | None = None) -> pygame.Surface:
    """Draw the squares in `region` (x, y, width, height), or all of them. Unpainted parts are transparent.

    Raises ContentError if any of the map's images is missing, unreadable or too large.
    """
    canvas = _Canvas(art, images_of(art), square_px, region or (0, 0, art.columns, art.rows))
    for layer in art.layers:
        match layer:
            case TileLayer():
                canvas.draw_tiles(layer)
            case ImageLayer():
                canvas.draw_image(layer)
            case ObjectLayer():
                for sprite in layer.sprites:
                    canvas.draw_sprite(sprite)
    return canvas.finished()


def _pixel(position: float) -> int:
    return math.floor(position + 0.5 + 1e-6)


class _Canvas:
    def __init__(self, art: MapArt, images: MapImages, square_px: int, region: Box) -> None:
        self._art = art
        self._images = images
        self._square_px = square_px
        self._scale_x, self._scale_y = square_px / art.square_width, square_px / art.square_height
        crisp = art.square_width <= _PIXEL_ART_SIDE and self._scale_x >= 2
        self._filter = Image.Resampling.NEAREST if crisp else Image.Resampling.BICUBIC
        self._x, self._y, width, height = (squares * square_px for squares in region)
        self._surface = pygame.Surface((width, height), pygame.SRCALPHA)
        # The part of the region that is on the map, in pixels of the whole picture.
        self._view = pygame.Rect(self._x, self._y, width, height).clip(
            0, 0, art.columns * square_px, art.rows * square_px
        )
        self._surface.set_clip(self._view.move(-self._x, -self._y))
        if art.background and self._view:
            self._surface.fill(art.background)

    def finished(self) -> pygame.Surface:
        self._surface.set_clip(None)
        return self._surface

    def draw_tiles(self, layer: TileLayer) -> None:
        boxes = {key: self._box(sprite) for key, sprite in layer.tiles.items()}
        ready: dict[int, pygame.Surface] = {}
        for column, row, key in self._cells_in_view(layer, list(boxes.values())):
            left, top, width, height = boxes[key]
            left, top = left + column * self._square_px, top + row * self._square_px
            if not 0 < width * height <= _LARGEST_KEPT:
                self._draw_upright(layer.tiles[key], (left, top, width, height))
            elif self._shown((left, top, width, height)):
                if key not in ready:
                    ready[key] = self._images.scaled(layer.tiles[key], (width, height), self._filter)
                self._blit(ready[key], left, top)

    def draw_image(self, layer: ImageLayer) -> None:
        image = self._images.cut(layer.picture)
        # A small repeating image is laid in blocks, to save millions of blits.
        across = math.ceil(max(64, self._art.square_width) / image.width) if layer.repeat_x else 1
        down = math.ceil(max(64, self._art.square_height) / image.height) if layer.repeat_y else 1
        image = self._images.repeated(layer.picture, across, down)
        view = self._view
        lefts = _starts(layer.left, image.width, layer.repeat_x, view.left, view.right, self._scale_x)
        tops = _starts(layer.top, image.height, layer.repeat_y, view.top, view.bottom, self._scale_y)
        ready: dict[tuple[int, int], pygame.Surface] = {}
        for top, left in product(tops, lefts):
            sprite = MapSprite(layer.picture, layer.alpha, left, top, *image.size)
            box = self._box(sprite)
            if len(tops) * len(lefts) == 1 or box[2] * box[3] > _LARGEST_KEPT:
                self._draw_part(image, sprite, box)
            elif self._shown(box):
                if (size := box[2:]) not in ready:
                    ready[size] = to_surface(stretched(image, size, (0, 0, *size), self._filter), layer.alpha)
                self._blit(ready[size], *box[:2])

    def draw_sprite(self, sprite: MapSprite) -> None:
        if sprite.degrees:
            self._draw_turned(sprite)
        else:
            self._draw_upright(sprite, self._box(sprite))

    def _cells_in_view(self, layer: TileLayer, boxes: list[Box]) -> Iterator[tuple[int, int, int]]:
        """The cells whose tiles may reach the view, in the map's render order."""
        if not boxes:
            return
        view, step = self._view, self._square_px
        columns = _reaching(view.left, view.right, [box[::2] for box in boxes], step, len(layer.rows[0]))
        rows = _reaching(view.top, view.bottom, [box[1::2] for box in boxes], step, len(layer.rows))
        for row in rows[:: -1 if self._art.upwards else 1]:
            for column in columns[:: -1 if self._art.leftwards else 1]:
                if key := layer.rows[row][column]:
                    yield column, row, key

    def _box(self, sprite: MapSprite) -> Box:
        left, top = _pixel(sprite.left * self._scale_x), _pixel(sprite.top * self._scale_y)
        right = _pixel((sprite.left + sprite.width) * self._scale_x)
        bottom = _pixel((sprite.top + sprite.height) * self._scale_y)
        return left, top, right - left, bottom - top

    def _shown(self, box: Box) -> Box | None:
        """The part of a box that is in view. A box may be too large for a pygame.Rect."""
        view = self._view
        left, top = max(box[0], view.left), max(box[1], view.top)
        right, bottom = min(box[0] + box[2], view.right), min(box[1] + box[3], view.bottom)
        return (left, top, right - left, bottom - top) if left < right and top < bottom else None

    def _blit(self, surface: pygame.Surface, left: int, top: int) -> None:
        self._surface.blit(surface, (left - self._x, top - self._y))

    def _draw_upright(self, sprite: MapSprite, box: Box) -> None:
        if not self._shown(box):
            return
        if box[2] * box[3] <= _LARGEST_KEPT:
            self._blit(self._images.scaled(sprite, box[2:], self._filter), *box[:2])
        else:
            self._draw_part(self._images.cut(sprite.picture), sprite, box)

    def _draw_part(self, image: Image.Image, sprite: MapSprite, box: Box) -> None:
        if shown := self._shown(box):
            part = (shown[0] - box[0], shown[1] - box[1], *shown[2:])
            self._blit(to_surface(stretched(image, box[2:], part, self._filter), sprite.alpha), *shown[:2])

    def _draw_turned(self, sprite: MapSprite) -> None:
        cos, sin = math.cos(math.radians(sprite.degrees)), math.sin(math.radians(sprite.degrees))
        scale_x, scale_y = self._scale_x, self._scale_y
        x, y = (sprite.left + sprite.width / 2) * scale_x, (sprite.top + sprite.height / 2) * scale_y
        reach_x = math.ceil((abs(cos) * sprite.width + abs(sin) * sprite.height) / 2 * scale_x) + 1
        reach_y = math.ceil((abs(sin) * sprite.width + abs(cos) * sprite.height) / 2 * scale_y) + 1
        shown = self._shown((_pixel(x) - reach_x, _pixel(y) - reach_y, 2 * reach_x, 2 * reach_y))
        size = _pixel(sprite.width * max(scale_x, scale_y)), _pixel(sprite.height * max(scale_x, scale_y))
        if not (shown and all(size)):
            return
        image = self._images.shrunk(sprite.picture, size)
        # Pillow asks where in the image each pixel of the result comes from.
        across, down = image.width / sprite.width, image.height / sprite.height
        a, b = cos * across / scale_x, sin * across / scale_y
        d, e = -sin * down / scale_x, cos * down / scale_y
        dx, dy = shown[0] - x, shown[1] - y
        matrix = (a, b, a * dx + b * dy + image.width / 2, d, e, d * dx + e * dy + image.height / 2)
        turned = image.transform(shown[2:], Image.Transform.AFFINE, matrix, self._filter)
        self._blit(to_surface(turned, sprite.alpha), *shown[:2])


def _reaching(start: int, end: int, extents: list[tuple[int, ...]], step: int, count: int) -> range:
    """The cells along one axis from which any (offset, length) could reach between `start` and `end`."""
    nearest = min(offset for offset, _ in extents)
    furthest = max(offset + length for offset, length in extents)
    return range(max(0, (start - furthest) // step + 1), min(count, -((nearest - end) // step)))


def _starts(first: float, length: int, repeats: bool, start: int, end: int, scale: float) -> list[float]:
    """Where the copies of an image begin along one axis, to fill the pixels from `start` to `end`."""
    if not repeats:
        return [first]
    copies = range(math.floor((start / scale - first) / length), math.ceil((end / scale - first) / length))
    return [first + copy * length for copy in copies]
