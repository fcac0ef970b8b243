"""A score for every square, held as one mask for each distinct score."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

Patch = tuple[float, int]  # a score, and the squares that have it
Layer = Sequence[Patch]  # a square takes the score of the first patch that holds it, or else 0

NOWHERE: Patch = (float("-inf"), 0)


def overlaid(patches: list[Patch], layers: Iterable[Layer]) -> list[Patch]:
    """The same squares, cut up so that each has every layer's score added."""
    area = 0
    for _, squares in patches:
        area |= squares
    for layer in layers:
        touching = [patch for patch in layer if patch[1] & area]
        if not touching:
            continue
        cut = []
        for score, squares in patches:
            for more, marked in touching:
                if part := squares & marked:
                    cut.append((score + more, part))
                    squares ^= part
                    if not squares:
                        break
            else:
                cut.append((score, squares))
        patches = cut
    return patches


def merged(patches: Iterable[Patch], grain: float) -> list[Patch]:
    """Scores rounded to the grain, with one patch for each."""
    squares_by_grains: dict[int, int] = {}
    for score, squares in patches:
        grains = round(score / grain)
        squares_by_grains[grains] = squares_by_grains.get(grains, 0) | squares
    return [(grains * grain, squares) for grains, squares in squares_by_grains.items()]


def score_at(layers: Iterable[Layer], bit: int) -> float:
    total = 0.0
    for layer in layers:
        for score, squares in layer:
            if squares & bit:
                total += score
                break
    return total


class Field:
    def __init__(self, patches: list[Patch], layers: Iterable[Layer]) -> None:
        # Rounded, so that the order in which layers were added settles no tie.
        self._patches = sorted(merged(overlaid(patches, layers), 1e-9), key=itemgetter(0), reverse=True)

    def best(self, squares: int) -> Patch:
        """The highest score among these squares, and those of them that have it."""
        for score, marked in self._patches:
            if marked & squares:
                return score, marked & squares
        return NOWHERE
