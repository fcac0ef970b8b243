"""The order of a round's turns."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from skirmish.rules.combat.spells import landing_rank
from skirmish.rules.effects.on_table import coming_rank
from skirmish.rules.limits import MAX_FIGURES, MAX_NUMBER
from skirmish.rules.model.figure import LIVING, Casting, Figure
from skirmish.rules.model.table import Table, Turn, TurnKind

_SPELLS_LAND, _DECLARATIONS, _SPELLS_START, _COUNTDOWN = range(4)
_LENGTHS = {"long": 1, "medium": 2, "short": 3}
_SKILL_SPAN = 10 * MAX_NUMBER
_order = itemgetter(0)


def precedence_of(figure: Figure) -> int:
    """Missiles, then long weapons down to short; then the higher skill; then the lot. Lowest first."""
    weapon = figure.weapon
    length = _LENGTHS[weapon.length] if weapon.kind == "melee" else 0
    return ((length + 1) * _SKILL_SPAN - figure.skill) * MAX_FIGURES + figure.lot


@lru_cache(maxsize=16384)
def _counted_down(kind: TurnKind, figure: int, rank: int, precedence: int, target: int | None = None) -> Turn:
    return Turn((_COUNTDOWN, -rank, int(kind == "activation"), precedence), kind, figure, rank, target)


def countdown_turn(kind: TurnKind, figure: Figure, rank: int, target: int | None = None) -> Turn:
    """A turn to add to the round that is under way."""
    return _counted_down(kind, figure.id, rank, figure.precedence, target)


def round_queue(table: Table, ranks: Sequence[int], precedences: Sequence[int]) -> tuple[Turn, ...]:
    """The turns of a new round. The downed have theirs too, in case they come round in time."""
    rules, turns = table.rules, []
    phased, declaring = rules.magic_timing == "phase", rules.declarations != "none"
    for figure, rank, precedence in zip(table.figures, ranks, precedences, strict=True):
        if figure.state not in LIVING:
            continue
        turns.append(_counted_down("activation", figure.id, rank, precedence))
        if declaring:
            way = 1 if rules.declarations == "fastest-first" else -1
            turns.append(Turn((_DECLARATIONS, -way * rank, way * precedence), "declaration", figure.id, rank))
        if not figure.profile.spells:
            continue
        by_wits = (-figure.profile.characteristics.INT, -rank, precedence)
        if phased:
            turns.append(Turn((_SPELLS_START, *by_wits), "spell-start", figure.id, rank))
        if figure.casting is None or figure.casting.held:
            continue
        if phased and not figure.casting.delay:
            turns.append(Turn((_SPELLS_LAND, *by_wits), "spell", figure.id, rank))
        else:
            turns.append(_counted_down("spell", figure.id, landing_rank(rank, figure.casting), precedence))
    turns.sort(key=_order)
    return tuple(turns)


def moves_before(table: Table, figure: Figure, round_: int, rank: int | None) -> bool:
    """Whether the figure may get an activation before a spell or aimed shot on that rank of that round.

    A rank of None is before the countdown.
    """
    waiting = any(turn.kind == "activation" and turn.figure == figure.id for turn in table.queue)
    if round_ == table.round:
        activations = int(waiting and rank is not None and figure.rank > rank)
    else:
        die = table.rules.initiative_die * (table.rules.initiative == "dex-d10")
        highest = coming_rank(table, figure, figure.profile.characteristics.DEX + die)
        activations = waiting + (rank is not None and highest > rank)
    return figure.active and activations > figure.stunned


def moves_before_spell(table: Table, figure: Figure, caster: Figure, casting: Casting) -> bool:
    rules, rank = table.rules, caster.rank
    if casting.round > table.round:
        lowest = caster.profile.characteristics.DEX + (rules.initiative == "dex-d10")
        rank = coming_rank(table, caster, lowest)
    phased = rules.magic_timing == "phase" and not casting.delay
    return moves_before(table, figure, casting.round, None if phased else landing_rank(rank, casting))
