"""The hour, lamps and mist, laid over all the rest."""

from typing import Any

import numpy as np
from PIL import Image, ImageChops
from PIL.ImageColor import getrgb

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.colour import SHADE
from tools.terrain.fields import fade
from tools.terrain.painted.climates import Climate
from tools.terrain.painted.sheet import Sheet, blurred, grey

_FLAME = "#ffb050"
_FIRES = "zF"
_FIRE_REACH = 3


def paint_light(sheet: Sheet, climate: Climate, lights: list[dict[str, Any]]) -> None:
    """What stands is outlined, and spared the mist and half of the dark, so that cover is easy to see."""
    standing = np.asarray(sheet.standing) / 255
    sheet.coat(SHADE, fade(blurred(standing, 1.6), 0, 0.4) * (1 - standing) * 0.55)
    if climate.mist:
        sheet.coat(
            climate.mist,
            fade(sheet.noise(46, 4) + sheet.noise(14, 3) * 0.25, 0.1, 2.2) * (1 - standing) * 0.24,
        )
    fires = [{"at": (x + 0.5, y + 0.6), "reach": _FIRE_REACH} for x, y in sheet.squares(_FIRES)]
    falling, glow = Image.new("RGB", sheet.image.size, climate.light), Image.new("RGB", sheet.image.size)
    for light in (*fires, *lights):
        reach = round(light["reach"] * TILE_PX)
        down, across = np.mgrid[-reach:reach, -reach:reach]
        strength = fade(np.hypot(across, down), reach, 0)
        x, y = (round(each * TILE_PX) for each in light["at"])
        box = x - reach, y - reach, x + reach, y + reach
        falling.paste(getrgb("#fff0d8"), box, grey(strength))
        glow.paste(getrgb(light.get("colour", _FLAME)), box, grey(strength**2 * 0.24))
    falling.paste(getrgb("white"), mask=grey(standing * 0.5))
    sheet.image = ImageChops.screen(ImageChops.multiply(sheet.image, falling), glow)
