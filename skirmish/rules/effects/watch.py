"""Which changing facts the traits of a battle ask for.

Only those are read, and only as finely as the traits tell them apart, so that like attacks still share odds.
"""

from bisect import bisect
from functools import lru_cache
from typing import Literal

from skirmish.rules.effects.vocabulary import (
    ACTIONS,
    ATTACKERS_MOMENTS,
    DEFENCES,
    ONLY_ATTACKED,
    ONLY_ATTACKING,
    OWN_MOMENTS,
)
from skirmish.rules.model.combatant import Combatant, Loadout, Readings
from skirmish.rules.model.traits import FOE, Change, Effect, Requirement, Trait, Trigger, requires

Steps = tuple[int, ...]  # the values at which some condition changes; none if every value matters

_CHANGING = (
    "hit_points", "health", "hurt", "shots", "bleeding", "moved", "last_move", "defences", "engaged_by",
    "friends_beside", "cover", "terrain", "round",
)  # fmt: skip
_MOST_READINGS = 4096
_OF_GOING = ("doors", "ladders", "climb", "jump")
_NO_BAR_TO_AN_ATTACK = (*DEFENCES, *ACTIONS, "damage", "first-aid", "climb", "jump")


Role = Literal["attacker", "target", "alone"]  # "alone" is at an activation or a round's end


class Watched:
    """Some of the changing facts."""

    def __init__(self, steps: dict[str, Steps]) -> None:
        self.facts, self._steps = tuple(steps), steps
        self._rounded: dict[tuple[int | str, ...], Readings] = {}

    def readings(self, values: tuple[int | str, ...]) -> Readings:
        """From the exact value of each fact."""
        found = self._rounded.get(values)
        if found is None:
            if len(self._rounded) > _MOST_READINGS:
                self._rounded.clear()
            found = self._rounded[values] = tuple(
                [
                    (fact, rounded(value, self._steps[fact]) if isinstance(value, int) else value)
                    for fact, value in zip(self.facts, values, strict=True)
                ]
            )
        return found


class Watch:
    def __init__(self, traits: list[Trait], anybody_shoots: bool) -> None:
        self.facts = steps_in(traits)
        changing = [fact for fact in self.facts if fact in _CHANGING and (anybody_shoots or fact != "shots")]
        roles = [pair for trait in traits for effect in trait.effects for pair in _read_in(trait, effect)]
        self.changing = self._with_steps(changing)
        self.of_attacker = self._with_steps([fact for fact in changing if (fact, "attacker") in roles])
        self.of_target = self._with_steps([fact for fact in changing if (fact, "target") in roles])
        self.alone = self._with_steps([fact for fact in changing if (fact, "alone") in roles])
        self.names = frozenset([trait.name for trait in traits])
        self.manoeuvres = any(trait.manoeuvre for trait in traits)
        effects = [effect for trait in traits for effect in trait.effects]
        self.changed = frozenset([effect.what for effect in effects if isinstance(effect, Change)])
        barred = [effect.what for effect in effects if isinstance(effect, Change) and effect.forbid]
        self.forbids = any(what not in _NO_BAR_TO_AN_ATTACK for what in barred)  # some attacks may be illegal
        self.alters_gait = "flying" in self.names or any(what in _OF_GOING for what in barred)
        self.moments = frozenset([effect.on for effect in effects if isinstance(effect, Trigger)])

    def _with_steps(self, facts: list[str]) -> Watched:
        return Watched({fact: self.facts[fact] for fact in facts})

    def supposing(self, figure: Combatant, fact: str, value: int) -> Combatant:
        """With another value for one of the changing facts."""
        return _supposing(figure, fact, rounded(value, self.facts[fact])) if fact in self.facts else figure


@lru_cache(maxsize=8192)
def _supposing(figure: Combatant, fact: str, value: int) -> Combatant:
    return figure.but(
        readings=tuple([(name, value if name == fact else old) for name, old in figure.readings])
    )


@lru_cache(maxsize=16384)
def as_attacker(figure: Combatant, watch: Watch | None) -> Combatant:
    """With only the readings that bear on its attacks, so that more of them are alike."""
    return _keeping(figure, watch.of_attacker) if watch else figure


