"""The squares whose centres a shape covers, and the edges that a line makes.

A point is a complex number, x + yj, measured in squares. A centre that lies exactly on an edge belongs to
the shape on its right or below it, so shapes that meet never share a square or leave one out.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from skirmish.rules.geometry.relief import Edge

Span = tuple[int, int, int, int]  # its top row, one past its bottom, its first column and one past its last

# A slanting line through a centre must pass on the same side of it for its row and its column, or it leaks.
_NUDGE = 1e-4 + 1e-6j


def _first_centre(edge: float) -> int:
    # The allowance absorbs the error of turning a shape through a right angle.
    return math.ceil(edge - 0.5 - 1e-7)


def _rows(top: float, bottom: float, rows: int) -> range:
    return range(max(0, _first_centre(top)), min(rows, _first_centre(bottom)))


def square_at(at: complex) -> tuple[int, int]:
    return math.floor(at.real + 1e-7), math.floor(at.imag + 1e-7)


def point(at: complex, rows: int) -> Iterator[Span]:
    x, y = square_at(at)
    if 0 <= y < rows:
        yield y, y + 1, x, x + 1


def rectangle(corner: complex, opposite: complex, rows: int) -> Iterator[Span]:
    """One that is not turned, which is a single span however tall it is."""
    (left, right), (top, bottom) = sorted((corner.real, opposite.real)), sorted((corner.imag, opposite.imag))
    if covered := _rows(top, bottom, rows):
        yield covered.start, covered.stop, _first_centre(left), _first_centre(right)


def polygon(corners: Sequence[complex], rows: int) -> Iterator[Span]:
    """Filled by the even-odd rule, as Tiled shows it."""
    crossings = defaultdict(list)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        if crossed := _rows(min(start.imag, end.imag), max(start.imag, end.imag), rows):
            slope = (end.real - start.real) / (end.imag - start.imag)
            for y in crossed:
                crossings[y].append(_first_centre(start.real + (y + 0.5 - start.imag) * slope))
    for y, edges in crossings.items():
        edges.sort()
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            yield y, y + 1, first, last


def ellipse(centre: complex, one: complex, other: complex, rows: int) -> Iterator[Span]:
    """`one` and `other` run from the centre to the ends of the two axes."""
    reach = math.hypot(one.imag, other.imag)
    area = abs(one.real * other.imag - one.imag * other.real)
    for y in _rows(centre.imag - reach, centre.imag + reach, rows):
        height = (y + 0.5 - centre.imag) / reach
        middle = centre.real + height * (one.real * one.imag + other.real * other.imag) / reach
        half = area / reach * math.sqrt(max(0, 1 - height * height))
        yield y, y + 1, _first_centre(middle - half), _first_centre(middle + half)


def parted(points: Sequence[complex], columns: int, rows: int) -> Iterator[Edge]:
    """The edge between each two side-by-side centres that the line passes between. Some are off the map."""
    for start, end in pairwise(each - _NUDGE for each in points):
        for x, y in _row_crossings(start, end, rows):
            yield x, y, "east"
        for y, x in _row_crossings(complex(start.imag, start.real), complex(end.imag, end.real), columns):
            yield x, y, "south"


def _row_crossings(start: complex, end: complex, rows: int) -> Iterator[tuple[int, int]]:
    """In each row whose centres the segment crosses, the last square on its left."""
    for y in _rows(min(start.imag, end.imag), max(start.imag, end.imag), rows):
        along = (y + 0.5 + 1e-7 - start.imag) / (end.imag - start.imag)
        yield _first_centre(start.real + along * (end.real - start.real)) - 1, y
