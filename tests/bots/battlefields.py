"""Battles made from seeds: mirrored ones to measure strength, and wild ones to try every rule."""

import random
from dataclasses import replace

from skirmish.rules.choices import InTurn
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.geometry.deployment import joined_to
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Goal, Placement, Scenario, Task
from tests.benchmarks.fixed import profile, ruleset

FIGHTERS = (
    "assassin", "barbarian", "brawler", "captain", "duellist", "guard", "halberdier", "hero", "knight",
    "man-at-arms", "master-duellist", "shield-bearer", "spearman", "thug",
)  # fmt: skip
SHOOTERS = (
    "archer", "bandit", "crossbowman", "gunslinger", "musketeer", "pistolier", "rifleman", "skirmisher",
)  # fmt: skip
OTHERS = ("cultist", "healer", "henchman", "skeleton", "sorcerer", "sorcerer")
RULESETS = ("tabletop", "tabletop", "tabletop", "classic", "no-maths", "gritty")
COMMON_ACTIONS = {"attack", "aim", "ambush", "reload", "cast", "run", "disengage", "first-aid", "challenge"}


def recruit(draw):
    return profile(draw.choice(draw.choices((FIGHTERS, SHOOTERS, OTHERS), (5, 3, 1.5))[0]))


def ground(draw, width, height):
    """Walls, woods, crates and ponds, the same from either end. The first three columns stay open."""
    while True:
        rows = [["."] * width for _ in range(height)]
        for _ in range(width * height // draw.randint(35, 70)):
            symbol = draw.choice("###**==,~")
            across, down = draw.randint(1, 4), draw.randint(1, 3)
            if symbol in "#=":
                across, down = draw.choice(((across, 1), (1, down + 1)))
            left, top = draw.randrange(3, width // 2), draw.randrange(height)
            for x in range(left, min(width - 3, left + across)):
                for y in range(top, min(height, top + down)):
                    rows[y][x] = rows[height - 1 - y][width - 1 - x] = symbol
        board = shared_board(tuple(map("".join, rows)))
        if joined_to(board, board.bit((0, 0))) & board.bit((width - 1, 0)):
            return board


def mirrored(seed, figures=None, size=None, rules=None):
    """Two copies of one warband, on a board that is the same when turned round."""
    draw = random.Random(seed)
    width, height = size or (draw.randint(20, 32), draw.randint(14, 20))
    board = ground(draw, width, height)
    count = figures or draw.randint(4, 8)
    depth = min(height, max(10, count))
    top = draw.randint(0, height - depth)
    squares = draw.sample([(x, top + y) for x in range(3) for y in range(depth)], count)
    warband = [(recruit(draw), square) for square in squares]
    placements = (
        *(Placement(who, 0, square) for who, square in warband),
        *(Placement(who, 1, (width - 1 - x, height - 1 - y)) for who, (x, y) in warband),
    )
    return Scenario("Mirror", board, ("West", "East"), placements, rules or ruleset(draw.choice(RULESETS)))


def wild(seed):
    """A small battle of two to four sides, with any mix of options, goals and tasks."""
    draw = random.Random(seed)
    board = ground(draw, 14, 10)
    options = {name: draw.choice(list(option.values)) for name, option in OPTIONS.items() if option.values}
    sides = draw.randint(2, 4)
    squares = draw.sample(sorted(board.enterable), 4 * sides + 2)
    placements = []
    for side in range(sides):
        for _ in range(draw.randint(1, 4)):
            who = draw.choice((recruit(draw), recruit(draw), profile(draw.choice(OTHERS))))
            placements.append(Placement(who, side, squares.pop(), *(draw.random() < 0.15 for _ in range(3))))
    change = ((squares.pop(), draw.choice(("wall", "gap", "open"))),)
    task = Task("The winch", squares.pop(), 8, "climb", draw.choice((None, 0)), change)
    goals = (
        Goal("fell", 1, figure=0),
        Goal("task", 0, task=0),
        Goal("escape", draw.randrange(sides), zone="edge", count=2),
        Goal("hold", draw.randrange(sides), zone="middle", count=3),
    )
    zones = {
        "edge": tuple((0, y) for y in range(board.height)),
        "middle": tuple(square for square in board.around((7, 5), 1) if square in board.enterable),
    }
    return Scenario(
        "Wild",
        board,
        tuple("ABCD"[:sides]),
        tuple(placements),
        replace(Ruleset(), **options),
        round_limit=12,
        winner_at_limit=draw.choice((None, None, 1)),
        zones=zones,
        law_zones={"middle": -5},
        tasks=(task,),
        goals=tuple(goal for goal in goals if draw.random() < 0.3),
    )


def orders_in(choice):
    return choice.orders if isinstance(choice, InTurn) else (choice,)
