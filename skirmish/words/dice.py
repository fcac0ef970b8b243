"""What a person who rolls real dice is asked: who rolls, for what, and against what chance."""

from typing import NamedTuple

from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.choices import Attack, InTurn
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import spoken
from skirmish.rules.odds.chance import EASY, Chance
from skirmish.rules.questions import RollDice
from skirmish.words import terms

_OF_AN_ATTACKER = ("attack", "damage", "bonus", "added", "location", "stun-length", "binding", "healing")
_OF_A_DEFENDER = ("dodge", "parry", "shield-parry", "block")


class RollRequest(NamedTuple):
    means: str  # the weapon or spell that the roll is about, if any
    words: str
    needs: str


def needs(chance: Chance | None, rules: Ruleset) -> str:
    if chance is None:
        return ""
    twice = chance.ease and rules.difficulty != "scale"
    kept = "Easy: the better" if chance.ease == EASY else "Hard: the worse"
    return f"Needs {chance.value} or less." + (f" {kept} of two counts." if twice else "")


def roll_request(battle: Battle, question: RollDice) -> RollRequest:
    figure, purpose = battle.figures[question.figure], question.purpose
    means, whom = "", ""
    if purpose == "attack":
        means, whom = figure.weapon.name, f" {battle.figures[_target(battle)].name}"
    elif purpose == "casting" and figure.casting:
        means = figure.casting.spell.name
    elif purpose in _OF_AN_ATTACKER + _OF_A_DEFENDER and (blow := _blow_under_way(battle)):
        attacker, means, target = blow
        if purpose in _OF_A_DEFENDER:
            whom = f" against {attacker.name}'s {spoken(means)}"
        else:
            whom = f": {spoken(means)}" + (f" on {battle.figures[target].name}" if target is not None else "")
    dice = f"{question.count}D{question.sides}"
    words = (
        f"{figure.name} rolls {dice} {terms.purpose(purpose)}{whom}.{' Add them up.' * (question.count > 1)}"
    )
    own = purpose not in _OF_A_DEFENDER
    return RollRequest(terms.title(means) * own, words, needs(question.chance, battle.rules))


def _target(battle: Battle) -> int:
    """Of the attack that is about to be rolled: the last one ordered, or else the aimed shot."""
    for answer in reversed(battle.record().answers):
        for order in answer.orders if isinstance(answer, InTurn) else (answer,):
            if isinstance(order, Attack):
                return order.target
    assert battle.turn and battle.turn.target is not None
    return battle.turn.target


def _blow_under_way(battle: Battle) -> tuple[Figure, str, int | None] | None:
    """Who is striking, with what weapon or spell, and at whom if it is just one figure."""
    for event in reversed(battle.events):
        match event:
            case events.Attacked(attacker, target):
                return battle.figures[attacker], battle.figures[attacker].weapon.name, target
            case events.SpellEnded(caster, casting, "landed"):
                return (
                    battle.figures[caster],
                    casting.spell.name,
                    None if casting.spell.area else casting.target,
                )
            case events.Tended():
                break
    return None
