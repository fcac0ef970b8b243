"""What a figure may do in its activation, and in a player's words why not."""

from collections.abc import Iterator
from typing import get_args

from skirmish.rules import choices as do
from skirmish.rules.combat import spells, targets
from skirmish.rules.combat.attack_terms import manoeuvres_between
from skirmish.rules.combat.challenges import CHALLENGE_RANGE, is_shaky
from skirmish.rules.effects.built_in import FEARLESS
from skirmish.rules.effects.on_table import forbidden_by, has_trait, walk_of, weapon_of
from skirmish.rules.geometry.footing import DOOR_COST
from skirmish.rules.geometry.grid import Mask, Square, distance
from skirmish.rules.geometry.movement import footing, path_cost, path_refusal, standing_cost
from skirmish.rules.geometry.reach import Reach, going_down
from skirmish.rules.geometry.relief import FLAT, Edge, across, sides_of
from skirmish.rules.model.circumstances import ACTION, action_with
from skirmish.rules.model.figure import FISTS, LIVING, SHIELD, ActionKind, Figure, Slot
from skirmish.rules.model.table import Table
from skirmish.rules.names import spoken

ALL_ACTIONS: tuple[ActionKind, ...] = get_args(ActionKind)
NO_KNEELING_AFTER: tuple[ActionKind, ...] = ("run", "attack")


def action_refusal(table: Table, figure: Figure, kind: ActionKind) -> str | None:
    """Why the figure has no action of this kind to spend, whatever its target."""
    if table.action is not None:
        if table.action == "lost":
            return f"{figure.name} has lost this action to a fumble"
        return f"{figure.name} has {'run' if table.action == 'run' else 'already acted'} this turn"
    if figure.casting is not None:
        return f"{figure.name} must first {'release or ' * figure.casting.held}give up the spell"
    if kind == "cast" and table.released:
        return f"{figure.name} has released a spell this turn, and cannot start another"
    if table.watch and kind != "attack" and (trait := _forbidder(table, figure, kind)):
        return f"{figure.name} cannot do that ({spoken(trait)})"
    return figure.declared and declaration_refusal(figure, kind)


def _forbidder(table: Table, figure: Figure, kind: ActionKind) -> str:
    return forbidden_by(table, figure, "doors" if kind == "barge" else kind)


def declaration_refusal(figure: Figure, kind: ActionKind) -> str | None:
    if figure.declared is None or figure.declared == kind:
        return None
    return f"{figure.name} declared {spoken(figure.declared)} for this round"


def inches_left(table: Table, figure: Figure) -> tuple[int, int]:
    """How much further the figure can walk, and how much further it can go in all."""
    if table.halted:
        return 0, 0
    walk = walk_of(table, figure)
    may_run = table.action == "run" or action_refusal(table, figure, "run") is None
    return max(0, walk - table.moved), max(
        0, (table.rules.run_times * walk if may_run else walk) - table.moved
    )


def refusal(table: Table, figure: Figure, order: do.Choice) -> str | None:
    """Why the activated figure cannot be given this order; None if it can."""
    if type(order) is do.Attack:
        return action_refusal(table, figure, "attack") or _attack_refusal(table, figure, order)
    if kind := do.ACTION_KINDS.get(type(order)):
        return action_refusal(table, figure, kind) or _other_action_refusal(table, figure, order)
    match order:
        case do.Pass():
            return None
        case do.Move(path, jumps):
            return path_refusal(table, figure, path) or _distance_refusal(
                table, figure, path_cost(table, figure, path, None, jumps)
            )
        case do.UseDoor(door):
            return _door_refusal(table, figure, door, False) or _distance_refusal(table, figure, DOOR_COST)
        case do.Delay(rank):
            return _delay_refusal(table, figure, rank)
        case do.StandUp():
            if not figure.prone:
                return f"{figure.name} is already standing"
            if figure.lame:
                return f"{figure.name} cannot stand on that leg"
            return _distance_refusal(table, figure, standing_cost(walk_of(table, figure), table.rules))
        case do.Kneel():
            if figure.prone:
                return f"{figure.name} is already prone"
            return "Nobody kneels after a run or an attack" if table.action in NO_KNEELING_AFTER else None
        case do.Wield(slot):
            return _wield_refusal(table, figure, slot)
        case do.GiveUpSpell():
            if figure.casting is None:
                return f"{figure.name} is not casting"
            return "The spell has only just begun" if table.action == "cast" else None
        case do.Release():
            if figure.casting and not figure.casting.held:
                return "The spell is still under way"
            return spells.release_refusal(table, figure, order)
        case do.InTurn(orders):
            return refusal(table, figure, orders[0]) if orders else "There must be at least one order"
    return f"{figure.name} is waiting for an order"


