"""Starting a spell, and its landing."""

from skirmish.rules import events
from skirmish.rules.choices import Cast, Release
from skirmish.rules.combat import spells
from skirmish.rules.combat.reactions import in_rank_order
from skirmish.rules.combat.spell_terms import casting_roll, spell_terms_between
from skirmish.rules.geometry.footing import Gait, footing_on
from skirmish.rules.geometry.grid import Square
from skirmish.rules.legal import declaration_refusal
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.model.figure import LIVING, Casting, Enchantment, Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.odds.grading import SUCCESSES
from skirmish.rules.odds.skill_rolls import SkillRoll
from skirmish.rules.play.arrivals import bring_on
from skirmish.rules.play.combat import defend, offer_attack
from skirmish.rules.play.interruptions import cancel, cancel_attacks, end_spell, knock_over, stun, take_back
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.queue import countdown_turn
from skirmish.rules.play.triggers import exchange_with, set_off
from skirmish.rules.play.wounds import heal, strike
from skirmish.rules.questions import ChooseSpell, TurnSpell

_APPEARING = Gait(doors=False, ladders=False)


def start_spell(table: LiveTable, caster: Figure, cast: Cast) -> Spell:
    spell = spells.known_spell(caster, cast.spell)
    assert spell is not None
    casting = spells.begun(table, caster, spell, cast)
    table.emit(events.SpellBegun(caster.id, casting, caster.magic_points - spell.points))
    if casting.round == table.round:
        table.emit(
            events.Scheduled(countdown_turn("spell", caster, spells.landing_rank(caster.rank, casting)))
        )
    return spell


def offer_spell(table: LiveTable, caster: Figure) -> None:
    """The caster's turn in the phase where spells start."""
    if not caster.able or caster.casting or caster.loses_action or declaration_refusal(caster, "cast"):
        return
    if not any(spells.casts(table, caster, spell) for spell in caster.profile.spells):
        return
    choice = table.ask(ChooseSpell(caster.side, caster.id))
    if isinstance(choice, Cast):
        start_spell(table, caster, choice)
        cancel(table, caster, "casting", "activation")
        cancel_attacks(table, caster, "casting")


def land_spell(table: LiveTable, caster: Figure) -> None:
    casting = caster.casting
    if casting is None:
        return
    if spells.reaches_its_target(table, caster) and _landing_square(table, casting):
        _take_effect(table, caster, casting)
    elif casting.abandoned:
        end_spell(table, caster, "abandoned")
    elif any(spells.releases(table, caster)) and isinstance(
        choice := table.ask(TurnSpell(caster.side, caster.id)), Release
    ):
        release_spell(table, caster, choice)
    else:
        table.emit(events.SpellChanged(caster.id, casting._replace(held=True), "held"))


def release_spell(table: LiveTable, caster: Figure, release: Release) -> None:
    assert caster.casting
    casting = caster.casting._replace(target=release.target, square=release.square)
    table.emit(events.SpellChanged(caster.id, casting, "released" if casting.held else "turned"))
    _take_effect(table, caster, casting)


def _landing_square(table: LiveTable, casting: Casting) -> Square | None:
    """A summoning whose square is taken appears next to it, if there is room."""
    centre = spells.centre_of(table, casting.target, casting.square)
    if not casting.spell.summons:
        return centre
    free = filter(table.is_free, (centre, *footing_on(table.board, _APPEARING).steps(centre)))
    return next(free, None) if len(table.figures) < MAX_FIGURES else None


def _take_effect(table: LiveTable, caster: Figure, casting: Casting) -> None:
    spell, centre = casting.spell, _landing_square(table, casting)
    assert centre
    if (roll := casting_roll(table, caster, spell)) and not table.test(caster, "casting", roll).succeeded:
        end_spell(table, caster, "failed")
        return
    end_spell(table, caster, "landed")
    for figure in in_rank_order(spells.caught(table, spell, casting.target, centre)):
        if figure.state in LIVING:  # a trigger may have struck it down meanwhile
            _touch(table, caster, spell, figure)
    if spell.summons:
        bring_on(table, spell.summons, caster.side, centre, caster.id)


def _touch(table: LiveTable, caster: Figure, spell: Spell, figure: Figure) -> None:
    terms = spell_terms_between(table, spell, caster, figure)
    way, dodge = defend(table, figure, caster, "success", terms.defences, None)
    lands = dodge not in SUCCESSES
    wounds = lands and spell.damage is not None and strike(table, caster, figure, "spell", terms.damage)
    if lands:
        _other_effects(table, caster, spell, figure, terms.stun)
    if dodge == "fumble" and figure.active:
        knock_over(table, figure)
    if terms.triggers and figure.side != caster.side:
        exchange = exchange_with(figure, "success", way, dodge, lands, wounds)
        set_off(table, terms.triggers, exchange, caster, figure, offer_attack)


def _other_effects(
    table: LiveTable, caster: Figure, spell: Spell, figure: Figure, binding: SkillRoll
) -> None:
    if spell.heals is not None and figure.state in LIVING:
        heal(table, figure, spell.heals.roll(table.roller, caster.id, "healing"))
    if spell.rounds and spell.lasting and figure.state in LIVING:
        others = tuple(old for old in figure.enchantments if old.spell.name != spell.name)
        renewed = (*others, Enchantment(spell, table.round + spell.rounds - 1))
        table.emit(events.Enchanted(figure.id, spell.name, True, renewed))
    if spell.stuns and figure.active and table.test(caster, "binding", binding).succeeded:
        stun(table, figure, spell.stuns)


def wear_off(table: LiveTable, figure: Figure) -> None:
    for enchantment in figure.enchantments:
        if enchantment.last_round <= table.round:
            left = tuple(other for other in figure.enchantments if other != enchantment)
            table.emit(events.Enchanted(figure.id, enchantment.spell.name, False, left))
    if figure.gifts:
        over = [
            gift for gift in figure.gifts if gift.last_round is not None and gift.last_round <= table.round
        ]
        take_back(table, figure, over)
