"""What is rolled for a spell, and its exact odds. The resolver, the bots and the window all ask here."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.combat.damage import Damage, damage_against, damage_odds, protection_of
from skirmish.rules.combat.defences import Defence, defences
from skirmish.rules.effects.changes import (
    UNCHANGED,
    adjustment_to,
    changes_alone,
    changes_in,
    modifiers_to,
    only,
)
from skirmish.rules.effects.facts import Viewpoint
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.effects.triggers import Primed, primed_in
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.circumstances import Circumstances
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Modifier
from skirmish.rules.odds.dice import NO_DICE
from skirmish.rules.odds.grading import success_odds
from skirmish.rules.odds.skill_rolls import SkillRoll, resistance_roll, skill_roll
from skirmish.rules.odds.spread import Spread, mixed

_FROM_AFAR = Circumstances(range=6)


class SpellTerms(NamedTuple):
    """A spell that has landed, against one figure."""

    defences: tuple[Defence, ...]  # a dodge, if one would avoid it
    damage: Damage
    stun: SkillRoll  # the caster's, if the spell stuns
    triggers: tuple[Primed, ...]


class SpellForecast(NamedTuple):
    touches: float  # the spell works and is not dodged
    damage: Spread
    stuns: float


def casting_roll(table: Table, caster: Figure, spell: Spell) -> SkillRoll | None:
    """What is rolled on landing; None if casting is automatic."""
    rules, profile = table.rules, caster.profile
    leaning = {"off": 0, "chaos": 1, "law": -1}[rules.allegiance] * (profile.chaos - profile.law)
    if rules.casting == "automatic":
        return None
    figure = combatant_of(table, caster)
    modifiers = modifiers_to(changes_alone(figure), "casting")
    modifiers += (Modifier("allegiance", leaning),) if leaning else ()
    if rules.casting == "skill":
        return skill_roll(figure, spell.name, modifiers)
    return resistance_roll(profile.characteristics.POW, table.law_at(caster.square), rules, modifiers)


@lru_cache(maxsize=8192)
def spell_terms(
    spell: Spell, caster: Combatant, target: Combatant, at: Circumstances = _FROM_AFAR
) -> SpellTerms:
    view = Viewpoint(caster, target, True, at, spell)
    theirs = changes_in(view.reversed)
    protection = protection_of(target, only(theirs, "armour", "wound"))
    protection = protection.ignored() if spell.ignores_armour else protection
    adjustment = adjustment_to(changes_in(view), "damage") if spell.damage else UNCHANGED
    return SpellTerms(
        defences(target, "spell", theirs) if spell.dodge and target.active else (),
        damage_against(protection, spell.damage or NO_DICE, NO_DICE, False, adjustment),
        resistance_roll(caster.profile.characteristics.POW, target.profile.characteristics.POW, caster.rules),
        primed_in(view) if target.active else (),
    )


def spell_terms_between(table: Table, spell: Spell, caster: Figure, target: Figure) -> SpellTerms:
    at = _FROM_AFAR._replace(defences_used=target.defences)
    if table.watch:
        cover = "cover" in table.watch.facts and table.board.sight.gives_cover(caster.square, target.square)
        at = at._replace(range=distance(caster.square, target.square), cover=cover)
    return spell_terms(spell, combatant_of(table, caster), combatant_of(table, target), at)


def spell_forecast(terms: SpellTerms, rules: Ruleset, works: float = 1.0) -> SpellForecast:
    """`works` is the probability that the casting roll succeeds."""
    touches = works * (1 - success_odds(terms.defences[0].chance, rules) if terms.defences else 1.0)
    return SpellForecast(
        touches, mixed([(touches, damage_odds(terms.damage))]), touches * terms.stun.success(rules.rolls)
    )
