"""Which changing facts the traits of a battle ask for.

Only those are read, and only as finely as the traits tell them apart, so that like attacks still share odds.
"""

from bisect import bisect
from functools import lru_cache

from skirmish.rules.effects.vocabulary import ACTIONS, DEFENCES
from skirmish.rules.model.combatant import Combatant, Loadout
from skirmish.rules.model.traits import FOE, Change, Effect, Requirement, Trait, Trigger, requires

Steps = tuple[int, ...]  # the values at which some condition changes; none if every value matters

_CHANGING = (
    "hit_points", "health", "hurt", "shots", "bleeding", "moved", "last_move", "defences", "engaged_by",
    "friends_beside", "cover", "terrain", "round",
)  # fmt: skip
_NO_BAR_TO_AN_ATTACK = (*DEFENCES, *ACTIONS, "damage", "first-aid", "climb", "jump")


class Watch:
    def __init__(self, traits: list[Trait]) -> None:
        self.facts = steps_in(traits)
        self.changing = [fact for fact in self.facts if fact in _CHANGING]
        self.names = frozenset([trait.name for trait in traits])
        self.manoeuvres = any(trait.manoeuvre for trait in traits)
        effects = [effect for trait in traits for effect in trait.effects]
        self.changed = frozenset([effect.what for effect in effects if isinstance(effect, Change)])
        barred = [effect.what for effect in effects if isinstance(effect, Change) and effect.forbid]
        self.forbids = any(what not in _NO_BAR_TO_AN_ATTACK for what in barred)  # some attacks may be illegal
        self.moments = frozenset([effect.on for effect in effects if isinstance(effect, Trigger)])

    def rounded(self, fact: str, value: int) -> int:
        """One value for all those that no condition tells apart."""
        steps = self.facts[fact]
        if not steps:
            return value
        above = bisect(steps, value)
        return steps[above - 1] if above else steps[0] - 1

    def supposing(self, figure: Combatant, fact: str, value: int) -> Combatant:
        """With another value for one of the changing facts."""
        if fact not in self.facts:
            return figure
        readings = [
            (name, self.rounded(fact, value) if name == fact else old) for name, old in figure.readings
        ]
        return figure.but(readings=tuple(readings))


@lru_cache(maxsize=256)
def watch_for(loadouts: tuple[Loadout, ...], more: tuple[Trait, ...]) -> Watch | None:
    """None if there are no traits at all."""
    traits = [*more, *[trait for loadout in dict.fromkeys(loadouts) for trait in loadout.traits]]
    traits += [given for trait in traits for given in trait.gives]
    return Watch([*traits, *map(loadouts[0].rules.version_of, traits)]) if traits else None


def conditions_of(trait: Trait, effect: Effect) -> tuple[Requirement, ...]:
    """Those written, and those without which a trigger would do nothing."""
    if isinstance(effect, Change) or effect.picks:
        return *trait.when, *effect.when
    return *trait.when, *effect.when, *of_use(effect.do, FOE if effect.to == "foe" else "")


def of_use(do: str, whose: str = "") -> tuple[Requirement, ...]:
    """What must hold of a figure for this to change anything."""
    needs = {"heal": ("hurt", True), "knock-down": ("prone", False), "disarm": ("unarmed", False)}
    return (requires(whose + needs[do][0], needs[do][1]),) if do in needs else ()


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
                conditions += [*effect.whom, *of_use(effect.do)]
                conditions += [requires("shots", 1)] if effect.do == "attack" else []
        for fact, checks, _ in conditions:
            found = steps.setdefault(fact, set())
            for comparison, value in checks:
                if isinstance(value, int):
                    found.update([] if comparison in ("<=", ">") else [value])
                    found.update([] if comparison in ("<", ">=") else [value + 1])
    rounded = {fact: tuple(sorted(found)) for fact, found in steps.items()}
    return dict(sorted((rounded | dict.fromkeys(exact, ())).items()))
