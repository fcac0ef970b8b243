"""What each spell would gain, whatever mix of effects it has."""

from collections.abc import Iterator

from skirmish.bots.pathfinding import closest
from skirmish.bots.veteran.actions.candidates import Candidate, casting_of
from skirmish.bots.veteran.actions.support import fallen_friends, healing_gain
from skirmish.bots.veteran.position.reach import walkable
from skirmish.bots.veteran.position.survey import Piece, Survey
from skirmish.bots.veteran.scoring.attack_value import lasting_value, plain_value, upkeep
from skirmish.bots.veteran.scoring.health_loss import fresh
from skirmish.bots.veteran.scoring.score_map import Layer
from skirmish.rules.choices import PASS, Cast, Pass, Release
from skirmish.rules.combat.spell_terms import casting_roll, spell_terms
from skirmish.rules.combat.spells import begun, centre_of, release_refusal, spell_refusal
from skirmish.rules.geometry.board import view
from skirmish.rules.geometry.grid import Mask, Square, distance, within
from skirmish.rules.model.combatant import loadout_of
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.table import Table

_MARKS = 8  # the nearest figures of a side that are thought of as targets
_A_MAGIC_POINT = 0.2  # of the caster's usual spell, when it is down to its last few
_LAST_FEW = 4
_WHILE_ENGAGED = 0.45  # it lands late, the caster can only dodge, and a wound may break it
_STAYS_IN_THE_BLAST = 0.5  # a figure that is free to walk out of it
# Of a spell's gain, if its target is free to move: the spell may have to be turned or held.
_STAYS_IN_SIGHT = 0.85
_STAYS_IN_RANGE = 0.65
_WORTH_TURNING = 0.6  # of what the spell would gain if held; turning it leaves the caster free to cast again
_ROUNDS_OF_HELP = 2.5
_LANDS = 0.8  # the odds that the caster is still standing when it does


def spells(survey: Survey, walk: Mask) -> Iterator[Candidate]:
    table, me, figure = survey.table, survey.me, survey.me.figure
    # The rules are asked about a caster that is clear of the enemy, which it may yet get.
    clear = figure.copy()
    clear.state = "removed"
    for spell in figure.profile.spells:
        if spell_refusal(table, clear, spell):
            continue
        roll = casting_roll(table, figure, spell)
        works = roll.success(table.rules.rolls) if roll else 1.0
        prompt = begun(table, figure, spell, casting_of(spell.name)).round == table.round
        works *= min(1.0, _LANDS * (1.2 if prompt else 1))
        scarcity = _LAST_FEW / max(_LAST_FEW, figure.magic_points)
        thrift = _A_MAGIC_POINT * me.rating.offence * spell.points * scarcity
        for gain, cast, squares in _uses(survey, spell, walk):
            if works * gain <= thrift:
                continue
            yield Candidate(
                works * gain - thrift, cast, figure.hand, squares & ~survey.engaging, spell.points > 1
            )
            if table.rules.engaged_casting and squares & survey.engaging:
                gain = _WHILE_ENGAGED * works * gain - thrift
                yield Candidate(gain, cast, figure.hand, squares & survey.engaging, stays=True)


def _uses(
    survey: Survey, spell: Spell, walk: Mask, at_once: bool = False
) -> Iterator[tuple[float, Cast, int]]:
    """Each target's gain, and the squares to cast from. A spell that lands `at_once` cannot be evaded."""
    me, board = survey.me, survey.board
    if spell.summons:
        if (square := _summoning_square(survey, spell)) is not None:
            squares = walk & view(board, square).seen & within(board, square, spell.range)
            gain = _summoning_gain(survey, spell.summons)
            yield gain, Cast(spell.name, square=square), squares & ~survey.board.bit(square)
        return
    marks = survey.enemies[:_MARKS] if spell.hostile else [me, *survey.friends[:_MARKS]]
    if spell.heals and not spell.hostile:
        marks += fallen_friends(survey, spell.range)
    for mark in marks:
        squares = walk if mark is me else walk & mark.view.seen & within(board, mark.square, spell.range)
        if not squares:
            continue
        # A mark that is free to move may slip out of sight or range before the spell lands.
        free = mark is not me and mark.figure.able and not (mark.engaged or at_once)
        gain = _effect(survey, spell, mark)
        if spell.area:
            blast = mark.view.seen & within(board, mark.square, spell.area)
            for other in (*survey.enemies, *survey.friends):
                if other.bit & blast and other is not mark:
                    stays = 1 if other.engaged or at_once else _STAYS_IN_THE_BLAST
                    gain += _effect(survey, spell, other) * stays
            squares &= ~blast if spell.hostile else -1
        if gain > 0:
            cast = casting_of(spell.name, mark.figure.id)
            well_within = within(board, mark.square, max(1, spell.range - mark.inches)) if free else -1
            yield gain * (_STAYS_IN_SIGHT if free else 1), cast, squares & well_within
            yield gain * _STAYS_IN_RANGE, cast, squares & ~well_within


