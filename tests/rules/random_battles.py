"""Random boards, warbands and mixes of options, and what must hold at every question."""

from dataclasses import replace
from random import Random

from skirmish.content.figures.loading import load_figure, shipped_catalogue
from skirmish.content.rulesets import load_ruleset
from skirmish.rules import choices as do
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.relief import Relief
from skirmish.rules.model.figure import FISTS, LIVING, SHIELD
from skirmish.rules.model.gear import FIST
from skirmish.rules.model.options import NUMBERS, OPTIONS
from skirmish.rules.model.profile import Characteristics, Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Goal, Placement, Reinforcement, Scenario, Task
from skirmish.rules.odds.dice import Dice
from skirmish.rules.standing_orders import ASK_EVERYTHING, StandingOrders
from tests.rules.random_traits import random_traits

CREATURES = (
    "wolf",
    "bear",
    "giant-spider",
    "troll",
    "ogre",
    "winged-demon",
    "fire-elemental",
    "mounted-knight",
)


def random_rules(rng):
    options = {name: rng.choice(list(option.values)) for name, option in OPTIONS.items() if option.values}
    return Ruleset(**options, law=Dice.parse(rng.choice(["15", "2d8+6"])), min_pow=rng.choice([10, 16, 22]))


def random_board(rng, most=12):
    width, height = rng.randint(5, most), rng.randint(4, most)
    weights = [rng.randint(10, 60), 3, 3, 3, 3, 2]
    return Board(tuple("".join(rng.choices(".,=*#~", weights, k=width)) for _ in range(height)))


def random_relief(rng, board):
    """Blocks of high ground, runs of thin wall with doors and windows, and a few ladders and ropes."""
    levels = [[0] * board.width for _ in board.rows]
    for _ in range(rng.randint(0, 6)):
        left, top, level = (
            rng.randrange(board.width),
            rng.randrange(board.height),
            rng.choice([1, 1, 2, 3, 5]),
        )
        for x, y in board.around((left, top), rng.randint(0, 2)):
            levels[y][x] = level
    kinds = {}
    for _ in range(rng.randint(0, 6)):
        x, y, side = (
            rng.randrange(board.width - 1),
            rng.randrange(board.height - 1),
            rng.choice(["east", "south"]),
        )
        for step in range(rng.randint(1, 4)):
            edge = (x, y + step, side) if side == "east" else (x + step, y, side)
            if edge[:2] in board:
                kinds[edge] = rng.choice(["walls", "walls", "doors", "doors", "windows"])
    edges = {
        kind: tuple(sorted(e for e in kinds if kinds[e] == kind)) for kind in ("walls", "doors", "windows")
    }

    def links(reach):
        ends = [(a, rng.choice(board.around(a, reach))) for a in rng.sample(list(board.enterable), 2)]
        return tuple((a, b) for a, b in ends if a != b and b in board.enterable)

    heights = tuple("".join(map(str, row)) for row in levels) * any(map(any, levels))
    opened = tuple(door for door in edges["doors"] if rng.random() < 0.3)
    return Relief(heights, ladders=links(1), ropes=links(4), opened=opened, **edges)


def with_swashbuckling(scenario, seed):
    """With relief, leaders and reinforcements, and the manoeuvres."""
    rng, board = Random(f"swashbuckling {seed}"), scenario.board
    relief, tasks = random_relief(rng, board), scenario.tasks
    if relief.shut and tasks and rng.random() < 0.5:
        relief, tasks = relief._replace(locked=relief.shut[:1]), (tasks[0]._replace(door=relief.shut[0]),)
    late = [
        Reinforcement(each._replace(square=rng.choice(list(board.enterable))), rng.randint(2, 4))
        for each in rng.sample(scenario.figures, rng.randint(0, 2))
    ]
    return replace(
        scenario,
        board=Board(board.rows, relief),
        tasks=tasks,
        figures=tuple(each._replace(leader=rng.random() < 0.2) for each in scenario.figures),
        reinforcements=tuple(late),
        rules=replace(scenario.rules, traits=scenario.rules.traits + load_ruleset("swashbuckler").traits),
    )


def random_profile(rng, name):
    gear = shipped_catalogue()
    weapons = tuple(rng.sample(list(gear.weapons.values()), rng.randint(0, 3)))
    spells = tuple(rng.sample(list(gear.spells.values()), rng.choice([0, 0, 3])))
    skills = ["dodge", "shield", "first-aid", "intimidate", *(thing.name for thing in (*weapons, *spells))]
    stats = Characteristics(*(rng.randint(3, 21) for _ in range(7)), MOV=rng.randint(6, 12))
    tiger = rng.random() < 0.25
    return Profile(
        name,
        stats._replace(POW=rng.randint(14, 22)) if spells else stats,
        3 if tiger else rng.randint(5, 18),
        weapons,
        rng.choice(list(gear.armour.values())),
        rng.choice([None, None, *gear.shields.values()]),
        spells,
        {skill: rng.randint(10, 160) for skill in skills},
        paper_tiger=tiger,
        chaos=rng.choice([0, 25]),
        law=rng.choice([0, 10]),
    )


