"""The action bar: who is acting, their orders, and the plan that waits to be confirmed."""

from dataclasses import replace
from functools import partial

from skirmish.rules import choices as do
from skirmish.rules.combat.attack_terms import may_feint
from skirmish.rules.combat.targets import most_waits
from skirmish.rules.model.figure import Figure
from skirmish.rules.odds.chance import greatest_penalty
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.planning.commands import Command, SubCommand, weapon_name
from skirmish.ui.battle.planning.doors import door_verb
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.previews.panel import side_style
from skirmish.ui.board.portraits import face, pips
from skirmish.ui.kit.buttons import Look, button_plate
from skirmish.ui.kit.inputs import key_cap
from skirmish.words import terms

HEIGHT = 60
END_WIDTH = 104
_TILE = 82
_WAY = 92
_GAP = 6
_SMALL = theme.STRONG.sized(15)
_PASSES = {"waylay": "Let it by", "return-fire": "Hold fire", "other-shot": "Ambush"}


def tile(
    ui: kit.Ui, box: kit.Box, label: str, icon: IconName, key: str, *,
    look: Look = "plain", why_not: str | None = None, tip: str = "",
) -> bool:  # fmt: skip
    """A button with its icon and key above its label."""
    acts, fill, ink = button_plate(ui, box, label, key, look, why_not)
    if ui.painting:
        words = box.inset(2, 5)
        line = words.cut_top(26).centred(kit.button_width("", icon=icon, key=key) - 30, 26)
        kit.cap(ui, line, key, fill, ink)
        kit.icon(ui, line.cut_left(22), icon, ink)
        kit.label(ui, words, label, _SMALL.tinted(ink), "centre")
        kit.tooltip(ui, box, why_not or tip)
    return acts


def actor_card(ui: kit.Ui, box: kit.Box, figure: Figure, left: str = "") -> None:
    """`left` is what remains of its turn, which comes before its weapon if there is room for only one."""
    inside = kit.panel(ui, box, pad=6)
    face(ui, inside.cut_left(inside.h, theme.GAP), figure)
    name, state = inside.rows(2, 0)
    if (spare := name.w - kit.text_width(figure.name, theme.STRONG) - 8) >= 36:
        pips(ui, name.cut_right(min(70, spare), 6).centred(70, 10), figure)
    kit.label(ui, name, figure.name, side_style(figure.side))
    weapon = terms.title(figure.weapon.name) + ("" if figure.items[figure.hand].shots else ", empty")
    both = " · ".join(filter(None, (weapon, left)))
    kit.label(ui, state, both if kit.text_width(both, theme.NOTE) <= state.w else left or weapon, theme.NOTE)


def turn_left(planner: Planner) -> str:
    if not planner.activated:
        return ""
    routes = planner.routes
    if planner.battle.action is None:
        return f'{routes.walk_inches}" + action'
    return f'{routes.furthest_inches}" left'


def order_bar(ui: kit.Ui, box: kit.Box, control: Control, planner: Planner, commands: list[Command]) -> None:
    ending = box.cut_right(END_WIDTH, theme.GAP)
    if control.held:
        _held_plan(ui, box.copy(), control, planner, control.held)
        unplaced = commands
    else:
        unplaced = _tiles(ui, box.copy(), control, commands)
    for command in unplaced:
        if ui.pressed(command.key):
            _run(ui, box.copy().cut_left(_TILE), control, command)
    if planner.offer:
        label, tip = _PASSES.get(planner.offer.occasion, "Hold back"), "Do not make this attack."
    elif planner.turning:
        label, tip = "Hold spell", "Keep it, and release it at any point of the next turn's walk."
    else:
        label, tip = ("End turn", "") if planner.activated else ("No spell", "Keep this round's activation.")
    if tile(ui, ending, label, "end-turn", "space", look="plain" if control.held else "primary", tip=tip):
        control.end_turn()
    elif not planner.activated and control.flow.hint and not control.held and ui.pressed("enter"):
        control.give(do.PASS)


