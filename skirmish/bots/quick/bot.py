"""The `quick` bot: rules of thumb, and no thought for what the enemy will do."""

from typing import ClassVar

from skirmish.bots.bot import usual_answer
from skirmish.bots.missions import Mission, mission_of
from skirmish.bots.pathfinding import (
    by_distance,
    closest,
    nearest_in,
    needs_a_crossing,
    rings_round,
    ways_of,
)
from skirmish.bots.quick.spells import handy_spell, held_spell_order
from skirmish.bots.veteran.actions.candidates import attack_on
from skirmish.bots.veteran.actions.support import challenge_value
from skirmish.bots.veteran.scoring.attack_value import attack_value
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.battle import Battle
from skirmish.rules.combat.attack_terms import circumstances_of, manoeuvres_between
from skirmish.rules.combat.targets import can_attack, is_ready, most_waits, targets
from skirmish.rules.effects.on_table import combatant_of, walk_of
from skirmish.rules.geometry.grid import Mask, Square, distance, distance_squared
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.model.circumstances import action_with
from skirmish.rules.model.figure import FISTS, ActionKind, Figure, Slot
from skirmish.rules.model.table import Table
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.odds.forecast import best_feint, forecast
from skirmish.rules.questions import ChooseDeclaration, ChooseOrder, ChooseSpell
from skirmish.rules.standing_orders import StandingOrders

_ENEMIES_NOTICED = 8  # the nearest ones, so that a great battle costs no more a figure than a small one

_HEAVY_ARMOUR = 7  # points, against which a challenge or another weapon is worth a thought
_HARMLESS: tuple[ActionKind, ...] = ("attack", "aim", "ambush", "reload", "work")  # whatever their target

Intent = tuple[ActionKind, do.Order]  # the kind of action that it is working up to, and the next order


class Quick:
    orders: ClassVar = StandingOrders(defence="kneel", after_attack="pass")

    def decide(self, battle: Battle, dice: SeededDice) -> do.Choice:
        question = battle.question
        assert question is not None
        figure = battle.figures[question.figure]
        if type(question) is ChooseOrder:
            return quick_order(battle, figure)
        if type(question) is ChooseSpell:
            return handy_spell(battle, figure, _nearest_enemies(battle, figure)) or do.PASS
        if type(question) is ChooseDeclaration:
            kind = _intent(battle, figure, "cast" in legal.declarable(battle, figure))[0]
            return do.Declare(kind if kind in legal.declarable(battle, figure) else "attack")
        return usual_answer(battle, question, self.orders, dice)


def quick_order(table: Table, figure: Figure) -> do.Order:
    if figure.casting:
        return held_spell_order(table, figure) if figure.casting.held else do.PASS
    if table.action == "attack":
        return do.PASS
    if table.action is not None:
        return _after_acting(table, figure)
    plain = not (figure.prone or figure.parts or figure.declared or figure.profile.spells or table.held)
    if (
        plain
        and figure.hand != FISTS
        and figure.weapon.kind == "melee"
        and not (table.watch and _has_options(table))
    ):
        target = _weakest(table.engaged_with(figure))
        if target is not None and not _is_heavy(target):
            return attack_on(target.id, best_feint(table, figure, target))
    order = _intent(table, figure, table.rules.magic_timing != "phase" and not table.released)[1]
    sure = type(order) is do.Move and figure.declared is None  # its way was found by the rules
    return order if sure or legal.refusal(table, figure, order) is None else _as_declared(table, figure)


def _is_heavy(figure: Figure) -> bool:
    armour = figure.profile.armour
    return (armour.stops.mean if armour.dice.terms else armour.points) >= _HEAVY_ARMOUR


def _has_options(table: Table) -> bool:
    return table.watch is not None and (table.watch.forbids or table.watch.manoeuvres)


def _attack(table: Table, figure: Figure, target: Figure) -> do.Attack:
    """With the manoeuvre that does best between the two of them, if it has any."""
    names = manoeuvres_between(table, figure, target)
    if not names:
        return attack_on(target.id, best_feint(table, figure, target))
    at, used = circumstances_of(table, figure, target), target.defences
    ours, theirs = combatant_of(table, figure), combatant_of(table, target)
    values = {
        name: attack_value(ours, theirs, target.body, used, at, action_with(name)) for name in ("", *names)
    }
    best = max(values, key=lambda name: values[name].loss - values[name].cost)
    return attack_on(target.id, values[best].feint, None, best)


def _strike(table: Table, figure: Figure, target: Figure) -> do.Attack | do.Challenge:
    if _is_heavy(target) and _sooner_cowed(table, figure, target):
        return do.Challenge(target.id)
    return _attack(table, figure, target)


def _sooner_cowed(table: Table, figure: Figure, target: Figure) -> bool:
    """Whether the enemy would lose its nerve before its hit points."""
    if legal.refusal(table, figure, do.Challenge(target.id)):
        return False
    spare = target.hit_points - table.rules.down_at
    return challenge_value(table, figure, target) * spare > forecast(table, figure, target).mean