def with_house_rules(scenario, seed):
    """With other numbers, and traits on the rules, the figures, their gear, their spells and the zones."""
    rng = Random(f"house rules {seed}")

    def dressed(profile):
        if rng.random() < 0.2:
            return replace(load_figure(rng.choice(CREATURES)), name=profile.name)
        armour = replace(
            profile.armour, traits=random_traits(rng, 1), dice=Dice.parse(rng.choice(["0", "0", "1D4"]))
        )
        gifts = [
            replace(spell, gives=trait, rounds=2)
            for spell in profile.spells[:1]
            for trait in random_traits(rng, 1)
        ]
        return replace(
            profile,
            traits=random_traits(rng, 3),
            weapons=[replace(each, traits=random_traits(rng, 1)) for each in profile.weapons],
            armour=armour,
            spells=(*gifts, *profile.spells[len(gifts) :]),
            routine=tuple(each.name for each in profile.weapons) * (rng.random() < 0.2),
        )

    numbers = {
        name: rng.choice(NUMBERS[name].numbers or [Dice.parse("1D4-1")])
        for name in rng.sample(list(NUMBERS), 4)
    }
    return replace(
        scenario,
        figures=tuple(each._replace(profile=dressed(each.profile)) for each in scenario.figures),
        rules=replace(scenario.rules, **numbers, traits=random_traits(rng, 2)),
        zone_traits={zone: random_traits(rng, 2) for zone in scenario.zones},
    )


def random_scenario(seed):
    """Every other one has house rules, and every third has swashbuckling."""
    scenario = with_house_rules(_plain_scenario(seed), seed) if seed % 2 else _plain_scenario(seed)
    return with_swashbuckling(scenario, seed) if seed % 3 == 2 else scenario


def _plain_scenario(seed):
    rng = Random(seed)
    board = random_board(rng)
    while len(board.enterable) < 12:
        board = random_board(rng)
    ground, sides = list(board.enterable), rng.choice([2, 2, 3, 4])
    figures = tuple(
        Placement(random_profile(rng, f"Figure {n}"), n % sides, square, *(rng.random() < 0.2 for _ in "apu"))
        for n, square in enumerate(rng.sample(ground, rng.randint(sides, 8)))
    )
    changes = tuple((square, rng.choice(["open", "wall", "gap", "low"])) for square in rng.sample(ground, 3))
    goals = [
        Goal("fell", 0, figure=1),
        Goal("task", 1, task=0),
        Goal("escape", 0, zone="zone", count=2),
        Goal("hold", 1, zone="zone", count=3),
    ]
    return Scenario(
        f"Random {seed}",
        board,
        ("Blue", "Orange", "Green", "Pink")[:sides],
        figures,
        random_rules(rng),
        round_limit=rng.randint(3, 12),
        winner_at_limit=rng.choice([None, 0]),
        zones={"zone": tuple(rng.sample(ground, 4))},
        law_zones={"zone": rng.randint(-5, 5)},
        tasks=(Task("Gate", rng.choice(ground), rng.randint(1, 6), "dodge", None, changes),),
        goals=tuple(goal for goal in goals if rng.random() < 0.25),
    )


def random_orders(seed, scenario):
    rng = Random(seed)
    kinds = [StandingOrders(), ASK_EVERYTHING, StandingOrders("kneel", "first")]
    return [rng.choice(kinds) for _ in scenario.sides]


def random_choice(battle):
    """It depends on nothing but the battle, so that every way of playing makes the same choices."""
    rng = Random(battle.dice.seed * 100_000 + len(battle.events))
    by_kind = {}
    for choice in battle.choices():
        by_kind.setdefault(type(choice), []).append(choice)
    weights = [
        {do.Attack: 12, do.Cast: 5, do.Move: 3, do.Work: 5, do.Barge: 9}.get(kind, 1) for kind in by_kind
    ]
    choice = rng.choice(rng.choices(list(by_kind.values()), weights)[0])
    if isinstance(choice, do.Attack):
        fancy = replace(choice, feint=rng.choice([0, 20]), knock_out=rng.choice([None, None, True, False]))
        return choice if battle.refusal(fancy) else fancy
    return choice


def check_invariants(battle):
    active = battle.active()
    assert {figure.square: figure.id for figure in active} == {s: f.id for s, f in battle.occupant.items()}
    assert len(battle.occupant) == len(active), "one active figure to a square"
    sides = range(len(battle.scenario.sides))
    assert battle.stands == [battle.board.mask(f.square for f in active if f.side == side) for side in sides]
    assert battle.crowd == battle.board.mask(battle.occupant)
    assert battle.round <= battle.scenario.round_limit
    assert battle.queue == sorted(battle.queue)
    assert (battle.question is None) == (battle.outcome is not None)
    for number, figure in enumerate(battle.figures):
        assert figure.id == number
        assert figure.hit_points <= figure.profile.hit_points
        assert figure.magic_points >= 0
        assert figure.state == "removed" or (figure.state == "slain") == (figure.hit_points <= 0)
        assert figure.hand != SHIELD and figure.carries(figure.hand)
        assert figure.weapon == (FIST if figure.hand == FISTS else figure.profile.weapons[figure.hand])
        assert figure.skill == figure.profile.skill(figure.weapon.name)
        assert all(item.hit_points >= 0 and item.shots >= 0 for item in figure.items)
        assert figure.prone or not (figure.lame or figure.shielded)
        assert figure.state in LIVING or not figure.bleeding
        assert figure.able or not (figure.ambush or figure.casting)
        if figure.active:
            assert figure.square in battle.board.enterable
            assert figure.hit_points > battle.rules.down_at or figure.hit_points == figure.profile.hit_points
    if battle.turn is not None:
        assert (
            battle.moved <= battle.rules.run_times * battle.loadouts[battle.turn.figure].walk or battle.watch
        )
    if battle.question is not None:
        assert battle.figures[battle.question.figure].side == battle.question.side
