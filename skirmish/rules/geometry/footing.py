"""The ways from one square to another, and what each costs.

A `Stride` is one way of going in one direction, with a mask of all the squares that it can be taken from.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import DIRECTIONS, GROUND, Mask, Square, distance
from skirmish.rules.geometry.relief import DROP, FLAT, TOP_LEVEL, Edge, Link
from skirmish.rules.geometry.sight import line

Crossing = Literal["climb-up", "climb-down", "jump", "leap", "swing"]  # each takes a roll
Going = Literal["step", "door", "ladder", Crossing]

INTO_A_GAP = -1  # in place of the levels of a fall
DOOR_COST = 1
_ROPE_COST = 2
_LONGEST_LEAP = 2  # squares crossed


class Gait(NamedTuple):
    """What the rules and a figure's traits allow it."""

    rough_cost: int = 2
    climb_cost: int = 2
    flies: bool = False
    doors: bool = True
    ladders: bool = True  # and ropes
    climbs: bool = True
    jumps: bool = True


class Stride(NamedTuple):
    how: Going
    across: int
    down: int
    inches: int
    starts: Mask
    fall: int = 0  # levels, if it goes wrong; or INTO_A_GAP


def open_diagonals(board: Board, enemies: Mask) -> Mask:
    """The top left squares of the 2×2 blocks that are all ground, and have no two enemies across them."""
    pairs, row = board.ground & board.ground >> 1, board.stride
    return pairs & pairs >> row & ~(enemies & enemies >> (row + 1) | enemies >> 1 & enemies >> row)


def barred(board: Board, edges: Sequence[Edge], across: int, down: int) -> Mask:
    """Where these edges stop a step that way. A diagonal one is stopped if both ways round its corner are."""
    if not edges:
        return 0
    if across and down:
        sideways, upright = barred(board, edges, across, 0), barred(board, edges, 0, down)
        return (sideways | board.behind(upright, across, 0)) & (upright | board.behind(sideways, 0, down))
    found = board.mask([(x, y) for x, y, side in edges if (side == "east") == bool(across)])
    return found if across + down > 0 else board.behind(found, across, down)


def clear_way(board: Board, across: int, down: int, edges: Sequence[Edge]) -> Mask:
    """Where no wall, and none of these edges, is in the way of a step through the air."""
    air = board.mask_of(GROUND + "~")
    found = air & board.behind(air, across, down) & ~barred(board, edges, across, down)
    return found & board.behind(air, across, 0) & board.behind(air, 0, down)


def landing_of(board: Board, start: Square, end: Square) -> Square:
    """Where a figure falls on its way between these: the first gap or drop, or else where it set off."""
    for across, down in line(end[0] - start[0], end[1] - start[1])[1:]:
        square = start[0] + across, start[1] + down
        if board.terrain(square) == "gap" or (
            square in board.enterable and board.level(square) <= board.level(start) - DROP
        ):
            return square
    return start


def fall_to(board: Board, start: Square, landing: Square) -> int:
    return INTO_A_GAP if landing not in board.enterable else board.level(start) - board.level(landing)


_Shift = tuple[int, int, Mask]  # a stride as a shift of bits, its inches less one, and where it starts


