"""What the battle screen asks of a worker process, which must not load pygame."""

from collections.abc import Sequence
from time import perf_counter

from skirmish.bots import BOTS, Hint, Snapshot, hint
from skirmish.rules.choices import Choice

# The clock decides only how many choices come back at once, never what they are.
_SECONDS_AHEAD = 0.3


def think_ahead(snapshot: Snapshot, seats: Sequence[str | None]) -> list[Choice]:
    """The bots' choices, in order, until a person must answer or the round ends."""
    battle = snapshot.battle()
    choices: list[Choice] = []
    this_round, deadline = battle.round, perf_counter() + _SECONDS_AHEAD
    while battle.question and (seat := seats[battle.question.side]):
        choices.append(snapshot.choice(BOTS[seat], battle, battle.dice.seed))
        battle.apply(choices[-1])
        if battle.round != this_round or perf_counter() > deadline:
            break
    return choices


def wake() -> None:
    """Asking for this starts a worker and has it import the bots, before anybody waits for them."""


def advise(snapshot: Snapshot) -> Hint:
    return hint(snapshot.battle())
