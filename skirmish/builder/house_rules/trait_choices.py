"""What may be done to a trait's draft. Each edit is put to the reader of trait files, and no rule is here."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, get_args

from skirmish.builder.house_rules.trait_draft import Clause, EffectDraft, TraitDraft, read_draft_trait
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.traits.loading import linked
from skirmish.rules.effects.triggers import is_affliction
from skirmish.rules.effects.vocabulary import (
    CHARACTERISTICS,
    DONE_TO_SELF,
    FACTS,
    WITH_A_TRAIT,
    WITH_AN_AMOUNT,
    changeable,
)
from skirmish.rules.model.traits import FOE, Check, Do, Requirement, To, Trait

NEW_CHANGE = EffectDraft({"change": "attack", "add": 10})
NEW_TRIGGER = EffectDraft({"on": "hits", "do": "knock-down", "to": "foe"})
# What a key starts as when it is added.
STARTING: dict[str, Any] = {
    "add": 10, "ease": "hard", "forbid": True, "set": 0, "times": 0.5, "amount": 1, "within": 2, "rounds": 2,
    "until": "activation", "resist": "con", "may": True, "limit": "round", "uses": 2,
}  # fmt: skip
_STARTING_CHECKS = {
    **dict.fromkeys(CHARACTERISTICS, Check(">=", 16)),
    "mov": Check(">=", 12),
    "hit_points": Check("<=", 5),
    "health": Check("<=", 50),
    "skill": Check(">=", 70),
    "round": Check(">", 5),
    "range": Check("<=", 3),
    "grade": Check(">=", "special"),
}
_NEEDED = ("change", "on", "do", "to")


class TraitChoices:
    def __init__(self, draft: TraitDraft, library: Catalogue) -> None:
        self.draft, self.library = draft, library
        names = library.names()
        self.known = {**names, "trait": list(dict.fromkeys([*names["trait"], draft.name]))}
        self._read, self.flaws = read_draft_trait(draft, self.known)
        self._answers: dict[str, bool] = {}

    @cached_property
    def trait(self) -> Trait:
        """With only its sound effects."""
        return linked(self.library.traits | {self.draft.name: self._read})[self.draft.name]

    def allows(self, draft: TraitDraft) -> bool:
        """Whether it has no flaw but those that this one has."""
        had = {flaw.message for flaw in self.flaws}
        return all(flaw.message in had for flaw in read_draft_trait(draft, self.known)[1])

    def with_keys(self, index: int, **keys: Any) -> TraitDraft:
        return self.draft.with_effect(index, self.draft.effects[index].with_keys(**keys))

    def allows_keys(self, index: int, **keys: Any) -> bool:
        """The answer is kept, so this may be asked in every frame."""
        asked = repr((index, keys))
        if asked not in self._answers:
            self._answers[asked] = self.allows(self.with_keys(index, **keys))
        return self._answers[asked]

    def setting(self, index: int, **keys: Any) -> TraitDraft | None:
        """With these keys, and whatever depends on them mended; None if no mending will do."""
        for effect in self._mendings(self.draft.effects[index].with_keys(**keys), keys):
            draft = self.draft.with_effect(index, effect)
            alone = draft._replace(effects=(effect,))
            blamed = {flaw.key for flaw in read_draft_trait(alone, self.known)[1]}
            unread = blamed.intersection(effect.keys).difference(keys, _NEEDED)
            if self.allows(draft := draft.with_effect(index, effect.with_keys(**dict.fromkeys(unread)))):
                return draft
        return None

    def is_of_a_chance(self, index: int) -> bool:
        return "ease" in changeable(self.draft.effects[index].keys["change"], ()).by

    def adding(self, effect: EffectDraft) -> TraitDraft:
        return self.draft.with_effect(len(self.draft.effects), effect)

    def _mendings(self, effect: EffectDraft, fixed: dict[str, Any]) -> Iterator[EffectDraft]:
        """The least disturbed first. A choice mends only what comes after it in the sentence."""
        yield from () if "do" in fixed else (effect,)
        if "change" in fixed:
            way = changeable(fixed["change"], self.known["weapon"]).by[0]
            for each in (effect, effect.with_keys(**{way: STARTING[way]})):
                yield from (each, each.with_keys(of=None), each.with_keys(of="foe"))
        elif "do" in fixed:
            yield from self._doing(effect, fixed["do"])
        elif "on" in fixed:
            for do in dict.fromkeys((effect.keys["do"], *get_args(Do))):
                yield from self._doing(effect, do)

    def _doing(self, effect: EffectDraft, do: Do) -> Iterator[EffectDraft]:
        effect = effect.with_keys(
            do=do,
            amount=effect.keys.get("amount", STARTING["amount"]) if do in WITH_AN_AMOUNT else None,
            trait=effect.keys.get("trait", self._an_affliction()) if do in WITH_A_TRAIT else None,
        )
        usual, chosen = "self" if do in DONE_TO_SELF else "foe", effect.keys["to"]
        for to in dict.fromkeys((usual if chosen in ("self", "foe") else chosen, usual, *get_args(To))):
            yield effect.with_keys(to=to)

    def _an_affliction(self) -> str:
        return next(name for name, trait in self.library.traits.items() if is_affliction(trait))

    def multipliers(self) -> list[str]:
        """Every fact, the foe's too, that `per` might name."""
        return [whose + fact for whose in ("", FOE) for fact in FACTS]

    def values_of(self, fact: str) -> list[str]:
        """The names that a fact may be tested against."""
        if FACTS[fact].kind != "gear":
            return list(FACTS[fact].names)
        return list(dict.fromkeys([*self.known[fact], *["none"] * (fact in ("armour", "shield"))]))

    def asking(self, clause: Clause, index: int, fact: str, of_foe: bool = False) -> TraitDraft | None:
        """With a condition about the fact in that place; None if there can be none."""
        for check in self._first_checks(fact):
            draft = self.draft.with_condition(clause, index, Requirement(fact, (check,), of_foe))
            if self.allows(draft):
                return draft
        return None

    def _first_checks(self, fact: str) -> list[Check]:
        checks = [_STARTING_CHECKS[fact]] if fact in _STARTING_CHECKS else []
        if FACTS[fact].kind == "number":
            return [*checks, Check(">=", 1)]
        values: list[int] | list[str] = [1, 0] if FACTS[fact].kind == "flag" else self.values_of(fact)
        return checks + [Check(comparison, value) for comparison in ("=", "!=") for value in values[:2]]
