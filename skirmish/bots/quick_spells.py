"""How `quick` picks a spell: the first of some use, from healing through harm to help."""

from collections.abc import Iterator

from skirmish.bots.routes import closest
from skirmish.rules.board import distance
from skirmish.rules.choices import Cast
from skirmish.rules.damage import damage_odds, mean_of, spell_damage
from skirmish.rules.figure import LIVING, Figure
from skirmish.rules.profile import Spell
from skirmish.rules.spells import cast_refusal, caught, spell_refusal
from skirmish.rules.table import Table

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
        (_net_damage(table, caster, spell, enemy), Cast(spell.name, enemy.id))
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
        if spell.rounds and not spell.hostile:
            for friend in friends:
                fighting = distance(friend.square, enemies[0].square) <= 2 * friend.profile.walk
                if friend.active and fighting and not friend.enchantments:
                    yield Cast(spell.name, friend.id)


def _net_damage(table: Table, caster: Figure, spell: Spell, target: Figure) -> float:
    return sum(
        mean_of(damage_odds(spell_damage(spell, figure, table.rules)))
        * (-2 if figure.side == caster.side else 1)
        for figure in caught(table, spell, target.id, target.square)
        if figure.active
    )
