"""Open ground, roads and rough ground."""

from typing import Any

import numpy as np

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.colour import SHADOW, shaded
from tools.terrain.fields import Field, banded, fade
from tools.terrain.painted import motifs
from tools.terrain.painted.climates import Climate
from tools.terrain.painted.sheet import Sheet, blurred, graded, shifted
from tools.terrain.plan import depth_in_roads


def paint_ground(sheet: Sheet, climate: Climate) -> None:
    tone = 0.52 + sheet.noise(130) * 0.14 + sheet.noise(36) * 0.07 + sheet.noise(9) * 0.025
    if climate.drifts:
        # A sawtooth gives each drift a long windward slope and a short lee.
        phase = (sheet.y * 0.8 + sheet.x * 0.45 + sheet.noise(150) * 42 + sheet.noise(45) * 7) / 170 % 1
        tone = tone * 0.6 + 0.12 + fade(phase, 0, 0.9) * fade(phase, 1, 0.93) * 0.3
        ripples = np.sin((sheet.y + sheet.x * 0.5 + sheet.noise(40) * 7) / 2.1)
        tone += ripples * fade(sheet.noise(70), -0.2, 1.2) * 0.07
    sheet.coat(graded(banded(tone, 12), climate.ground))
    sheet.coat(shaded(climate.ground[0], 0.3), blurred(sheet.covered("*"), 26) * 0.5)


def paint_roads(sheet: Sheet, climate: Climate, strokes: list[dict[str, Any]]) -> Field:
    """Returns where they are."""
    if not strokes:
        return np.zeros((sheet.height, sheet.width))
    inside = depth_in_roads(strokes, sheet.x / TILE_PX, sheet.y / TILE_PX) * TILE_PX
    coarse, fine = sheet.noise(22), sheet.noise(5)
    worn = inside + coarse * 4 + fine * 1.3 - 6
    road = fade(worn, -1, 1)
    ruts = fade(abs(inside - 36 + coarse * 1.5), 6, 1) * fade(sheet.noise(50), -1, 0.6)
    sheet.coat(climate.earth[1], fade(worn, -22, 0) * 0.35)
    sheet.coat(shaded(climate.earth[0], 0.3), fade(worn, -3.5, -1) * 0.5)
    tone = 0.15 + fade(worn, 0, 30) * 0.5 + coarse * 0.1 + fine * 0.04 - ruts * 0.4
    sheet.coat(graded(banded(tone, 8), climate.earth), road)
    sheet.strew(motifs.pebble, 3, road)
    return road


def paint_growth(sheet: Sheet, climate: Climate, worn: Field) -> None:
    for motif, count in climate.strewn:
        sheet.strew(motif, count, fade(sheet.noise(50), -1.4, 1.2) * (1 - worn * 0.88))


def _patch(sheet: Sheet, marks: str) -> Field:
    """Above 0.5 on these squares, with a ragged edge."""
    return blurred(sheet.covered(marks), 9) + sheet.noise(10) * 0.08


def paint_mud(sheet: Sheet) -> None:
    if not any(sheet.squares("m")):
        return
    extent, lumps = _patch(sheet, "m"), sheet.noise(7, 2)
    mud = fade(extent, 0.35, 0.55)
    sheet.coat(
        graded(banded(0.5 + lumps * 0.16 + sheet.noise(40) * 0.12, 6), ("#584430", "#70583c", "#8c704c")), mud
    )
    wet = (sheet.noise(13, 2) + lumps * 0.15) * fade(extent, 0.55, 0.9)
    puddles = fade(wet, 1.2, 1.3)
    sheet.coat("#382c22", fade(wet, 0.9, 1.15) * 0.7)
    sheet.coat("#909488", puddles)
    sheet.coat(SHADOW, puddles * (1 - shifted(puddles, 1, 3)) * 0.45)
    sheet.strew(motifs.clod, 14, mud * (1 - puddles))


def paint_scrub(sheet: Sheet, climate: Climate) -> None:
    extent = _patch(sheet, ",")
    sheet.coat("#44382c", fade(extent, 0.3, 0.6) * 0.38)
    sheet.strew(motifs.stone, 2, fade(extent, 0.55, 0.65))
    sheet.strew(motifs.tussock, 19, fade(extent, 0.55, 0.65))


def paint_blown_drifts(sheet: Sheet, climate: Climate) -> None:
    """Sand or snow that has blown over the paving."""
    cover = sheet.noise(44, 2) + sheet.noise(5) * 0.12
    sheet.coat(climate.ground[2], fade(cover, 0.3, 1.9) * 0.8)
