"""The preview of any plan, and of the view from any square."""

from collections.abc import Iterator
from itertools import pairwise

from skirmish.rules import choices as do
from skirmish.rules.combat.reactions import Threat, waylay_square
from skirmish.rules.combat.targets import can_attack, reloads_left
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.movement import footing, path_cost, standing_cost
from skirmish.rules.geometry.relief import edge_between
from skirmish.rules.model.circumstances import Timing
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.names import counted, spoken
from skirmish.rules.odds.forecast import best_feint, forecast
from skirmish.ui.art import theme
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.routes import Route
from skirmish.ui.battle.planning.threat_map import charge_mask, lanes
from skirmish.ui.battle.previews import actions as deeds
from skirmish.ui.battle.previews.attacks import attack_preview, headline
from skirmish.ui.battle.previews.ground import door_preview, other_way_note, show_hazards
from skirmish.ui.battle.previews.preview import Line, Note, Preview, SquareTag
from skirmish.ui.board.portraits import CONDITION_MARKS
from skirmish.ui.kit import percent
from skirmish.words import terms
from skirmish.words.conditions import leaning
from skirmish.words.held_traits import zone_traits_on, zone_words
from skirmish.words.traits import explained

_MOST_LISTED = 5
_MOST_NOTED = 3
_COVER = ("low", "woods")


def preview_of(planner: Planner, plan: Plan) -> Preview:
    battle, figure = planner.battle, planner.figure
    if isinstance(plan.action, do.Attack | do.Aim):
        preview = attack_preview(planner, plan, plan.action)
    else:
        with planner.in_position(plan):
            preview = _deed(planner, plan.action) if plan.action else _move(planner, plan)
    weapon, goes = figure.weapon_in(plan.slot), "flies" if planner.routes.flying else "walks"
    rearms = plan.slot != figure.hand and not weapon.natural
    steps = [f'{goes} {plan.route.inches}"'] * bool(plan.route.path and plan.action)
    steps += [f"changes to the {spoken(weapon.name)}"] * rearms
    if plan.route.path and plan.action:
        with planner.in_position(plan):
            preview.warnings[:0] = _exposure_note(battle, figure)
    show_hazards(preview, battle, plan)
    preview.warnings[:0] = _doors_note(battle, figure, plan.route)
    if steps:
        preview.warnings.insert(
            0, Note("run", terms.title(steps[0][0]) + " and ".join(steps)[1:], minor=not rearms)
        )
    preview.warnings[:0] = [_threat(battle, figure, plan.route, threat) for threat in first_threats(plan)]
    preview.warnings += other_way_note(planner, plan)
    return preview


def _doors_note(table: Table, figure: Figure, route: Route) -> list[Note]:
    ground, steps = footing(table, figure), pairwise((figure.square, *route.path))
    doors = {edge_between(*step) for step in steps if (way := ground.stride(*step)) and way.how == "door"}
    words = "a door" if len(doors) == 1 else f"{len(doors)} doors"
    return [Note("door", f"Opens {words} on the way", minor=True)] * bool(doors)


def first_threats(plan: Plan) -> list[Threat]:
    """Where each enemy could first react."""
    firsts: dict[int, Threat] = {}
    for threat in plan.route.threats:
        firsts.setdefault(threat.enemy, threat)
    return list(firsts.values())


def threat_words(table: Table, threat: Threat) -> str:
    name = table.figures[threat.enemy].name
    return f"{name} may waylay" if threat.reaction == "waylay" else f"Parting blow from {name}"


