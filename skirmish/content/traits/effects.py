"""Reading one change or trigger, and refusing any that could never count."""

import re
from typing import Any, get_args

from skirmish.content.toml import values
from skirmish.content.toml.tables import Place, TomlTable
from skirmish.content.traits.conditions import Known, contradiction, read_conditions, read_fact
from skirmish.rules.effects.book import needs_an_attack
from skirmish.rules.effects.triggers import ON_THE_FALLEN
from skirmish.rules.effects.vocabulary import (
    ATTACKERS_MOMENTS,
    CHANGES,
    CHARACTERISTICS,
    DONE_TO_SELF,
    FACTS,
    ONLY_ATTACKED,
    ONLY_ATTACKING,
    OWN_MOMENTS,
    PUSHES,
    WITH_A_TRAIT,
    WITH_AN_AMOUNT,
    changeable,
)
from skirmish.rules.limits import MAX_BOARD_SIDE, MAX_NUMBER, MAX_ROUNDS, MAX_STEPS
from skirmish.rules.model.traits import FOE, Change, Do, Effect, Limit, On, Requirement, To, Trigger, requires
from skirmish.rules.names import unknown
from skirmish.rules.odds.chance import EASY, HARD
from skirmish.rules.odds.dice import NO_DICE, Dice

MAX_TIMES = 10
MAX_USES = 10
CHANGE_KEYS = ("change", "when", "of", "add", "per", "ease", "forbid", "set", "times")
TRIGGER_KEYS = (
    "on", "do", "when", "to", "within", "whom", "amount", "trait", "rounds", "until", "resist", "may",
    "limit", "uses",
)  # fmt: skip
_WAYS = ("add", "ease", "forbid", "set", "times")
_SUCCEEDED = ("hits", "wounds", "fells", "is-stopped", "parries", "dodges", "blocks")
_Placed = list[tuple[Requirement, Place]]


def read_effect(table: TomlTable, known: Known, of_trait: _Placed, manoeuvre: bool) -> Effect | None:
    """`of_trait` are the trait's own conditions."""
    place, triggers = table.place, "on" in table or "do" in table
    if triggers == ("change" in table):
        table.only((*CHANGE_KEYS, *TRIGGER_KEYS))
        if not place.faulty:
            place.complain("must be either a change (change = …) or a trigger (on = … and do = …)")
        return None
    other, kind = (CHANGE_KEYS, "a change") if triggers else (TRIGGER_KEYS, "a trigger")
    given = table.only(TRIGGER_KEYS if triggers else CHANGE_KEYS, dict.fromkeys(other, f"it is for {kind}"))
    placed = read_conditions(place.at("when"), given["when"], known) if "when" in given else []
    when = tuple(condition for condition, _ in placed)
    effect = _trigger(given, when, known) if triggers else _change(given, when, known)
    if effect is not None and not place.faulty:
        _check_conditions(effect, [*of_trait, *placed], place, known)
        if manoeuvre and not _is_of_own_attack(effect, known):
            place.complain(
                "could never count: a manoeuvre lasts for its bearer's own attack only. "
                'For anything later, use on = "attacks", do = "give" and to = "self"'
            )
    return None if place.faulty else effect


def _read(given: TomlTable, key: str, default: Any, read: Any, *arguments: object) -> Any:
    value = given.place.at(key).attempt(read, given[key], *arguments) if key in given else None
    return default if value is None else value


def read_times(value: object) -> float:
    """0.5, "1/2" and "50%" are all a half."""
    parts = re.fullmatch(
        r"[x×]?\s*(\d{0,6}\.?\d{1,20})\s*(?:(%)|/\s*([1-9]\d{0,5}))?", values.shown(value).strip('" ')
    )
    times = float(parts[1]) / (100 if parts[2] else int(parts[3] or 1)) if parts else -1.0
    if not 0 <= times <= MAX_TIMES:
        raise ValueError(
            f"{values.shown(value)} will not do; write a number from 0 to {MAX_TIMES}, such as 0.5"
        )
    return times


def _read_thing(value: object, known: Known) -> str:
    name = values.read_name(value)
    if name in (*CHARACTERISTICS, "mov", "hit-points", "hp"):
        raise ValueError(
            f"{name} is fixed for the battle; change what it is used for, such as damage, rank or walk"
        )
    if name not in CHANGES and name not in known["skill"]:
        raise ValueError(
            unknown("thing to change", name, [*CHANGES, *known["skill"]], [*CHANGES, "any skill"])
        )
    return name


