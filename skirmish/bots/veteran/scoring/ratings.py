"""What each kind of figure in a battle is worth, judged against the enemies that it has there."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import fsum, pow
from typing import NamedTuple

from skirmish.bots.veteran.scoring.attack_value import flurry, plain_value, spell_value
from skirmish.bots.veteran.scoring.health_loss import fresh
from skirmish.rules.effects.on_table import wielded
from skirmish.rules.model.body import Body
from skirmish.rules.model.combatant import Combatant, Loadout
from skirmish.rules.model.figure import FISTS, Slot
from skirmish.rules.model.frozen import frozen
from skirmish.rules.model.table import Table

Member = tuple[Loadout, int]  # and its side

_OFFENCE_SHARE = 0.6  # of a figure's worth; the rest is for the blows that it can soak up
_BULK = 0.9  # worth grows as this power of the attacks needed to fell it
_LEAST_LOSS = 0.02
_KINDS_COMPARED = 10
_SPELLS_LANDING = 0.6


@dataclass(frozen=True, eq=False, slots=True)
class Rating:
    """An average figure in the battle is worth 1. `values` are the worth that one attack takes."""

    worth: float
    values: Mapping[Slot, float]  # by slot
    spell_value: float
    offence: float  # a round, at its best


class _Sample(NamedTuple):
    combatant: Combatant
    body: Body
    number: int


def _mean(weighted: Iterable[tuple[float, int]]) -> float:
    pairs = list(weighted)
    return fsum(value * number for value, number in pairs) / max(1, sum(number for _, number in pairs))


def _loss(attacker: Combatant, target: _Sample) -> float:
    """Half the blows of a battle come after another defence in the same round."""
    losses = [plain_value(attacker, target.combatant, target.body, used).loss for used in (0, 1)]
    return max(0.0, sum(losses, 0.0) / 2)


def ratings_of(table: Table) -> list[Rating]:
    """By figure id."""
    return _rate(table.loadouts, tuple([figure.side for figure in table.figures]))


@lru_cache(maxsize=64)
def _rate(loadouts: tuple[Loadout, ...], sides: tuple[int, ...]) -> list[Rating]:
    members = list(zip(loadouts, sides, strict=True))
    samples = {member: _Sample(*fresh(member[0]), number) for member, number in Counter(members).items()}
    commonest = sorted(samples, key=lambda member: (-samples[member].number, repr(member[0].profile)))
    foes = {side: [m for m in commonest if m[1] != side][:_KINDS_COMPARED] for _, side in samples}

    def average(values: dict[Member, float]) -> float:
        return _mean((value, samples[member].number) for member, value in values.items()) or 1.0

    toughness = {m: _toughness(own, [samples[foe] for foe in foes[m[1]]]) for m, own in samples.items()}
    usual = average(toughness)
    bulk = {member: value / usual for member, value in toughness.items()}
    ratings = {
        m: _armed(samples[m].combatant, [(samples[foe], bulk[foe]) for foe in foes[m[1]]]) for m in samples
    }
    offence = average({member: rating.offence for member, rating in ratings.items()})
    for member, rating in ratings.items():
        worth = _OFFENCE_SHARE * rating.offence / offence + (1 - _OFFENCE_SHARE) * bulk[member]
        ratings[member] = replace(rating, worth=worth)
    return [ratings[member] for member in members]


def _toughness(target: _Sample, foes: list[_Sample]) -> float:
    loss = _mean((_loss(foe.combatant, target), foe.number) for foe in foes)
    return pow(1 / max(_LEAST_LOSS, loss), _BULK)


def _armed(figure: Combatant, foes: list[tuple[_Sample, float]]) -> Rating:
    profile = figure.profile
    values = {
        slot: _mean((worth * _loss(figure.but(hand=slot), foe), foe.number) for foe, worth in foes)
        for slot in (*range(len(profile.weapons)), FISTS)
    }
    spells = [
        _mean(
            (worth * spell_value(spell, figure, foe.combatant, foe.body).loss, foe.number)
            for foe, worth in foes
        )
        for spell in profile.spells
        if spell.damage and figure.rules.min_pow <= profile.characteristics.POW
    ]
    spell = _SPELLS_LANDING * max(spells, default=0.0)
    rates = [
        values[slot] * wielded(grip).rate_of_fire * (1 + 0.8 * (flurry(grip) - 1))
        for slot, grip in enumerate([figure.but(hand=slot) for slot in range(len(profile.weapons))])
    ]
    return Rating(1.0, frozen(values), spell, max(spell, values[FISTS], *rates))