class Footing:
    """A board as figures of one gait find it. Equal ones are made once, so it is hashed by identity."""

    def __init__(self, board: Board, gait: Gait) -> None:
        self.board, self.gait, relief = board, gait, board.relief
        self._edges = (*relief.walls, *relief.windows, *relief.shut)
        self.ground = board.mask_of(GROUND + "~") if gait.flies else board.ground
        self._cheap = self.ground if gait.flies or gait.rough_cost == 1 else board.mask_of(".")
        self._dear = self.ground ^ self._cheap
        self.is_plain = relief == FLAT and not gait.flies
        self.strides = self._distinct([*self._steps_and_doors(), *self._ladders()], [])
        self._steps: dict[Square, dict[Square, int]] = {}

    def _entering(self, how: Going, across: int, down: int, starts: Mask, more: int = 0) -> list[Stride]:
        """By what the square at its end costs to enter, and a level up with it."""
        board, gait = self.board, self.gait
        up = 0 if gait.flies else board.rising(across, down, 1, 1)
        by_cost: defaultdict[int, Mask] = defaultdict(int)
        for cost, squares in ((1, self._cheap), (gait.rough_cost, self._dear)):
            ends = starts & board.behind(squares, across, down)
            by_cost[more + cost] |= ends & ~up
            by_cost[more + cost + 1] |= ends & up
        return [Stride(how, across, down, cost, found) for cost, found in by_cost.items() if found]

    def _steps_and_doors(self) -> Iterator[Stride]:
        board, gait, ground = self.board, self.gait, self.ground
        doors = [door for door in board.relief.shut if gait.doors and door not in board.relief.locked]
        for across, down in DIRECTIONS:
            even = ground & board.behind(ground, across, 0) & board.behind(ground, 0, down)
            if board.relief.heights and not gait.flies:
                even &= self._without_a_drop(across, down)
            yield from self._entering("step", across, down, even & ~barred(board, self._edges, across, down))
            if doors and not (across and down):
                doorways = even & barred(board, doors, across, down)
                yield from self._entering("door", across, down, doorways, DOOR_COST)

    def _without_a_drop(self, across: int, down: int) -> Mask:
        """Each corner that a diagonal step passes must be within a level of one of its ends."""
        board, most = self.board, DROP - 1
        found = board.rising(across, down, -most, most)
        for x, y in ((across, 0), (0, down)) if across and down else ():
            onward = board.behind(board.rising(across - x, down - y, -most, most), x, y)
            found &= board.rising(x, y, -most, most) | onward
        return found

    def _ends(self, links: Iterable[Link]) -> list[Link]:
        sound = [(a, b) for a, b in links if a in self.board.enterable and b in self.board.enterable]
        return [*sound, *[(b, a) for a, b in sound]] if self.gait.ladders and not self.gait.flies else []

    def _ladders(self) -> Iterator[Stride]:
        board = self.board
        for start, end in self._ends(board.relief.ladders):
            inches = max(distance(start, end), abs(board.level(end) - board.level(start)))
            yield Stride("ladder", end[0] - start[0], end[1] - start[1], inches, board.bit(start))

    @cached_property
    def crossings(self) -> tuple[Stride, ...]:
        """The ways that take a roll. A drop that can be climbed down and jumped down is here twice."""
        if self.gait.flies or (self.is_plain and not self.board.mask_of("~")):
            return ()
        ropes = self._distinct(self._ropes(), self.strides) if self.gait.jumps else ()
        taken = [*self.strides, *ropes]
        climbs = self._distinct(self._climbs(), taken) if self.gait.climbs else ()
        jumps = self._distinct([*self._jumps(), *self._leaps()], taken) if self.gait.jumps else ()
        return (*ropes, *climbs, *jumps)

    def _ropes(self) -> Iterator[Stride]:
        board = self.board
        for start, end in self._ends(board.relief.ropes):
            fall = fall_to(board, start, landing_of(board, start, end))
            yield Stride("swing", end[0] - start[0], end[1] - start[1], _ROPE_COST, board.bit(start), fall)

    def _faces(self, rise: int) -> Iterator[tuple[int, int, Mask]]:
        """Each straight step that would go up so many levels."""
        board = self.board
        for across, down in DIRECTIONS[:4] if board.relief.heights else ():
            starts = board.ground & board.behind(board.ground, across, down)
            starts &= board.rising(across, down, rise, rise) & ~barred(board, self._edges, across, down)
            if starts:
                yield across, down, starts

    def _climbs(self) -> Iterator[Stride]:
        for levels in range(DROP, TOP_LEVEL + 1):
            inches = self.gait.climb_cost * levels
            for across, down, starts in self._faces(levels):
                yield Stride("climb-up", across, down, inches, starts)
            for across, down, starts in self._faces(-levels):
                yield Stride("climb-down", across, down, inches, starts, levels)

    def _jumps(self) -> Iterator[Stride]:
        for levels in range(DROP, TOP_LEVEL + 1):
            for across, down, starts in self._faces(-levels):
                yield from (
                    each._replace(fall=levels) for each in self._entering("jump", across, down, starts)
                )

    def _leaps(self) -> Iterator[Stride]:
        """Over gaps, and over ground that is a drop below the start and lower than the end."""
        board, gaps = self.board, self.board.mask_of("~")
        for across, down in DIRECTIONS:
            clear = clear_way(board, across, down, self._edges)
            for length in range(2, _LONGEST_LEAP + 2):
                far_x, far_y = length * across, length * down
                starts = board.ground & clear & board.rising(far_x, far_y, -TOP_LEVEL, 1)
                for over in range(1, length):
                    x, y = over * across, over * down
                    lower = board.behind(board.rising(far_x - x, far_y - y, 1, TOP_LEVEL), x, y)
                    lower &= board.rising(x, y, -TOP_LEVEL, -DROP)
                    starts &= board.behind(clear, x, y) & (board.behind(gaps, x, y) | lower)
                for fall, part in self._by_fall(across, down, starts, gaps) if starts else ():
                    for each in self._entering("leap", far_x, far_y, part, length - 1):
                        yield each._replace(fall=fall)

    def _by_fall(self, across: int, down: int, starts: Mask, gaps: Mask) -> list[tuple[int, Mask]]:
        into_a_gap = starts & self.board.behind(gaps, across, down)
        found = [(INTO_A_GAP, into_a_gap)]
        for levels in range(DROP, TOP_LEVEL + 1) if starts != into_a_gap else ():
            found.append((levels, (starts ^ into_a_gap) & self.board.rising(across, down, -levels, -levels)))
        return [each for each in found if each[1]]

    @staticmethod
    def _distinct(strides: Iterable[Stride], earlier: Iterable[Stride]) -> tuple[Stride, ...]:
        """Of two ways between the same squares, the first is taken."""
        taken: defaultdict[tuple[int, int], Mask] = defaultdict(int)
        for each in earlier:
            taken[each.across, each.down] |= each.starts
        found = []
        for each in strides:
            if starts := each.starts & ~taken[each.across, each.down]:
                found.append(each._replace(starts=starts))
                taken[each.across, each.down] |= starts
        return tuple(found)

    def cost_of(self, square: Square) -> int:
        """To enter it on the level."""
        return 1 if self._cheap & self.board.bit(square) else self.gait.rough_cost

    def steps(self, square: Square) -> dict[Square, int]:
        """Where the ground lets a figure go from here with no roll, and the inches that each way costs."""
        found = self._steps.get(square)
        if found is None:
            (x, y), bit = square, self.board.bit(square)
            found = self._steps[square] = {
                (x + each.across, y + each.down): each.inches for each in self.strides if each.starts & bit
            }
        return found

    def stride(self, start: Square, end: Square, jumps: bool = False) -> Stride | None:
        """The way from one square to the other. With `jumps`, a drop is jumped and not climbed down."""
        bit, across, down = self.board.bit(start), end[0] - start[0], end[1] - start[1]
        ways = self.strides if end in self.steps(start) else self.crossings
        found = [way for way in ways if way.across == across and way.down == down and way.starts & bit]
        return found[-1 if jumps else 0] if found else None

    def flood(
        self, start: Mask, enemies: Mask = 0, crossings: Sequence[Stride] = (), backwards: bool = False
    ) -> Iterator[Mask]:
        """Masks of the squares first reached at a cost of 0, 1, 2 and so on from any square of `start`.

        `backwards`, they are those from which `start` is reached. A plain board is alike both ways.
        """
        if self.is_plain:
            return self._flood_plain(
                start, enemies, _shifts(self.board, crossings, backwards) if crossings else []
            )
        strides = past_enemies(self.board, self.strides, enemies) if enemies else self.strides
        return _flood(_shifts(self.board, (*strides, *crossings), backwards), start, ~enemies)

    def _flood_plain(self, start: Mask, enemies: Mask, leaps: list[_Shift]) -> Iterator[Mask]:
        """Steps go in all eight directions at once, which is several times quicker."""
        board = self.board
        cheap, dear, row, blocks = self._cheap, self._dear, board.stride, open_diagonals(board, enemies)
        unseen, edge, slowed = board.ground & ~(enemies | start), start, self.gait.rough_cost - 1
        banks, longest = 0, slowed
        for _, wait, starts in leaps:
            banks, longest = banks | starts, max(longest, wait)
        coming = [0] * (1 + longest)  # entered, and still being paid for
        while edge or any([squares & unseen for squares in coming]):  # noqa: C419
            yield edge
            across = edge | edge >> 1
            touched = blocks & (across | across >> row)
            across |= touched | touched << row
            entered = unseen & (across | across << 1 | edge << row | edge >> row)
            coming[slowed] |= entered & dear
            if near := edge & banks:
                for shift, wait, starts in leaps:
                    if going := near & starts:
                        coming[wait] |= going << shift if shift > 0 else going >> -shift
            coming.append(0)
            edge = coming.pop(0) & unseen | entered & cheap
            unseen ^= edge


