"""The `random` bot, which tries everything that the rules allow."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal, TypeVar

from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.battle import Battle
from skirmish.rules.geometry.movement import footing
from skirmish.rules.geometry.reach import Reach, going_down
from skirmish.rules.model.figure import ActionKind, Figure
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.questions import ChooseOrder
from skirmish.rules.standing_orders import ASK_EVERYTHING

Item = TypeVar("Item")

_GREATEST_FEINT = 60
_KINDS: tuple[ActionKind | Literal["move", "free"], ...] = (
    *legal.ALL_ACTIONS, "attack", "attack", "attack", "move", "move", "move", "free", "free",
)  # fmt: skip


class RandomBot:
    orders: ClassVar = ASK_EVERYTHING

    def decide(self, battle: Battle, dice: SeededDice) -> do.Choice:
        question = battle.question
        if isinstance(question, ChooseOrder):
            choice: do.Choice = _any_order(battle, battle.figures[question.figure], dice)
        else:
            choice = _pick(battle.choices(), dice)
        if isinstance(choice, do.Attack):
            feint, knock_out = _pick((0, dice.roll(1, _GREATEST_FEINT)), dice), _pick((True, False), dice)
            fancy = replace(choice, feint=feint, knock_out=_pick((None, None, knock_out), dice))
            return choice if battle.refusal(fancy) else fancy
        return choice


def _pick(items: Sequence[Item], dice: SeededDice) -> Item:
    return items[dice.roll(1, len(items)) - 1]


def _any_order(battle: Battle, figure: Figure, dice: SeededDice) -> do.Order:
    """The kind is drawn first, or else the many moves would drown out every action."""
    while True:
        kind = _pick(_KINDS, dice)
        orders: Sequence[do.Order]
        if kind == "free":
            free: list[do.Order] = [do.PASS, do.PASS, do.StandUp(), do.Kneel(), do.GiveUpSpell()]
            free.append(do.Wield(_pick(figure.weapon_slots, dice)))
            free += map(do.UseDoor, legal.doors_of(battle, figure.square))
            free += [do.Delay(dice.roll(1, max(1, figure.rank)))] if battle.rules.delay else []
            orders = [order for order in free if battle.refusal(order) is None]
        elif kind == "move" or kind == "run":
            crossings = footing(battle, figure).crossings
            ways = going_down(crossings, _pick((True, False), dice)) if crossings else ()
            reach = Reach(battle, figure, legal.inches_left(battle, figure)[kind == "run"], 0, ways)
            squares = list(battle.board.squares(reach.mask() ^ battle.board.bit(figure.square)))
            orders = [reach.move(_pick(squares, dice))] if squares else []
        else:
            orders = legal.actions(battle, figure, kind)
        if orders:
            return _pick(orders, dice)
