"""What pointing at a square means, once the player has picked a kind of action."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.rules import choices as do
from skirmish.rules.combat.spells import spell_refusal
from skirmish.rules.geometry.grid import Square, distance_squared
from skirmish.rules.legal import action_refusal, doors_of, kind_refusal
from skirmish.rules.model.figure import LIVING, ON_TABLE, SHIELD, ActionKind, Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.table import Table
from skirmish.ui.battle.planning.plans import Plan, Planner


class Tool(NamedTuple):
    kind: ActionKind
    spell: Spell | None = None


def usual_tool(planner: Planner) -> Tool:
    """What pointing at a figure means when the player has picked nothing."""
    return Tool("cast", planner.spell_in_hand) if planner.spell_in_hand else Tool("attack")


def figure_at(table: Table, square: Square | None) -> Figure | None:
    """Whoever stands there, or else lies there: the living before the slain."""
    if square in table.occupant:
        return table.occupant[square]
    lying = (figure for figure in table.figures if figure.square == square and figure.state in ON_TABLE)
    return min(lying, key=lambda figure: figure.state not in LIVING, default=None)


def plan_at(planner: Planner, tool: Tool | None, square: Square) -> Plan | str:
    """With no tool, an enemy is attacked, a task worked at, and any other square walked to."""
    battle = planner.battle
    if tool is None:
        other = battle.occupant.get(square)
        if planner.spell_in_hand and (planner.turning or (other and other is not planner.figure)):
            return _spell_at(planner, planner.spell_in_hand, square)
        if other and other.side != planner.figure.side:
            return _attack_or_barge(planner, other)
        if other or not planner.activated:
            return ""
        work = plan_at(planner, Tool("work"), square)
        return (
            work if isinstance(work, Plan) and square not in battle.board.enterable else planner.move(square)
        )
    if tool.spell:
        return _spell_at(planner, tool.spell, square)
    plans = [planner.act(a) for a in _actions(planner, tool) if _mark(planner, a) == square]
    if not plans and tool.kind == "first-aid" and (patient := figure_at(battle, square)):
        return planner.act(do.FirstAid(patient.id))
    return max(plans, key=lambda plan: isinstance(plan, Plan), default="")


def _attack_or_barge(planner: Planner, enemy: Figure) -> Plan | str:
    attack, battle = planner.act(do.Attack(enemy.id)), planner.battle
    doors = doors_of(battle, enemy.square) if planner.activated and isinstance(attack, str) else []
    barges = (planner.act(do.Barge(door)) for door in doors if door in battle.board.relief.shut)
    return next((plan for plan in barges if isinstance(plan, Plan)), attack)


def _spell_at(planner: Planner, spell: Spell, square: Square) -> Plan | str:
    figure = figure_at(planner.battle, square)
    if spell.summons or figure is None or (spell.area and not figure.active):
        return planner.act(planner.spell_order(spell, square=square))
    return planner.act(planner.spell_order(spell, figure.id))


def _mark(planner: Planner, action: do.Order) -> Square:
    return planner.mark(Plan(planner.stay.square, planner.stay.slot, action=action))


def _actions(planner: Planner, tool: Tool) -> list[do.Order]:
    battle, figure = planner.battle, planner.figure
    enemies = [enemy.id for enemy in battle.enemies(figure)]
    friends = [other for other in battle.figures if other.side == figure.side and other.state in LIVING]
    match tool:
        case "cast", Spell(summons=None) as spell:
            targets = enemies if spell.hostile else [friend.id for friend in friends]
            return [planner.spell_order(spell, target) for target in targets]
        case "cast", Spell() as spell:
            squares = filter(battle.is_free, battle.board.around(figure.square, 1))
            return [planner.spell_order(spell, square=square) for square in squares]
        case "first-aid", _:
            return [do.FirstAid(friend.id) for friend in friends if friend.untreated]
        case "work", _:
            return [do.Work(task) for task in range(len(battle.tasks))]
        case "recover", _:
            slots = (*range(len(figure.profile.weapons)), SHIELD)
            return [do.Recover(slot) for slot in slots if figure.items[slot].dropped]
        case "aim", _:
            return [do.Aim(enemy) for enemy in enemies]
        case "challenge", _:
            return [do.Challenge(enemy) for enemy in enemies]
    return [do.Attack(enemy) for enemy in (planner.offer.targets if planner.offer else enemies)]


def plans_with(planner: Planner, tool: Tool, after: do.Order | None = None, step: int = 1) -> Iterator[Plan]:
    """A plan for each target that the tool can reach this turn: nearest first, or on from that of `after`."""

    def aim(action: do.Order) -> tuple[Square, int | None]:
        return _mark(planner, action), getattr(action, "target", None)

    here = planner.figure.square
    actions = sorted(_actions(planner, tool), key=lambda each: distance_squared(here, _mark(planner, each)))[
        ::step
    ]
    start = next((at for at, action in enumerate(actions, 1) if after and aim(action) == aim(after)), 0)
    for action in (*actions[start:], *actions[:start]):
        if isinstance(plan := planner.act(action), Plan):
            yield plan


def tool_refusal(planner: Planner, tool: Tool) -> str | None:
    """Why the tool can do nothing this turn, even after a walk or a change of weapon."""
    battle, figure = planner.battle, planner.figure
    releasing = tool.spell is not None and tool.spell == planner.spell_in_hand
    if planner.activated and not releasing and (spent := action_refusal(battle, figure, tool.kind)):
        return spent
    if tool.spell and not releasing:
        if planner.activated and battle.rules.magic_timing == "phase":
            return "Under these rules spells start before the countdown"
        if why_not := spell_refusal(battle, figure, tool.spell):
            return why_not
    if tool.spell and (tool.spell.area or tool.spell.summons):
        return None
    if any(plans_with(planner, tool)):
        return None
    if tool.spell:
        return "Nobody that it works on is in sight and range"
    if tool.kind == "attack" and figure.weapon.kind == "melee" and figure.can_use(figure.weapon):
        return f"No enemy is within {figure.name}'s walk"
    return kind_refusal(battle, figure, tool.kind)
