"""What a number of points does to a body, with or without hit locations."""

from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.odds.chance import divide_up

Location = Literal["right-leg", "left-leg", "abdomen", "chest", "weapon-arm", "shield-arm", "head"]
Plight = Literal["active", "down", "slain"]

# Faces of the D20, in order.
LOCATION_FACES: dict[Location, int] = {
    "right-leg": 4, "left-leg": 4, "abdomen": 3, "chest": 1, "weapon-arm": 3, "shield-arm": 3, "head": 2,
}  # fmt: skip
LOCATIONS = tuple(LOCATION_FACES)
LOCATION_BY_FACE = tuple(location for location, faces in LOCATION_FACES.items() for _ in range(faces))
LEGS: tuple[Location, ...] = ("right-leg", "left-leg")
VITALS: tuple[Location, ...] = ("abdomen", "chest", "head")


def full_parts(hit_points: int, paper_tiger: bool) -> tuple[int, ...]:
    """The hit points of each of `LOCATIONS`."""
    if paper_tiger:
        return (1,) * len(LOCATIONS)
    third, arm = divide_up(hit_points, 3), divide_up(hit_points, 4)
    return third, third, third, divide_up(4 * hit_points, 10), arm, arm, third


class Body(NamedTuple):
    full: int
    hit_points: int
    parts: tuple[int, ...]  # empty without hit locations
    paper_tiger: bool

    def plight(self, down_at: int) -> Plight:
        if self.hit_points <= 0:
            return "slain"
        for index, left in enumerate(self.parts):
            if left <= 0 and (self.paper_tiger or LOCATIONS[index] in VITALS):
                return "down"
        return "down" if self.hit_points <= down_at else "active"

    def healed(self, points: int) -> "Body":
        """The total and the worst location gain alike, never past full."""
        if not self.parts:
            return Body(self.full, min(self.full, self.hit_points + points), (), self.paper_tiger)
        parts, whole = list(self.parts), full_parts(self.full, self.paper_tiger)
        if hurt := [index for index, left in enumerate(parts) if left < whole[index]]:
            worst = min(
                hurt, key=lambda index: (parts[index] > 0 or LOCATIONS[index] not in VITALS, parts[index])
            )
            parts[worst] = min(whole[worst], parts[worst] + points)
        return self._replace(hit_points=min(self.full, self.hit_points + points), parts=tuple(parts))


class Injury(NamedTuple):
    hit_points: int
    parts: tuple[int, ...]
    plight: Plight
    points: int  # that count: a limb takes only so many


@lru_cache(maxsize=16384)
def injure(body: Body, points: int, location: Location | None, knock_out: int, down_at: int) -> Injury:
    """The body after a wound of `points` through armour. `knock_out` is as in `AttackTerms`."""
    full, hit_points, parts, paper_tiger = body
    if location is not None:
        index = LOCATIONS.index(location)
        if location not in VITALS:
            points = min(points, 2 * full_parts(full, paper_tiger)[index])
        parts = (*parts[:index], parts[index] - points, *parts[index + 1 :])
    hit_points -= points
    plight = Body(full, hit_points, parts, paper_tiger).plight(down_at)
    if knock_out and (points >= knock_out or plight == "slain"):
        return Injury(max(1, hit_points), parts, "down", points)
    return Injury(hit_points, parts, plight, points)
