"""A trait in sentences made from its data."""

from itertools import groupby

from skirmish.rules.effects.triggers import Primed
from skirmish.rules.effects.vocabulary import ACTIONS, CHARACTERISTICS, FACTS, OWN_MOMENTS
from skirmish.rules.model.traits import FOE, Change, Check, Do, Effect, On, Requirement, Trait, Trigger
from skirmish.rules.names import counted, signed, spoken
from skirmish.rules.odds.chance import EASY
from skirmish.rules.odds.dice import NO_DICE, Dice

# What each number or name is called: "its … is", or for a fact of the moment "the … is".
FACT_NAMES = {
    **{name: name.upper() for name in (*CHARACTERISTICS, "mov")},
    "hit_points": "hit points",
    "health": "health",
    "skill": "weapon skill",
    "weapon": "weapon",
    "weapon_kind": "kind of weapon",
    "weapon_length": "weapon's length",
    "weapon_special": "weapon's special",
    "weapon_hands": "number of hands on the weapon",
    "weapon_attacks": "number of attacks",
    "shots": "number of shots left",
    "armour": "armour",
    "armour_points": "armour value",
    "shield": "shield",
    "trait": "trait",
    "moved": "move so far",
    "last_move": "latest move",
    "defences": "number of defences this round",
    "engaged_by": "number of enemies engaged",
    "friends_beside": "number of friends alongside",
    "terrain": "ground",
    "round": "round",
    "range": "range",
    "above": "height over the foe",
    "tag": "attack's tag",
    "occasion": "occasion",
    "grade": "roll",
}
# Conditions that read better another way. {} is the test.
_CLAUSES = {
    "weapon": "{whose} weapon is {}",
    "weapon_kind": "{whose} weapon is {}",
    "weapon_length": "{whose} weapon is {}",
    "moved": "{who} has moved {}",
    "last_move": "{who} last moved {}",
    "engaged_by": "{who} is engaged by {}",
    "friends_beside": "{who} has {} friends alongside",
    "defences": "{who} has made {} defences this round",
    "tag": "the attack is {}",
    "occasion": "the attack is {}",
    "above": "its height over the foe is {}",
}
_EACH = {
    "engaged_by": "for each enemy that engages {who}",
    "friends_beside": "for each friend alongside {who}",
    "defences": "for each defence that {who} has made this round",
    "moved": "for each inch that {who} has moved",
    "range": "for each inch of range",
    "round": "for each round",
    "above": "for each level that it is above the foe",
}
_NONE_LEFT = {"wound": "takes no wound", "pushed": "cannot be pushed", "walk": "cannot move"}
_CANNOT = "It cannot "
_KINDS = {"melee": "for melee", "thrown": "thrown"}
_OCCASIONS = {
    "action": "the turn's action", "aimed shot": "an aimed shot", "follow up": "a follow-up",
    "return fire": "return fire", "other shot": "a shot in place of an aimed one",
}  # fmt: skip
# Each completes "it is …", or for a fact of the moment "the attack is …".
FLAGS = {
    "hurt": "hurt",
    "unarmed": "unarmed",
    "paper_tiger": "a paper tiger",
    "prone": "prone",
    "casting": "casting",
    "stunned": "stunned",
    "bleeding": "bleeding",
    "flanked": "flanked",
    "attacking": "attacking",
    "cover": "in cover",
    "point_blank": "at point blank",
    "long_range": "at long range",
    "shooter_engaged": "a shot from within a melee",
    "friend_in_the_way": "a shot past a friend",
    "knock_out": "a knock-out blow",
}
# Each completes "its …". Anything else is a skill.
THINGS = {
    "attack": "attacks",
    "defence": "defences",
    "dodge": "dodges",
    "parry": "parries",
    "block": "blocks",
    "all-skills": "skill rolls",
    "casting": "casting rolls",
    "damage": "damage",
    "armour": "armour",
    "wound": "wounds",
    "armour-penalty": "armour penalty",
    "pushed": "distance pushed",
    "rank": "rank",
    "walk": "walk",
    "reload": "time to reload",
    "attacks": "number of attacks",
}
# Each completes "it cannot …".
_VERBS = {
    "defence": "defend",
    "first-aid": "give first aid",
    "work": "work at tasks",
    "recover": "pick things up",
    "ambush": "lie in ambush",
    "doors": "use doors",
    "ladders": "use ladders or ropes",
}
MOMENTS: dict[On, str] = {
    "attacks": "when it attacks",
    "misses": "when it misses",
    "hits": "when its blow gets past the defence",
    "wounds": "when it wounds",
    "fells": "when it fells a foe",
    "is-stopped": "when its attack succeeds but does not wound",
    "parries": "when it parries a blow",
    "dodges": "when it dodges",
    "blocks": "when it blocks a shot",
    "is-missed": "when a foe misses it",
    "is-hit": "when a blow gets past its defence",
    "is-wounded": "when it is wounded",
    "fails": "when its attack or defence roll fails",
    "activation": "as its activation starts",
    "round-end": "as each round ends",
}
# What a trigger does, in a word or two.
DEEDS: dict[Do, str] = {
    "damage": "damage", "heal": "healing", "give": "trait", "stun": "stun", "disarm": "disarm",
    "knock-down": "knock-down", "attack": "free attack", "push": "push", "step": "free step",
    "reroll": "reroll", "take": "trait lost", "press": "press",
}  # fmt: skip
_AMOUNTS = ("damage", "armour", "wound", "armour-penalty", "pushed", "rank", "walk", "reload", "attacks")
UNITS = {"health": "%", "moved": '"', "last_move": '"', "range": '"'}
_FRACTIONS = {0.5: "halved", 2.0: "doubled", 3.0: "tripled", 0.25: "quartered"}


