"""Setting figures out. The order of sides and figures never matters, and opposite zones are treated alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import cycle
from math import dist
from typing import NamedTuple

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.footing import ON_FOOT, footing_on
from skirmish.rules.geometry.grid import Mask, Square
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Reinforcement, Scenario

Point = tuple[float, float]


class Party(NamedTuple):
    """Figures of one side that are set out together."""

    side: str
    profiles: Sequence[Profile]
    zone: Collection[Square] | None = None  # None for an edge of the board


class NoRoomError(ValueError):
    def __init__(self, party: int, room: int) -> None:
        super().__init__(party, room)
        self.party = party
        self.room = room


def deploy(board: Board, parties: Sequence[Party], standing: dict[Square, str]) -> list[list[Square]]:
    """A square for each figure of each party. `standing` holds the side of each figure already placed."""
    zones = _zones(board, parties, standing)
    ground = _held(parties, zones, standing)
    taken, squares = set(standing), {}
    # Where zones overlap, the tighter one is filled first.
    for index in sorted(range(len(parties)), key=lambda i: (len(zones[i]), parties[i].side, zones[i])):
        party = parties[index]
        free = [square for square in zones[index] if square in board.enterable and square not in taken]
        if len(free) < len(party.profiles):
            raise NoRoomError(index, len(free))
        enemies = [ground[side] for side in sorted(ground) if side != party.side and ground[side]]
        free = _not_sealed_in(board, free, enemies, len(party.profiles))
        squares[index] = _form_up(party.profiles, _ranks(board, zones[index], free, enemies))
        taken.update(squares[index])
    return [squares[index] for index in range(len(parties))]


def swap_ends(scenario: Scenario, turns: int = 1) -> Scenario:
    """Each side set out where the side `turns` after it began. Goals stay where they are."""
    sides = range(len(scenario.sides))
    if turns % len(sides) == 0:
        return scenario
    members = [[i for i, figure in enumerate(scenario.figures) if figure.side == side] for side in sides]
    began = [{scenario.figures[i].square for i in ids} for ids in members]
    bands = [[scenario.figures[i].profile for i in ids] for ids in members]
    grounds = _home_grounds(scenario, bands, began)
    taken = set().union(*grounds)
    parties = [
        Party(name, band, _widened(scenario.board, grounds[(side + turns) % len(sides)], len(band), taken))
        for side, (name, band) in enumerate(zip(scenario.sides, bands, strict=True))
    ]
    figures = list(scenario.figures)
    for ids, squares in zip(members, deploy(scenario.board, parties, {}), strict=True):
        for i, square in zip(ids, squares, strict=True):
            figures[i] = figures[i]._replace(square=square)
    zones, turns = scenario.deploy_zones, turns % len(sides)
    return replace(
        scenario,
        figures=tuple(figures),
        reinforcements=_swapped_arrivals(scenario, turns),
        deploy_zones=zones[turns:] + zones[:turns],
    )


def _swapped_arrivals(scenario: Scenario, turns: int) -> tuple[Reinforcement, ...]:
    """They come on where those of the side `turns` after theirs did, or else where that side began."""
    late, sides = [each.placement for each in scenario.reinforcements], len(scenario.sides)
    entries = [
        cycle(
            [each.square for each in late if each.side == side]
            or sorted([each.square for each in scenario.figures if each.side == side])
        )
        for side in range(sides)
    ]
    return tuple(
        Reinforcement(each._replace(square=next(entries[(each.side + turns) % sides])), due)
        for each, due in scenario.reinforcements
    )


def joined_to(board: Board, start: Mask, crossing: bool = False) -> Mask:
    """The squares that can be walked to; or, if `crossing`, climbed, leapt or swung to."""
    ground = footing_on(board, ON_FOOT)
    return sum(ground.flood(start & board.ground, 0, ground.crossings if crossing else ()))


def _not_sealed_in(board: Board, free: list[Square], enemies: list[set[Square]], needed: int) -> list[Square]:
    """The free squares in as few stretches of ground as will do: those with an enemy, then the largest."""
    regions, hostile = regions_of(board, free), board.mask(square for held in enemies for square in held)
    if len(regions) < 2:
        return free
    chosen, wanted = 0, board.mask(free)
    for region in sorted(
        regions, key=lambda region: (bool(region & hostile), region.bit_count()), reverse=True
    ):
        chosen |= region
        if (chosen & wanted).bit_count() >= needed:
            break
    return [square for square in free if chosen & board.bit(square)]


def regions_of(board: Board, squares: Iterable[Square], crossing: bool = False) -> list[int]:
    """The separate stretches of ground that these squares lie in, as masks."""
    regions, left = list[Mask](), board.mask(squares)
    while left:
        region = joined_to(board, left & -left, crossing)
        # A leap may go only one way, so one stretch can take in another.
        region |= sum([other for other in regions if other & region])
        regions = [*[other for other in regions if not other & region], region]
        left &= ~region
    return regions


def _home_grounds(
    scenario: Scenario, bands: list[list[Profile]], began: list[set[Square]]
) -> list[set[Square]]:
    """Each side's zone, if it stands as it would be set out there; or else its very squares."""
    zones = [set(zone) for zone in scenario.zones.values()]
    homes = [min((zone for zone in zones if squares <= zone), key=len, default=squares) for squares in began]
    try:
        again = deploy(scenario.board, list(map(Party, scenario.sides, bands, homes)), {})
    except NoRoomError:
        return began
    grounds = [
        home & scenario.board.enterable if set(squares) == stood else stood
        for home, squares, stood in zip(homes, again, began, strict=True)
    ]
    return grounds if len(set().union(*grounds)) == sum(map(len, grounds)) else began


