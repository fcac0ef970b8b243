"""Sight, steps and crossings on boards with relief, against a plain reading of the rules."""

from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise, product
from random import Random

import pytest

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.footing import ON_FOOT, footing_on
from skirmish.rules.geometry.grid import DIRECTIONS
from skirmish.rules.geometry.relief import edge_between
from tests.rules.random_battles import random_board, random_relief
from tests.rules.sandbox import board_of, marks


def uneven_board(seed):
    rng = Random(seed)
    while len((board := random_board(rng, 9)).enterable) < 12:
        pass
    return Board(board.rows, random_relief(rng, board))


def seen(drawing, **relief):
    board, [viewer] = board_of(drawing, **relief), marks(drawing, "A")
    return {square for square in board.enterable if square != viewer and board.sees(viewer, square)}


@pytest.mark.parametrize(
    ("drawing", "heights"),
    [
        ("A+--", "0100"),  # ground as high as the eye
        ("A+++", "1100"),
        ("A+++", "4000"),  # from the very edge, the foot is in sight
        ("A+---+", "330000"),  # a step back, the line from 4 to 1 must clear 3 at 1.5 squares
        ("A+++++", "001124"),
    ],
)
def test_sight_from_eye_to_eye(drawing, heights):
    assert seen(drawing, heights=heights) == marks(drawing, "+")


def test_a_line_passes_the_end_of_a_thin_wall_but_not_where_two_meet():
    assert seen("A- ++", walls=[(0, 0, "east")]) == {(0, 1), (1, 1)}
    assert seen("A- +-", walls=[(0, 0, "east"), (0, 1, "east")]) == {(0, 1)}
    assert seen("A- #-", walls=[(0, 0, "east")]) == set()
    assert seen("A+ ++", windows=[(0, 0, "east"), (0, 1, "east")]) == {(1, 0), (0, 1), (1, 1)}


def test_a_shut_door_is_a_wall_until_it_is_opened():
    board = board_of("....", doors=[(1, 0, "east")])
    assert not board.sees((0, 0), (3, 0)) and board.beside((1, 0)) == ((0, 0),)
    board = board.with_door((1, 0, "east"), True)
    assert board.sees((0, 0), (3, 0)) and board.beside((1, 0)) == ((0, 0), (2, 0))


def test_a_window_covers_the_squares_on_either_side():
    sight = board_of("......", windows=[(2, 0, "east")]).sight
    assert [x for x in range(1, 6) if sight.gives_cover((0, 0), (x, 0))] == [3]
    assert [x for x in range(5) if sight.gives_cover((5, 0), (x, 0))] == [2]


@pytest.mark.parametrize(("level", "covered"), [(1, True), (2, False)])
def test_low_cover_is_overlooked_from_two_levels_up(level, covered):
    sight = board_of("...=.=*", heights=f"{level}000000").sight
    assert [sight.gives_cover((0, 0), (x, 0)) for x in (4, 5, 6)] == [covered, covered, True]


def test_figures_are_engaged_up_a_step_or_a_ladder_and_not_across_a_drop():
    assert board_of("...", heights="102").beside((1, 0)) == ((0, 0),)
    assert board_of("...", heights="102", ladders=[((1, 0), (2, 0))]).beside((1, 0)) == ((0, 0), (2, 0))


def ground_reaches(board, a, b):
    """By clipping the line to each square between, in exact fractions."""
    for square in product(range(board.width), range(board.height)):
        first, last = Fraction(0), Fraction(1)
        for start, end, centre in zip(a, b, square, strict=True):
            if start == end:
                last = last if start == centre else Fraction(-1)
            else:
                ends = sorted(Fraction(2 * (centre - start) + side, 2 * (end - start)) for side in (-1, 1))
                first, last = max(first, ends[0]), min(last, ends[1])
        eyes = [board.level(a) + 1 + (board.level(b) - board.level(a)) * t for t in (first, last)]
        if first < last and square not in (a, b) and board.level(square) >= min(eyes):
            return True
    return False


