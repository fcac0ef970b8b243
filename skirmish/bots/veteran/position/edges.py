"""What a fall costs, and where an enemy could push the figure into one."""

from functools import lru_cache

from skirmish.bots.veteran.position.reach import walkable
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import attack_value
from skirmish.bots.veteran.scoring.health_loss import health, spread_value
from skirmish.bots.veteran.scoring.score_map import Patch
from skirmish.rules.combat.attack_terms import manoeuvres
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.footing import INTO_A_GAP
from skirmish.rules.geometry.grid import DIRECTIONS, Mask
from skirmish.rules.geometry.pushes import brinks
from skirmish.rules.geometry.relief import DROP, TOP_LEVEL
from skirmish.rules.model.body import Body
from skirmish.rules.model.circumstances import action_with, circumstances
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Slot
from skirmish.rules.odds.dice import dice_odds
from skirmish.rules.odds.ground_rolls import fall_dice
from skirmish.rules.odds.skill_rolls import balance_roll

_LYING_THERE = 0.08  # of its health, for ending prone and somewhere else


@lru_cache(maxsize=8192)
def fall_loss(figure: Combatant, body: Body, levels: int) -> float:
    """The share of its health that a fall takes."""
    down_at = figure.rules.down_at
    if levels == INTO_A_GAP:
        return health(body, down_at)
    damage = dice_odds(fall_dice(levels, figure.rules))
    return spread_value(damage, body._replace(parts=()), 0, down_at)[0] + _LYING_THERE


@lru_cache(maxsize=4096)
def keeps_its_feet(figure: Combatant) -> float:
    """The odds that it stops at the edge when pushed."""
    return balance_roll(figure.profile, figure.rules).success(figure.rules.rolls)


@lru_cache(maxsize=256)
def _ledges(board: Board, squares: int) -> list[tuple[int, int, int, Mask]]:
    """For each direction and depth of fall, the squares from which a push that long reaches the edge."""
    found, gaps = [], board.mask_of("~")
    for across, down in DIRECTIONS:
        edge, wet = brinks(board, across, down), board.behind(gaps, across, down)
        falls = [(INTO_A_GAP, edge & wet)]
        for levels in range(DROP, TOP_LEVEL + 1):
            falls.append((levels, edge & ~wet & board.rising(across, down, -levels, -levels)))
        for fall, near in falls:
            for _ in range(squares - 1 if near else 0):
                near |= board.behind(near, across, down) & board.ground & ~edge
            found += [(across, down, fall, near)] if near else []
    return found


@lru_cache(maxsize=16384)
def _best_push(attacker: Combatant, target: Combatant, body: Body) -> tuple[float, int]:
    """The odds of the attacker's likeliest push, and its squares."""
    pushes = [(0.0, 0)]
    for name in ("", *manoeuvres(attacker, target, circumstances())):
        for primed, chance in attack_value(attacker, target, body, 0, None, action_with(name)).chances:
            if primed.trigger.do == "push" and primed.on_target:
                pushes.append((chance, primed.pushed.of(round(primed.trigger.amount.mean))))
    return max(pushes)


def pushes_over(survey: Survey, enemy: Piece, slot: Slot, area: Mask) -> list[Patch]:
    """The health that the figure stands to lose where this enemy could get behind it and push."""
    me, board = survey.me, survey.board
    if not _ledges(board, 1) or me.ways.footing.gait.flies:
        return []
    chance, squares = _best_push(enemy.next_holding[slot], me.combatant, me.body)
    stands = enemy.bit if enemy.engaged else walkable(enemy.ways, enemy.square, enemy.inches)
    by_fall: dict[int, Mask] = {}
    for across, down, fall, near in _ledges(board, squares) if squares else ():
        if exposed := near & area & enemy.charge & board.behind(stands, -across, -down):
            by_fall[fall] = by_fall.get(fall, 0) | exposed
    odds = chance * (1 - keeps_its_feet(me.combatant))
    return [(odds * fall_loss(me.combatant, me.body, fall), exposed) for fall, exposed in by_fall.items()]
