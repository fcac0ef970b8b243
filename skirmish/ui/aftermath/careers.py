"""What became of each figure, which its state alone does not tell."""

from collections.abc import Iterable
from dataclasses import dataclass

from skirmish.rules import events
from skirmish.rules.model.figure import Figure
from skirmish.words import terms

_LEFT: dict[events.Fate, str] = {"morale": "Fled", "gap": "Over the edge"}


@dataclass
class Career:
    first_round: int | None = None  # of a reinforcement
    why: events.Fate | None = None  # of its latest change of state

    def ending(self, figure: Figure) -> str:
        if figure.active:
            return f"{figure.hit_points} of {figure.profile.hit_points} hit points"
        if self.why in _LEFT:
            return _LEFT[self.why]
        return terms.STATES[figure.state] + ", by a fall" * (self.why == "fall")


def careers_of(figures: int, happened: Iterable[events.Event]) -> list[Career]:
    """By id, of the so many figures that were there at the end."""
    careers, round_ = [Career() for _ in range(figures)], 0
    for event in happened:
        match event:
            case events.RoundBegan(number):
                round_ = number
            case events.Entered(newcomer, None, int()):
                careers[newcomer.id].first_round = round_ + 1
            case events.StateChanged(figure, _, why):
                careers[figure].why = why
    return careers
