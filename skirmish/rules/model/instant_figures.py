"""Instant figures: a whole sheet from one rating."""

from collections.abc import Iterable
from typing import NamedTuple

from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.profile import Characteristics

_A_POINT = 5  # of skill, for each point of rating
MAX_RATING = MAX_NUMBER // _A_POINT
RATED = ("str", "con", "siz", "int", "pow", "dex", "cha")  # MOV owes nothing to a rating


class Instant(NamedTuple):
    """What a rating fills in. Its hit points are the rating itself."""

    rating: int
    best: tuple[str, ...] = ()  # characteristics and skills
    weak: str = ""

    @property
    def characteristics(self) -> Characteristics:
        best = [name for name in self.best if name in RATED] or ["dex"]
        shortfalls = (5 if name == self.weak else 0 if name in best else 2 for name in RATED)
        return Characteristics(*(max(1, self.rating - shortfall) for shortfall in shortfalls))

    def skills(self, carried: Iterable[str]) -> dict[str, int]:
        """Its best skills, given the skills of the weapons and shield that it carries."""
        names = (*carried, *(name for name in self.best if name not in RATED))
        return dict.fromkeys(names, _A_POINT * self.rating)

    @property
    def other_skills(self) -> int:
        return _A_POINT * max(0, self.rating - 2)
