"""The image files of a map."""

import warnings
from pathlib import Path

from PIL import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "TGA")
Size = tuple[int, int]


def open_image(file: Path) -> Image.Image:
    if not file.is_file():
        raise FileNotFoundError
    return Image.open(file, formats=_FORMATS)


def image_size(file: Path) -> Size | None:
    """From the file's header; None if it cannot be read."""
    try:
        with warnings.catch_warnings(action="ignore"), open_image(file) as image:
            return image.size
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
