"""A map's image files: read within the limit, then cut, flipped, scaled and tinted.

Pillow does this part because it tells an image's size before unpacking it, and scales a part of an
image just as it would the whole.
"""

import math
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import pygame
from PIL import Image, ImageChops

from skirmish.content.errors import ContentError, Problem
from skirmish.content.maps.art import (
    Colour,
    ImageLayer,
    Lettering,
    MapArt,
    MapSprite,
    ObjectLayer,
    Picture,
    TileLayer,
)
from skirmish.content.maps.images import open_image
from skirmish.content.maps.limits import MAX_IMAGE_PIXELS, MAX_PAINTED_SQUARES

Box = tuple[int, int, int, int]  # x, y, width, height
Size = tuple[int, int]

_TOO_LARGE = f"the map's images are too large: the limit is {MAX_IMAGE_PIXELS:,} pixels in all"


class MapImages:
    """Keeps what it has made for next time, and starts afresh when that grows too large."""

    def __init__(self, art: MapArt) -> None:
        _check_overlap(art)
        self.art = art
        self._files = _read_all(_files(art))
        self._images: dict[tuple[object, ...], Image.Image] = {}
        self._surfaces: dict[tuple[object, ...], pygame.Surface] = {}
        self._kept_pixels = 0

    def cut(self, picture: Picture | Lettering) -> Image.Image:
        if (key := (picture,)) not in self._images:
            if isinstance(picture, Lettering):
                from skirmish.ui.art.maps.lettering import lettered  # few maps need the fonts

                image = lettered(picture)
            elif (image := _cut(self._files[picture.file], picture)) is self._files[picture.file]:
                return image
            self._make_room(image.size)
            self._images[key] = image
        return self._images[key]

    def shrunk(self, picture: Picture | Lettering, size: Size) -> Image.Image:
        """No larger than `size`, and with premultiplied alpha: ready to be turned without speckles."""
        if (key := (picture, size)) not in self._images:
            image = self.cut(picture)
            size = min(size[0], image.width), min(size[1], image.height)
            image = image.resize(size).convert("RGBA").convert("RGBa")
            self._make_room(size)
            self._images[key] = image
        return self._images[key]

    def repeated(self, picture: Picture, across: int, down: int) -> Image.Image:
        image = self.cut(picture)
        if across == down == 1:
            return image
        block = Image.new(image.mode, (image.width * across, image.height * down))
        for x in range(across):
            block.paste(image, (x * image.width, 0))
        row = block.crop((0, 0, block.width, image.height))
        for y in range(1, down):
            block.paste(row, (0, y * image.height))
        return block

    def scaled(self, sprite: MapSprite, size: Size, method: Image.Resampling) -> pygame.Surface:
        if (key := (sprite.picture, sprite.alpha, size, method)) not in self._surfaces:
            surface = to_surface(self.cut(sprite.picture).resize(size, method), sprite.alpha)
            self._make_room(size)
            self._surfaces[key] = surface
        return self._surfaces[key]

    def _make_room(self, size: Size) -> None:
        if self._kept_pixels > MAX_IMAGE_PIXELS:
            self._images.clear()
            self._surfaces.clear()
            self._kept_pixels = 0
        self._kept_pixels += math.prod(size)


_latest: list[MapImages] = []


def images_of(art: MapArt) -> MapImages:
    """The window draws one map many times over, so the latest map's images stay in memory."""
    if not (_latest and _latest[0].art is art):
        _latest.clear()
        _latest.append(MapImages(art))
    return _latest[0]


def stretched(image: Image.Image, size: Size, part: Box, method: Image.Resampling) -> Image.Image:
    """One part of what the image would be at `size`, at the cost of that part alone."""
    step_x, step_y = image.width / size[0], image.height / size[1]
    left, right = part[0] * step_x, min(image.width, (part[0] + part[2]) * step_x)
    top, bottom = part[1] * step_y, min(image.height, (part[1] + part[3]) * step_y)
    if method == Image.Resampling.NEAREST:
        # The nudge settles a tie between two pixels the same way in every part.
        matrix = (step_x, 0, left + 1e-6, 0, step_y, top + 1e-6)
        return image.transform(part[2:], Image.Transform.AFFINE, matrix, method)
    margin = math.ceil(2 * max(step_x, step_y, 1)) + 1  # as far as the filter reaches
    x, y = max(0, int(left) - margin), max(0, int(top) - margin)
    near = image.crop((x, y, min(image.width, int(right) + margin), min(image.height, int(bottom) + margin)))
    return near.resize(part[2:], method, (left - x, top - y, right - x, bottom - y))


