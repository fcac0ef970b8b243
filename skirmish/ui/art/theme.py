"""Colours, type styles and the common sizes. Every size is in logical units."""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int]
Face = Literal["regular", "semibold", "bold", "display"]

INK: Colour = (21, 19, 26)
WELL: Colour = (26, 24, 32)
PANEL: Colour = (36, 33, 43)
RAISED: Colour = (54, 49, 64)
EDGE: Colour = (68, 61, 74)
CREAM: Colour = (244, 234, 213)
MUTED: Colour = (194, 184, 166)
FAINT: Colour = (138, 130, 136)
GOLD: Colour = (232, 193, 106)
BLUE: Colour = (42, 94, 158)
SPELL: Colour = (199, 125, 255)
WARNING: Colour = (255, 210, 63)
ATTACK: Colour = (255, 138, 112)
GOOD: Colour = (126, 214, 160)
WHITE: Colour = (255, 255, 255)

GAP = 8  # between neighbours
PAD = 16  # inside a panel
LINE = 22  # a line of body text
ROW = 36  # a field or a small button
BUTTON = 44


class Style(NamedTuple):
    face: Face
    size: int
    colour: Colour

    @property
    def line(self) -> int:
        """The height of one line."""
        return round(self.size * 1.38)

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: int) -> "Style":
        return Style(self.face, size, self.colour)


BODY = Style("regular", 16, CREAM)
NOTE = Style("regular", 15, MUTED)
STRONG = Style("semibold", 16, CREAM)
NUMBER = Style("bold", 32, CREAM)
HEADING = Style("display", 19, GOLD)
TITLE = Style("display", 30, GOLD)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
