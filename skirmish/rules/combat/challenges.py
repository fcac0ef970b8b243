"""A challenge: what the two figures roll, and the nerve that the target loses."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.effects.built_in import FEARLESS
from skirmish.rules.effects.changes import changes_alone, modifiers_to
from skirmish.rules.effects.on_table import combatant_of, has_trait
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Modifier, RollRules, divide_up, work_out
from skirmish.rules.odds.contest_dice import CONTEST_DIE, FUMBLE_COST, dice_of, dice_won, net_chaos
from skirmish.rules.odds.dice import NO_DICE, Dice, dice_odds
from skirmish.rules.odds.grading import Result
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll
from skirmish.rules.odds.spread import Spread, mixed

CHALLENGE_RANGE = 6


class ChallengeTerms(NamedTuple):
    threat: SkillRoll
    resistance: SkillRoll


def is_shaky(table: Table, figure: Figure) -> bool:
    """Whether it is of a sort, or in a state, to be challenged."""
    shaky = figure.profile.paper_tiger or figure.hit_points <= divide_up(figure.profile.hit_points, 2)
    return shaky and not has_trait(table, figure, FEARLESS.name)


def challenge_terms(table: Table, challenger: Figure, target: Figure) -> ChallengeTerms:
    will = characteristic_roll(target.profile.characteristics.POW, table.rules)
    menace = _intimidation(combatant_of(table, target))
    resistance = menace if menace.chance.total > will.chance.total else will
    return ChallengeTerms(_intimidation(combatant_of(table, challenger)), resistance)


@lru_cache(maxsize=4096)
def _intimidation(figure: Combatant) -> SkillRoll:
    """Armour does not hinder it."""
    profile, modifiers = figure.profile, modifiers_to(changes_alone(figure), "all-skills", "intimidate")
    if chaos := net_chaos(profile.chaos, profile.law, figure.rules):
        modifiers += (Modifier("allegiance", chaos),)
    return SkillRoll(work_out(profile.skill("intimidate"), modifiers, figure.rules.rolls))


def nerve_dice(threat: Result, resistance: Result) -> tuple[Dice, Dice]:
    """What the challenger rolls against the target's nerve, and what the target's own panic costs it."""
    panic = FUMBLE_COST if resistance == "fumble" else NO_DICE
    return dice_of(dice_won(threat, resistance), CONTEST_DIE), panic


@lru_cache(maxsize=1024)
def nerve_odds(terms: ChallengeTerms, rolls: RollRules) -> Spread:
    """The points of nerve that the target loses."""
    spreads = []
    for threat, threat_odds in terms.threat.odds(rolls).items():
        for resistance, resistance_odds in terms.resistance.odds(rolls).items():
            won, panic = nerve_dice(threat, resistance)
            spreads.append((threat_odds * resistance_odds, dice_odds(Dice(won.terms + panic.terms))))
    return mixed(spreads)
