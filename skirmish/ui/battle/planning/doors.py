"""What a click on a door means."""

from skirmish.rules import choices as do
from skirmish.rules.geometry.relief import Edge, sides_of
from skirmish.ui.battle.planning.plans import Plan, Planner


def door_plan(planner: Planner, door: Edge) -> Plan | str:
    """Open or shut it, barge it if an enemy holds it, or work at its lock; after a walk if need be."""
    battle = planner.battle
    if not any(side in planner.routes.walk for side in sides_of(door)):
        return f"That door is beyond {planner.figure.name}'s walk"
    if door in battle.board.relief.locked:
        locks = [number for number, task in enumerate(battle.scenario.tasks) if task.door == door]
        return planner.act(do.Work(locks[0])) if locks else "The door is locked"
    holders = [battle.occupant[side] for side in sides_of(door) if side in battle.occupant]
    held = door in battle.board.relief.shut and any(each.side != planner.figure.side for each in holders)
    return planner.act(do.Barge(door) if held else do.UseDoor(door))


def door_plans(planner: Planner) -> list[Plan]:
    """For each door that can be used this turn, the nearest first."""
    plans = (door_plan(planner, door) for door in planner.battle.board.relief.doors)
    return sorted((plan for plan in plans if isinstance(plan, Plan)), key=lambda plan: plan.route.inches)


def door_of(planner: Planner, plan: Plan) -> Edge | None:
    match plan.action:
        case do.UseDoor(door) | do.Barge(door):
            return door
        case do.Work(task):
            return planner.battle.scenario.tasks[task].door
    return None


def door_verb(planner: Planner, plan: Plan) -> str:
    if isinstance(plan.action, do.UseDoor):
        return "Shut" if plan.action.door in planner.battle.board.relief.opened else "Open"
    return "Barge" if isinstance(plan.action, do.Barge) else "Unlock"
