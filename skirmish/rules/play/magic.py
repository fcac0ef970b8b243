"""Starting a spell, and its landing."""

from dataclasses import replace

from skirmish.rules import events as news
from skirmish.rules.choices import Cast, Release
from skirmish.rules.figure import LIVING, Casting, Enchantment, Figure
from skirmish.rules.grading import SUCCESSES
from skirmish.rules.grid import Square
from skirmish.rules.legal import declaration_refusal
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.play.combat import defend
from skirmish.rules.play.setbacks import cancel, cancel_attacks, end_spell, knock_over, stun
from skirmish.rules.play.stage import Stage
from skirmish.rules.play.wounds import heal, strike
from skirmish.rules.profile import Profile, Spell
from skirmish.rules.questions import ChooseSpell, TurnSpell
from skirmish.rules.queue import countdown_turn
from skirmish.rules.scenario import Placement
from skirmish.rules.spell_terms import casting_roll, spell_terms_between
from skirmish.rules.spells import (
    begun,
    casts,
    caught,
    centre_of,
    known_spell,
    landing_rank,
    reaches_its_target,
    releases,
)
from skirmish.rules.threats import in_rank_order


def start_spell(stage: Stage, caster: Figure, cast: Cast) -> Spell:
    spell = known_spell(caster, cast.spell)
    assert spell is not None
    casting = begun(stage, caster, spell, cast)
    stage.emit(news.SpellBegun(caster.id, casting, caster.magic_points - spell.points))
    if casting.round == stage.round:
        stage.emit(news.Scheduled(countdown_turn("spell", caster, landing_rank(caster.rank, casting))))
    return spell


def offer_spell(stage: Stage, caster: Figure) -> None:
    """The caster's turn in the phase where spells start."""
    if not caster.able or caster.casting or caster.loses_action or declaration_refusal(caster, "cast"):
        return
    if not any(casts(stage, caster, spell) for spell in caster.profile.spells):
        return
    choice = stage.ask(ChooseSpell(caster.side, caster.id))
    if isinstance(choice, Cast):
        start_spell(stage, caster, choice)
        cancel(stage, caster, "casting", "activation")
        cancel_attacks(stage, caster, "casting")


def land_spell(stage: Stage, caster: Figure) -> None:
    casting = caster.casting
    if casting is None:
        return
    if reaches_its_target(stage, caster) and _landing_square(stage, casting):
        _take_effect(stage, caster, casting)
    elif casting.abandoned:
        end_spell(stage, caster, "abandoned")
    elif any(releases(stage, caster)) and isinstance(
        choice := stage.ask(TurnSpell(caster.side, caster.id)), Release
    ):
        release_spell(stage, caster, choice)
    else:
        stage.emit(news.SpellChanged(caster.id, casting._replace(held=True), "held"))


def release_spell(stage: Stage, caster: Figure, release: Release) -> None:
    assert caster.casting
    casting = caster.casting._replace(target=release.target, square=release.square)
    stage.emit(news.SpellChanged(caster.id, casting, "released" if casting.held else "turned"))
    _take_effect(stage, caster, casting)


def _landing_square(stage: Stage, casting: Casting) -> Square | None:
    """A summoning whose square is taken appears next to it, if there is room."""
    centre = centre_of(stage, casting.target, casting.square)
    if not casting.spell.summons:
        return centre
    free = filter(stage.is_free, (centre, *stage.board.steps(centre)))
    return next(free, None) if len(stage.figures) < MAX_FIGURES else None


def _take_effect(stage: Stage, caster: Figure, casting: Casting) -> None:
    spell, centre = casting.spell, _landing_square(stage, casting)
    assert centre
    if (roll := casting_roll(stage, caster, spell)) and not stage.test(caster, "casting", roll).succeeded:
        end_spell(stage, caster, "failed")
        return
    end_spell(stage, caster, "landed")
    for figure in in_rank_order(caught(stage, spell, casting.target, centre)):
        _touch(stage, caster, spell, figure)
    if spell.summons:
        bring_on(stage, spell.summons, caster.side, centre, caster.id)


def _touch(stage: Stage, caster: Figure, spell: Spell, figure: Figure) -> None:
    terms = spell_terms_between(stage, spell, caster, figure)
    dodge = defend(stage, figure, caster, "success", terms.defences, None)[1]
    if dodge in SUCCESSES:
        return
    if spell.damage is not None:
        strike(stage, caster, figure, "spell", terms.damage)
    if spell.heals is not None and figure.state in LIVING:
        heal(stage, figure, max(0, spell.heals.roll(stage.roller, caster.id, "healing")))
    if spell.rounds and spell.lasting and figure.state in LIVING:
        others = tuple(old for old in figure.enchantments if old.spell.name != spell.name)
        renewed = (*others, Enchantment(spell, stage.round + spell.rounds - 1))
        stage.emit(news.Enchanted(figure.id, spell.name, True, renewed))
    if not figure.active:
        return
    if spell.stuns and stage.test(caster, "binding", terms.stun).succeeded:
        stun(stage, figure, spell.stuns)
    if dodge == "fumble":
        knock_over(stage, figure)


def wear_off(stage: Stage, figure: Figure) -> None:
    for enchantment in figure.enchantments:
        if enchantment.last_round <= stage.round:
            left = tuple(other for other in figure.enchantments if other != enchantment)
            stage.emit(news.Enchanted(figure.id, enchantment.spell.name, False, left))


def bring_on(stage: Stage, profile: Profile, side: int, square: Square, summoner: int | None) -> None:
    """Add a figure, under a name of its own. It is in no queue until the next round."""
    names, name, number = {figure.name for figure in stage.figures}, profile.name, 1
    while name in names:
        number += 1
        name = f"{profile.name} {number}"
    placement = Placement(replace(profile, name=name), side, square)
    newcomer = Figure.set_out(len(stage.figures), placement, stage.rules)
    newcomer.lot, newcomer.reaction = newcomer.id, summoner is None
    stage.emit(news.Entered(newcomer, summoner))
