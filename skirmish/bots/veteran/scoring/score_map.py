"""A score for every square, held as one mask for each distinct score."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from skirmish.rules.geometry.grid import Mask

Patch = tuple[float, Mask]  # a score, and the squares that have it
Layer = Sequence[Patch]  # a square takes the score of the first patch that holds it, or else 0

NOWHERE: Patch = (float("-inf"), 0)

_ROUNDING = 1e-9  # so that the order in which layers were added settles no tie
_score = itemgetter(0)


def overlaid(base: float, area: Mask, layers: Iterable[Layer]) -> list[Patch]:
    """The area cut into patches, each with the base score and every layer's added."""
    patches = [(base, area)]
    for layer in layers:
        touching, bare = [], area
        for more, marked in layer:
            if part := marked & bare:
                touching.append((more, part))
                bare ^= part
        if not touching:
            continue
        cut, covered = [], area ^ bare
        for patch in patches:
            score, squares = patch
            if not (left := squares & covered):
                cut.append(patch)
                continue
            if left != squares:
                cut.append((score, squares ^ left))
            for more, marked in touching:
                if part := left & marked:
                    cut.append((score + more, part))
                    if part == left:
                        break
        patches = cut
    return patches


def score_at(layers: Iterable[Layer], bit: Mask) -> float:
    total = 0.0
    for layer in layers:
        for score, squares in layer:
            if squares & bit:
                total += score
                break
    return total


def ceiling(layers: Iterable[Layer], area: Mask) -> float:
    """No square of the area scores more than this."""
    total = 0.0
    for layer in layers:
        most, bare = NOWHERE[0], area
        for score, squares in layer:
            if part := squares & bare:
                most, bare = score if score > most else most, bare ^ part
        total += 0.0 if bare and most < 0 else most
    return total


def ranked(patches: list[Patch]) -> list[Patch]:
    patches.sort(key=_score, reverse=True)
    return patches


def best_sum(first: list[Patch], second: list[Patch], squares: Mask) -> Patch:
    """The highest sum of two `ranked` scores among these squares, and those of them that have it."""
    most, found = NOWHERE
    enough, ceiling = most, second[0][0]
    for score, marked in first:
        if score + ceiling < enough:
            break
        if part := marked & squares:
            for more, also in second:
                if score + more < enough:
                    break
                if tied := part & also:
                    if score + more > most + _ROUNDING:
                        most, found = score + more, tied
                        enough = most - _ROUNDING
                    else:
                        found |= tied
    return most, found