@pytest.mark.parametrize("seed", range(25))
def test_sight_and_engagement_are_mutual_and_the_masks_agree_with_the_lines(seed):
    board = uneven_board(seed)
    level, sight = Board(board.rows, board.relief._replace(heights=())), board.sight
    for a in Random(seed).sample(list(board.enterable), 6):
        assert sight.seen_from(a) == board.mask(b for b in board.enterable if sight.sees(a, b))
        assert sight.covered_from(a) & board.ground == board.mask(
            b for b in board.enterable if sight.gives_cover(a, b)
        )
        assert sight.covering(a) & board.ground == board.mask(
            b for b in board.enterable if sight.gives_cover(b, a)
        )
        assert board.on_or_beside(board.bit(a)) == board.ring(a) | board.bit(a)
        for b in board.enterable:
            assert sight.sees(a, b) == sight.sees(b, a)
            assert (b in board.beside(a)) == (a in board.beside(b))
            across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
            if (across & -across) != (down & -down):  # the line passes no corner
                assert sight.sees(a, b) == (level.sees(a, b) and not ground_reaches(board, a, b))


def ways_from(board, here):
    """Each square that one step, door, ladder or crossing reaches, with its inches if drops are climbed."""
    relief, level, found = board.relief, board.level, {}
    stops = {*relief.walls, *relief.windows, *relief.shut}

    def blocked(a, b):
        if a[0] == b[0] or a[1] == b[1]:
            return edge_between(a, b) in stops
        return all(blocked(a, side) or blocked(side, b) for side in ((a[0], b[1]), (b[0], a[1])))

    def entering(there):
        return (1 if board.terrain(there) == "open" else 2) + (level(there) == level(here) + 1)

    for across, down in DIRECTIONS:
        line = [(here[0] + n * across, here[1] + n * down) for n in range(4)]
        there, corners = line[1], [(line[1][0], here[1]), (here[0], line[1][1])]
        if all(each in board.enterable for each in (there, *corners)):
            rise = abs(level(there) - level(here))
            even = all(min(abs(level(c) - level(end)) for end in (here, there)) < 2 for c in corners)
            if rise < 2 and even and not blocked(here, there):
                found[there] = "step", entering(there)
            elif rise < 2 and not (across and down) and edge_between(here, there) in relief.shut:
                found[there] = "door", entering(there) + 1
            elif rise >= 2 and not (across and down) and not blocked(here, there):
                found[there] = "climb", 2 * rise
        for length in (2, 3):
            end, steps = line[length], list(pairwise(line[: length + 1]))
            if end in board.enterable and level(end) <= level(here) + 1:
                air = [s for a, b in steps for s in (b, (a[0], b[1]), (b[0], a[1]))]
                low = [
                    board.terrain(s) == "gap" or level(s) < min(level(here) - 1, level(end))
                    for s in line[1:length]
                ]
                if all(low) and "wall" not in map(board.terrain, air) and not any(blocked(*s) for s in steps):
                    found[end] = "leap", length - 1 + entering(end)
    for kind, links in (("ladder", relief.ladders), ("swing", relief.ropes)):
        for there in [b if a == here else a for a, b in links if here in (a, b)]:
            if found.get(there, ("leap",))[0] in ("leap", "climb"):
                found[there] = kind, 2 if kind == "swing" else max(1, abs(level(there) - level(here)))
    return found


@pytest.mark.parametrize("seed", range(40))
def test_every_way_and_its_cost(seed):
    board = uneven_board(seed)
    ground = footing_on(board, ON_FOOT)
    for here in board.enterable:
        ways = {there: ground.stride(here, there) for there in board.around(here, 4)}
        told = {there: (way.how.split("-")[0], way.inches) for there, way in ways.items() if way}
        assert told == ways_from(board, here)


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_finds_the_cheapest_ways(seed):
    board = uneven_board(seed)
    start, ground, costs = next(iter(board.enterable)), footing_on(board, ON_FOOT), {}
    frontier = [(0, start)]
    while frontier:
        cost, here = heappop(frontier)
        if costs.setdefault(here, cost) == cost:
            for there, (_, inches) in ways_from(board, here).items():
                if there not in costs:
                    heappush(frontier, (cost + inches, there))
    climbing = [each for each in ground.crossings if each.how != "jump"]
    rings = list(ground.flood(board.bit(start), 0, climbing))
    assert {square: cost for cost, ring in enumerate(rings) for square in board.squares(ring)} == costs
    end = max(costs, key=costs.get)
    assert list(ground.flood(board.bit(end), 0, climbing, backwards=True))[costs[end]] & board.bit(start)