def releases(survey: Survey, spell: Spell, walk: Mask) -> Iterator[Candidate]:
    """The ways to let go of a spell whose points are already paid."""
    for gain, cast, squares in _uses(survey, spell, walk, at_once=True):
        if squares:
            yield Candidate(
                gain, Release(cast.spell, cast.target, cast.square), survey.me.figure.hand, squares
            )


def turned_spell(table: Table, caster: Figure) -> Release | Pass:
    """A new target for a spell that has lost its own, unless a walk would find a much better one."""
    assert caster.casting
    survey = Survey(table, caster)
    candidates = list(
        releases(survey, caster.casting.spell, walkable(survey.me.ways, caster.square, survey.me.inches))
    )
    to_beat = _WORTH_TURNING * max((candidate.gain for candidate in candidates), default=0.0)
    choice: Release | Pass = PASS
    for candidate in candidates:
        better, action = candidate.squares & survey.me.bit and candidate.gain >= to_beat, candidate.action
        if better and isinstance(action, Release) and not release_refusal(table, caster, action):
            to_beat, choice = candidate.gain, action
    return choice


def _effect(survey: Survey, spell: Spell, piece: Piece) -> float:
    """What the caster's side gains if the spell touches this figure."""
    figure, good, touches = piece.figure, 0.0, 1.0
    if spell.damage or spell.dodge:
        harm = survey.me.spell(spell, piece)
        good, touches = -piece.worth * harm.loss, harm.hit
    if spell.stuns and not figure.stunned:
        binds = spell_terms(spell, survey.me.combatant, piece.combatant).stun.success(
            survey.table.rules.rolls
        )
        good -= touches * binds * min(3, spell.stuns) * piece.rating.offence * (1.5 if piece.engaged else 0.7)
    if spell.heals:
        good += touches * healing_gain(survey, piece, spell.heals)
    if spell.lasting and figure.active and all(old.name != spell.name for old, _ in figure.enchantments):
        good += touches * min(spell.rounds, _ROUNDS_OF_HELP) * _enchantment_gain(survey, spell, piece)
    return good if figure.side == survey.me.figure.side else -good


def _enchantment_gain(survey: Survey, spell: Spell, piece: Piece) -> float:
    """For one round against the nearest foe, and less if they are not yet at grips."""
    foes = survey.enemies if piece.figure.side == survey.me.figure.side else [survey.me, *survey.friends]
    foe = min(foes, key=lambda other: distance(other.square, piece.square))
    enchanted = piece.combatant.but(enchantments=(*piece.combatant.enchantments, spell))
    gain = 0.0
    if spell.gives:
        own, other = lasting_value(piece.combatant, enchanted, piece.body, foe.combatant, foe.body, 1)
        steady = piece.worth * (upkeep(piece.combatant, piece.body) - upkeep(enchanted, piece.body))
        return steady + (foe.worth * other - piece.worth * own - steady) * _in_the_fight(piece, foe)
    if foe.melee_slot is not None:
        blow = foe.next_holding[foe.melee_slot]
        bare, warded = (
            plain_value(blow, combatant, piece.body).loss for combatant in (piece.combatant, enchanted)
        )
        gain += piece.worth * (bare - warded)
    if piece.melee_slot is not None:
        keen = plain_value(enchanted.but(hand=piece.melee_slot), foe.combatant, foe.body)
        gain += foe.worth * (keen.loss - piece.attack(piece.melee_slot, foe, 0).loss)
    return gain * _in_the_fight(piece, foe)


def _in_the_fight(piece: Piece, foe: Piece) -> float:
    near = distance(foe.square, piece.square) <= 3 * piece.walk
    return 1.0 if piece.engaged else 0.3 if piece.shoots or not near else 0.8


def _summoning_square(survey: Survey, spell: Spell) -> Square | None:
    """Next to the caster, on the enemy's side."""
    me = survey.me
    free = list(filter(survey.table.is_free, survey.board.beside(me.square))) if spell.range else []
    return closest(me.figure, free, survey.enemies[0].square) if free else None


def _summoning_gain(survey: Survey, profile: Profile) -> float:
    """The blows that it will strike, and the one that it will draw."""
    enemy = survey.enemies[0]
    blow = plain_value(
        fresh(loadout_of(fitted(profile, survey.table.rules), survey.table.rules))[0],
        enemy.combatant,
        enemy.body,
        1,
    )
    return _ROUNDS_OF_HELP * enemy.worth * blow.loss + enemy.rating.offence


def keeping_target_in_sight(survey: Survey) -> list[Layer]:
    """A caster that walks on must still see its mark when the spell lands."""
    me, casting = survey.me, survey.me.figure.casting
    if casting is None or casting.held or casting.target == me.figure.id:
        return []
    mark = centre_of(survey.table, casting.target, casting.square)
    # With some range to spare, in case the mark moves away.
    close = within(survey.board, mark, max(1, casting.spell.range - 3)) | me.bit
    return [[(2 * me.rating.offence, view(survey.board, mark).seen & close)]]
