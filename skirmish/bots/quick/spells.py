"""How `quick` picks a spell: the first that is of use, trying healing, then damage, then the rest."""

from collections.abc import Iterator

from skirmish.bots.pathfinding import closest
from skirmish.rules.choices import Cast, GiveUpSpell, Move, Order
from skirmish.rules.combat.spells import cast_refusal, net_damage, spell_refusal
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.geometry.grid import distance
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.legal import inches_left
from skirmish.rules.model.figure import LIVING, Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.table import Table
from skirmish.rules.standing_orders import best_release

_LEAST_DAMAGE = 1.0


def handy_spell(table: Table, caster: Figure, enemies: list[Figure]) -> Cast | None:
    spells = [spell for spell in caster.profile.spells if spell_refusal(table, caster, spell) is None]
    if not spells:
        return None
    wishes = _wishes(table, caster, spells, enemies)
    return next((cast for cast in wishes if cast_refusal(table, caster, cast) is None), None)


def _wishes(table: Table, caster: Figure, spells: list[Spell], enemies: list[Figure]) -> Iterator[Cast]:
    friends = [other for other in table.figures if other.side == caster.side and other.state in LIVING]
    friends.sort(key=lambda friend: (distance(friend.square, enemies[0].square), friend.lot))
    hurt = [friend for friend in friends if 2 * friend.hit_points <= friend.profile.hit_points]
    yield from (Cast(spell.name, friend.id) for spell in spells if spell.heals for friend in hurt)

    harms = [
        (net_damage(table, caster, spell, enemy), Cast(spell.name, enemy.id))
        for spell in spells
        for enemy in enemies
        if spell.damage and distance(caster.square, enemy.square) <= spell.range
    ]
    harms.sort(key=lambda harm: -harm[0])
    yield from (cast for damage, cast in harms if damage >= _LEAST_DAMAGE)

    for spell in spells:
        if spell.stuns and not spell.damage:
            yield from (Cast(spell.name, enemy.id) for enemy in enemies if not enemy.stunned)
        if spell.summons and (free := list(filter(table.is_free, table.board.beside(caster.square)))):
            yield Cast(spell.name, square=closest(caster, free, enemies[0].square))
        if spell.lasting and spell.hostile:
            yield from (Cast(spell.name, enemy.id) for enemy in enemies if not enemy.enchantments)
        elif spell.lasting:
            for friend in friends:
                fighting = distance(friend.square, enemies[0].square) <= 2 * walk_of(table, friend)
                if friend.active and fighting and not friend.enchantments:
                    yield Cast(spell.name, friend.id)


def held_spell_order(table: Table, caster: Figure) -> Order:
    """Release it if it can; else walk to where it can; else give it up."""
    if release := best_release(table, caster):
        return release
    reach = Reach(table, caster, inches_left(table, caster)[0])
    for ring in reach.rings[1:]:
        open_squares = []
        for square in filter(table.is_free, table.board.squares(ring)):
            with table.supposing(caster, square):
                if best_release(table, caster):
                    open_squares.append(square)
        if open_squares:
            return Move(reach.path(closest(caster, open_squares, caster.square)))
    return GiveUpSpell()
