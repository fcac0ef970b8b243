"""Melee attacks, with their follow-ups and sweeps."""

from collections.abc import Iterator

from skirmish.bots.deeds import Deed, Fighter, attack_on
from skirmish.bots.survey import Piece
from skirmish.bots.tolls import Toll
from skirmish.rules.attack_terms import SWEEP
from skirmish.rules.attacks import follow_up_ranks, timing_of
from skirmish.rules.queue import countdown_turn

_STILL_AT_GRIPS = 0.85  # when a follow-up comes


def strikes(fighter: Fighter, walk: int, one_inch: int) -> Iterator[Deed]:
    survey, me, figure = fighter.survey, fighter.me, fighter.me.figure
    sweeps = survey.table.rules.sweep and not me.body.paper_tiger
    for enemy in survey.enemies:
        if not (squares := enemy.view.beside & walk):
            continue
        for slot in fighter.blades:
            first = me.blow(slot, enemy, enemy.figure.defences)
            gain = fighter.gain(enemy, first) - fighter.guard_lost(slot, enemy)
            deed = Deed(gain, attack_on(enemy.figure.id, first.feint), slot, squares)
            yield deed
            if figure.weapon_in(slot).attacks == 1:
                yield from _sweeps(fighter, deed, enemy, first) if sweeps and enemy.body.paper_tiger else ()
            elif squares & one_inch:
                gain += _follow_ups(me, slot, enemy, first)
                yield Deed(gain, deed.action, slot, squares & one_inch, stays=True)


def _sweeps(fighter: Fighter, deed: Deed, tiger: Piece, first: Toll) -> Iterator[Deed]:
    """The same attack, from where it would earn a blow at a second tiger."""
    for other in fighter.survey.enemies:
        if other.body.paper_tiger and other is not tiger and (squares := deed.squares & other.view.beside):
            swept = fighter.gain(other, fighter.me.blow(deed.slot, other, other.figure.defences, None, SWEEP))
            yield Deed(deed.gain + first.fell * swept, deed.action, deed.slot, squares)


def _follow_ups(me: Piece, slot: int, enemy: Piece, first: Toll) -> float:
    figure, gain, standing, worn = me.figure, 0.0, 1 - first.fell, enemy.figure.defences + first.hit
    for rank in follow_up_ranks(figure, figure.weapon_in(slot)):
        blow = me.blow(
            slot, enemy, round(worn), None, timing_of(figure, countdown_turn("follow-up", figure, rank))
        )
        gain += _STILL_AT_GRIPS * standing * enemy.worth * blow.loss
        standing, worn = standing * (1 - blow.fell), worn + blow.hit
    return gain
