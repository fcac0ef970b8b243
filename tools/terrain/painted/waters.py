"""Gaps: pools, canals, the sea and chasms."""

import numpy as np

from tools.terrain.colour import SHADOW, lit, mix
from tools.terrain.fields import Field, banded, fade
from tools.terrain.painted import motifs
from tools.terrain.painted.climates import Water
from tools.terrain.painted.sheet import Sheet, blurred, graded, shifted
from tools.terrain.plan import WET

_SHALLOWS = "#a8d4c0"


def paint_water(sheet: Sheet, water: Water) -> None:
    squares = sheet.covered(WET)
    if not squares.any():
        return
    if water.edge in ("bank", "chasm"):
        wet, depth = _paint_banks(sheet, water, squares)
    else:
        wet, depth = squares, fade(blurred(squares, 34), 0.4, 1.05)
    if water.edge == "quay":
        _paint_kerb(sheet, squares)
    swell = sheet.noise(16, 3)
    sheet.coat(graded(banded(depth * 0.85 + swell * 0.05 + sheet.noise(90) * 0.05, 11), water.depths), wet)
    fords = fade(blurred(sheet.covered("f"), 10) + sheet.noise(12) * 0.08, 0.25, 0.7) * wet
    sheet.coat(mix(water.depths[0], _SHALLOWS, 0.6), fords * 0.85)
    if water.edge == "chasm":
        strata = fade((depth * 5 + swell * 0.12) % 1, 0.7, 1) * fade(depth, 0.95, 0.6)
        sheet.coat(SHADOW, wet * strata * 0.4)
    else:
        glints = fade(abs(sheet.noise(11, 3)), 0.16, 0.02) * fade(swell, -0.3, 1)
        sheet.coat(lit(water.depths[0], 0.4), wet * glints * 0.25)
    sheet.coat(SHADOW, wet * (1 - blurred(shifted(wet, 6, 8), 2)) * 0.3)
    sheet.strew(motifs.pebble, 16, fords)
    sheet.strew(motifs.stone_awash, 8, fade(fords, 0.8, 1))
    if water.edge == "surf":
        paint_surf(sheet, 1 - squares)
    for motif, count in water.afloat:
        sheet.strew(motif, count, fade(blurred(wet, 9), 0.93, 0.99) * (1 - fords))
    shore = fade(abs(blurred(wet, 6) - 0.3), 0.27, 0.15) * (1 - sheet.raised())
    for motif, count in water.ashore:
        sheet.strew(motif, count, shore)


def _paint_banks(sheet: Sheet, water: Water, squares: Field) -> tuple[Field, Field]:
    """Returns where the water is, and how deep. It runs right up to raised ground, which has no bank."""
    raised = sheet.raised() * (1 - squares)
    basin = np.maximum(squares, raised * (blurred(squares, 14) > 0.02))
    rough = sheet.noise(7) * 0.05 if water.edge == "chasm" else sheet.noise(6) * 0.012
    level = blurred(basin, 15)
    level = (level + (sheet.noise(24) * 0.05 + rough) * fade(level, 0, 0.3)) * (1 - raised)
    sheet.coat(graded((level - 0.4) / 0.2, water.bank), fade(level, 0.37, 0.41))
    wet = fade(level, 0.58, 0.61)
    return wet, fade(blurred(wet, 22), 0.35, 1)


def _paint_kerb(sheet: Sheet, squares: Field) -> None:
    near = blurred(squares, 6)
    joints = ((sheet.x + 5) % 21.33 < 1.5) | ((sheet.y + 10) % 21.33 < 1.5)
    sheet.coat("#4c4448", fade(near, 0.02, 0.035))
    sheet.coat("#d0c6b4", fade(near, 0.045, 0.06) * fade(near, 0.46, 0.38) * (1 - joints * 0.6))


def paint_surf(sheet: Sheet, land: Field) -> None:
    near = blurred(land, 17) + sheet.noise(9) * 0.035
    lace = fade(abs(sheet.noise(7)), 0.5, 0.1)
    foam = np.maximum(fade(near, 0.3, 0.36) * 0.8, fade(near, 0.06, 0.26) * lace * 0.65)
    sheet.coat("#eef8f8", foam * (1 - land))