def _change(given: TomlTable, when: tuple[Requirement, ...], known: Known) -> Change | None:
    place = given.place
    if not (what := _read(given, "change", "", _read_thing, known)):
        return None
    change = Change(
        what,
        when,
        _read(given, "of", "self", values.read_choice, "party", ("self", "foe")) == "foe",
        _read(given, "add", NO_DICE, values.read_dice),
        _read(given, "per", "", read_fact),
        {"easy": EASY, "hard": HARD, "": 0}[
            _read(given, "ease", "", values.read_choice, "ease", ("easy", "hard"))
        ],
        _read(given, "forbid", False, values.read_flag),
        _read(given, "set", None, values.read_number),
        _read(given, "times", 1.0, read_times),
    )
    allowed, in_attack = changeable(what, known["weapon"])
    ways = [key for key in _WAYS if key in given and (key != "forbid" or change.forbid)]
    for key in ways:
        if key not in allowed:
            place.at(key).complain(f"{key} does not apply to {what}; use {' or '.join(allowed)}")
        elif change.forbid and key != "forbid":
            place.at(key).complain("counts for nothing beside forbid; take one out")
    if not ways and not place.faulty:
        place.complain(f"changes {what} by nothing; add {' or '.join(allowed)}")
    if change.add.terms and (what != "damage" or change.per):
        place.at("add").complain("dice can be added only to damage, and without per; write a number")
    if change.per and "add" not in given:
        place.at("per").complain("multiplies an add, and there is none; add one")
    elif change.per and FACTS[change.per.removeprefix(FOE)].kind not in ("number", "flag"):
        place.at("per").complain(f"{change.per} is not a number; put it under when")
    if change.of_foe and not in_attack:
        place.at("of").complain(f'nothing would read it: {what} has no foe. Use a trigger with do = "give"')
    return change


def _trigger(given: TomlTable, when: tuple[Requirement, ...], known: Known) -> Trigger | None:
    place = given.place
    for key, choices in (("on", On), ("do", Do)):
        if key not in given:
            place.complain(f"has no {key}; add {key} = one of {', '.join(get_args(choices))}")
    on = _read(given, "on", "", values.read_choice, "moment", get_args(On))
    do = _read(given, "do", "", values.read_choice, "thing to do", get_args(Do))
    if not (on and do):
        return None
    whom = read_conditions(place.at("whom"), given["whom"], known) if "whom" in given else []
    trigger = Trigger(
        on,
        do,
        _read(
            given, "to", "self" if do in DONE_TO_SELF else "foe", values.read_choice, "party", get_args(To)
        ),
        when,
        _read(given, "within", 1, values.read_number, 1, MAX_BOARD_SIDE),
        tuple(condition for condition, _ in whom),
        _read(given, "amount", Dice(flat=1), values.read_dice),
        _read(given, "trait", "", values.read_choice, "trait", known["trait"]),
        _read(given, "rounds", 0, values.read_number, 1, MAX_ROUNDS),
        bool(_read(given, "until", "", values.read_choice, "moment", ("activation",))),
        _read(given, "resist", "", values.read_choice, "characteristic", CHARACTERISTICS),
        _read(given, "may", False, values.read_flag),
        _read(given, "limit", None, values.read_choice, "limit", get_args(Limit)),
        _read(given, "uses", 1, values.read_number, 1, MAX_USES),
    )
    for condition, at in whom:
        if needs_an_attack(condition):
            at.complain(f"{condition.fact} needs an attack, and whom asks only of the figure that is picked")
    if not place.faulty:
        _check_keys(trigger, given)
        _check_parties(trigger, place)
    return trigger


