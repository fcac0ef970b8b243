"""Where a figure could get to, strike or shoot in its next activation, with nobody in its way."""

from functools import lru_cache
from itertools import islice

from skirmish.bots.pathfinding import Ways
from skirmish.rules.effects.watch import Watch, rounded
from skirmish.rules.geometry.board import Board, view
from skirmish.rules.geometry.grid import Mask, Square, within
from skirmish.rules.geometry.pushes import far_side
from skirmish.rules.geometry.relief import TOP_LEVEL
from skirmish.rules.geometry.sight import HORIZON
from skirmish.rules.model.circumstances import Circumstances, circumstances

Zone = tuple[Circumstances, Mask]


@lru_cache(maxsize=4096)
def walkable(ways: Ways, start: Square, inches: int) -> Mask:
    return sum(islice(ways.flood(ways.board.bit(start)), inches + 1))


@lru_cache(maxsize=4096)
def strikable(ways: Ways, start: Square, inches: int) -> Mask:
    return ways.board.on_or_beside(walkable(ways, start, inches) & ways.board.ground)


@lru_cache(maxsize=4096)
def seen_after_walking(ways: Ways, start: Square, inches: int) -> Mask:
    """Roughly what a walk could bring into sight: the views from the furthest squares in eight directions."""
    board = ways.board
    reached, seen = walkable(ways, start, inches), view(board, start).seen
    for across in (-1, 0, 1):
        for down in (-1, 0, 1):
            for steps in range(min(inches, HORIZON), 0, -1):
                square = start[0] + steps * across, start[1] + steps * down
                if square in board.enterable and reached & board.bit(square):
                    seen |= view(board, square).seen
                    break
    return seen


@lru_cache(maxsize=8192)
def shot_zones(board: Board, centre: Square, bands: tuple[int, ...], incoming: bool) -> list[Zone]:
    """The squares in sight, by range band and cover, for shots from the centre or else `incoming` to it."""
    unzoned, zones = view(board, centre).seen, []
    cover = board.sight.covering(centre) if incoming else board.sight.covered_from(centre)
    for limit in bands:
        band = unzoned & within(board, centre, limit)
        unzoned ^= band
        zones += [(circumstances(limit, False), band & ~cover), (circumstances(limit, True), band & cover)]
    return [zone for zone in zones if zone[1]]


@lru_cache(maxsize=4096)
def next_shot_zones(
    ways: Ways, square: Square, inches: int, bands: tuple[int, ...]
) -> list[tuple[Circumstances, Mask, Mask]]:
    """Roughly, for a shooter that may walk first: the squares in sight already, and after the walk."""
    board = ways.board
    (seen, beside), covered = view(board, square), board.sight.covered_from(square)
    flanked = seen_after_walking(ways, square, inches) & ~seen
    zones = [(circumstances(1, False, True), beside, 0)]
    seen &= ~beside
    for limit in bands[1:]:
        # It will close the range, but not so far as to be at the target's mercy.
        long = limit in bands[-2:]
        band = within(board, square, limit + (inches if long else inches // 2))
        for cover, part in ((False, band & ~covered), (True, band & covered)):
            zones.append((circumstances(limit, cover), seen & part, flanked & part if long else 0))
        seen, flanked = seen & ~band, flanked & ~band if long else flanked
    return [zone for zone in zones if zone[1] | zone[2]]


@lru_cache(maxsize=4096)
def level_bands(board: Board, watch: Watch | None, level: int, upward: bool) -> list[tuple[int, Mask]]:
    """The squares by how far a trait would find them above this level; or it above them, if not `upward`."""
    if watch is None or "above" not in watch.facts or not board.relief.heights:
        return [(0, -1)]
    bands: dict[int, Mask] = {}
    for other in range(TOP_LEVEL + 1):
        above = rounded(other - level if upward else level - other, watch.facts["above"])
        bands[above] = bands.get(above, 0) | board.at_levels(other, other)
    return [band for band in bands.items() if band[1]]


@lru_cache(maxsize=4096)
def from_above(at: Circumstances, above: int) -> Circumstances:
    return at._replace(above=above)


@lru_cache(maxsize=16384)
def between(board: Board, one: Square, other: Square) -> Mask:
    """The squares that figures on these two would flank."""
    both = board.squares(board.ring(one) & board.ring(other))
    return board.mask([square for square in both if far_side(board, square, one) & board.bit(other)])
