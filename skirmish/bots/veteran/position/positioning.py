"""Where a figure wants to be in later rounds: at its mission, and within striking distance."""

from functools import lru_cache

from skirmish.bots.missions import Mission, zone_mask
from skirmish.bots.pathfinding import Ways, inches_to, nearest_in, rings_round
from skirmish.bots.veteran.position.reach import walkable
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.score_map import Layer
from skirmish.bots.veteran.scoring.weights import Weights
from skirmish.rules.geometry.grid import Mask, distance, within

_MISSION_ROUND = 0.6  # a round's progress towards winning by escape or by a task
_OFF_THE_TABLE = 5.0
_LEAST_PULL = 0.03
_QUARRIES_WEIGHED = 6
_PIN = 0.8  # of the shooting that engaging an enemy prevents
_NEARNESS = 0.6  # runs; added to every distance, so that the nearest enemy is not always the quarry
_NEAR_FRIENDS = 0.03  # of its worth, for keeping within a friend's charge
_JOIN = 0.9  # how much more a quarry appeals if a friend is fighting it
_JUST_SHORT = 0.5  # of a round, for ending where the quarry could not be reached next round
_LAST_INCHES = 0.25  # of the pull, once the quarry could be reached next round anyway


def mission_gain(piece: Piece) -> float:
    return _MISSION_ROUND * max(1.0, 0.5 * piece.worth)


def _slope(survey: Survey, goal: Mask, round_cost: float, enough: int = 0) -> Layer:
    """A cost for each inch still to go, for the squares that one run could reach."""
    run = survey.me.run
    now = inches_to(survey.me.ways, goal, survey.me.square)
    if now is None:
        return []
    inch = -round_cost / run
    return [(inch * inches, squares) for inches, squares in _contours(survey.me.ways, goal, now, run, enough)]


@lru_cache(maxsize=8192)
def _contours(ways: Ways, goal: Mask, now: int, run: int, enough: int) -> Layer:
    def counted(inches: int) -> float:
        if inches <= enough:
            return _LAST_INCHES * inches
        return _LAST_INCHES * enough + inches - enough + _JUST_SHORT * run * bool(enough)

    first = max(0, now - run - 1 - ways.longest_detour)
    rings = rings_round(ways, goal)[first : now + 3]
    patches = [(counted(inches), ring) for inches, ring in enumerate(rings, first)]
    # The last inches go in threes: little hangs on them, and each patch costs time.
    fine = patches[: enough + 1 - first] if first < enough else []
    threes = [fine[start : start + 3] for start in range(0, len(fine), 3)]
    coarse = [(three[-1][0], sum(ring for _, ring in three)) for three in threes]
    return [*coarse, *patches[len(fine) :], (counted(now + run // 2), -1)]


def quarry_of(survey: Survey) -> tuple[Piece, float]:
    """The enemy that is best worth going for, and what a round spent on it would gain."""
    me, run = survey.me, survey.me.run
    slot = me.missile_slot if me.shoots else me.melee_slot
    keys = [enemy for enemy in survey.enemies[_QUARRIES_WEIGHED:] if enemy.worth > enemy.rating.worth]
    best, most = (survey.enemies[0], 0.0), 0.0
    for enemy in survey.enemies[:_QUARRIES_WEIGHED] + keys:
        company = survey.wave | enemy.charge & survey.friend_squares
        used = 1 if company else 0
        gain = me.rating.offence if slot is None else me.next_attack(slot, enemy, used).loss * enemy.worth
        appeal = gain * (1 + _JOIN * enemy.engaged) / (_NEARNESS + distance(me.square, enemy.square) / run)
        if appeal > most:
            best, most = (enemy, gain), appeal
    return best


def attractions(
    survey: Survey, weights: Weights, mission: Mission | None, quarry: Piece, gain: float
) -> list[Layer]:
    me, layers = survey.me, []
    if mission is not None and mission.kind in ("escape", "work"):
        exits = mission.squares & ~me.bit if mission.kind == "escape" else 0
        return [_slope(survey, mission.squares, mission_gain(me)), [(_OFF_THE_TABLE, exits)]]
    pull = weights.haste * max(_LEAST_PULL, gain)
    if mission is not None:
        if stake := _stake(survey, mission):
            layers += [_slope(survey, mission.squares, stake), [(stake, mission.squares)]]
        if mission.kind == "hold" and not mission.squares & survey.enemy_squares:
            pull *= 0.0 if not survey.engaging & survey.friend_squares else 0.5
    if pull and me.worth > 2 * me.rating.worth and survey.friends:
        pull *= 0.3  # its own fall would lose the battle
    if pull:
        walk = me.walk
        if me.shoots:
            layers.append(_slope(survey, _firing_line(survey), pull, walk))
        else:
            layers.append(_slope(survey, _meeting_place(survey, quarry), pull, walk + 1))
    supported = 0
    for friend in survey.friends:
        if not friend.shoots:
            supported |= friend.charge
    return [*layers, [(_NEAR_FRIENDS * weights.patience * me.worth, supported)], *_pins(survey)]


def _stake(survey: Survey, mission: Mission) -> float:
    """What it is worth to stand in the zone this round."""
    table, me = survey.table, survey.me
    if mission.squares & survey.friend_squares:
        return 0.0 if me.shoots else 0.06
    nearly_won = max(
        (table.held[number] + 1) / goal.count
        for number, goal in enumerate(table.scenario.goals)
        if goal.kind == "hold" and zone_mask(table, goal) == mission.squares
    )
    return 0.15 + nearly_won**2 * (0.4 if me.shoots and survey.friends else 0.8)


def _firing_line(survey: Survey) -> Mask:
    """The squares with a fair shot at somebody: closer ones, the longer nobody has been hurt."""
    me, board = survey.me, survey.board
    figure = me.figure
    ranges = [weapon.range for weapon in figure.profile.weapons[:1] if weapon.kind != "melee"]
    ranges = ranges or [spell.range for spell in figure.profile.spells if spell.hostile]
    ranges = ranges or [weapon.range for weapon in figure.profile.weapons]
    reach = max(2, min(max(ranges, default=0), 40 >> survey.idle_rounds))
    squares = anywhere = 0
    for enemy in survey.enemies:
        squares |= enemy.view.seen & within(board, enemy.square, reach)
        anywhere |= enemy.view.seen
    return squares if inches_to(survey.me.ways, squares, me.square) is not None else anywhere


def _meeting_place(survey: Survey, quarry: Piece) -> Mask:
    """Where the quarry stands; or, if it is making for an exit, where it will be."""
    table, figure = survey.table, quarry.figure
    for goal in table.scenario.goals:
        if goal.kind == "escape" and goal.side == figure.side and goal.figure in (None, figure.id):
            exits = rings_round(quarry.ways, zone_mask(table, goal))
            return nearest_in(
                exits, walkable(quarry.ways, quarry.square, table.rules.run_times * quarry.inches)
            )
    cut_off = inches_to(survey.me.ways, quarry.bit, survey.me.square) is None
    return survey.enemy_squares if cut_off else quarry.bit


def _pins(survey: Survey) -> list[Layer]:
    """An engaged enemy shoots badly, cannot reload or work, and is slow to cast."""
    layers: list[Layer] = []
    for enemy in survey.enemies:
        if not enemy.engaged:
            spared = max(0.0, enemy.fire - enemy.melee) + _MISSION_ROUND * (
                enemy.worth > 2 * enemy.rating.worth
            )
            if spared:
                layers.append([(_PIN * spared, enemy.view.beside)])
    return layers