def _check_keys(trigger: Trigger, given: TomlTable) -> None:
    do, place = trigger.do, given.place
    unread = {
        "amount": do not in WITH_AN_AMOUNT and f"{do} has no amount",
        "trait": do not in WITH_A_TRAIT and 'it is for do = "give" or "take"',
        **dict.fromkeys(("rounds", "until"), do != "give" and 'it is for do = "give"'),
        **dict.fromkeys(("within", "whom"), not trigger.picks and 'it is for to = "friend" or "another-foe"'),
        "resist": do in ("attack", "step", "reroll") and f"{do} cannot be resisted",
        "may": do == "reroll" and "a reroll is always taken",
        "uses": not trigger.limit and 'it counts uses within a limit; add limit = "round" or "battle"',
    }
    for key, why in unread.items():
        if why and key in given:
            place.at(key).complain(f"nothing would read it: {why}")
    needed = "trait" if do in WITH_A_TRAIT else "amount" if do in ("damage", "heal") else ""
    if needed and needed not in given:
        place.complain(f"has no {needed} to {do}{' by' * (needed == 'amount')}; add {needed} = …")
    if "rounds" in given and "until" in given:
        place.at("until").complain("a trait is given for some rounds or until an activation; keep one")
    most = MAX_STEPS if do in (*PUSHES, "step", "stun") else MAX_NUMBER
    if not 0 <= trigger.amount.highest <= most:
        place.at("amount").complain(f"{trigger.amount} will not do; write from 0 to the limit of {most}")


def _check_parties(trigger: Trigger, place: Place) -> None:
    on, do, to = trigger.on, trigger.do, trigger.to
    if on == "fails" and do != "reroll":
        place.at("do").complain('cannot fire: "fails" is only for do = "reroll". Try "misses" or "is-hit"')
    elif do == "reroll" and on not in ("fails", "misses"):
        place.at("on").complain('cannot fire: only a failed roll is rerolled; write "fails" or "misses"')
    elif do == "reroll" and to != "self":
        place.at("to").complain("cannot fire: a reroll is the bearer's own; take this out")
    elif do == "press" and (on in OWN_MOMENTS or to != "foe"):
        place.at("do").complain('cannot fire: only the foe in an attack is pressed; write do = "push"')
    elif on in OWN_MOMENTS and (to == "foe" or (do, to) == ("push", "self")):
        parties = (
            '"friend" or "another-foe"' if do in ("attack", "push") else '"self", "friend" or "another-foe"'
        )
        place.at("to").complain(f"cannot fire: there is no foe at {on}; write to = {parties}")
    elif (do, to) in (("attack", "self"), ("step", "foe"), ("step", "another-foe")):
        mend = 'to = "foe", "another-foe" or "friend"' if do == "attack" else 'do = "push" to move a foe'
        place.at("to").complain(f'cannot fire: {do} is never to "{to}"; write {mend}')
    elif on == "fells" and to == "foe" and do not in ON_THE_FALLEN:
        place.at("do").complain(
            f'cannot fire: the foe has fallen, so {do} would do nothing; write to = "another-foe"'
        )


def _is_of_own_attack(effect: Effect, known: Known) -> bool:
    if isinstance(effect, Trigger):
        return effect.on in (*ATTACKERS_MOMENTS, "fails")
    other_partys = ONLY_ATTACKING if effect.of_foe else (*ONLY_ATTACKED, "shield")
    return changeable(effect.what, known["weapon"]).in_attack and effect.what not in other_partys


def _check_conditions(effect: Effect, placed: _Placed, place: Place, known: Known) -> None:
    name: str
    if isinstance(effect, Trigger):
        in_attack, name = effect.on not in OWN_MOMENTS, effect.on
    else:
        in_attack, name = changeable(effect.what, known["weapon"]).in_attack, effect.what
        placed = [*placed, *([(requires(effect.per), place.at("per"))] if effect.per else [])]
    for condition, at in placed:
        fact = FOE * condition.of_foe + condition.fact
        if needs_an_attack(condition) and not in_attack:
            at.complain(
                f"could never hold: {fact} has a value only in an attack, and {name} comes outside one"
            )
        elif condition.fact == "grade" and isinstance(effect, Change):
            at.complain("could never hold: a change comes before the roll. Use grade in a trigger")
        elif condition.fact == "grade" and isinstance(effect, Trigger) and effect.do == "reroll":
            at.complain("nothing would read it: a failure is rerolled, and a fumble never is")
        elif condition.fact == "moved" and name in ("walk", "rank", "activation", "round-end"):
            at.complain(f"could never hold: nobody has moved when {name} is read. Try last_move")
    conditions = [condition for condition, _ in placed if condition.checks]
    if name in (*_SUCCEEDED, "misses") and isinstance(effect, Trigger):
        conditions.append(requires("grade", "success", comparison="<" if name == "misses" else ">="))
    if fact := contradiction(conditions):
        place.at("when").complain(f"could never hold: no {fact} passes here")