def _distance_refusal(table: Table, figure: Figure, cost: int) -> str | None:
    if table.halted:
        return f"{figure.name}'s move has ended"
    left = inches_left(table, figure)[1]
    return None if cost <= left else f'That takes {cost}", and {figure.name} has {left}" left'


def doors_of(table: Table, square: Square) -> list[Edge]:
    return [door for door in table.board.relief.doors if square in sides_of(door)]


def _door_refusal(table: Table, figure: Figure, door: Edge, barges: bool) -> str | None:
    relief = table.board.relief
    if door not in doors_of(table, figure.square):
        return f"{figure.name} is not at that door"
    if trait := forbidden_by(table, figure, "doors"):
        return f"{figure.name} cannot use doors ({spoken(trait)})"
    if door in relief.locked:
        return "The door is locked"
    other = table.occupant.get(across(door, figure.square), figure)
    if door not in relief.opened and other.side != figure.side:
        return None if barges else f"{other.name} holds the door, so it must be barged"
    return "No enemy holds that door shut" if barges else None


def _delay_refusal(table: Table, figure: Figure, rank: int) -> str | None:
    if not table.rules.delay:
        return "These rules allow no delay"
    if figure.delayed:
        return f"{figure.name} has already delayed this round"
    if table.moved or table.action or table.changed_weapon or table.released:
        return f"{figure.name} has already begun this turn"
    if figure.casting:
        return f"{figure.name} cannot delay while casting"
    if figure.rank <= 1:
        return "There is no lower rank"
    return (
        None if 1 <= rank < figure.rank else f"{figure.name} can delay to a rank from 1 to {figure.rank - 1}"
    )


def _wield_refusal(table: Table, figure: Figure, slot: Slot) -> str | None:
    if slot not in figure.weapon_slots:
        return f"{figure.name} does not have that weapon"
    if slot == figure.hand:
        return "That weapon is already in hand"
    return None if slot in wieldable(table, figure) else f"{figure.name} has already changed weapon this turn"


def wieldable(table: Table, figure: Figure) -> list[Slot]:
    """What it has in hand or may still change to. A natural weapon needs no changing to."""
    slots = figure.weapon_slots
    if table.changed_weapon:
        return [slot for slot in slots if slot == figure.hand or figure.weapon_in(slot).natural]
    return slots


def _attack_refusal(table: Table, figure: Figure, attack: do.Attack) -> str | None:
    if not 0 <= attack.target < len(table.figures):
        return spells.NO_SUCH_FIGURE
    target = table.figures[attack.target]
    timing = action_with(attack.manoeuvre) if attack.manoeuvre else ACTION
    return targets.target_refusal(table, figure, target, timing) or targets.manner_refusal(
        table, figure, attack
    )


def _other_action_refusal(table: Table, figure: Figure, action: do.Choice) -> str | None:
    target = getattr(action, "target", None)
    if target is not None and not 0 <= target < len(table.figures):
        return spells.NO_SUCH_FIGURE
    match action:
        case do.Aim():
            return _aim_refusal(table, figure, table.figures[action.target], action.waits)
        case do.Ambush():
            return targets.weapon_refusal(table, figure)
        case do.Reload():
            return _reload_refusal(table, figure)
        case do.Cast():
            if table.rules.magic_timing == "phase":
                return "Under these rules spells start before the countdown"
            return spells.cast_refusal(table, figure, action)
        case do.Disengage():
            return None if table.engaged_with(figure) else f"{figure.name} is not engaged"
        case do.FirstAid():
            return _first_aid_refusal(table, figure, table.figures[action.target])
        case do.Recover():
            return _recover_refusal(table, figure, action.slot)
        case do.Work():
            return work_refusal(table, figure, action.task)
        case do.Barge():
            return _door_refusal(table, figure, action.door, True)
    assert isinstance(action, do.Challenge)
    return challenge_refusal(table, figure, table.figures[action.target])