def _widened(board: Board, ground: set[Square], needed: int, taken: set[Square]) -> set[Square]:
    """The ground, with the nearest squares that nobody has taken if it is too small."""
    if needed <= len(ground):
        return ground
    centre, joined = _centre(ground), set(board.squares(joined_to(board, board.mask(ground))))
    nearest = sorted(
        board.enterable - taken, key=lambda square: (square not in joined, dist(square, centre), square)
    )[: needed - len(ground)]
    taken.update(nearest)
    return ground | set(nearest)


def _centre(squares: Iterable[Point]) -> Point:
    across, down = zip(*squares, strict=True)
    return sum(across) / len(across), sum(down) / len(down)


def _zones(board: Board, parties: Sequence[Party], standing: dict[Square, str]) -> list[list[Square]]:
    """Each party's zone. One without takes the edge that is furthest from its enemies."""
    zones = [sorted(party.zone or ()) for party in parties]
    homeless = [index for index, party in enumerate(parties) if party.zone is None]
    mainland = _mainland(board) - standing.keys() if homeless else set()
    unzoned = mainland.difference(*zones)
    if len(unzoned) >= sum(len(parties[index].profiles) for index in homeless):
        mainland = unzoned
    right, bottom = board.width - 1, board.height - 1
    edges = [((0, bottom / 2), (1, 0)), ((right, bottom / 2), (-1, 0)),
             ((right / 2, 0), (0, 1)), ((right / 2, bottom), (0, -1))]  # fmt: skip
    if board.height > board.width:
        edges = edges[2:] + edges[:2]
    for index in sorted(homeless, key=lambda index: parties[index].side):
        centres = {side: _centre(held) for side, held in _held(parties, zones, standing).items() if held}
        own = centres.pop(parties[index].side, None)
        edge = max(edges, key=lambda edge: _appeal(edge[0], own, centres.values()))
        edges.remove(edge)
        zones[index] = _strip(board, mainland, edge[1], len(parties[index].profiles))
        mainland.difference_update(zones[index])
    return zones


def _held(
    parties: Sequence[Party], zones: list[list[Square]], standing: dict[Square, str]
) -> dict[str, set[Square]]:
    """Each side's ground."""
    ground: dict[str, set[Square]] = defaultdict(set)
    for square, side in standing.items():
        ground[side].add(square)
    for party, zone in zip(parties, zones, strict=True):
        ground[party.side].update(zone)
    return ground


