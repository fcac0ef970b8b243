"""The orders on the action bar: each with its key, what it does, and why it is greyed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from skirmish.rules import choices as do
from skirmish.rules.effects.on_table import forbidden_by, walk_of
from skirmish.rules.geometry.movement import standing_cost
from skirmish.rules.legal import doors_of
from skirmish.rules.model.figure import ActionKind
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import counted, spoken
from skirmish.rules.play.queue import countdown_turn
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.planning.doors import door_plan, door_plans, door_verb
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.tools import Tool, tool_refusal, usual_tool
from skirmish.ui.board.drawing.miniatures import ACTION_ICONS
from skirmish.words import terms
from skirmish.words.spells import spell_effects

_ABOUT: dict[ActionKind, str] = {
    "attack": "Strike or shoot an enemy, walking up to it if need be.",
    "aim": "Shoot later this round, with a better chance. A wound spoils the aim. Ends the turn.",
    "ambush": "Hold an attack for an enemy who moves or shoots. Ends the turn.",
    "reload": "Spend the action on reloading.",
    "cast": "Start a spell. It lands later, and a wound may break it.",
    "run": "Go up to {rules.run_times} times as far as a walk.",
    "disengage": "Spend the action to step away with no parting blow.",
    "first-aid": "Treat a wound, your own or that of a friend next to you.",
    "recover": "Pick up a dropped weapon or shield.",
    "work": "Work at a task on or next to your square.",
    "challenge": "Try to make a paper tiger or a badly hurt enemy yield.",
    "barge": "Force open a door that an enemy holds, and push that enemy back.",
}
KEYS: dict[ActionKind, str] = {
    "attack": "1", "aim": "2", "ambush": "3", "reload": "4", "cast": "5", "disengage": "6", "first-aid": "7",
    "challenge": "8", "work": "9", "recover": "0", "run": "r", "barge": "o",
}  # fmt: skip


def about(kind: ActionKind, rules: Ruleset) -> str:
    return _ABOUT[kind].format(rules=rules)


class SubCommand(NamedTuple):
    name: str
    why_not: str | None
    run: Callable[[], object]


class Command(NamedTuple):
    name: str
    icon: IconName
    key: str
    about: str
    why_not: str | None
    run: Callable[[], object] | list[SubCommand]  # or a list to pick from
    kind: ActionKind | None = None
    fitting: bool = True  # false if the figure lacks the means altogether, which puts it under More


def commands_for(control: Control, planner: Planner) -> list[Command]:
    """Every order, in the order in which they get a place on the bar."""
    if not planner.activated:
        return [] if planner.offer else [_cast(control, planner)]
    battle, figure = planner.battle, planner.figure
    weapons = figure.profile.weapons
    targeted, plain = partial(_targeted, control, planner), partial(_plain, control, planner)
    doors = [_door(control, planner)] if battle.board.relief.doors else []
    at_a_door = bool(doors_of(battle, figure.square))
    commands = [
        targeted("attack"),
        *doors * at_a_door,
        targeted("aim", any(weapon.kind != "melee" for weapon in weapons)),
        plain("ambush", do.Ambush()),
        _reload(control, planner, any(weapon.reload for weapon in weapons)),
        _cast(control, planner),
        *([_give_up(control, planner)] if figure.casting else []),
        targeted("work", any(task.side in (None, figure.side) for task in battle.scenario.tasks)),
        targeted("recover", any(item.dropped for item in figure.items)),
        *[_posture(control, planner)] * figure.prone,
        *([_delay(control, planner)] if battle.rules.delay else []),
        *[_posture(control, planner)] * (not figure.prone),
        _weapon(control, planner),
        _action(planner, "disengage", battle.refusal(do.Disengage()), partial(control.give, do.Disengage())),
        *doors * (not at_a_door),
        targeted("first-aid"),
        targeted("challenge"),
    ]
    return sorted(commands, key=lambda command: not command.fitting)


def _action(
    planner: Planner,
    kind: ActionKind,
    why_not: str | None,
    run: Callable[[], object] | list[SubCommand],
    fitting: bool = True,
) -> Command:
    battle = planner.battle
    fitting = fitting and (kind == "attack" or not forbidden_by(battle, planner.figure, kind))
    words = about(kind, battle.rules)
    return Command(terms.ACTIONS[kind], ACTION_ICONS[kind], KEYS[kind], words, why_not, run, kind, fitting)


def _targeted(control: Control, planner: Planner, kind: ActionKind, fitting: bool = True) -> Command:
    return _action(
        planner, kind, tool_refusal(planner, Tool(kind)), partial(control.take_up, Tool(kind)), fitting
    )


def _plain(
    control: Control, planner: Planner, kind: ActionKind, order: do.Order, fitting: bool = True
) -> Command:
    plan = planner.act(order)
    return _action(
        planner, kind, plan if isinstance(plan, str) else None, partial(control.propose, order), fitting
    )


def _reload(control: Control, planner: Planner, fitting: bool) -> Command:
    command = _plain(control, planner, "reload", do.Reload(), fitting)._replace(run=control.reload)
    brisk = control.flow.app.settings.brisk_turns
    return command._replace(about=command.about + " It ends the turn, so walk first." * brisk)


def _door(control: Control, planner: Planner) -> Command:
    """For the door that the figure is at, or else for those within its walk."""
    battle, plans = planner.battle, door_plans(planner)
    plans = [plan for plan in plans if not plan.route.path] or plans
    tip = "Open, shut or barge a door, walking up to it if need be. You can also click the door."
    if len(plans) == 1:
        icon: IconName = "barge" if isinstance(plans[0].action, do.Barge) else "door"
        run = partial(control.carry_out_or_hold, plans[0])
        return Command(door_verb(planner, plans[0]), icon, KEYS["barge"], tip, None, run)
    options = [
        SubCommand(_door_name(planner, plan), None, partial(control.carry_out_or_hold, plan))
        for plan in plans
    ]
    reasons = [str(door_plan(planner, door)) for door in doors_of(battle, planner.figure.square) if not plans]
    why_not = None if plans else next(iter(reasons), f"No door is within {planner.figure.name}'s walk")
    return Command("Door", "door", KEYS["barge"], tip, why_not, options)


def _door_name(planner: Planner, plan: Plan) -> str:
    (x, y), (to_x, to_y) = planner.figure.square, planner.mark(plan)
    way = ["north"] * (to_y < y) + ["south"] * (to_y > y) + ["west"] * (to_x < x) + ["east"] * (to_x > x)
    where = f" to the {'-'.join(way)}" * bool(way) + f', {plan.route.inches}" away' * bool(plan.route.path)
    return f"{door_verb(planner, plan)} the door{where}"


def _delay(control: Control, planner: Planner) -> Command:
    """An option for each rank that puts the figure straight after somebody."""
    battle, figure, after = planner.battle, planner.figure, dict[int, list[str]]()
    for turn in battle.queue:
        other = battle.figures[turn.figure]
        ranks = (rank for rank in (turn.rank, turn.rank - 1) if 1 <= rank < figure.rank)
        later = [rank for rank in ranks if countdown_turn("activation", figure, rank).order > turn.order]
        if turn.rank >= figure.rank > 1:
            later = [figure.rank - 1]
        if later and other.active and other is not figure:
            after.setdefault(later[0], []).append(other.name)
    options = [
        SubCommand(f"After {names[-1]} (DEX {rank})", None, partial(control.give, do.Delay(rank)))
        for rank, names in after.items()
    ]
    why_not = battle.refusal(do.Delay(1)) or (None if options else "Nobody is left to wait for this round")
    tip = "Take this turn later. The lower rank holds for the next round too."
    return Command("Delay", "delay", "l", tip, why_not, options)


def _cast(control: Control, planner: Planner) -> Command:
    figure, options = planner.figure, []
    if planner.spell_in_hand:
        tool, tip = (usual_tool(planner), "Let the spell go, walking first if need be. It takes no action.")
        run = partial(control.take_up, tool)
        return Command("Release", "cast", KEYS["cast"], tip, tool_refusal(planner, tool), run, "cast")
    for spell in figure.profile.spells:
        tool = Tool("cast", spell)
        cost = f'{counted(spell.points, "point")}, {spell.range}"'
        name = f"{terms.title(spell.name)} ({cost}): {spell_effects(spell)}"
        options.append(SubCommand(name, tool_refusal(planner, tool), partial(control.take_up, tool)))
    reasons = [option.why_not for option in options] or [f"{figure.name} knows no spells"]
    return _action(planner, "cast", reasons[0] if all(reasons) else None, options, bool(options))


def _give_up(control: Control, planner: Planner) -> Command:
    tip = "Give up the spell that is under way, and be free to act."
    why_not = planner.battle.refusal(do.GiveUpSpell())
    return Command("Give up", "close", "x", tip, why_not, partial(control.propose, do.GiveUpSpell()))


def _posture(control: Control, planner: Planner) -> Command:
    battle, figure = planner.battle, planner.figure
    if figure.prone:
        tip = f'Get up, for {standing_cost(walk_of(battle, figure), battle.rules)}" of the walk.'
        run = partial(control.give, do.StandUp())
        return Command("Stand", "stand", "k", tip, battle.refusal(do.StandUp()), run)
    tip = "End the turn prone: Hard to shoot, but Easy to hit from the next square."
    return Command(
        "Kneel", "kneel", "k", tip, battle.refusal(do.Kneel()), partial(control.propose, do.Kneel())
    )


def weapon_name(planner: Planner, slot: int) -> str:
    figure = planner.figure
    weapon = figure.weapon_in(slot)
    state = "" if figure.items[slot].shots else ", unloaded"
    facts = [str(figure.profile.skill(weapon.name)), *[str(weapon.damage)] * (weapon.damage.highest > 0)]
    facts += [f'range {weapon.range}"'] * (weapon.natural and weapon.kind != "melee")
    facts += [spoken(trait.name) for trait in weapon.traits]
    return f"{terms.title(weapon.name)} ({', '.join(facts)}{state})"


def _weapon(control: Control, planner: Planner) -> Command:
    battle, figure = planner.battle, planner.figure
    options = [
        SubCommand(
            weapon_name(planner, slot), battle.refusal(do.Wield(slot)), partial(control.give, do.Wield(slot))
        )
        for slot in figure.weapon_slots
        if slot != figure.hand
    ]
    reasons = [option.why_not for option in options] or [f"{figure.name} has no other weapon"]
    why_not = reasons[0] if all(reasons) else None
    natural = all(figure.weapon_in(slot).natural for slot in figure.weapon_slots)
    tip = "Pick the attack to lead with." if natural else "Change the weapon in hand, free once a turn."
    return Command(
        "Weapon",
        "swap-weapon",
        "w",
        tip,
        why_not,
        options,
        fitting=any(slot != figure.hand and not figure.is_fist(slot) for slot in figure.weapon_slots),
    )
