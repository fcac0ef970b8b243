"""The table's squares: terrain, steps, sight and cover."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal

Square = tuple[int, int]
Terrain = Literal["open", "rough", "low", "woods", "wall", "gap"]

SYMBOLS: dict[Terrain, str] = {"open": ".", "rough": ",", "low": "=", "woods": "*", "wall": "#", "gap": "~"}
TERRAINS: dict[str, Terrain] = {symbol: terrain for terrain, symbol in SYMBOLS.items()}
ENTRY_COSTS = {".": 1, ",": 2, "=": 2, "*": 2}
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))

_MOST_SIGHT_LINES = 500_000
_MOST_LISTS = 50_000


def distance(a: Square, b: Square) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def crow_flies(a: Square, b: Square) -> int:
    """The square of the true distance, which tells apart squares that are equally many steps away."""
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down


@lru_cache(maxsize=16384)
def sight_line(across: int, down: int) -> tuple[tuple[Square, ...], tuple[tuple[Square, Square], ...]]:
    """The offsets that a centre-to-centre line crosses, and the pairs whose shared corner it touches."""
    step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
    wide, high = abs(across), abs(down)
    crossed, corners = [], []
    x = y = 0
    lead = high - wide  # which grid line comes next, in whole numbers so that corners are exact
    while x != across or y != down:
        if lead < 0:
            x, lead = x + step_x, lead + 2 * high
        elif lead > 0:
            y, lead = y + step_y, lead - 2 * wide
        else:
            corners.append(((x + step_x, y), (x, y + step_y)))
            x, y, lead = x + step_x, y + step_y, 2 * (high - wide)
        crossed.append(_shared_square(x, y))
    return tuple(crossed[:-1]), tuple(corners)


@cache
def _shared_square(x: int, y: int) -> Square:
    """One tuple for all the lines that cross it, which would otherwise fill the memory."""
    return x, y


@dataclass(frozen=True)
class Board:
    """Rows of terrain symbols. A change of terrain makes a new board, so what it caches stays true.

    A set of squares can be one big integer, a *mask*, with a spare column so that shifts never wrap.
    """

    rows: tuple[str, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.rows)

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process gets back its own copy, with the caches already warm.
        return shared_board, (self.rows,)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def terrain(self, square: Square) -> Terrain:
        return TERRAINS[self.rows[square[1]][square[0]]]

    @cached_property
    def costs(self) -> dict[Square, int]:
        """What it costs to enter each square that can be entered."""
        return {
            (x, y): ENTRY_COSTS[symbol]
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol in ENTRY_COSTS
        }

    def changed(self, changes: Iterable[tuple[Square, Terrain]]) -> "Board":
        rows = [list(row) for row in self.rows]
        for (x, y), terrain in changes:
            rows[y][x] = SYMBOLS[terrain]
        return shared_board(tuple(map("".join, rows)))

    def around(self, centre: Square, radius: int) -> list[Square]:
        """The squares of the board within `radius` of the centre, itself included."""
        x, y = centre
        return [
            (column, row)
            for row in range(max(0, y - radius), min(self.height, y + radius + 1))
            for column in range(max(0, x - radius), min(self.width, x + radius + 1))
        ]

    def steps(self, square: Square) -> tuple[Square, ...]:
        """Where the terrain lets a figure step from here."""
        found = self._steps.get(square)
        if found is None:
            x, y, costs = *square, self.costs
            found = self._steps[square] = tuple(
                (x + dx, y + dy)
                for dx, dy in DIRECTIONS
                if (x + dx, y + dy) in costs and (x + dx, y) in costs and (x, y + dy) in costs
            )
        return found

    def beside(self, square: Square) -> tuple[Square, ...]:
        """The adjacent squares in sight: where an enemy would be engaged."""
        found = self._beside.get(square)
        if found is None:
            steps, ground = self.steps(square), self.costs
            found = self._beside[square] = tuple(
                other
                for other in self.around(square, 1)
                if other in steps or (other != square and other in ground and self.sees(square, other))
            )
        return found

    def ring(self, square: Square) -> int:
        """The squares `beside` this one, as a mask."""
        found = self._rings.get(square)
        if found is None:
            found = self._rings[square] = self.mask(self.beside(square))
        return found

    def beside_among(self, square: Square, mask: int) -> tuple[Square, ...]:
        """Those of the squares `beside` this one that are in the mask."""
        mask &= self.ring(square)
        found = self._listed.get(mask)
        if found is None:
            if len(self._listed) > _MOST_LISTS:
                self._listed.clear()
            found = self._listed[mask] = tuple(self.squares(mask))[::-1]
        return found

    def sees(self, a: Square, b: Square) -> bool:
        ends = (a, b) if a < b else (b, a)
        clear = self._sight.get(ends)
        if clear is None:
            if len(self._sight) > _MOST_SIGHT_LINES:
                self._sight.clear()
            clear = self._sight[ends] = not self._line_meets(*ends, "#*" if distance(a, b) > 1 else "#")
        return clear

    def gives_cover(self, shooter: Square, target: Square) -> bool:
        if distance(shooter, target) <= 1:
            return False
        return self.rows[target[1]][target[0]] in "*=" or self._low_before(target, shooter)

    def _line_meets(self, a: Square, b: Square, symbols: str) -> bool:
        (x, y), rows = a, self.rows
        crossed, corners = sight_line(b[0] - x, b[1] - y)
        for dx, dy in crossed:
            if rows[y + dy][x + dx] in symbols:
                return True
        for (dx, dy), (ex, ey) in corners:
            if rows[y + dy][x + dx] in symbols and rows[y + ey][x + ex] in symbols:
                return True
        return False

    def _low_before(self, target: Square, shooter: Square) -> bool:
        (x, y), rows = target, self.rows
        crossed, corners = sight_line(shooter[0] - x, shooter[1] - y)
        # Only the line's first two squares, or its first corner, can be next to the target.
        for squares in (*((offset,) for offset in crossed[:2]), *corners[:1]):
            if all(abs(dx) <= 1 >= abs(dy) and rows[y + dy][x + dx] == "=" for dx, dy in squares):
                return True
        return False

    @cached_property
    def _steps(self) -> dict[Square, tuple[Square, ...]]:
        return {}

    @cached_property
    def _beside(self) -> dict[Square, tuple[Square, ...]]:
        return {}

    @cached_property
    def _rings(self) -> dict[Square, int]:
        return {}

    @cached_property
    def _listed(self) -> dict[int, tuple[Square, ...]]:
        return {}

    @cached_property
    def _sight(self) -> dict[tuple[Square, Square], bool]:
        return {}

    @cached_property
    def stride(self) -> int:
        return self.width + 1

    def bit(self, square: Square) -> int:
        return 1 << (square[1] * self.stride + square[0])

    def mask(self, squares: Iterable[Square]) -> int:
        stride, mask = self.stride, 0
        for x, y in squares:
            mask |= 1 << (y * stride + x)
        return mask

    def squares(self, mask: int) -> Iterator[Square]:
        stride = self.stride
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            yield index % stride, index // stride

    @cached_property
    def cost_masks(self) -> tuple[int, int]:
        """The squares that cost 1 to enter, and those that cost 2."""
        symbols = "#".join(self.rows)[::-1]
        cheap, dear = (
            int("".join("01"[ENTRY_COSTS.get(symbol) == cost] for symbol in symbols), 2) for cost in (1, 2)
        )
        return cheap, dear

    @cached_property
    def blocks(self) -> int:
        """The top left square of each 2×2 squares that can all be entered."""
        ground = sum(self.cost_masks)
        pairs = ground & ground >> 1
        return pairs & pairs >> self.stride


@lru_cache(maxsize=16)
def shared_board(rows: tuple[str, ...]) -> Board:
    """The board with these rows, made once so that battles share what it has worked out."""
    return Board(rows)