def _aim_refusal(table: Table, figure: Figure, target: Figure, waits: int) -> str | None:
    if figure.weapon.kind == "melee":
        return "Only a missile weapon can be aimed"
    most = targets.most_waits(table, figure)
    if most < 1:
        return f"Rank {figure.rank} leaves no time to aim"
    if not 1 <= waits <= most:
        return f"Rank {figure.rank} allows 1 to {most} waits"
    return targets.target_refusal(table, figure, target)


def _reload_refusal(table: Table, figure: Figure) -> str | None:
    weapon = weapon_of(table, figure, figure.hand)
    if not weapon.reload and figure.loaded:
        return f"The {spoken(weapon.name)} needs no reloading"
    if figure.items[figure.hand].shots == weapon.shots:
        return f"The {spoken(weapon.name)} is loaded"
    if not figure.can_use(weapon):
        return f"{figure.name}'s arm is too badly hurt"
    return "Nobody can reload while engaged" if table.engaged_with(figure) else None


def _within_touch(table: Table, figure: Figure, square: Square) -> bool:
    if square not in table.board.enterable:  # a weapon may lie where the ground has since changed
        return distance(figure.square, square) <= 1
    return square == figure.square or square in table.board.beside(figure.square)


def _first_aid_refusal(table: Table, figure: Figure, patient: Figure) -> str | None:
    if patient.side != figure.side or patient.state not in LIVING:
        return "First aid is for living friends"
    if not patient.untreated:
        return f"{patient.name} has no untreated wound"
    if not _within_touch(table, figure, patient.square):
        return f"{patient.name} is not next to {figure.name}"
    engaged = table.engaged_with(figure) or table.engaged_with(patient)
    return "Nobody can give or get first aid while engaged" if engaged else None


def _recover_refusal(table: Table, figure: Figure, slot: Slot) -> str | None:
    square = figure.items[slot].dropped if FISTS <= slot < len(figure.profile.weapons) else None
    if square is None:
        return f"{figure.name} has not dropped that"
    if not _within_touch(table, figure, square):
        return f"The {spoken(figure.item_name(slot))} lies too far away"
    return None


def work_squares(table: Table, number: int) -> Mask:
    """Where a task is worked from: its square and those next to it, or else either side of its door."""
    board, task = table.board, table.scenario.tasks[number]
    if task.door:
        return board.mask(sides_of(task.door)) & board.ground
    bit = board.bit(task.square)
    return board.on_or_beside(bit) if board.relief != FLAT and bit & board.ground else board.grown(bit)


def work_refusal(table: Table, figure: Figure, number: int) -> str | None:
    if not 0 <= number < len(table.tasks):
        return "There is no such task"
    task = table.scenario.tasks[number]
    if task.side not in (None, figure.side):
        return f"{task.name} is another side's task"
    if trait := forbidden_by(table, figure, "work") or forbidden_by(table, figure, task.skill):
        return f"{figure.name} cannot work at {task.name} ({spoken(trait)})"
    if table.tasks[number].hit_points <= 0:
        return f"{task.name} is done"
    if not work_squares(table, number) & table.board.bit(figure.square):
        return f"{task.name} is too far away"
    return "Nobody can work while engaged" if table.engaged_with(figure) else None


def challenge_refusal(table: Table, figure: Figure, target: Figure) -> str | None:
    if refusal := targets.enemy_refusal(figure, target):
        return refusal
    if trait := forbidden_by(table, figure, "intimidate"):
        return f"{figure.name} cannot challenge ({spoken(trait)})"
    if has_trait(table, target, FEARLESS.name):
        return f"{target.name} is fearless"
    if not is_shaky(table, target):
        return "Only a paper tiger, or an enemy at half its hit points, can be challenged"
    if target.challenged:
        return f"{target.name} has already been challenged this round"
    if distance(figure.square, target.square) > CHALLENGE_RANGE:
        return f'A challenge carries {CHALLENGE_RANGE}"'
    seen = table.board.sees(figure.square, target.square)
    return None if seen else f"{figure.name} cannot see {target.name}"