def _appeal(edge: Point, own: Point | None, enemies: Iterable[Point]) -> float:
    return min((dist(edge, enemy) for enemy in enemies), default=0) - (dist(edge, own) if own else 0)


def _mainland(board: Board) -> set[Square]:
    """The largest stretch of ground, so that nobody starts on an island or in a sealed room."""
    left, largest = board.ground, 0
    while left.bit_count() > largest.bit_count():
        region = joined_to(board, left & -left)
        largest, left = max(largest, region, key=int.bit_count), left ^ region
    # Two banks that no bridge joins are both meant to be used.
    return set(
        board.squares(largest) if 3 * largest.bit_count() > 2 * len(board.enterable) else board.enterable
    )


def _strip(board: Board, free: set[Square], inwards: Square, needed: int) -> list[Square]:
    """The outermost lines of an edge: enough to stand in, and two where the board can spare them."""
    lines: dict[int, list[Square]] = defaultdict(list)
    for x, y in free:
        lines[x * inwards[0] + y * inwards[1]].append((x, y))
    least = 2 if (board.width if inwards[0] else board.height) >= 8 else 1
    strip: list[Square] = []
    for used, depth in enumerate(sorted(lines)):
        if used >= least and len(strip) >= needed:
            break
        strip += lines[depth]
    return sorted(strip)


def _ranks(
    board: Board, zone: list[Square], free: list[Square], enemies: list[set[Square]]
) -> list[list[Square]]:
    """The free squares as lines that face the enemy, front first, each from its middle outwards."""
    if not free:
        return []
    centre = _centre(zone)
    threat = _centre(map(_centre, enemies)) if enemies else centre
    ahead = (round(threat[0] - centre[0], 6), round(threat[1] - centre[1], 6))
    axis = int(abs(ahead[1]) > abs(ahead[0]))
    forwards = -1 if ahead[axis] < 0 else 1
    hand = forwards if _only_turns_into(board, zone, enemies, axis) else 1
    lines: dict[int, list[Square]] = defaultdict(list)
    for square in sorted(
        free, key=lambda s: (round(abs(s[1 - axis] - centre[1 - axis]), 6), hand * s[1 - axis])
    ):
        lines[-forwards * square[axis]].append(square)
    return [lines[depth] for depth in sorted(lines)]


def _only_turns_into(board: Board, zone: list[Square], enemies: list[set[Square]], axis: int) -> bool:
    """Whether an enemy's ground is this zone turned half round, rather than seen in a mirror."""
    right, bottom = board.width - 1, board.height - 1
    mirrored_rows = board.rows[::-1] if axis else tuple(row[::-1] for row in board.rows)
    mirrored = {(x, bottom - y) if axis else (right - x, y) for x, y in zone}
    if mirrored_rows == board.rows and mirrored in enemies:
        return False
    turned_rows = tuple(row[::-1] for row in board.rows[::-1])
    return turned_rows == board.rows and {(right - x, bottom - y) for x, y in zone} in enemies


def _role(profile: Profile) -> int:
    """Fighters, then shooters, then casters."""
    return 2 if profile.spells else int(bool(profile.weapons) and profile.weapons[0].kind != "melee")


def _precedence(profile: Profile) -> tuple[object, ...]:
    kit = [weapon.name for weapon in profile.weapons], profile.armour.name, sorted(profile.skills.items())
    return -profile.hit_points, profile.characteristics, kit, len(profile.name), profile.name


def _form_up(profiles: Sequence[Profile], ranks: list[list[Square]]) -> list[Square]:
    squares: dict[int, Square] = {}
    waiting = sorted(range(len(profiles)), key=lambda i: (_role(profiles[i]), _precedence(profiles[i])))
    room_behind = sum(map(len, ranks))
    for rank in ranks:
        if not waiting:
            break
        room_behind -= len(rank)
        alike = sum(_role(profiles[i]) == _role(profiles[waiting[0]]) for i in waiting)
        # A new role starts a new rank, unless that would leave somebody without a square.
        count = min(len(rank), max(alike, len(waiting) - room_behind))
        squares.update(zip(waiting[:count], rank, strict=False))
        del waiting[:count]
    return [squares[index] for index in range(len(profiles))]
