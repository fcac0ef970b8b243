"""A figure as it stands on the table, with all that traits make of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from skirmish.rules.effects.book import book_of
from skirmish.rules.effects.changes import changed, changes_alone, forbidder
from skirmish.rules.effects.facts import health_facts, routine_after
from skirmish.rules.effects.watch import Role
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Mask, Square
from skirmish.rules.model.combatant import Combatant, Loadout, combatant, loadout_of
from skirmish.rules.model.figure import Figure, Slot
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Placement
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trait


def combatant_of(table: Table, figure: Figure, role: Role = "any") -> Combatant:
    """With the changing facts that the battle's traits ask of it in that role."""
    watch, loadout = table.watch, table.loadouts[figure.id]
    if watch is None:
        return combatant(figure, loadout)
    gifts = tuple([gift.trait for gift in figure.gifts]) if figure.gifts else ()
    if table.scenario.zone_traits:
        gifts += zone_traits_at(table, figure.square)
    watched = watch.of(loadout, role)
    values: tuple[int | str, ...] = ()
    for fact in watched.facts:
        values += (_READERS[fact](table, figure),)
    return combatant(figure, loadout, gifts, watched.readings(values))


def at_rest(loadout: Loadout) -> Figure:
    """As it would be set out."""
    return Figure.set_out(0, Placement(loadout.profile, 0, (0, 0)), loadout.rules)


def off_table(profile: Profile, rules: Ruleset) -> Combatant:
    """A figure from a file, in no battle."""
    loadout = loadout_of(fitted(profile, rules), rules)
    return combatant(at_rest(loadout), loadout)


@lru_cache(maxsize=256)
def _zone_mask(board: Board, squares: tuple[Square, ...]) -> Mask:
    return board.mask(squares)


def trait_zones(table: Table) -> list[tuple[Mask, tuple[Trait, ...]]]:
    zones = table.scenario.zones
    return [
        (_zone_mask(table.board, zones[name]), traits) for name, traits in table.scenario.zone_traits.items()
    ]


def zone_traits_at(table: Table, square: Square) -> tuple[Trait, ...]:
    bit = table.board.bit(square)
    return tuple([trait for zone, traits in trait_zones(table) if zone & bit for trait in traits])


def _moved(table: Table, figure: Figure, otherwise: int = 0) -> int:
    turn = table.turn
    return table.moved if turn and turn.figure == figure.id and turn.kind == "activation" else otherwise


_READERS: dict[str, Callable[[Table, Figure], int | str]] = {
    "round": lambda table, figure: table.round or 1,
    "engaged_by": lambda table, figure: (
        table.board.ring(figure.square) & table.enemy_squares(figure)
    ).bit_count(),
    "friends_beside": lambda table, figure: (
        table.board.ring(figure.square) & table.stands[figure.side]
    ).bit_count(),
    "shots": lambda table, figure: figure.items[figure.hand].shots,
    "moved": _moved,
    "last_move": lambda table, figure: _moved(table, figure, figure.last_move),
    "defences": lambda table, figure: figure.defences,
    "bleeding": lambda table, figure: figure.bleeding,
    "cover": lambda table, figure: table.board.terrain(figure.square) in ("woods", "low"),
    "terrain": lambda table, figure: table.board.terrain(figure.square),
    "hit_points": lambda table, figure: figure.hit_points,
    "health": lambda table, figure: health_facts(figure.hit_points, figure.profile.hit_points)["health"],
    "hurt": lambda table, figure: figure.hit_points < figure.profile.hit_points,
}


def may_change(table: Table, thing: str) -> bool:
    return table.watch is not None and thing in table.watch.changed


def has_trait(table: Table, figure: Figure, name: str) -> bool:
    watch = table.watch
    return watch is not None and name in watch.names and name in book_of(combatant_of(table, figure)).names


def forbidden_by(table: Table, figure: Figure, thing: str) -> str:
    """The trait that forbids the figure a kind of action or a skill, if one does."""
    return forbidder(changes_alone(combatant_of(table, figure)), thing) if may_change(table, thing) else ""


def usual_walk(figure: Combatant) -> int:
    return changed(figure, "walk", figure.loadout.walk)


def walk_of(table: Table, figure: Figure) -> int:
    """In inches."""
    return (
        usual_walk(combatant_of(table, figure))
        if may_change(table, "walk")
        else table.loadouts[figure.id].walk
    )


def coming_rank(table: Table, figure: Figure, rank: int) -> int:
    """In the next round, given its DEX and any die."""
    if figure.delayed:
        return figure.rank
    if table.watch is None or "rank" not in table.watch.changed:
        return rank
    return changed(table.watch.supposing(combatant_of(table, figure), "round", table.round + 1), "rank", rank)


def weapon_of(table: Table, figure: Figure, slot: Slot) -> Weapon:
    """With the `reload` and `attacks` that it has in this figure's hand."""
    if table.watch is None or table.watch.changed.isdisjoint(("reload", "attacks")):
        return figure.weapon_in(slot)
    return wielded(combatant_of(table, figure).but(hand=slot))


@lru_cache(maxsize=4096)
def wielded(figure: Combatant) -> Weapon:
    weapon = figure.weapon
    reload = 0 if weapon.kind in ("melee", "thrown") else changed(figure, "reload", weapon.reload)
    attacks = max(1, changed(figure, "attacks", weapon.attacks))
    same = (reload, attacks) == (weapon.reload, weapon.attacks)
    return weapon if same else replace(weapon, reload=reload, attacks=attacks)


def attacks_in_a_round(figure: Combatant) -> int:
    """With the weapon in hand first, if there are ranks enough."""
    routine = routine_after(figure.profile, figure.weapon.name)
    return max(1, wielded(figure).attacks + (len(routine) + 1 - figure.weapon.attacks if routine else 0))