def to_surface(image: Image.Image, alpha: int) -> pygame.Surface:
    # BGRA is the order of the surface that this is drawn on, which makes the blit a fast one.
    surface = pygame.image.frombytes(image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA")
    if alpha < 255:
        surface.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _sprites(art: MapArt) -> Iterator[tuple[MapSprite, int]]:
    """Each sprite, and how many times it is drawn."""
    for layer in art.layers:
        if isinstance(layer, TileLayer):
            uses = Counter(chain.from_iterable(layer.rows))
            yield from ((sprite, uses[key]) for key, sprite in layer.tiles.items())
        elif isinstance(layer, ObjectLayer):
            yield from ((sprite, 1) for sprite in layer.sprites)


def _files(art: MapArt) -> list[Path]:
    pictures = [sprite.picture for sprite, _ in _sprites(art)]
    pictures += [layer.picture for layer in art.layers if isinstance(layer, ImageLayer)]
    return list(dict.fromkeys(picture.file for picture in pictures if isinstance(picture, Picture)))


def _check_overlap(art: MapArt) -> None:
    """Huge tiles piled on one another would take hours to draw, though the file is small."""
    painted = 0
    for sprite, uses in _sprites(art):
        across = min(math.ceil(sprite.width / art.square_width), art.columns)
        painted += uses * across * min(math.ceil(sprite.height / art.square_height), art.rows)
    if painted > MAX_PAINTED_SQUARES:
        message = f"its tiles overlap too much to draw: the limit is {MAX_PAINTED_SQUARES:,} squares of tiles"
        raise ContentError.at(art.file, "", message)


def _read_all(files: list[Path]) -> dict[Path, Image.Image]:
    problems: list[Problem] = []
    pixels = 0
    for file in files:
        with _noting(problems, file), open_image(file) as image:
            pixels += image.width * image.height
        if pixels > MAX_IMAGE_PIXELS:
            raise ContentError([*problems, Problem(str(file), "", _TOO_LARGE)])
    images = {}
    for file in [] if problems else files:
        with _noting(problems, file), open_image(file) as image:
            images[file] = _in_colour(image)
    if problems:
        raise ContentError(problems)
    return images


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # Pillow would clip 16-bit greys to white
        image = image.point(lambda grey: grey / 257)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


@contextmanager
def _noting(problems: list[Problem], file: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except FileNotFoundError:
        problems.append(Problem(str(file), "", "cannot find this image; copy it along with the map"))
    except Image.DecompressionBombError:
        problems.append(Problem(str(file), "", _TOO_LARGE))
    except (OSError, ValueError, SyntaxError):
        problems.append(Problem(str(file), "", "cannot read this image; save it again as PNG or JPEG"))


def _cut(image: Image.Image, picture: Picture) -> Image.Image:
    if picture.box:
        x, y, width, height = picture.box
        if x + width > image.width or y + height > image.height:
            return Image.new("RGBA", (1, 1))  # the image has shrunk since the tileset was saved
        image = image.crop((x, y, x + width, y + height))
    if picture.transparent:
        image = _without(image, picture.transparent)
    if picture.tint:
        image = _tinted(image, picture.tint)
    for wanted, flip in (
        (picture.flip_diagonal, Image.Transpose.TRANSPOSE),
        (picture.flip_x, Image.Transpose.FLIP_LEFT_RIGHT),
        (picture.flip_y, Image.Transpose.FLIP_TOP_BOTTOM),
    ):
        if wanted:
            image = image.transpose(flip)
    return image


def _tinted(image: Image.Image, tint: tuple[int, int, int]) -> Image.Image:
    """Tiled multiplies as if the image lay on white, so a faint pixel takes more of the tint's own colour."""
    image = image.convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    tinted = ImageChops.multiply(on_white, Image.new("RGBA", image.size, tint))
    tinted.putalpha(image.getchannel("A"))
    return tinted


def _without(image: Image.Image, colour: Colour) -> Image.Image:
    image = image.convert("RGBA")
    kept = Image.new("L", image.size)
    for band, value in zip("RGB", colour, strict=False):
        differs = image.getchannel(band).point([255 * (level != value) for level in range(256)])
        kept = ImageChops.lighter(kept, differs)
    image.putalpha(ImageChops.darker(kept, image.getchannel("A")))
    return image
