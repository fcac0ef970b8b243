"""A battle's present moment, small enough to send to another process."""

from dataclasses import replace
from typing import NamedTuple

from skirmish.bots.bot import Bot, own_dice
from skirmish.rules.battle import Battle, Record
from skirmish.rules.choices import Choice
from skirmish.rules.standing_orders import ASK_EVERYTHING


class Snapshot(NamedTuple):
    record: Record  # with no history
    earlier: int  # how many events it leaves out

    @staticmethod
    def of(battle: Battle) -> "Snapshot":
        whole = battle.record()
        record = replace(whole, opening=whole.present, events=whole.events[whole.settled :], settled=0)
        return Snapshot(record, whole.settled)

    def battle(self) -> Battle:
        # With nothing answered for anybody, it resumes at exactly the question that it was at.
        record, sides = self.record, range(len(self.record.orders))
        battle = Battle.resume(replace(record, orders=(ASK_EVERYTHING,) * len(sides), real_dice=tuple(sides)))
        battle.orders, battle.real_dice = list(record.orders), frozenset(record.real_dice)
        return battle

    def choice(self, bot: Bot, battle: Battle, seed: int) -> Choice:
        """What `choose` would give in the whole battle, for one made by `battle()` and perhaps played on."""
        return bot.decide(battle, own_dice(seed, self.earlier + len(battle.events)))
