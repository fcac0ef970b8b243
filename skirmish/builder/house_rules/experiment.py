"""One rule to be tried: the same figures without it, and with it."""

from dataclasses import dataclass, replace

from skirmish.builder.duel import Duel, Pair
from skirmish.builder.figure_edits import with_trait, without_trait
from skirmish.builder.house_rules.ruleset_edits import defining, giving, is_everybodys
from skirmish.content.scenarios.ground import Ground
from skirmish.lab.shooting import SetUp
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.traits import Change, Trait
from skirmish.rules.names import spoken
from skirmish.words.traits import explained

# Options, facts and changes, by the ground on which they come up.
_GROUND = {
    **dict.fromkeys(("above", "climb", "climb_base", "climb_cost", "fall_damage"), "heights"),
    "doors": "doors",
    "ladders": "ladders",
}


@dataclass(frozen=True)
class Experiment:
    title: str
    about: str
    without: Ruleset
    rules: Ruleset  # with it; for a trait, as everybody's
    trait: Trait | None = None
    bearer: int | None = None  # the one of the two figures that has the trait; None is everybody

    @classmethod
    def of_trait(cls, rules: Ruleset, trait: Trait) -> "Experiment":
        """It goes to the first figure, unless the rules give it to everybody."""
        bearer = None if is_everybodys(rules, trait.name) else 0
        without = giving(defining(rules, trait), trait, to_everybody=False)
        title = spoken(trait.name).capitalize()
        return cls(title, explained(trait), without, giving(without, trait), trait, bearer)

    @property
    def ground_needed(self) -> str:
        """What the rule is about that the duels' courtyard lacks; empty if there is nothing."""
        asked = {name for name in _GROUND if getattr(self.rules, name, 0) != getattr(self.without, name, 0)}
        for trait, effect in [(self.trait, each) for each in self.trait.effects] if self.trait else ():
            asked |= {each.fact for each in (*trait.when, *effect.when)}
            if isinstance(effect, Change):
                asked |= {effect.what, effect.per}
        return " and ".join(dict.fromkeys(what for name, what in _GROUND.items() if name in asked))

    def cases(self, figures: Pair) -> list[tuple[Pair, Ruleset]]:
        """The figures and the rules: without it, then with it."""
        if self.trait is None:
            return [(figures, self.without), (figures, self.rules)]
        first, second = plain = without_trait(figures[0], self.trait), without_trait(figures[1], self.trait)
        if self.bearer is None:
            return [(plain, self.without), (plain, self.rules)]
        bearer = with_trait(plain[self.bearer], self.trait)
        return [(plain, self.without), ((first, bearer) if self.bearer else (bearer, second), self.without)]

    def duels(self, duel: Duel, ground: Ground) -> list[Scenario]:
        cases = self.cases(duel.figures)
        return [duel._replace(figures=figures).scenario(ground, rules) for figures, rules in cases]

    def shots(self, set_up: SetUp) -> list[SetUp]:
        manoeuvre = self.trait.name if self.trait and self.trait.manoeuvre else ""
        return [
            replace(set_up, shooter=shooter, target=target, rules=rules, wanted_manoeuvre=manoeuvre)
            for (shooter, target), rules in self.cases((set_up.shooter, set_up.target))
        ]
