"""A challenge: what the two figures roll, and the nerve that the target loses."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import Modifier, divide_up, work_out
from skirmish.rules.odds.contest_dice import CONTEST_DIE, FUMBLE_COST, dice_of, dice_won, net_chaos
from skirmish.rules.odds.dice import NO_DICE, Dice, dice_odds
from skirmish.rules.odds.grading import Result
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll
from skirmish.rules.odds.spread import Spread, mixed

CHALLENGE_RANGE = 6


class ChallengeTerms(NamedTuple):
    threat: SkillRoll
    resistance: SkillRoll


def is_shaky(figure: Figure) -> bool:
    """Whether it is of a sort, or in a state, to be challenged."""
    return figure.profile.paper_tiger or figure.hit_points <= divide_up(figure.profile.hit_points, 2)


def challenge_terms(challenger: Profile, target: Profile, rules: Ruleset) -> ChallengeTerms:
    will, menace = characteristic_roll(target.characteristics.POW), _intimidation(target, rules)
    resistance = menace if menace.chance.total > will.chance.total else will
    return ChallengeTerms(_intimidation(challenger, rules), resistance)


def _intimidation(profile: Profile, rules: Ruleset) -> SkillRoll:
    """Armour does not hinder it."""
    chaos = net_chaos(profile.chaos, profile.law, rules)
    return SkillRoll(work_out(profile.skill("intimidate"), (Modifier("allegiance", chaos),) if chaos else ()))


def nerve_dice(threat: Result, resistance: Result) -> tuple[Dice, Dice]:
    """What the challenger rolls against the target's nerve, and what the target's own panic costs it."""
    return dice_of(
        dice_won(threat, resistance), CONTEST_DIE
    ), FUMBLE_COST if resistance == "fumble" else NO_DICE


@lru_cache(maxsize=1024)
def nerve_odds(terms: ChallengeTerms, rules: Ruleset) -> Spread:
    """The points of nerve that the target loses."""
    spreads = []
    for threat, threat_odds in terms.threat.odds(rules).items():
        for resistance, resistance_odds in terms.resistance.odds(rules).items():
            won, panic = nerve_dice(threat, resistance)
            spreads.append((threat_odds * resistance_odds, dice_odds(Dice(won.terms + panic.terms))))
    return mixed(spreads)
