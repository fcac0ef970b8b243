"""What the ground adds to a forecast: the rolls on a path, falls, and doors."""

from skirmish.rules import choices as do
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.geometry.footing import DOOR_COST, INTO_A_GAP, Going
from skirmish.rules.geometry.relief import across
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.ground_rolls import barge_roll, crossing_roll, fall_dice, is_a_climb
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.planning.crossings import Hazard
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.routes import Route
from skirmish.ui.battle.previews.preview import Note, Preview, SquareTag, workings
from skirmish.ui.kit import percent

CROSSINGS: dict[Going, tuple[str, IconName]] = {
    "climb-up": ("Climb", "climb"), "climb-down": ("Climb down", "climb"), "jump": ("Jump down", "jump"),
    "leap": ("Leap", "leap"), "swing": ("Swing", "rope"),
}  # fmt: skip


def fall_words(levels: int, rules: Ruleset) -> str:
    """What comes after "falls"."""
    if levels == INTO_A_GAP:
        return "out of the battle"
    dice = fall_dice(levels, rules)
    return f"for {dice}" if dice.highest > 0 else "prone"


def hazard_words(hazard: Hazard, rules: Ruleset) -> str:
    risk = f", {percent(hazard.falls)} falls {fall_words(hazard.levels, rules)}" * bool(hazard.falls)
    return f"{CROSSINGS[hazard.how][0]} {percent(hazard.made)}{risk}"


def show_hazards(preview: Preview, table: Table, plan: Plan) -> None:
    """Each roll of the plan's route, itemised. A plain move has the chance to arrive as its headline."""
    route, notes = plan.route, []
    if not route.hazards:
        return
    for hazard in route.hazards:
        notes.append(_hazard_note(table, preview.actor, hazard, folds=bool(plan.action)))
    if plan.action is None:
        preview.chance = "Chance to arrive", route.arrives
        preview.notes[:0] = notes
        return
    if notes[1:]:
        notes.append(Note("dice", "Gets there", value=percent(route.arrives), colour=theme.WARNING))
    if preview.chance:
        preview.chance = f"{preview.chance[0]} from there", preview.chance[1]
    preview.warnings[:0] = notes


def _hazard_note(table: Table, figure: Figure, hazard: Hazard, folds: bool) -> Note:
    with table.supposing(figure, hazard.start):
        roll = crossing_roll(combatant_of(table, figure), hazard.how)
    lines = workings("Climb skill" if is_a_climb(hazard.how) else "Jump skill", roll.chance)
    items = [f"{line.name.lower()} {line.value}" for line in lines if not line.minor]
    items += [f"armour makes it Hard {roll.hard_risk}% of the time"] * bool(roll.hard_risk)
    risks = [f"Falls {fall_words(hazard.levels, table.rules)}: {percent(hazard.falls)}."] * bool(hazard.falls)
    if (stops := round(1 - hazard.made - hazard.falls, 9)) > 0:
        risks.append(f"Stops short: {percent(stops)}.")
    name, icon = CROSSINGS[hazard.how]
    detail = " ".join([f"{', '.join(items).capitalize()}.", *risks])
    return Note(icon, name, detail, percent(hazard.made), theme.WARNING, folds)


def other_way_note(planner: Planner, plan: Plan) -> list[Note]:
    """What the key for another way would change to."""
    ways = planner.ways(plan)
    if not ways[1:]:
        return []
    other = ways[(ways.index(plan) + 1) % len(ways)]
    words = _route_words(other.route, planner.runs(other))
    words = "a better square" if other.square != plan.square and other.route.path else words
    return [Note("climb", f"Or {words} (J)", colour=theme.MUTED)]


def _route_words(route: Route, runs: bool) -> str:
    if not route.path:
        return "without moving"
    if not route.hazards:
        return f'{"run" if runs else "walk"} {route.inches}" with no roll'
    deeds = " and ".join(dict.fromkeys(CROSSINGS[hazard.how][0].lower() for hazard in route.hazards))
    return f'{deeds}: {route.inches}", {percent(route.arrives)}'


def door_preview(table: Table, figure: Figure, order: do.UseDoor | do.Barge) -> Preview:
    """Call it with the figure at the door."""
    if isinstance(order, do.UseDoor):
        shuts = order.door in table.board.relief.opened
        detail = "It stops sight and blows. An enemy must barge it while you stand here." * shuts
        note = Note("door", f'{"Shuts" if shuts else "Opens"} the door, for {DOOR_COST}"', detail)
        return Preview("Door", figure, "Takes no action", notes=[note], colour=theme.GOLD)
    holder = table.occupant[across(order.door, figure.square)]
    roll = barge_roll(figure.profile, holder.profile, table.rules)
    preview, chance = Preview("Barge", figure, "Spends the action", holder), roll.success(table.rules.rolls)
    ours, theirs = (each.profile.characteristics.STR for each in (figure, holder))
    preview.chance = "Chance to force it", chance
    preview.lines = workings(f"STR {ours} against {theirs}", roll.chance)
    preview.notes = [Note("barge", "The door flies open", f"It pushes {holder.name} back.")]
    preview.tags = [SquareTag(holder.square, f"Barge {percent(chance)}", theme.ATTACK)]
    return preview