def explained(trait: Trait) -> str:
    """All of it, with the traits that it gives."""
    given = sorted(gifts_named(trait) - {trait.name})
    gifts = [f"{spoken(name).capitalize()}: {_own(trait.given(name))}" for name in given]
    return " ".join([_own(trait), *gifts])


def gifts_named(trait: Trait) -> set[str]:
    """Those that it gives, or they in turn; not those that it only takes."""
    effects = [effect for each in (trait, *trait.gives) for effect in each.effects]
    return {effect.trait for effect in effects if isinstance(effect, Trigger) and effect.do == "give"}


def _own(trait: Trait) -> str:
    when = conditions_text(trait.when)
    if trait.manoeuvre:
        opening = f"A manoeuvre{when and f', if {when}'}."
    else:
        opening = (when and trait.effects[1:] and f"All of this holds only if {when}.") or ""
    shared = trait.when if not opening else ()
    sentences = []
    for barred, group in groupby((effect_text(each, shared) for each in trait.effects), _is_a_bar):
        if barred:
            *most, last = [text.removeprefix(_CANNOT).removesuffix(".") for text in group]
            sentences.append(f"{_CANNOT}{', '.join(most)}{' or ' * bool(most)}{last}.")
        else:
            sentences += group
    return " ".join(filter(None, (opening, *sentences, trait.about))) or "Only other traits ask for it."


def _is_a_bar(sentence: str) -> bool:
    return sentence.startswith(_CANNOT)


def effect_text(effect: Effect, also: tuple[Requirement, ...] = ()) -> str:
    when = conditions_text((*also, *effect.when))
    if isinstance(effect, Change):
        text = f"{when and f'if {when}, '}{change_text(effect)}"
    else:
        text = f"{MOMENTS[effect.on]}{when and f', if {when}'}, {trigger_text(effect)}"
    return f"{text[0].upper()}{text[1:]}."


def conditions_text(conditions: tuple[Requirement, ...], subject: str = "it") -> str:
    clauses = [_condition(each, "the foe" if each.of_foe else subject) for each in conditions]
    return f"{', '.join(clauses[:-1])} and {clauses[-1]}" if clauses[1:] else "".join(clauses)


def _condition(condition: Requirement, who: str) -> str:
    fact, checks, _ = condition
    of_figure = FACTS[fact].of_figure or fact == "grade"
    if fact in FLAGS:
        holds = bool(checks[0].value) == (checks[0].comparison == "=")
        return f"{who if of_figure else 'the attack'} is {'' if holds else 'not '}{FLAGS[fact]}"
    if fact == "trait":
        has = [_having(str(each.value), each.comparison == "=") for each in checks]
        return f"{who} {' or '.join(has)}"
    tests = " or ".join(_check(fact, check) for check in checks)
    whose, be = _whose(who) if of_figure else "the", "are" if fact == "hit_points" else "is"
    if fact in ("shield", "armour") and [check.value for check in checks] == ["none"]:
        return f"{who} has {'no ' if checks[0].comparison == '=' else 'a ' * (fact == 'shield')}{fact}"
    if fact in _CLAUSES:
        return _CLAUSES[fact].format(tests, who=who, whose=whose)
    return f"{whose} {FACT_NAMES[fact]} {be} {tests}"


def is_adjective(trait: str) -> bool:
    """Whether a figure is so, or has it."""
    return trait.endswith(("ed", "ing", "less")) or trait.startswith("immune")


def _having(trait: str, has: bool) -> str:
    if is_adjective(trait):
        return f"is {'' if has else 'not '}{spoken(trait)}"
    return f"{'has' if has else 'lacks'} the trait {spoken(trait)}"


def _whose(who: str) -> str:
    return "its" if who == "it" else f"{who}'s"


def _check(fact: str, check: Check) -> str:
    value = spoken(check.value) if isinstance(check.value, str) else f"{check.value}{UNITS.get(fact, '')}"
    if fact in ("weapon", "weapon_kind"):
        value = _KINDS.get(value, f"a {value}") if fact == "weapon_kind" else f"the {value}"
    elif fact == "occasion":
        value = _OCCASIONS.get(value, f"a {value}")
    more, less = ("better", "worse") if fact == "grade" else ("more", "less")
    over, under = ("better than", "worse than") if fact == "grade" else ("over", "under")
    forms = {
        "=": "{}",
        "!=": "not {}",
        ">=": f"{{}} or {more}",
        "<=": f"{{}} or {less}",
        ">": f"{over} {{}}",
        "<": f"{under} {{}}",
    }
    return forms[check.comparison].format(value)