def past_enemies(board: Board, strides: Sequence[Stride], enemies: Mask) -> Sequence[Stride]:
    """A diagonal step may not pass between two enemies."""
    row = board.stride
    if not (enemies & enemies >> (row + 1) or enemies >> 1 & enemies >> row):
        return strides
    found = []
    for each in strides:
        if each.how == "step" and each.across and each.down:
            between = board.behind(enemies, each.across, 0) & board.behind(enemies, 0, each.down)
            found.append(each._replace(starts=each.starts & ~between))
        else:
            found.append(each)
    return found


def _shifts(board: Board, strides: Sequence[Stride], backwards: bool) -> list[_Shift]:
    moves = []
    for _, across, down, inches, starts, _ in strides:
        shift = down * board.stride + across
        moves.append(
            (-shift, inches - 1, board.behind(starts, -across, -down))
            if backwards
            else (shift, inches - 1, starts)
        )
    return moves


def _flood(moves: list[_Shift], start: Mask, unseen: Mask) -> Iterator[Mask]:
    coming, edge = [0] * (1 + max([wait for _, wait, _ in moves], default=0)), start
    while edge or any([squares & unseen for squares in coming]):  # noqa: C419
        yield edge
        unseen &= ~edge
        for shift, wait, starts in moves if edge else ():
            if going := edge & starts:
                coming[wait] |= going << shift if shift > 0 else going >> -shift
        coming.append(0)
        edge = coming.pop(0) & unseen


footing_on = lru_cache(maxsize=256)(Footing)
ON_FOOT = Gait()