def waiting_bar(ui: kit.Ui, box: kit.Box, control: Control, commands: list[Command]) -> None:
    """The same bar, for the moment in which a bot answers, so that it does not blink or lose a key."""
    if tile(ui, box.cut_right(END_WIDTH, theme.GAP), "End turn", "end-turn", "space", look="primary"):
        control.flow.end_turn_after_reply()
    _tiles(ui, box, control, [each._replace(why_not="The other side has yet to answer") for each in commands])


def _tiles(ui: kit.Ui, box: kit.Box, control: Control, commands: list[Command]) -> list[Command]:
    """Returns the commands that found no room, and are under More."""
    room = max(2, (box.w + _GAP) // (_TILE + _GAP))
    fitting = [command for command in commands if command.fitting] or commands
    shown = commands if len(commands) == len(fitting) <= room else fitting[: room - 1]
    places, rest = box.columns(room, _GAP), commands[len(shown) :]
    for place, command in zip(places, shown, strict=False):
        look: Look = "selected" if control.tool and control.tool.kind == command.kind else "plain"
        name, icon, key, about, why_not, *_ = command
        if tile(ui, place, name, icon, key, look=look, why_not=why_not, tip=about):
            _run(ui, place, control, command)
    more = places[min(len(shown), room - 1)]
    if rest and tile(ui, more, "More", "chevron-up", "m", tip=", ".join(each.name for each in rest)):
        options = [
            SubCommand(
                f"{each.name} ({key_cap(each.key)})",
                each.why_not,
                partial(_run, ui, more, control, each),
            )
            for each in rest
        ]
        pick_from(ui, more, options)
    return rest


def _run(ui: kit.Ui, beside: kit.Box, control: Control, command: Command) -> None:
    if command.why_not:
        ui.app.toast(command.why_not)
    elif isinstance(command.run, list):
        pick_from(ui, beside, command.run)
    elif control.tool and control.tool.kind == command.kind and not control.held:
        control.cancel()
    else:
        command.run()


def pick_from(ui: kit.Ui, beside: kit.Box, options: list[SubCommand]) -> None:
    def picked(index: int) -> None:
        if why_not := options[index].why_not:
            ui.app.toast(why_not)
        else:
            options[index].run()

    names = [f"{name.partition(': ')[0]}: {why_not}" if why_not else name for name, why_not, _ in options]
    greyed = [index for index, option in enumerate(options) if option.why_not]
    first = next((index for index in range(len(options)) if index not in greyed), 0)
    ui.app.push(kit.Popup(ui.app, beside, names, first, picked, greyed))


def _verb(planner: Planner, plan: Plan) -> str:
    match plan.action:
        case None:
            return "Run" if planner.runs(plan) else "Move"
        case do.Attack():
            weapon = planner.figure.weapon_in(plan.slot)
            if plan.manoeuvre or (weapon.natural and weapon.kind != "melee"):
                return terms.title(plan.manoeuvre or weapon.name)
            return "Strike" if weapon.kind == "melee" else "Shoot"
        case do.Release():
            return "Release"
        case do.UseDoor():
            return door_verb(planner, plan)
        case do.Delay():
            return "Delay"
        case do.Kneel() | do.Pass() | do.StandUp() | do.GiveUpSpell():
            return "Confirm"
    return terms.ACTIONS[do.ACTION_KINDS[type(plan.action)]]


def _held_plan(ui: kit.Ui, box: kit.Box, control: Control, planner: Planner, plan: Plan) -> None:
    cancelling = None if planner.offer else box.cut_right(_TILE, _GAP)
    confirming = box.cut_right(120, _GAP)
    match plan.action:
        case do.Attack() as attack:
            _weapon(ui, box, control, planner, plan, attack)
            _manner(ui, box, control, planner, plan, attack)
        case do.Aim(_, waits) as aim:
            _weapon(ui, box, control, planner, plan, aim)
            most = most_waits(planner.battle, planner.figure)
            chosen = _counter(ui, box.cut_left(160, _GAP), f"Wait, up to {most}", "Waits", waits, 1, most, 1)
            if chosen != waits:
                control.held = replace(plan, action=replace(aim, waits=chosen))
        case do.Cast(_, target) as cast if target is not None and not plan.route.path:
            fixed = replace(cast, target=None, square=planner.mark(plan))
            if planner.battle.refusal(fixed) is None:
                tip = "Centre it on the square, so that it does not follow the figure."
                if tile(ui, box.cut_left(130, _GAP), "On the square", "target", "o", tip=tip):
                    control.held = replace(plan, action=fixed)
        case None if any(threat.reaction == "parting-blow" for threat in plan.route.threats):
            why_not, tip = planner.battle.refusal(do.Disengage()), "Spend the action to draw no parting blow."
            if tile(ui, box.cut_left(100, _GAP), "Disengage", "disengage", "6", why_not=why_not, tip=tip):
                control.give(do.Disengage())
    if box.w >= _WAY and planner.ways(plan)[1:]:
        tip = "Go by another route, or act from another square."
        if tile(ui, box.cut_left(_WAY, _GAP), "Other way", "climb", "j", tip=tip):
            control.try_another_way()
    elsewhere = planner.mark(plan) != planner.figure.square
    words = "Or click the marked square." if elsewhere else "Nothing happens until you confirm."
    if box.w > kit.text_width(words, theme.NOTE) + 2 * theme.PAD:
        kit.label(ui, kit.panel(ui, box), words, theme.NOTE, "right")
    if tile(ui, confirming, _verb(planner, plan), "check", "enter", look="selected"):
        control.confirm()
    if cancelling and tile(ui, cancelling, "Cancel", "close", "escape"):
        control.inspected = None
        control.cancel()


def _weapon(
    ui: kit.Ui, box: kit.Box, control: Control, planner: Planner, plan: Plan, action: do.Attack | do.Aim
) -> None:
    if len(planner.slots) < 2:
        return
    place, fresh = box.cut_left(_TILE, _GAP), type(action)(action.target)
    if tile(ui, place, "Weapon", "swap-weapon", "w", tip="Use another weapon for this attack."):
        options = []
        for slot in planner.slots:
            other = planner.act(fresh, slot)
            why_not, usable = (other, plan) if isinstance(other, str) else (None, other)
            options.append(SubCommand(weapon_name(planner, slot), why_not, partial(control.hold, usable)))
        pick_from(ui, place, options)


def _manner(
    ui: kit.Ui, box: kit.Box, control: Control, planner: Planner, plan: Plan, attack: do.Attack
) -> None:
    figure, rolled = planner.figure, planner.terms(plan)
    if figure.weapon_in(plan.slot).kind != "melee":
        return
    share = planner.battle.rules.knock_out_percent
    tip = (
        f"A knock-out blow cannot slay, and downs at {share}% of the target's hit points. Off, it is to kill."
    )
    look: Look = "selected" if rolled.knock_out else "plain"
    if tile(ui, box.cut_left(_TILE + 6, _GAP), "Knock out", "knock-out", "n", look=look, tip=tip):
        other = replace(attack, knock_out=not rolled.knock_out)
        control.held = planner.with_best_manner(replace(plan, action=other))
    if not may_feint(figure.profile, plan.slot, planner.battle.rules):
        return
    best = planner.with_best_manner(plan).action
    assert isinstance(best, do.Attack)
    title = f"Feint: best {best.feint}"
    feint = _counter(
        ui,
        box.cut_left(min(190, box.w), _GAP),
        title,
        "Feint",
        attack.feint,
        0,
        greatest_penalty(rolled.chance, rolled.rolls),
        5,
    )
    if feint != attack.feint:
        control.held = replace(plan, action=replace(attack, feint=feint))


def _counter(
    ui: kit.Ui, box: kit.Box, title: str, label: str, value: int, low: int, high: int, step: int
) -> int:
    """A stepper under its title, which A and D also work."""
    line = box.cut_top(24, 2)
    for key in "da":
        kit.cap(ui, line, key)
    kit.label(ui, line, title, theme.NOTE)
    value = max(low, min(high, value + step * (ui.pressed("d") - ui.pressed("a"))))
    return kit.stepper(ui, box, label, value, low, high, step)
