"""Where traits make a difference: squares are grouped by what the rules would read of a figure there."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.bots.veteran.position.survey import Survey
from skirmish.bots.veteran.scoring.attack_value import best_value, upkeep
from skirmish.bots.veteran.scoring.score_map import Layer, overlaid
from skirmish.rules.effects.on_table import combatant_of, trait_zones
from skirmish.rules.effects.watch import Watch, as_attacker, as_target, rounded
from skirmish.rules.geometry.grid import SYMBOLS, Grid, Mask
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.model.body import Body
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Slot

_ROUNDS_THERE = 1.3  # of upkeep, as it may not leave at once
_NEXT_ATTACK = 0.3  # of what the ground would add to it
_ENEMIES_WEIGHED = 2


class Stance(NamedTuple):
    combatant: Combatant
    squares: Mask


def stances(survey: Survey, reach: Reach, spent: int) -> list[Stance]:
    """Empty if the figure would be the same everywhere. `spent` is the inches used to stand up."""
    layers = _differences(survey, reach, spent)
    if not layers:
        return []
    groups: dict[float, Mask] = {}
    for code, squares in overlaid(0.0, reach.mask(), layers):
        groups[code] = groups.get(code, 0) | squares
    table, figure, found = survey.table, survey.me.figure, dict[Combatant, Stance]()
    for squares in groups.values():
        square = next(survey.board.squares(squares))
        inches = spent + (reach.cost(square) or 0)
        with table.supposing(figure, square, inches=inches):
            there = combatant_of(table, figure)
        found[there] = Stance(there, squares | found[there].squares if there in found else squares)
    return list(found.values())


def for_attacks(found: list[Stance], survey: Survey) -> list[Stance]:
    """With those that attack alike as one. Beyond a crossing, the figure is taken to be as it is now."""
    if not found:
        return found
    watch, elsewhere = survey.table.watch, ~sum([squares for _, squares in found])
    merged: dict[Combatant, Mask] = {}
    for there, squares in (*found, (survey.me.whole, elsewhere)):
        attacker = as_attacker(there, watch)
        merged[attacker] = merged.get(attacker, 0) | squares
    return [Stance(attacker, squares) for attacker, squares in merged.items()]


def _differences(survey: Survey, reach: Reach, spent: int) -> list[Layer]:
    """Layers whose scores add up to a different code wherever some trait could tell squares apart."""
    table, board, watch = survey.table, survey.board, survey.table.watch
    if watch is None:
        return []
    layers: list[Layer] = []
    facts = watch.of(survey.me.whole.loadout).steps
    if "engaged_by" in facts:
        walk = reach.mask(survey.me.walk)  # a run seldom ends in contact
        layers += [[(1.0, near)] for enemy in survey.enemies if (near := enemy.view.beside & walk)]
    if "friends_beside" in facts:
        layers += [[(9.0, friend.view.beside)] for friend in survey.friends]
    if "terrain" in facts or "cover" in facts:
        layers.append(
            [(81.0 * number, _terrain(board, symbol)) for number, symbol in enumerate(SYMBOLS.values())]
        )
    for fact, unit in (("moved", 500.0), ("last_move", 1e6)):
        if fact in facts:
            costs = [table.moved + spent + steps * reach.step_factor for steps in range(len(reach.rings))]
            layers.append(
                [
                    (unit * rounded(cost, facts[fact]), ring)
                    for cost, ring in zip(costs, reach.rings, strict=True)
                ]
            )
    if table.scenario.zone_traits:
        layers += [[(1e9 * 2**number, zone)] for number, (zone, _) in enumerate(trait_zones(table))]
    return layers


_terrain = lru_cache(maxsize=256)(Grid.mask_of)


def stance_values(survey: Survey, found: list[Stance], caution: float) -> list[Layer]:
    """What it gains or loses by ending its move in each stance, against the nearest enemies."""
    me = survey.me
    if len(found) < 2:
        return []
    costs = [(-_ROUNDS_THERE * me.worth * upkeep(there, me.body), squares) for there, squares in found]
    layers: list[Layer] = [costs] if len({cost for cost, _ in costs}) > 1 else []
    watch = survey.table.watch
    assert watch
    own = me.missile_slot if me.shoots else me.melee_slot
    usual_guard, usual_grip = _next_round(me.whole, own, watch)
    later = [(*_next_round(there, own, watch), squares) for there, squares in found]
    for enemy in survey.enemies[:_ENEMIES_WEIGHED]:
        slot = enemy.missile_slot if enemy.shoots else enemy.melee_slot
        theirs = enemy.next_holding[slot] if slot is not None and enemy.ready else None
        near = enemy.view.seen if enemy.shoots or me.shoots else enemy.charge
        patches = []
        for guard, grip, squares in later:
            gain = 0.0
            if squares & near and theirs and guard is not usual_guard:
                more = _loss(theirs, guard, me.body) - _loss(theirs, usual_guard, me.body)
                gain -= caution * me.worth * more
            if squares & near and grip and usual_grip and grip is not usual_grip:
                more = _loss(grip, enemy.combatant, enemy.body) - _loss(
                    usual_grip, enemy.combatant, enemy.body
                )
                gain += _NEXT_ATTACK * enemy.worth * more
            if gain:
                patches.append((gain / _ENEMIES_WEIGHED, squares & near))
        layers += [patches] if patches else []
    return layers


@lru_cache(maxsize=16384)
def _next_round(figure: Combatant, slot: Slot | None, watch: Watch) -> tuple[Combatant, Combatant | None]:
    """As a target, and as an attacker with that weapon, once its move is over."""
    later = watch.supposing(figure, "moved", 0)
    return as_target(later, watch), None if slot is None else as_attacker(later.but(hand=slot), watch)


def _loss(attacker: Combatant, target: Combatant, body: Body) -> float:
    return best_value(attacker, target, body, 0, None).loss
