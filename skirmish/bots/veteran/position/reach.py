"""Where a figure could get to, strike or shoot in its next activation, with nobody in its way."""

from functools import lru_cache
from itertools import islice

from skirmish.rules.geometry.board import Board, view
from skirmish.rules.geometry.grid import Mask, Square, within
from skirmish.rules.geometry.movement import flood
from skirmish.rules.geometry.sight import HORIZON
from skirmish.rules.model.circumstances import Circumstances, circumstances

Zone = tuple[Circumstances, Mask]


@lru_cache(maxsize=4096)
def walkable(board: Board, start: Square, inches: int) -> Mask:
    return sum(islice(flood(board, board.bit(start)), inches + 1))


@lru_cache(maxsize=4096)
def strikable(board: Board, start: Square, inches: int) -> Mask:
    return board.on_or_beside(walkable(board, start, inches))


@lru_cache(maxsize=4096)
def seen_after_walking(board: Board, start: Square, inches: int) -> Mask:
    """Roughly what a walk could bring into sight: the views from the furthest squares in eight directions."""
    reached, seen = walkable(board, start, inches), view(board, start).seen
    for across in (-1, 0, 1):
        for down in (-1, 0, 1):
            for steps in range(min(inches, HORIZON), 0, -1):
                square = start[0] + steps * across, start[1] + steps * down
                if square in board.costs and reached & board.bit(square):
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
    board: Board, square: Square, inches: int, bands: tuple[int, ...]
) -> list[tuple[Circumstances, Mask, Mask]]:
    """Roughly, for a shooter that may walk first: the squares in sight already, and after the walk."""
    (seen, beside), covered = view(board, square), board.sight.covered_from(square)
    flanked = seen_after_walking(board, square, inches) & ~seen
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