def _threat(table: Table, mover: Figure, route: Route, threat: Threat) -> Note:
    enemy, timing, path = table.figures[threat.enemy], Timing(threat.reaction), route.path
    taken = path[: path.index(threat.square) + 1] if threat.square in path else ()
    with table.supposing(mover, threat.square, inches=path_cost(table, mover, taken, None, route.jumps)):
        origin = waylay_square(table, enemy, mover) if threat.reaction == "waylay" else None
        with table.supposing(enemy, origin):
            odds = forecast(table, enemy, mover, best_feint(table, enemy, mover, None, timing), None, timing)
    detail = f"{terms.title(enemy.weapon.name)}: wounds {percent(odds.wound)}, fells {percent(odds.fell)}"
    if odds.traits:
        detail += f" ({spoken(', '.join(odds.traits))})"
    return Note("warning", threat_words(table, threat), detail, colour=theme.WARNING)


def _deed(planner: Planner, action: do.Order) -> Preview:
    battle, figure = planner.battle, planner.figure
    weapon, getting_up = figure.weapon, f'{standing_cost(walk_of(battle, figure), battle.rules)}" of the walk'

    def plainly(title: str, note: Note) -> Preview:
        return Preview(title, figure, terms.title(weapon.name), notes=[note], colour=theme.GOLD)

    match action:
        case do.Cast():
            return deeds.spell_preview(battle, figure, action)
        case do.FirstAid(target):
            return deeds.first_aid_preview(battle, figure, battle.figures[target])
        case do.Work(task):
            return deeds.work_preview(battle, figure, task)
        case do.Challenge(target):
            return deeds.challenge_preview(battle, figure, battle.figures[target])
        case do.Ambush():
            detail = "Attacks one enemy who steps into the stripes"
            detail += "." if weapon.kind == "melee" else ", or returns fire, which cover is no help against."
            preview = plainly("Ambush", Note("ambush", "Ends the turn", detail))
            preview.lanes = lanes(battle, figure, battle.enemies(figure)[0])
            return preview
        case do.Reload():
            left = reloads_left(battle, figure, figure.hand) - 1
            after = f"{counted(left, 'more action')} after this" if left else "Loaded after this action"
            return plainly("Reload", Note("reload", after))
        case do.UseDoor() | do.Barge():
            return door_preview(battle, figure, action)
        case do.Delay(rank):
            return plainly("Delay", Note("delay", f"Acts on DEX {rank}", "This round and the next."))
        case do.Recover(slot):
            return plainly("Recover", Note("recover", f"Picks up the {spoken(figure.item_name(slot))}"))
        case do.Kneel():
            detail = "Hard to shoot, Easy to hit from the next square."
            detail += f" Getting up takes {getting_up}."
            return plainly("Kneel", Note("kneel", "Ends the turn prone", detail))
        case do.GiveUpSpell():
            return plainly("Give up the spell", Note("close", "Free to act", "Its magic points stay spent."))
        case do.Disengage():
            return plainly("Disengage", Note("disengage", "Spends the action", "No parting blows this turn."))
        case do.StandUp():
            return plainly("Stand", Note("stand", "Gets up", f"It takes {getting_up}."))
    return plainly("End the turn", Note("end-turn", "Does nothing more"))


def _move(planner: Planner, plan: Plan) -> Preview:
    battle, figure, runs = planner.battle, planner.figure, planner.runs(plan)
    preview = Preview("Run" if runs else "Move", figure, inches_words(planner, plan))
    if runs:
        preview.warnings.append(
            Note("run", "A run spends the action", "No attack this turn.", "", theme.WARNING)
        )
    if planner.escapes(plan):
        preview.warnings.append(Note("exit", "Leaves the table here", colour=theme.GOOD))
    following = any(turn.kind == "follow-up" and turn.figure == figure.id for turn in battle.queue)
    if following and planner.moved + plan.route.inches > battle.rules.follow_up_inches:
        preview.warnings.append(Note("follow-up", "Gives up the follow-ups", colour=theme.WARNING))
    _show_view(preview, battle, figure)
    return preview


def inches_words(planner: Planner, plan: Plan) -> str:
    routes, moved = planner.routes, planner.moved
    allowed = routes.walk_inches if plan.route.inches <= routes.walk_inches else routes.furthest_inches
    return f'{moved + plan.route.inches}" of {moved + allowed}"'


