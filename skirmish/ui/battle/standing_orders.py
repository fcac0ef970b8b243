"""Each player's standing orders: kept in the settings, and changed in a dialog."""

from dataclasses import replace
from typing import Any, NamedTuple

from skirmish.bots import BOTS
from skirmish.content.saves.files import Seats
from skirmish.content.settings import Settings
from skirmish.rules.standing_orders import StandingOrders
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.battle.flow import Flow, people_in


class _Order(NamedTuple):
    title: str
    values: dict[str, tuple[str, str]]  # each with its name and what it means


_USUAL = StandingOrders(lost_target="ask", traits="choices")
_ASK = ("Ask me", "The game stops and asks each time.")
_ORDERS = {
    "defence": _Order("Defence", {
        "best": ("Best", "Take the defence that lets the least damage through, without kneeling."),
        "kneel": ("Kneel to block", "The best defence, kneeling behind a shield if that helps a block."),
        "ask": _ASK,
    }),
    "ambush": _Order("Ambush", {
        "best": ("Best odds", "Wait for the step of the enemy's path that gives the best odds."),
        "first": ("First chance", "Attack at the first step that allows it."),
        "return-fire": ("Return fire", "Let every move go by, and only shoot back."),
        "ask": _ASK,
    }),
    "free_attacks": _Order("Free attacks", {
        "best": ("Best target", "Take every follow-up, sweep and parting blow, and any that a trait gives."),
        "ask": _ASK,
    }),
    "critical": _Order("Criticals", {
        "best": ("Most damage", "Take the special blow instead where it would do more on average."),
        "ask": _ASK,
    }),
    "lost_target": _Order("Target gone", {
        "ask": _ASK,
        "best": ("Best target", "Turn a spell or an aimed shot on the best other target, if there is one."),
    }),
    "traits": _Order("Traits", {
        "choices": ("Real choices", "Ask, except whether to press, to follow, or to step in another's turn."),
        "best": ("Best", "Use each trait that helps, on whoever needs it most, without asking."),
        "ask": ("Ask me", "The game stops and asks each time, even whether to follow a pushed foe."),
    }),
    "after_attack": _Order("After attacking", {
        "ask": ("Keep the walk", "The turn goes on while there is something left to decide."),
        "pass": ("End the turn", "Give up what is left of the walk, and go on to the next figure."),
    }),
}  # fmt: skip


def _key(player: int, name: str) -> str:
    return f"player-{player + 1}-{name.replace('_', '-')}"


def opening_orders(settings: Settings, seats: Seats) -> list[StandingOrders]:
    """A bot's own; for the first person at the table, the first player's as last set, and so on."""
    orders = [BOTS[seat].orders if seat else StandingOrders() for seat in seats]
    for player, side in enumerate(people_in(seats)):
        kept: dict[str, Any] = {name: settings.orders.get(_key(player, name)) for name in _ORDERS}
        orders[side] = replace(_USUAL, **{name: v for name, v in kept.items() if v in _ORDERS[name].values})
    return orders


class OrdersDialog(kit.Dialog):
    def __init__(self, app: kit.Host, flow: Flow) -> None:
        super().__init__(app)
        self._flow = flow
        self._side = flow.asked.side if flow.asked else flow.people[0]

    def draw(self, ui: kit.Ui) -> None:
        flow = self._flow
        body = self.frame(ui, "Standing orders", 780, 604)
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        names = flow.battle.scenario.sides
        self._side = kit.tabs(ui, body.cut_top(40, 12), "Side", flow.people, self._side, names.__getitem__)
        for name, order in _ORDERS.items():
            self._draw_order(ui, body, name, order)
        self.answer(ui, footer, "Done", "escape", "primary")
        kit.label(
            ui, footer, "The best feint and aim are proposed with each attack, for you to change.", theme.NOTE
        )

    def _draw_order(self, ui: kit.Ui, body: kit.Box, name: str, order: _Order) -> None:
        battle, values = self._flow.battle, order.values
        was = getattr(battle.orders[self._side], name)
        box = kit.field(ui, body, order.title, 120)
        now = kit.segmented(ui, box, order.title, list(values), was, lambda value: values[value][0])
        note = body.cut_top(theme.LINE, 7)
        note.cut_left(120, theme.GAP)
        kit.label(ui, note.move(0, -6), values[now][1], theme.NOTE)
        if now != was:
            change: dict[str, Any] = {name: now}
            battle.orders[self._side] = replace(battle.orders[self._side], **change)
            self.app.settings.orders[_key(self._flow.people.index(self._side), name)] = now
            self._flow.think_again()
