"""A battle's present moment, small enough to send to another process."""

from dataclasses import replace
from typing import NamedTuple

from skirmish.bots.bot import Bot, own_dice
from skirmish.rules.battle import Battle, Record
from skirmish.rules.choices import Choice
from skirmish.rules.standing_orders import ASK_EVERYTHING


class Snapshot(NamedTuple):
    """It holds neither the battle's history nor its dice."""

    record: Record
    events: int  # how many there have been

    @staticmethod
    def of(battle: Battle) -> "Snapshot":
        record, sides = battle.record(), range(len(battle.scenario.sides))
        # With nothing answered for anybody, the battle resumes at exactly the question that it was at.
        present = replace(
            record,
            opening=record.present,
            events=record.events[record.settled :],
            settled=0,
            seed=0,
            dice_rolled=0,
            orders=(ASK_EVERYTHING,) * len(sides),
            real_dice=tuple(sides),
        )
        return Snapshot(present, len(battle.events))

    def battle(self) -> Battle:
        return Battle.resume(self.record)

    def choice(self, bot: Bot, seed: int) -> Choice:
        """What `choose` would give in the battle itself."""
        return bot.decide(self.battle(), own_dice(seed, self.events))
