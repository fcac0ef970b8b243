"""A ruleset while it is being changed: what it started from, its undo, and the draft that keeps it."""

from collections import deque

from skirmish.builder.house_rules.rules_file import RulesFile
from skirmish.builder.house_rules.ruleset_edits import rebased
from skirmish.content.errors import ContentError
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.rulesets import load_ruleset
from skirmish.rules.model.ruleset import Ruleset

_MOST_UNDOS = 200


def base_of(rules: Ruleset) -> Ruleset:
    """The ruleset of that name as its file has it, or else these rules themselves."""
    try:
        return load_ruleset(rules.name)
    except ContentError:
        return rules


class RulesEditing:
    def __init__(self, rules: Ruleset | None, catalogue: Catalogue) -> None:
        """With no `rules`, it goes on with the latest draft."""
        self.catalogue, self.file = catalogue, RulesFile()
        self.earlier: deque[tuple[Ruleset, Ruleset]] = deque(maxlen=_MOST_UNDOS)
        self.opening = rules or next(iter(self.file.kept.drafts), Ruleset())
        self._kept = self.opening  # the draft that this one takes the place of
        self._show(base_of(self.opening), self.opening)

    def _show(self, base: Ruleset, rules: Ruleset) -> None:
        self.base, self.rules = base, rules
        self.library = self.file.library(self.catalogue, rules)

    def refresh(self) -> None:
        """Another screen may have kept a trait."""
        self.file.reload()
        self._show(self.base, self.rules)

    def change(self, rules: Ruleset, base: Ruleset | None = None) -> None:
        if (base or self.base, rules) != (self.base, self.rules):
            self.earlier.append((self.base, self.rules))
            self._show(base or self.base, rules)

    def undo(self) -> None:
        self._show(*self.earlier.pop())

    def start_from(self, base: Ruleset) -> None:
        """The changes so far are carried over."""
        self.change(rebased(self.rules, self.base, base), base)

    def take_up(self, draft: Ruleset) -> None:
        """The changes so far stay behind, as a draft of their own."""
        self.keep()
        self.change(draft, base_of(draft))
        self.earlier.clear()
        self._kept = draft

    def other_drafts(self) -> list[Ruleset]:
        return [each for each in self.file.kept.drafts if each not in (self.rules, self._kept)]

    def keep(self) -> None:
        if self.rules != self._kept:
            self.file.keep_draft(self.rules, instead_of=self._kept)
            self._kept = self.rules