def _candidates(table: Table, figure: Figure, kind: ActionKind) -> Iterator[do.Action]:
    """The actions of a kind that are worth asking about, nearest target first."""
    nearest = sorted(table.figures, key=lambda other: distance(figure.square, other.square))
    enemies = [other.id for other in nearest if other.side != figure.side and other.active]
    match kind:
        case "attack":
            for enemy in enemies:
                for manoeuvre in ("", *manoeuvres_between(table, figure, table.figures[enemy])):
                    yield do.Attack(enemy, manoeuvre=manoeuvre)
        case "aim":
            waits = range(1, max(1, targets.most_waits(table, figure)) + 1)
            yield from (do.Aim(enemy, wait) for enemy in enemies for wait in waits)
        case "ambush":
            yield do.Ambush()
        case "reload":
            yield do.Reload()
        case "cast":
            for spell in figure.profile.spells:
                yield from spells.casts(table, figure, spell)
        case "disengage":
            yield do.Disengage()
        case "first-aid":
            hurt = (f for f in nearest if f.side == figure.side and f.untreated and f.state in LIVING)
            yield from (do.FirstAid(friend.id) for friend in hurt)
        case "recover":
            slots = (*range(len(figure.profile.weapons)), SHIELD)
            yield from (do.Recover(slot) for slot in slots if figure.items[slot].dropped)
        case "work":
            yield from map(do.Work, range(len(table.tasks)))
        case "challenge":
            yield from map(do.Challenge, enemies)
        case "barge":
            yield from map(do.Barge, doors_of(table, figure.square))


def actions(table: Table, figure: Figure, kind: ActionKind) -> list[do.Action]:
    """Every legal action of one kind, without feints. A run is a `Move`, so it has none."""
    if action_refusal(table, figure, kind):
        return []
    return [action for action in _candidates(table, figure, kind) if refusal(table, figure, action) is None]


def kind_refusal(table: Table, figure: Figure, kind: ActionKind) -> str | None:
    """Why no action of this kind is legal: what a greyed button says."""
    if (spent := action_refusal(table, figure, kind)) or kind == "run":
        return spent
    first = None
    for action in _candidates(table, figure, kind):
        why = refusal(table, figure, action)
        if why is None:
            return None
        first = first or why
    if first is None and kind == "cast" and figure.profile.spells:
        cheapest = min(figure.profile.spells, key=lambda spell: spell.points)
        return spells.spell_refusal(table, figure, cheapest) or "No spell has a target in sight and range"
    nothing = {
        "cast": f"{figure.name} knows no spells",
        "first-aid": "No friend has an untreated wound",
        "recover": f"{figure.name} has dropped nothing",
        "work": "This battle has no tasks",
        "barge": f"{figure.name} is not at a door",
    }
    return first or nothing.get(kind, "No enemy is left")


def orders(table: Table, figure: Figure) -> list[do.Order]:
    """Every legal order, with one path to each square in reach."""
    free: list[do.Order] = [do.PASS, do.StandUp(), do.Kneel(), do.GiveUpSpell()]
    free += map(do.Wield, figure.weapon_slots)
    free += spells.releases(table, figure)
    free += map(do.UseDoor, doors_of(table, figure.square))
    free += map(do.Delay, range(1, figure.rank) if table.rules.delay else ())
    return [
        *(order for order in free if refusal(table, figure, order) is None),
        *(action for kind in ALL_ACTIONS for action in actions(table, figure, kind)),
        *moves(table, figure),
    ]


def moves(table: Table, figure: Figure) -> list[do.Move]:
    """One to each square in reach, with no roll if that is possible."""
    inches, crossings = inches_left(table, figure)[1], footing(table, figure).crossings
    found: list[do.Move] = []
    reached = table.board.bit(figure.square)
    for ways in ([], going_down(crossings, False), going_down(crossings, True)) if crossings else ([],):
        reach = Reach(table, figure, inches, 0, ways)
        found += map(reach.move, table.board.squares(reach.mask() & ~reached))
        reached |= reach.mask()
    return found


def declarable(table: Table, figure: Figure) -> list[ActionKind]:
    """The kinds of action that the figure has the means for this round."""
    weapons = [weapon_of(table, figure, slot) for slot in figure.weapon_slots]
    lacks = {
        "aim": targets.most_waits(table, figure) < 1 or all(weapon.kind == "melee" for weapon in weapons),
        "reload": not any(weapon.reload for weapon in weapons),
        "cast": not figure.profile.spells,
        "work": not any(task.hit_points > 0 for task in table.tasks),
        "barge": not table.board.relief.doors,
    }
    return [
        kind
        for kind in ALL_ACTIONS
        if kind == "attack" or not (lacks.get(kind) or _forbidder(table, figure, kind))
    ]