def view_from(planner: Planner, square: Square) -> Preview | None:
    """Sight and odds from a square that is out of reach this turn, while there is an action to plan."""
    battle, figure = planner.battle, planner.figure
    if battle.action is not None or not battle.is_free(square):
        return None
    preview = Preview("Out of reach", figure, f'{distance(figure.square, square)}" away')
    with battle.supposing(figure, square):
        _show_view(preview, battle, figure)
    return preview


def _show_view(preview: Preview, table: Table, figure: Figure) -> None:
    """Call it with the figure on the square."""
    here = figure.square
    preview.notes += _ground(table, figure)
    enemies = sorted(table.enemies(figure), key=lambda enemy: distance_squared(here, enemy.square))
    seen = [enemy for enemy in enemies if table.board.sees(here, enemy.square)]
    lines = preview.listings[f"Sees {_enemies(len(seen))} from there"] = []
    for enemy in seen[:_MOST_LISTED]:
        away = f'{distance(here, enemy.square)}"'
        if can_attack(table, figure, enemy):
            verb, chance = headline(forecast(table, figure, enemy))
            lines.append(Line(enemy.name, f"{away}, {percent(chance)} to {verb}"))
            preview.tags.append(SquareTag(enemy.square, percent(chance), theme.ATTACK))
        else:
            lines.append(Line(enemy.name, away, theme.MUTED))
    exposure = list(_exposure(table, figure))
    preview.listings[f"Open to {_enemies(len(exposure))} there"] = exposure[:_MOST_LISTED]


def _ground(table: Table, figure: Figure) -> Iterator[Note]:
    """What the figure's square costs, and what it gives."""
    terrain, cost = (table.board.terrain(figure.square), footing(table, figure).cost_of(figure.square))
    if facts := [f'costs {cost}"'] * (cost > 1) + ["gives cover"] * (terrain in _COVER):
        yield Note("map", terms.TERRAINS[terrain], "; ".join(facts).capitalize())
    if level := table.board.level(figure.square):
        yield Note("height", f"Level {level}", minor=True)
    for zone, trait in zone_traits_on(table, figure.square):
        icon, colour = CONDITION_MARKS[leaning(trait)]
        yield Note(icon, zone_words(zone, [trait]), explained(trait), colour=colour)


def _enemies(count: int) -> str:
    return {0: "no enemy", 1: "1 enemy"}.get(count, f"{count} enemies")


def _exposure_note(table: Table, figure: Figure) -> list[Note]:
    """The dangers of the square that an action is taken from, in less room than a plain walk gives them."""
    exposure = list(_exposure(table, figure))
    detail = "; ".join(f"{line.name} {line.value}" for line in exposure[:_MOST_NOTED])
    title = f"Open to {_enemies(len(exposure))} there"
    detail += "; …" * bool(exposure[_MOST_NOTED:])
    return [Note("threat", title, detail, colour=theme.ATTACK, folds=True)] if exposure else []


def _exposure(table: Table, figure: Figure) -> Iterator[Line]:
    """Who could shoot at the figure from where they stand, or walk up and strike it."""
    beside = table.board.ring(figure.square)
    for enemy in sorted(
        table.enemies(figure), key=lambda enemy: distance_squared(figure.square, enemy.square)
    ):
        if enemy.stunned:
            continue
        if can_attack(table, enemy, figure):
            does = "strikes" if enemy.weapon.kind == "melee" else "shoots"
            verb, chance = headline(forecast(table, enemy, figure))
            yield Line(enemy.name, f"{does}, {percent(chance)} to {verb}", theme.ATTACK)
        elif (
            distance(enemy.square, figure.square) <= walk_of(table, enemy) + 1
            and charge_mask(table, enemy) & beside
        ):
            yield Line(enemy.name, "can charge", theme.ATTACK)
