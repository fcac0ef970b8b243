"""One attack written from the rules in icepool, sharing nothing with the game."""

from math import ceil

import icepool
from icepool import d


def level(chance):
    """3 for a critical, 2 a special, 1 a success, 0 anything else."""
    limits = (chance, ceil(chance / 5), ceil(chance / 20))
    return d(100).map(lambda number: 0 if number > 95 else sum(number <= limit for limit in limits))


def rapier_against_dodge(skill, dodge, armour, bonus):
    normal = (d(6) + 1 + bonus - armour).clip(0, None)
    special = (2 @ d(6) + 2 + bonus - armour).clip(0, None)
    critical = max(7 + bonus, special, key=lambda die: die.mean())
    blows = {1: normal, 2: special, 3: critical}
    return icepool.map(lambda attack, defence: blows.get(attack - defence, 0), level(skill), level(dodge))
