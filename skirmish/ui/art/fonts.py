"""Measuring and drawing text.

Letters are placed by their unhinted widths, so a line is as long in logical units at every scale and
wraps at the same words. Each letter comes from the first font that has it.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from math import ceil

import fontpkg_cinzel
import fontpkg_inter
import pygame
import pygame.freetype

from skirmish.ui.art.theme import WHITE, Face, Style

_INTER = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
_CINZEL = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"
# The number of each weight among its variable font's named instances.
_INSTANCES = {"regular": (_INTER, 4), "semibold": (_INTER, 6), "bold": (_INTER, 7), "display": (_CINZEL, 2)}
_SYSTEM_FONTS = (
    "notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc",
    "hiraginosansgb", "applesdgothicneo", "droidsansfallback", "wenquanyimicrohei", "arialunicodems",
    "dejavusans", "segoeui", "segoeuisymbol",
)  # fmt: skip
_EM = 512  # the size at which widths are measured
_FINE = 3  # letters are drawn this much too large and shrunk, which places them to a third of a pixel


@cache
def _own_font(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    path, instance = _INSTANCES[face]
    return pygame.freetype.Font(path, font_index=instance << 16)


@cache
def _system_font(name: str) -> pygame.freetype.Font | None:
    path = pygame.font.match_font(name)
    return pygame.freetype.Font(path) if path else None


def _fonts(face: Face) -> Iterator[pygame.freetype.Font]:
    yield _own_font(face)
    yield _own_font("semibold")
    yield from filter(None, map(_system_font, _SYSTEM_FONTS))


@cache
def _letter(letter: str, face: Face) -> tuple[str, pygame.freetype.Font, float]:
    """What to draw for a letter, in which font, and its width in ems."""
    if letter != " " and (letter.isspace() or unicodedata.category(letter) in ("Cc", "Cs")):
        return _letter(" ", face)
    for font in _fonts(face):
        if metrics := font.get_metrics(letter, size=_EM)[0]:
            return letter, font, metrics[4] / _EM
    return _letter("□", face)


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    return sum(_letter(letter, face)[2] for letter in text)


def text_width(text: str, style: Style) -> int:
    return ceil(_ems(text, style.face) * style.size)


def letters_within(text: str, style: Style, width: float) -> int:
    """How many of the first letters fit in the width."""
    for count, letter in enumerate(text):
        width -= _letter(letter, style.face)[2] * style.size
        if width < 0:
            return count
    return len(text)


@lru_cache(maxsize=2048)
def shortened(text: str, style: Style, width: int) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if text_width(text, style) <= width:
        return text
    room = width - text_width("…", style)
    return text[: letters_within(text, style, room)].rstrip() + "…" if room >= 0 else ""


@lru_cache(maxsize=2048)
def wrapped(text: str, style: Style, width: int) -> tuple[str, ...]:
    """The text as lines that fit, broken at spaces, or inside a word that is too long for a line."""
    lines = []
    for rest in text.splitlines():
        while (fit := max(1, letters_within(rest, style, width))) < len(rest):
            space = rest.rfind(" ", 0, fit + 1)
            end = space if space > 0 else fit
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=8192)
def _glyph(letter: str, face: Face, pixels: float, phase: int) -> tuple[pygame.Surface, int, int]:
    """A white letter and its offset from the pen on the baseline."""
    shown, font, _ = _letter(letter, face)
    large, bounds = font.render(shown, WHITE, size=pixels * _FINE)
    (left, across), (top, down) = divmod(bounds.x + phase, _FINE), divmod(-bounds.y, _FINE)
    width, height = (large.width + across) // _FINE + 1, (large.height + down) // _FINE + 1
    padded = pygame.Surface((width * _FINE, height * _FINE), pygame.SRCALPHA)
    padded.blit(large, (across, down))
    small = pygame.transform.smoothscale(padded, (width, height))
    small.fill((*WHITE, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return small, left, top


@lru_cache(maxsize=1024)
def text_image(text: str, style: Style, scale: float) -> pygame.Surface:
    """One line, with its capitals centred from top to bottom. It is cached: copy it before changing it."""
    pixels = style.size * scale
    image = pygame.Surface((ceil(_ems(text, style.face) * pixels) + 2, ceil(pixels * 1.4)), pygame.SRCALPHA)
    baseline = round(image.height / 2 + pixels * 0.36)
    pen = 0.0
    for letter in unicodedata.normalize("NFC", text):
        x, phase = divmod(round(pen * _FINE), _FINE)
        glyph, left, top = _glyph(letter, style.face, pixels, phase)
        image.blit(glyph, (x + left, baseline + top), special_flags=pygame.BLEND_RGBA_MAX)
        pen += _letter(letter, style.face)[2] * pixels
    image.fill((*style.colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return image