def _weakest(enemies: list[Figure]) -> Figure | None:
    weakest, least = None, None
    for enemy in enemies:
        strength = enemy.hit_points, -enemy.defences, enemy.lot
        if least is None or strength < least:
            weakest, least = enemy, strength
    return weakest


def _quarry(table: Table, figure: Figure, enemies: list[Figure]) -> list[Figure]:
    """Those of the enemies whose fall wins the battle; else all of them."""
    for goal in table.scenario.goals:
        if goal.kind == "fell" and goal.side == figure.side:
            return [enemy for enemy in enemies if enemy.id == goal.figure] or enemies
    return enemies


def _nearest_enemies(table: Table, figure: Figure) -> list[Figure]:
    return by_distance(figure, table.enemies(figure))[:_ENEMIES_NOTICED]


def _as_declared(table: Table, figure: Figure) -> do.Order:
    """What it wanted is not allowed, so it makes what use it can of its declaration."""
    actions = legal.actions(table, figure, figure.declared) if figure.declared in _HARMLESS else []
    return actions[0] if actions else do.PASS


def _after_acting(table: Table, figure: Figure) -> do.Order:
    if table.action == "reload" and not figure.prone:
        enemy = _nearest_enemies(table, figure)[0]
        if distance(figure.square, enemy.square) > table.rules.run_times * walk_of(table, enemy) + 1:
            return do.Kneel()
    elif table.action == "disengage" and (mission := mission_of(table, figure)):
        return _pursue(table, figure, mission)[1]
    return do.PASS


def _intent(table: Table, figure: Figure, may_cast: bool) -> Intent:
    enemies, engaged = _nearest_enemies(table, figure), table.engaged_with(figure)
    mission = mission_of(table, figure)
    if may_cast and (cast := handy_spell(table, figure, enemies)) and figure.declared in (None, "cast"):
        return "cast", cast
    if mission and mission.kind == "escape" and engaged and mission.squares & _walk(table, figure).mask():
        return "disengage", do.Disengage()
    if table.board.relief.doors and not engaged and (barges := legal.actions(table, figure, "barge")):
        return "barge", barges[0]
    if mission and not engaged and _calls(table, figure, mission, enemies[0]):
        return _pursue(table, figure, mission)
    if figure.hand == FISTS and (recoveries := legal.actions(table, figure, "recover")):
        return "recover", recoveries[0]
    mark = _weakest(_quarry(table, figure, engaged)) or enemies[0]
    slot = figure.hand if table.changed_weapon else _weapon_for(table, figure, mark, bool(engaged))
    posted = mission is not None and bool(mission.squares & table.board.bit(figure.square))
    fight = _close_in if figure.weapon_in(slot).kind == "melee" else _shoot
    if slot != figure.hand:
        with table.supposing(figure, hand=slot):
            return fight(table, figure, engaged or enemies, posted)[0], do.Wield(slot)
    kind, order = fight(table, figure, engaged or enemies, posted)
    return kind, do.StandUp() if kind != "reload" and _can_stand(table, figure) else order


def _can_stand(table: Table, figure: Figure) -> bool:
    return figure.prone and not figure.lame and not table.moved


def _walk(table: Table, figure: Figure) -> Reach:
    return Reach(table, figure, legal.inches_left(table, figure)[0])


def _reach_towards(table: Table, figure: Figure, inches: int, goal: Mask) -> Reach:
    """It climbs and leaps only if that is the better way there."""
    reach = Reach(table, figure, inches)
    crossings, near = reach.footing.crossings, sum(reach.rings)
    at_hand = any([each.starts & near for each in crossings])  # noqa: C419
    if at_hand and needs_a_crossing(ways_of(table, figure), goal, figure.square):
        return Reach(table, figure, inches, 0, crossings)
    return reach


def _calls(table: Table, figure: Figure, mission: Mission, enemy: Figure) -> bool:
    """A zone can wait while there is an enemy to hit."""
    if mission.kind in ("escape", "work"):
        return True
    near = distance(figure.square, enemy.square) <= legal.inches_left(table, figure)[0] + 1
    return not near and not mission.squares & table.board.bit(figure.square)


def _pursue(table: Table, figure: Figure, mission: Mission) -> Intent:
    board, (walk, run) = table.board, legal.inches_left(table, figure)
    here = board.bit(figure.square)
    if mission.kind == "work" and mission.squares & here:
        return "work", do.Work(mission.task)
    reach = _reach_towards(table, figure, run, mission.squares)
    # Only a step into the zone takes a figure off the table.
    allowed = ~here if mission.kind == "escape" and mission.squares & here else -1
    walked = reach.mask(walk) & mission.squares & allowed
    best = walked or nearest_in(
        rings_round(ways_of(table, figure), mission.squares), reach.mask() & allowed or here
    )
    kind: ActionKind = "run" if not walked else "work" if mission.kind == "work" else "attack"
    if _can_stand(table, figure):
        return kind, do.StandUp()
    return kind, _move(figure, reach, best, mission.centre(table), table) or do.PASS


