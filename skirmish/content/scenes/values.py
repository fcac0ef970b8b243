"""A scene's die and ranges as people type them, in a file or on the command line."""

from skirmish.content.toml import values
from skirmish.rules.scenes.scene import CONTEST_DICE, RANGES


def read_die(value: object) -> int:
    """`8`, "d8" and "1D8" are all 8."""
    typed = str(values.read_dice(value))
    for sides in CONTEST_DICE:
        if typed in (str(sides), f"1D{sides}"):
            return sides
    raise ValueError(f'{values.shown(value)} is not a contest die; write "D4", "D6", "D8" or "D10"')


def read_range(value: object) -> int:
    return RANGES.index(values.read_choice(value, "range", RANGES))
