"""A scenario's typed heights, edges, ladders and ropes, laid over those of its map."""

from collections.abc import Iterator

from skirmish.content.scenarios.forms import ScenarioForm
from skirmish.content.toml.tables import Place
from skirmish.content.toml.values import MAX_LINKS
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import TOP_LEVEL, Edge, Link, Relief, sides_of

_DIGITS = "".join(map(str, range(TOP_LEVEL + 1)))


def typed_rows(value: object) -> tuple[str, ...] | None:
    """The rows of a text or of a list of texts, without spaces or blank lines. None for any other value."""
    lines = value.splitlines() if isinstance(value, str) else value
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        return None
    return tuple(filter(None, ("".join(line.split()) for line in lines)))


def is_on(board: Board, place: Place, square: Square) -> bool:
    """Whether the square is on the board; if not, that is reported."""
    if square not in board:
        corner = [board.width - 1, board.height - 1]
        place.complain(f"{list(square)} is off the board; choose a square from [0, 0] to {corner}")
    return square in board


def relief_of(form: ScenarioForm, board: Board) -> Relief:
    """`board` has the map's relief. Typed heights replace the map's, and the rest adds to it."""
    drawn, locked = board.relief, set(_locked_doors(form, board))
    walls, doors, windows = (dict(_edges(form, key, board)) for key in ("walls", "doors", "windows"))
    for edge, place in windows.items():
        if edge in doors or edge in locked:
            place.complain("this edge is a door too; keep only one")
    all_doors = {*drawn.doors, *doors, *locked}.difference(windows.keys() - locked)
    all_windows = {*drawn.windows, *windows} - all_doors
    for edge in sorted(walls.keys() & {*drawn.doors, *drawn.windows}):
        walls[edge].caution("counts for nothing, as the map's door or window there wins; erase that in Tiled")
    return Relief(
        heights=drawn.heights if form.heights is None else _heights(form.at("heights"), form.heights, board),
        walls=tuple(sorted({*drawn.walls, *walls} - all_doors - all_windows)),
        doors=tuple(sorted(all_doors)),
        windows=tuple(sorted(all_windows)),
        ladders=_links(form.at("ladders"), form.ladders, drawn.ladders, board),
        ropes=_links(form.at("ropes"), form.ropes, drawn.ropes, board),
        locked=tuple(sorted(locked)),
    )


def _heights(place: Place, value: object, board: Board) -> tuple[str, ...]:
    rows = typed_rows(value)
    if rows is None:
        place.complain(f'is not rows of digits; write heights = """a digit from 0 to {TOP_LEVEL} a square"""')
        return ()
    if len(rows) != board.height:
        place.complain(f"has {len(rows)} rows, and the board has {board.height}; write one for each")
    for y, row in enumerate(rows[: board.height]):
        if len(row) != board.width:
            place.complain(
                f"the row at y = {y} has {len(row)} squares, not {board.width}; write one digit for each"
            )
        if strange := next(((x, mark) for x, mark in enumerate(row) if mark not in _DIGITS), None):
            place.complain(
                f'"{strange[1]}" at [{strange[0]}, {y}] is not a level; write a digit from 0 to {TOP_LEVEL}'
            )
    return rows if not place.faulty and any(row.strip("0") for row in rows) else ()


def _edges(form: ScenarioForm, key: str, board: Board) -> Iterator[tuple[Edge, Place]]:
    for index, edge in enumerate(getattr(form, key)):
        place = form.at(key, index)
        if _is_inner(board, place, edge):
            yield edge, place
        elif not place.faulty:
            place.caution("counts for nothing, as it is on the rim of the board; take it out")


def _locked_doors(form: ScenarioForm, board: Board) -> Iterator[Edge]:
    for task in form.tasks:
        if task.door and _is_inner(board, task.at("door"), task.door):
            yield task.door
        elif task.door and not task.at("door").faulty:
            task.at("door").complain("is on the rim of the board; choose an edge between two squares")


def _is_inner(board: Board, place: Place, edge: Edge) -> bool:
    """Whether both of its squares are on the board. If neither is, that is reported."""
    one, other = sides_of(edge)
    if other not in board:
        is_on(board, place, one if min(one) >= 0 else other)
    return one in board and other in board


def _links(place: Place, typed: list[Link], drawn: tuple[Link, ...], board: Board) -> tuple[Link, ...]:
    links = set(drawn)
    for index, link in enumerate(typed):
        if all(is_on(board, place.at(index), end) for end in link):
            links.add(link)
    if len(links) > MAX_LINKS:
        place.complain(f"there are more than the limit of {MAX_LINKS}; take some out")
    return tuple(sorted(links)[:MAX_LINKS])
