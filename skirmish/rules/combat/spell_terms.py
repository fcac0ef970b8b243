"""What is rolled for a spell, and its exact odds. The resolver, the bots and the window all ask here."""

from typing import NamedTuple

from skirmish.rules.combat.damage import Damage, armour_points, damage_odds
from skirmish.rules.combat.defences import Defence, defences
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Modifier, resistance_chance, work_out
from skirmish.rules.odds.dice import NO_DICE
from skirmish.rules.odds.grading import success_odds
from skirmish.rules.odds.skill_rolls import SkillRoll, skill_roll
from skirmish.rules.odds.spread import Spread, mixed


class SpellTerms(NamedTuple):
    """A spell that has landed, against one figure."""

    defences: tuple[Defence, ...]  # a dodge, if one would avoid it
    damage: Damage
    stun: SkillRoll  # the caster's, if the spell stuns


class SpellForecast(NamedTuple):
    touches: float  # the spell works and is not dodged
    damage: Spread
    stuns: float


def casting_roll(table: Table, caster: Figure, spell: Spell) -> SkillRoll | None:
    """What is rolled on landing; None if casting is automatic."""
    rules, profile = table.rules, caster.profile
    leaning = {"off": 0, "chaos": 1, "law": -1}[rules.allegiance] * (profile.chaos - profile.law)
    modifiers = (Modifier("allegiance", leaning),) if leaning else ()
    if rules.casting == "skill":
        return skill_roll(profile, spell.name, rules, modifiers)
    if rules.casting == "law":
        against_law = resistance_chance(profile.characteristics.POW, table.law_at(caster.square))
        return SkillRoll(work_out(against_law, modifiers))
    return None


def spell_terms(spell: Spell, caster: Combatant, target: Combatant, defences_used: int = 0) -> SpellTerms:
    wills = caster.profile.characteristics.POW, target.profile.characteristics.POW
    return SpellTerms(
        defences(target, "spell", defences_used) if spell.dodge and target.active else (),
        Damage(spell.damage or NO_DICE, armour=0 if spell.ignores_armour else armour_points(target)),
        SkillRoll(work_out(resistance_chance(*wills))),
    )


def spell_terms_between(table: Table, spell: Spell, caster: Figure, target: Figure) -> SpellTerms:
    return spell_terms(spell, table.combatant(caster), table.combatant(target), target.defences)


def spell_forecast(terms: SpellTerms, rules: Ruleset, works: float = 1.0) -> SpellForecast:
    """`works` is the probability that the casting roll succeeds."""
    touches = works * (1 - success_odds(terms.defences[0].chance, rules) if terms.defences else 1.0)
    return SpellForecast(
        touches, mixed([(touches, damage_odds(terms.damage))]), touches * terms.stun.success(rules)
    )
