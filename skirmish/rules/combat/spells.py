"""What a spell may be cast at, whom it catches, and when it lands."""

from collections.abc import Iterator

from skirmish.rules.choices import Cast, Release
from skirmish.rules.combat.damage import damage_odds
from skirmish.rules.combat.spell_terms import spell_terms_between
from skirmish.rules.combat.targets import enemy_refusal
from skirmish.rules.effects.on_table import forbidden_by
from skirmish.rules.geometry.grid import Square, distance
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.model.figure import LIVING, ON_TABLE, Casting, Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.table import Table
from skirmish.rules.names import spoken
from skirmish.rules.odds.chance import divide_up
from skirmish.rules.odds.spread import mean_of

NO_SUCH_FIGURE = "There is no such figure"
_TABLE_FULL = f"The table holds at most {MAX_FIGURES} figures"


def known_spell(caster: Figure, name: str) -> Spell | None:
    return next((spell for spell in caster.profile.spells if spell.name == name), None)


def spell_refusal(table: Table, caster: Figure, spell: Spell) -> str | None:
    """Why the caster can start this spell at nothing, if so."""
    rules = table.rules
    if rules.min_pow > caster.profile.characteristics.POW:
        return f"Casting needs POW {rules.min_pow}"
    if spell.points > caster.magic_points:
        return f"{caster.name} has {caster.magic_points} of the {spell.points} magic points needed"
    if trait := forbidden_by(table, caster, "cast") or forbidden_by(table, caster, spell.name):
        return f"{caster.name} cannot cast {spoken(spell.name)} ({spoken(trait)})"
    if not rules.engaged_casting and table.engaged_with(caster):
        return "These rules allow no casting while engaged"
    return _TABLE_FULL if spell.summons and len(table.figures) >= MAX_FIGURES else None


def cast_refusal(table: Table, caster: Figure, cast: Cast) -> str | None:
    spell = known_spell(caster, cast.spell)
    if spell is None:
        return f"{caster.name} does not know {spoken(cast.spell)}"
    if refusal := spell_refusal(table, caster, spell):
        return refusal
    return _aim_refusal(table, caster, spell, cast)


def release_refusal(table: Table, caster: Figure, release: Release) -> str | None:
    """Why the spell under way cannot be let go at this target, if so."""
    if caster.casting is None or caster.casting.spell.name != release.spell:
        return f"{caster.name} is not holding {spoken(release.spell)}"
    return _aim_refusal(table, caster, caster.casting.spell, release)


def _aim_refusal(table: Table, caster: Figure, spell: Spell, cast: Cast) -> str | None:
    if cast.target is not None and not 0 <= cast.target < len(table.figures):
        return NO_SUCH_FIGURE
    if spell.summons and len(table.figures) >= MAX_FIGURES:
        return _TABLE_FULL
    if (cast.target is None) == (cast.square is None):
        return "Name one figure or one square"
    if spell.summons and not (cast.square and table.is_free(cast.square)):
        return "A summoning needs a free square"
    return mark_refusal(table, caster, spell, cast.target, cast.square)


def centre_of(table: Table, target: int | None, square: Square | None) -> Square:
    if target is not None:
        return table.figures[target].square
    assert square is not None
    return square


def mark_refusal(
    table: Table, caster: Figure, spell: Spell, target: int | None, square: Square | None
) -> str | None:
    """Why the spell cannot reach this figure or square. It is asked at the start and again on landing."""
    if target is not None:
        figure = table.figures[target]
        if figure.state not in (ON_TABLE if spell.area else LIVING):
            return f"{figure.name} is out of the fight"
        if not spell.area and (refusal := _side_refusal(caster, spell, figure)):
            return refusal
    elif not (spell.area or spell.summons):
        return f"Name a figure for {spoken(spell.name)}"
    centre = centre_of(table, target, square)
    if centre not in table.board or table.board.terrain(centre) == "wall":
        return "A spell cannot be centred there"
    if distance(caster.square, centre) > spell.range:
        return f'The range of {spoken(spell.name)} is {spell.range}"'
    return None if table.board.sees(caster.square, centre) else f"{caster.name} cannot see the target"


def _side_refusal(caster: Figure, spell: Spell, figure: Figure) -> str | None:
    if spell.hostile:
        return enemy_refusal(caster, figure)
    return None if figure.side == caster.side else f"{figure.name} is not a friend"


def _aims(table: Table, caster: Figure, spell: Spell) -> Iterator[tuple[int | None, Square | None]]:
    """Each figure and square that is worth asking about."""
    yield from ((figure.id, None) for figure in table.figures)
    if spell.area or spell.summons:
        yield from ((None, square) for square in table.board.around(caster.square, spell.range))


def casts(table: Table, caster: Figure, spell: Spell) -> list[Cast]:
    """Every way to start the spell now."""
    ways = (Cast(spell.name, *aim) for aim in _aims(table, caster, spell))
    return [cast for cast in ways if cast_refusal(table, caster, cast) is None]


def releases(table: Table, caster: Figure) -> Iterator[Release]:
    """Every way to let go of the spell under way: at figures first, then at squares."""
    if caster.casting:
        spell = caster.casting.spell
        ways = (Release(spell.name, *aim) for aim in _aims(table, caster, spell))
        yield from (way for way in ways if release_refusal(table, caster, way) is None)


def reaches_its_target(table: Table, caster: Figure) -> bool:
    """Whether the spell under way could land now where it was aimed."""
    casting = caster.casting
    return bool(casting and not mark_refusal(table, caster, casting.spell, casting.target, casting.square))


def net_damage(table: Table, caster: Figure, spell: Spell, target: Figure) -> float:
    """The mean damage of a spell centred on the target, with harm to friends counted twice against it."""
    return sum(
        [
            mean_of(damage_odds(spell_terms_between(table, spell, caster, figure).damage))
            * (-2 if figure.side == caster.side else 1)
            for figure in caught(table, spell, target.id, target.square)
            if figure.active
        ],
        0.0,
    )


def area_of(table: Table, spell: Spell, centre: Square) -> list[Square]:
    return [square for square in table.board.around(centre, spell.area) if table.board.sees(centre, square)]


def caught(table: Table, spell: Spell, target: int | None, centre: Square) -> list[Figure]:
    """The figures that the spell would touch if it landed now, friend or foe."""
    if not spell.area:
        return [] if target is None else [table.figures[target]]
    squares = set(area_of(table, spell, centre))
    return [figure for figure in table.figures if figure.square in squares and figure.state in LIVING]


def begun(table: Table, caster: Figure, spell: Spell, cast: Cast) -> Casting:
    """The spell as it would be under way, with the round and the rank that it lands on."""
    timing = table.rules.magic_timing
    hampered = table.rules.wait if table.engaged_with(caster) else 0
    if timing in ("ranks", "banded"):
        bands = divide_up(spell.points, table.rules.band_points)
        delay = hampered + (spell.points if timing == "ranks" else table.rules.wait * bands)
        if caster.rank - delay >= 1:
            return Casting(spell, cast.target, cast.square, table.round, delay)
    return Casting(spell, cast.target, cast.square, table.round + 1, hampered)


def landing_rank(rank: int, casting: Casting) -> int:
    return max(1, rank - casting.delay)
