"""Seeded traits from the whole vocabulary, typed as a user would and passed by the real reader."""

from functools import cache
from random import Random
from typing import get_args

from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.rulesets import with_options
from skirmish.rules.effects.vocabulary import CHANGES, CHARACTERISTICS, FACTS, WITH_AN_AMOUNT
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Do, On

POOL = 400
_NAMES = {
    "weapon": ["dagger", "club", "musket", "fist"],
    "armour": ["none", "ring-mail"],
    "shield": ["none", "buckler"],
    "trait": ["poisoned", "mounted"],
    "tag": ["magic", "fire"],
}
_USUAL = {"health": 60, "skill": 60, "hit_points": 6, "mov": 10, **dict.fromkeys(CHARACTERISTICS, 11)}


def _when(rng):
    when = {}
    for fact in rng.sample(list(FACTS), rng.choice([0, 0, 0, 1, 1, 2])):
        kind, names, of_figure, _ = FACTS[fact]
        key = f"foe.{fact}" if of_figure and rng.random() < 0.3 else fact
        if kind == "flag":
            when[key] = rng.random() < 0.4
        elif kind == "number":
            when[key] = (
                f"{rng.choice(['<=', '>=', '<', '>', 'not'])} {_USUAL.get(fact, 1) + rng.randint(0, 2)}"
            )
        else:
            when[key] = rng.choice([">= ", "< "] if kind == "grade" else ["", "not ", "not "]) + rng.choice(
                names or _NAMES[fact]
            )
    return when


def _change(rng):
    what = rng.choice([*CHANGES, *["attack", "damage", "armour", "wound", "defence"] * 3])
    by = rng.choice(CHANGES[what].by)
    amounts = {
        "add": rng.choice([-20, 15] if "ease" in CHANGES[what].by else [-2, 1, 3, "1D2"]),
        "ease": rng.choice(["easy", "hard"]),
        "forbid": True,
        "set": rng.choice([0, 1, 4]),
        "times": rng.choice([0.25, 0.5, 1.5, 2]),
    }
    per = (
        {"per": rng.choice(["engaged_by", "foe.engaged_by", "range", "round"])} if rng.random() < 0.1 else {}
    )
    return {
        "when": _when(rng),
        "change": what,
        "of": rng.choice(["self", "self", "foe"]),
        by: amounts[by],
        **per,
    }


def _trigger(rng, name):
    do = rng.choice([*get_args(Do), "damage"])
    keys = {"on": rng.choice(get_args(On)), "do": do, "when": _when(rng)}
    keys |= {"on": rng.choice(["fails", "misses"])} if do == "reroll" else {}
    keys |= {"trait": rng.choice([name, "poisoned", "entangled"])} if do == "take" else {}
    keys |= {"amount": rng.choice([1, 2, "1D2"])} if do in WITH_AN_AMOUNT else {}
    if do == "give":
        keys["trait"] = rng.choice([name, "poisoned", "entangled", "overextended", "flying", "riposte"])
        keys |= rng.choice([{}, {"rounds": 2}, {"until": "activation"}])
    extras = [{"to": to} for to in ("self", "foe", "friend", "another-foe")]
    extras += [
        {"resist": "con"},
        {"may": True},
        {"limit": "round"},
        {"limit": "battle"},
        {"limit": "battle", "uses": 2},
        {"to": "friend", "within": 3},
    ]
    for extra in rng.sample(extras, rng.randint(0, 2)):
        keys |= extra
    return keys


def _read(name, keys):
    with collected_cautions():
        return with_options(Ruleset(), {"gear": {"traits": {name: keys}}}, shipped_catalogue).gear[0]


@cache
def numbered_trait(number):
    rng, name, effects = Random(number), f"trait-{number}", []
    keys, wanted = {"manoeuvre": rng.random() < 0.15}, rng.randint(1, 3)
    while len(effects) < wanted:
        effect = _change(rng) if rng.random() < 0.5 else _trigger(rng, name)
        try:
            trait = _read(name, {**keys, "effects": [*effects, effect]})
        except ContentError:
            continue
        effects.append(effect)
    return trait


def random_traits(rng, most):
    """Some from the library and some made up."""
    library = list(shipped_catalogue().traits.values())
    drawn = [
        rng.choice(library) if rng.random() < 0.4 else numbered_trait(rng.randrange(POOL))
        for _ in range(rng.randint(0, most))
    ]
    return tuple(sorted({trait.name: trait for trait in drawn}.values(), key=lambda trait: trait.name))
