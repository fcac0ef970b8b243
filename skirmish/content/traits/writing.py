"""A trait as the keys that it could have been typed as."""

from typing import Any

from skirmish.rules.effects.vocabulary import DONE_TO_SELF, FACTS, WITH_AN_AMOUNT, changeable
from skirmish.rules.model.traits import FOE, Change, Check, Effect, Requirement, Trait, Trigger
from skirmish.rules.odds.chance import EASY
from skirmish.rules.odds.dice import NO_DICE, Dice

Data = dict[str, Any]


def as_typed(value: object) -> object:
    if isinstance(value, Dice):
        return str(value) if value.terms else value.flat
    return value


def trait_mapping(trait: Trait) -> Data:
    keys = {"about": trait.about, "manoeuvre": trait.manoeuvre, "when": _conditions(trait.when)}
    return _given(keys) | {"effects": [effect_mapping(effect) for effect in trait.effects]}


def effect_mapping(effect: Effect) -> Data:
    return _trigger(effect) if isinstance(effect, Trigger) else _change(effect)


def _given(keys: Data) -> Data:
    return {key: value for key, value in keys.items() if value}


def _change(change: Change) -> Data:
    by = _given(
        {"ease": change.ease and ("easy" if change.ease == EASY else "hard"), "forbid": change.forbid}
    )
    by |= {} if change.set is None else {"set": change.set}
    by |= {} if change.times == 1 else {"times": change.times}
    if change.add != NO_DICE or change.per or (not by and "add" in changeable(change.what, ()).by):
        by |= {"add": as_typed(change.add)} | _given({"per": change.per})
    return _given({"when": _conditions(change.when), "change": change.what, "of": "foe" * change.of_foe}) | by


def _trigger(trigger: Trigger) -> Data:
    usual = "self" if trigger.do in DONE_TO_SELF else "foe"
    keys = {
        "on": trigger.on,
        "when": _conditions(trigger.when),
        "do": trigger.do,
        "to": trigger.to * (trigger.to != usual),
        "within": trigger.within * trigger.picks,
        "whom": _conditions(trigger.whom),
        "trait": trigger.trait,
        "rounds": trigger.rounds,
        "until": "activation" * trigger.until_activation,
        "resist": trigger.resist,
        "may": trigger.may,
        "limit": trigger.limit,
        "uses": trigger.uses * (trigger.uses > 1),
    }
    return _given(keys) | ({"amount": as_typed(trigger.amount)} if trigger.do in WITH_AN_AMOUNT else {})


def _conditions(conditions: tuple[Requirement, ...]) -> Data:
    keys: Data = {}
    for fact, checks, of_foe in conditions:
        key, tests = FOE * of_foe + fact, [_test(fact, check) for check in checks]
        keys[key] = f"{keys[key]} and {tests[0]}" if key in keys else tests if tests[1:] else tests[0]
    return keys


def _test(fact: str, check: Check) -> object:
    comparison, value = check
    if FACTS[fact].kind == "flag":
        return bool(value) == (comparison == "=")
    return value if comparison == "=" else f"{'not' if comparison == '!=' else comparison} {value}"
