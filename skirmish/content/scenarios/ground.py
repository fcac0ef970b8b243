"""A scenario's ground: a Tiled map or a typed board, and its zones."""

from collections.abc import Mapping
from typing import NamedTuple

from skirmish.content.errors import warn
from skirmish.content.scenarios.forms import ScenarioForm
from skirmish.content.scenarios.relief import is_on, relief_of, typed_rows
from skirmish.content.search_paths import TILED_MAPS
from skirmish.content.toml import values
from skirmish.content.toml.tables import Place
from skirmish.rules.geometry.board import Board, shared_board
from skirmish.rules.geometry.grid import TERRAINS, Square
from skirmish.rules.limits import MAX_BOARD_SIDE
from skirmish.rules.names import normalise, unknown

Zones = dict[str, tuple[Square, ...]]

MAX_ZONE_SQUARES = 10 * MAX_BOARD_SIDE**2  # in all typed zones together


class Ground(NamedTuple):
    board: Board
    zones: Mapping[str, tuple[Square, ...]]
    map_file: str = ""

    def has(self, place: Place, square: Square) -> bool:
        """Whether the square is on the board; if not, that is reported."""
        return is_on(self.board, place, square)

    def zone(self, place: Place, name: str) -> tuple[Square, ...] | None:
        if not self.zones:
            place.complain(f'unknown zone "{name}"; there are no zones, so add some to the map or [zones]')
            return None
        if name not in self.zones:
            place.complain(unknown("zone", name, self.zones))
        return self.zones.get(name)


def ground_of(form: ScenarioForm) -> Ground | None:
    """None if a mistake, which is reported, leaves no board to go on with."""
    if form.map:
        ground = _mapped(form.at("map"), form.map)
        if form.board is not None:
            ground = _overlaid(form.at("board"), ground, _typed(form.at("board"), form.board))
    elif form.board is not None:
        ground = _typed(form.at("board"), form.board)
    else:
        if not form.at("map").faulty:
            form.at("map").complain('is missing; add map = "FILE.tmx", or board = """rows of . , = * # ~"""')
        return None
    if ground is None:
        return None
    board = shared_board(ground.board.rows, relief_of(form, ground.board))
    return Ground(board, dict(ground.zones) | _typed_zones(form, ground), ground.map_file)


def _overlaid(place: Place, mapped: Ground | None, typed: Ground | None) -> Ground | None:
    """The map, with the typed terrain in place of its own."""
    if mapped is None or typed is None:
        return None
    wanted, given = (f"{each.board.width}×{each.board.height}" for each in (mapped, typed))
    if given != wanted:
        place.complain(f"is {given} squares, and the map is {wanted}; make them alike, or take one out")
        return None
    return mapped._replace(board=shared_board(typed.board.rows, mapped.board.relief))


def _mapped(place: Place, reference: str) -> Ground | None:
    from skirmish.content.maps import load_map

    path = place.attempt(TILED_MAPS.locate, reference, place.folder)
    if path is None or (tiled := place.report.gather(load_map, path)) is None:
        return None
    warn(tiled.cautions)
    zones: Zones = {}
    for name, squares in tiled.zones.items():
        zones[normalise(name)] = tuple(sorted({*squares, *zones.get(normalise(name), ())}))
    return Ground(shared_board(tiled.terrain, tiled.relief), zones, str(path.resolve()))


def _typed(place: Place, value: object) -> Ground | None:
    if (rows := typed_rows(value)) is None:
        place.complain('is not a board; write board = """rows of . , = * # ~"""')
        return None
    width = max(map(len, rows), default=0)
    if not rows or max(width, len(rows)) > MAX_BOARD_SIDE:
        place.complain(
            f"is {width}×{len(rows)} squares; keep each side from 1 to the limit of {MAX_BOARD_SIDE}"
        )
        return None
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    for y, row in enumerate(rows):
        if len(row) != usual:
            place.complain(f"the row at y = {y} has {len(row)} squares, not {usual}; make all rows alike")
        if strange := next(((x, mark) for x, mark in enumerate(row) if mark not in TERRAINS), None):
            place.complain(f'"{strange[1]}" at [{strange[0]}, {y}] is not terrain; write one of . , = * # ~')
    return None if place.faulty else Ground(shared_board(rows), {})


def _typed_zones(form: ScenarioForm, ground: Ground) -> Zones:
    """Each zone is [x, y], [x, y, width, height], or a list of those."""
    zones, covered = {}, 0
    for key, value in (form.zones or {}).items():
        place, squares = form.at("zones", key), set[Square]()
        several = isinstance(value, list) and all(isinstance(part, list) for part in value)
        for index, part in enumerate(value if several else [value]):
            where = place.at(index) if several else place
            if (box := where.attempt(_read_box, part)) is None:
                continue
            x, y, width, height = box
            if ground.has(where, (x + width - 1, y + height - 1)):
                if (covered := covered + width * height) > MAX_ZONE_SQUARES:
                    form.at("zones").complain(f"cover more than the limit of {MAX_ZONE_SQUARES:,} squares")
                    raise place.report.error()
                squares.update((x + across, y + down) for across in range(width) for down in range(height))
        zones[normalise(key)] = tuple(sorted(squares))
    return zones


def _read_box(value: object) -> tuple[int, int, int, int]:
    if not isinstance(value, list) or len(value) not in (2, 4):
        raise ValueError("is not a zone; write [x, y, width, height], [x, y], or a list of those")
    width, height = (values.read_number(length, 1) for length in value[2:] or (1, 1))
    return *values.read_square(value[:2]), width, height