def dice_text(dice: Dice) -> str:
    """With its sign."""
    return (
        f"{'' if str(dice).startswith('-') else '+'}{dice}".replace("-", "−")
        if dice.terms
        else signed(dice.flat)
    )


def change_text(change: Change) -> str:
    who, what = "the foe" if change.of_foe else "it", change.what
    if change.forbid:
        if what == "damage":
            return f"{who} does no damage"
        plain = what in (*ACTIONS, "attack", "dodge", "parry", "block", "climb", "jump", "swim", "ride")
        return f"{who} cannot {_VERBS.get(what) or (what if plain else f'use {spoken(what)}')}"
    if change.set == 0 and change.add == NO_DICE and what in _NONE_LEFT:
        return f"{who} {_NONE_LEFT[what]}"
    thing = f"{_whose(who)} {THINGS.get(what) or f'{spoken(what)} rolls'}"
    be = "is" if what in _AMOUNTS and what != "wound" else "are"
    ways = [] if change.set is None else [str(change.set)]
    ways += [] if change.times == 1 else [_FRACTIONS.get(change.times) or f"multiplied by {change.times:.3g}"]
    ways += ["Easy" if change.ease == EASY else "Hard"] if change.ease else []
    if change.add != NO_DICE or not ways:
        fact, foes = change.per.removeprefix(FOE), change.per.startswith(FOE)
        per = ""
        if fact in FLAGS:
            per = f" if {conditions_text((Requirement(fact, (Check('=', 1),), foes),))}"
        elif fact:
            whose = _whose("the foe" if foes else "it") if FACTS[fact].of_figure else "the"
            each = _EACH.get(fact, "").format(who="the foe" if foes else "it")
            per = f" {each}" if each else f" times {whose} {FACT_NAMES[fact]}"
        ways.append(f"at {dice_text(change.add)}{per}")
    return f"{thing} {be} {' and '.join(ways)}"


def outcome_text(primed: Primed, attacker: str, target: str) -> str:
    """What a trigger would do in an attack between figures of these names, once it is not resisted."""
    trigger = primed.trigger._replace(resist="", limit=None)
    return trigger_text(trigger, *((attacker, target) if primed.by_attacker else (target, attacker)))


def trigger_text(trigger: Trigger, bearer: str = "it", foe: str = "the foe") -> str:
    """What it does, without when."""
    whom, amount = (
        _recipient(trigger) if trigger.picks else bearer if trigger.to == "self" else foe,
        trigger.amount,
    )
    squares = f'{amount}"'
    if trigger.rounds:
        lasts = f" for {counted(trigger.rounds, 'round')}"
    else:
        lasts = " until its next activation" if trigger.until_activation else " for the rest of the battle"
    turns = f"{amount} activation{'s' * (amount != Dice(flat=1))}"
    deeds: dict[Do, tuple[str, str, str]] = {
        "damage": (whom, "take", f" {amount} damage, ignoring armour"),
        "heal": (whom, "regain", f" {amount} hit point{'s' * (amount != Dice(flat=1))}"),
        "give": (
            whom,
            "become" if is_adjective(trigger.trait) else "gain",
            f" {spoken(trigger.trait)}{lasts}",
        ),
        "take": (
            whom,
            "stop" if is_adjective(trigger.trait) else "lose",
            f" {'being ' * is_adjective(trigger.trait)}{spoken(trigger.trait)}",
        ),
        "reroll": (whom, "roll", " again, unless it fumbled"),
        "stun": (whom, "be", f" stunned for {turns}"),
        "disarm": (whom, "be", " disarmed"),
        "knock-down": (whom, "be", " knocked down"),
        "attack": (whom, "make", " a free attack")
        if trigger.to == "friend"
        else (bearer, "make", f" a free attack on {whom}"),
        "push": (whom, "be", f" pushed {squares}"),
        "press": (bearer, "press", f" {whom} back {squares} and follow{'s' * (not trigger.may)}"),
        "step": (whom, "step", f" {squares}, drawing no reaction"),
    }
    who, verb, rest = deeds[trigger.do]
    verb = f"may {verb}" if trigger.may or trigger.do == "step" else "is" if verb == "be" else f"{verb}s"
    unless = trigger.resist and f", unless it makes a {trigger.resist.upper()} roll"
    often = {1: "once", 2: "twice"}.get(trigger.uses, f"{trigger.uses} times")
    return f"{who} {verb}{rest}{unless}{f', {often} a {trigger.limit}' if trigger.limit else ''}"


def _recipient(trigger: Trigger) -> str:
    who = "a friend" if trigger.to == "friend" else "a foe" if trigger.on in OWN_MOMENTS else "another foe"
    return f'{who} within {trigger.within}"' + (
        f" (if {conditions_text(trigger.whom)})" if trigger.whom else ""
    )
