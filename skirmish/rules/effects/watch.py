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


# "alone" is at an activation or a round's end, and "any" is in whatever it may do or have done to it.
Role = Literal["attacker", "target", "alone", "any"]
_Read = tuple[Requirement, Role]  # a condition, and the role of the figure that it is read of


class Watched:
    """Some of the changing facts."""

    def __init__(self, steps: dict[str, Steps]) -> None:
        self.facts, self.steps = tuple(steps), steps
        self._rounded: dict[tuple[int | str, ...], Readings] = {}

    def readings(self, values: tuple[int | str, ...]) -> Readings:
        """From the exact value of each fact."""
        found = self._rounded.get(values)
        if found is None:
            if len(self._rounded) > _MOST_READINGS:
                self._rounded.clear()
            found = self._rounded[values] = tuple(
                [
                    (fact, rounded(value, self.steps[fact]) if isinstance(value, int) else value)
                    for fact, value in zip(self.facts, values, strict=True)
                ]
            )
        return found


class Watch:
    """`loose` are the traits that anybody may come by: from a trigger, a spell or a zone."""

    def __init__(self, traits: list[Trait], loose: list[Trait], anybody_shoots: bool) -> None:
        self.facts = steps_in(traits)
        self._changing = [fact for fact in _CHANGING if anybody_shoots or fact != "shots"]
        self._of_anybody = [read for trait in traits for read in _reads(trait) if read[0].of_foe]
        self._of_anybody += [read for trait in loose for read in _reads(trait)]
        self._watched: dict[Loadout, dict[Role, Watched]] = {}
        self.names = frozenset([trait.name for trait in traits])
        self.manoeuvres = any(trait.manoeuvre for trait in traits)
        effects = [effect for trait in traits for effect in trait.effects]
        self.changed = frozenset([effect.what for effect in effects if isinstance(effect, Change)])
        barred = [effect.what for effect in effects if isinstance(effect, Change) and effect.forbid]
        self.forbids = any(what not in _NO_BAR_TO_AN_ATTACK for what in barred)  # some attacks may be illegal
        self.alters_gait = "flying" in self.names or any(what in _OF_GOING for what in barred)
        self.moments = frozenset([effect.on for effect in effects if isinstance(effect, Trigger)])

    def of(self, loadout: Loadout, role: Role = "any") -> Watched:
        """What its own traits ask of a figure, and what others' ask of their foes."""
        found = self._watched.get(loadout)
        if found is None:
            own = [loadout.rules.version_of(trait) for trait in loadout.traits]
            reads = [*self._of_anybody, *[read for trait in own for read in _reads(trait)]]
            steps = _steps_of([each for each, _ in reads if each.fact in self._changing])
            found = self._watched[loadout] = {"any": Watched(steps)}
            for part in _OTHER:
                asked = [each.fact for each, of in reads if of == part]
                found[part] = Watched({fact: steps[fact] for fact in steps if fact in asked})
        return found[role]

    def supposing(self, figure: Combatant, fact: str, value: int) -> Combatant:
        """With another value for one of the changing facts."""
        steps = self.of(figure.loadout).steps.get(fact)
        return figure if steps is None else _supposing(figure, fact, rounded(value, steps))


@lru_cache(maxsize=8192)
def _supposing(figure: Combatant, fact: str, value: int) -> Combatant:
    return figure.but(
        readings=tuple([(name, value if name == fact else old) for name, old in figure.readings])
    )


@lru_cache(maxsize=16384)
def as_attacker(figure: Combatant, watch: Watch | None) -> Combatant:
    """With only the readings that bear on its attacks, so that more of them are alike."""
    return _keeping(figure, watch.of(figure.loadout, "attacker")) if watch else figure


@lru_cache(maxsize=16384)
def as_target(figure: Combatant, watch: Watch | None) -> Combatant:
    return _keeping(figure, watch.of(figure.loadout, "target")) if watch else figure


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


@lru_cache(maxsize=4096)
def _reads(trait: Trait) -> list[_Read]:
    """Every fact that it reads. One with no checks is counted, so every value of it matters."""
    found: list[_Read] = [(each, "any") for each in trait.when]
    for effect in trait.effects:
        conditions = list(conditions_of(trait, effect))
        roles: list[Role] = ["attacker", "target"]
        if isinstance(effect, Trigger):
            conditions += [requires("shots", 1)] if effect.do == "attack" else []
            picked = (*effect.whom, *of_use(effect)) if effect.picks else ()
            found += [(each._replace(of_foe=True), "any") for each in picked]
            if effect.on in OWN_MOMENTS:
                roles = ["alone"]
            elif effect.on != "fails":
                roles = ["attacker" if effect.on in ATTACKERS_MOMENTS else "target"]
        else:
            conditions += [requires(effect.per)] if effect.per else []
            if effect.what in ONLY_ATTACKING + ONLY_ATTACKED:
                roles = ["attacker" if (effect.what in ONLY_ATTACKING) != effect.of_foe else "target"]
        found += [(each, _OTHER[role] if each.of_foe else role) for each in conditions for role in roles]
    return found


_OTHER: dict[Role, Role] = {"attacker": "target", "target": "attacker", "alone": "alone"}


@lru_cache(maxsize=256)
def watch_for(loadouts: tuple[Loadout, ...], more: tuple[Trait, ...]) -> Watch | None:
    """None if there are no traits at all."""
    rules, kinds = loadouts[0].rules, dict.fromkeys(loadouts)
    traits = [*more, *[trait for loadout in kinds for trait in loadout.traits]]
    if not traits:
        return None
    traits += [rules.version_of(trait) for trait in traits]
    loose = [*more, *[spell.gives for loadout in kinds for spell in loadout.profile.spells if spell.gives]]
    loose += [given for trait in traits for given in trait.gives]
    loose += [rules.version_of(trait) for trait in loose]
    loose += [given for trait in loose for given in trait.gives]
    shoots = any(weapon.kind != "melee" for loadout in loadouts for weapon in loadout.profile.weapons)
    return Watch(list(dict.fromkeys(traits + loose)), list(dict.fromkeys(loose)), shoots)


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
    return _steps_of([each for trait in traits for each, _ in _reads(trait)])


def _steps_of(conditions: list[Requirement]) -> dict[str, Steps]:
    steps: dict[str, set[int]] = {}
    exact = [fact for fact, checks, _ in conditions if not checks]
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
