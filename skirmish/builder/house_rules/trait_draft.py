"""A trait while it is being edited. It may be wrong, and the reader of trait files says how."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from skirmish.content.toml.tables import Place, Report
from skirmish.content.traits.conditions import Known
from skirmish.content.traits.loading import read_trait
from skirmish.content.traits.writing import conditions_mapping, effect_mapping
from skirmish.rules.model.traits import Effect, Requirement, Trait, Trigger

Conditions = tuple[Requirement, ...]
ConditionKey = Literal["when", "whom"]


class EffectDraft(NamedTuple):
    keys: Mapping[str, Any]  # as a file would have them, but for the conditions
    when: Conditions = ()
    whom: Conditions = ()

    @classmethod
    def of(cls, effect: Effect) -> "EffectDraft":
        keys = {key: value for key, value in effect_mapping(effect).items() if key not in ("when", "whom")}
        if isinstance(effect, Trigger):
            return cls(keys | {"to": effect.to}, effect.when, effect.whom)
        return cls(keys, effect.when)

    def with_keys(self, **keys: Any) -> "EffectDraft":
        """A key whose value is None is taken out."""
        return self._replace(
            keys={key: value for key, value in {**self.keys, **keys}.items() if value is not None}
        )

    def mapping(self) -> dict[str, Any]:
        return {**self.keys, **_mapped(when=self.when, whom=self.whom)}


class Clause(NamedTuple):
    """Where some conditions are."""

    effect: int | None = None  # None is the trait as a whole
    key: ConditionKey = "when"


class TraitDraft(NamedTuple):
    name: str
    effects: tuple[EffectDraft, ...] = ()
    when: Conditions = ()
    manoeuvre: bool = False
    about: str = ""

    @classmethod
    def of(cls, trait: Trait) -> "TraitDraft":
        effects = tuple(map(EffectDraft.of, trait.effects))
        return cls(trait.name, effects, trait.when, trait.manoeuvre, trait.about)

    def with_effect(self, index: int, effect: EffectDraft | None) -> "TraitDraft":
        """In place of the one at `index`, or after the last. None takes that one out."""
        kept = () if effect is None else (effect,)
        return self._replace(effects=(*self.effects[:index], *kept, *self.effects[index + 1 :]))

    def conditions(self, clause: Clause) -> Conditions:
        if clause.effect is None:
            return self.when
        effect = self.effects[clause.effect]
        return effect.when if clause.key == "when" else effect.whom

    def with_condition(self, clause: Clause, index: int, condition: Requirement | None) -> "TraitDraft":
        """As `with_effect` does for effects."""
        old, kept = self.conditions(clause), () if condition is None else (condition,)
        new = (*old[:index], *kept, *old[index + 1 :])
        if clause.effect is None:
            return self._replace(when=new)
        effect = self.effects[clause.effect]
        effect = effect._replace(when=new) if clause.key == "when" else effect._replace(whom=new)
        return self.with_effect(clause.effect, effect)

    def mapping(self) -> dict[str, Any]:
        effects = [effect.mapping() for effect in self.effects]
        return {
            "about": self.about,
            "manoeuvre": self.manoeuvre,
            "effects": effects,
            **_mapped(when=self.when),
        }


def _mapped(**clauses: Conditions) -> dict[str, Any]:
    return {key: conditions_mapping(conditions) for key, conditions in clauses.items() if conditions}


class Flaw(NamedTuple):
    effect: int | None
    key: str  # of the effect, if one is to blame
    message: str


def read_draft_trait(draft: TraitDraft, known: Known) -> tuple[Trait, list[Flaw]]:
    """The trait with only its sound effects, and without the traits that it gives."""
    report = Report()
    table = report.table(draft.mapping())
    _check_repeats(table.place, draft.when)
    for index, effect in enumerate(draft.effects):
        for conditions in (effect.when, effect.whom):
            _check_repeats(table.place.at("effects", index), conditions)
    trait = Trait(draft.name) if report else read_trait(draft.name, table, None, known)
    flaws = []
    for problem in report.error().problems:
        place = re.match(r"effects\[(\d+)\]\.?(\w*)", problem.place)
        message = problem.message
        flaws.append(Flaw(int(place[1]) - 1, place[2], message) if place else Flaw(None, "", message))
    return trait, flaws


def _check_repeats(place: Place, conditions: Conditions) -> None:
    """A file has one key for each fact, which holds either a list or several single tests."""
    facts = [(each.fact, each.of_foe) for each in conditions]
    for each in conditions:
        if each.checks[1:] and facts.count((each.fact, each.of_foe)) > 1:
            place.complain(f"asks twice about {each.fact}, once with several answers; take one out")