def _move(figure: Figure, reach: Reach, squares: Mask, towards: Square, table: Table) -> do.Move | None:
    if squares & table.board.bit(figure.square):
        return None
    return reach.move(closest(figure, table.board.squares(squares), towards))


def _weapon_for(table: Table, figure: Figure, enemy: Figure, engaged: bool) -> int:
    """A shooter shoots until the enemy is on it; anybody else looses what is loaded on the way in."""
    usable = [slot for slot in figure.weapon_slots if figure.can_use(figure.weapon_in(slot))] or [figure.hand]
    melee_slot = _melee_slot_for(table, figure, enemy, usable)
    gap = distance(figure.square, enemy.square)
    near = gap <= walk_of(table, figure) + 1
    for slot in usable:
        weapon, loaded = figure.weapon_in(slot), figure.items[slot].shots > 0
        if weapon.kind == "melee":
            continue
        if loaded and figure.is_fist(melee_slot):
            return slot
        if engaged:
            continue
        if slot == usable[0] and (loaded or not near or figure.is_fist(melee_slot)):
            return slot
        if loaded and not near and gap <= weapon.range and table.board.sees(figure.square, enemy.square):
            return slot
    return melee_slot


def _melee_slot_for(table: Table, figure: Figure, enemy: Figure, usable: list[int]) -> int:
    """Its first melee weapon; but against heavy armour, whichever does the most."""
    melee_slots = [slot for slot in usable if figure.weapon_in(slot).kind == "melee"] or usable
    if not _is_heavy(enemy):
        return melee_slots[0]

    def damage(slot: Slot) -> float:
        with table.supposing(figure, hand=slot):
            return forecast(table, figure, enemy).mean

    return max([slot for slot in melee_slots if slot != FISTS] or melee_slots, key=damage)


def _close_in(table: Table, figure: Figure, enemies: list[Figure], posted: bool) -> Intent:
    board, (walk, run) = table.board, legal.inches_left(table, figure)
    engaged = targets(table, figure) if _has_options(table) else table.engaged_with(figure)
    if target := _weakest(_quarry(table, figure, engaged)):
        return "attack", _strike(table, figure, target)
    reach = Reach(table, figure, walk)
    walkable = reach.mask()
    if within_reach := [enemy for enemy in enemies if walkable & board.ring(enemy.square)]:
        spots = walkable & board.ring(_quarry(table, figure, within_reach)[0].square)
        return "attack", _move(figure, reach, spots, figure.square, table) or do.PASS
    nearest, goal = enemies[0], board.mask([enemy.square for enemy in enemies])
    if posted:
        return "ambush", do.Ambush()
    if reach.footing.crossings:
        reach = _reach_towards(table, figure, walk, goal)
        walkable = reach.mask()
    gap = distance(figure.square, nearest.square)
    charge_due = nearest.weapon.kind == "melee" and gap - walk <= walk_of(table, nearest) + 1
    if charge_due and figure.declared != "run":
        return "ambush", _advance(table, figure, reach, walkable, enemies) or do.Ambush()
    reach = _reach_towards(table, figure, run, goal)
    return "run", _advance(table, figure, reach, reach.mask(), enemies) or do.Ambush()


def _advance(
    table: Table, figure: Figure, reach: Reach, squares: Mask, enemies: list[Figure]
) -> do.Move | None:
    board = table.board
    goal = board.mask([enemy.square for enemy in enemies])
    best = squares if reach.crossings else nearest_in(reach.footing.flood(goal, 0, (), True), squares)
    if best == squares and reach.footing.crossings:
        best = nearest_in(ways_of(table, figure).flood(goal, True), squares)
    if best == squares:  # they are cut off, so get as near as may be
        best = board.bit(
            min(board.squares(squares), key=lambda square: distance_squared(square, enemies[0].square))
        )
    return _move(figure, reach, best, enemies[0].square, table)


def _shoot(table: Table, figure: Figure, enemies: list[Figure], posted: bool) -> Intent:
    if not is_ready(figure):
        return "reload", do.Reload()
    nearest, here = enemies[0], figure.square
    in_sight = [enemy for enemy in enemies if can_attack(table, figure, enemy)]
    target = _quarry(table, figure, in_sight)[0] if in_sight else None
    if not posted and (target is None or distance(here, target.square) > figure.weapon.range):
        goal = table.board.mask([enemy.square for enemy in enemies])
        reach = _reach_towards(table, figure, legal.inches_left(table, figure)[0], goal)
        if move := _advance(table, figure, reach, reach.mask(), enemies):
            return "attack", move
    if target is None:
        return "ambush", do.Ambush()
    undisturbed = distance(here, nearest.square) > walk_of(table, nearest) + 1
    if most_waits(table, figure) and (figure.declared == "aim" or (undisturbed and figure.declared is None)):
        return "aim", do.Aim(target.id, most_waits(table, figure))
    return "attack", _attack(table, figure, target)