@lru_cache(maxsize=16384)
def as_target(figure: Combatant, watch: Watch | None) -> Combatant:
    return _keeping(figure, watch.of_target) if watch else figure


def _keeping(figure: Combatant, watched: Watched) -> Combatant:
    return figure.but(readings=tuple([each for each in figure.readings if each[0] in watched.facts]))


def rounded(value: int, steps: Steps) -> int:
    """One value for all those that no condition tells apart: 0 if that is one of them."""
    if not steps:
        return value
    above = bisect(steps, value)
    if above == bisect(steps, 0):
        return 0
    return steps[above - 1] if above else steps[0] - 1


def _read_in(trait: Trait, effect: Effect) -> list[tuple[str, Role]]:
    """Each fact that the effect reads, with the role of the figure that it is read of."""
    conditions = list(conditions_of(trait, effect))
    roles: list[Role] = ["attacker", "target"]
    if isinstance(effect, Trigger):
        conditions += [requires("shots")] if effect.do == "attack" else []
        if effect.on in OWN_MOMENTS:
            roles = ["alone"]
        elif effect.on != "fails":
            roles = ["attacker" if effect.on in ATTACKERS_MOMENTS else "target"]
    else:
        conditions += [requires(effect.per)] if effect.per else []
        if effect.what in ONLY_ATTACKING + ONLY_ATTACKED:
            roles = ["attacker" if (effect.what in ONLY_ATTACKING) != effect.of_foe else "target"]
    return [(each.fact, _OTHER[role] if each.of_foe else role) for each in conditions for role in roles]


_OTHER: dict[Role, Role] = {"attacker": "target", "target": "attacker", "alone": "alone"}


@lru_cache(maxsize=256)
def watch_for(loadouts: tuple[Loadout, ...], more: tuple[Trait, ...]) -> Watch | None:
    """None if there are no traits at all."""
    traits = [*more, *[trait for loadout in dict.fromkeys(loadouts) for trait in loadout.traits]]
    traits += [given for trait in traits for given in trait.gives]
    if not traits:
        return None
    traits += [loadouts[0].rules.version_of(trait) for trait in traits]
    traits += [given for trait in traits for given in trait.gives]
    shoots = any(weapon.kind != "melee" for loadout in loadouts for weapon in loadout.profile.weapons)
    return Watch(list(dict.fromkeys(traits)), shoots)


def conditions_of(trait: Trait, effect: Effect) -> tuple[Requirement, ...]:
    """Those written, and those without which a trigger would do nothing."""
    if isinstance(effect, Change) or effect.picks:
        return *trait.when, *effect.when
    return *trait.when, *effect.when, *of_use(effect, FOE if effect.to == "foe" else "")


def of_use(trigger: Trigger, whose: str = "") -> tuple[Requirement, ...]:
    """What must hold of a figure for this to change anything."""
    needs: dict[str, tuple[str, int | str]] = {
        "heal": ("hurt", True),
        "knock-down": ("prone", False),
        "disarm": ("unarmed", False),
        "take": ("trait", trigger.trait),
    }
    return (requires(whose + needs[trigger.do][0], needs[trigger.do][1]),) if trigger.do in needs else ()


def steps_in(traits: list[Trait]) -> dict[str, Steps]:
    steps: dict[str, set[int]] = {}
    exact = []
    for trait in traits:
        conditions = list(trait.when)
        for effect in trait.effects:
            conditions += conditions_of(trait, effect)
            if isinstance(effect, Change):
                exact += [effect.per.removeprefix(FOE)] if effect.per else []
            else:
                conditions += [*effect.whom, *of_use(effect)]
                conditions += [requires("shots", 1)] if effect.do == "attack" else []
        for fact, checks, _ in conditions:
            found = steps.setdefault(fact, set())
            for comparison, value in checks:
                if isinstance(value, int):
                    found.update([] if comparison in ("<=", ">") else [value])
                    found.update([] if comparison in ("<", ">=") else [value + 1])
    if "above" in steps:  # the target reads it the other way round
        steps["above"].update([1 - step for step in steps["above"]])
    ordered = {fact: tuple(sorted(found)) for fact, found in steps.items()}
    return dict(sorted((ordered | dict.fromkeys(exact, ())).items()))
