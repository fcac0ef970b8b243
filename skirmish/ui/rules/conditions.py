"""A trait's conditions, as drop-downs. Each offers whole drafts, and only sound ones."""

from collections.abc import Callable, Iterable
from functools import partial

from skirmish.builder.house_rules.trait_choices import TraitChoices
from skirmish.builder.house_rules.trait_draft import Clause, TraitDraft
from skirmish.rules.effects.vocabulary import FACTS
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.traits import Check, Operator, Requirement
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.rules.sentence import Sentence
from skirmish.words.traits import FACT_NAMES, FLAGS, UNITS

Edit = Callable[[TraitDraft | None], None]  # takes None when nothing was picked
DraftOffer = kit.Offer[TraitDraft]

_COMPARISONS: dict[Operator, str] = {
    ">=": "is at least", "<=": "is at most", ">": "is over", "<": "is under", "=": "is", "!=": "is not",
}  # fmt: skip
_GROUPS = {
    "number": "Its numbers",
    "flag": "It is",
    "name": "Its kit and ground",
    "gear": "Its kit and ground",
}
_OF_THE_MOMENT = "The attack and the round"


def fact_name(fact: str) -> str:
    return FLAGS.get(fact) or FACT_NAMES.get(fact) or fact.replace("_", " ")


def sound(choices: TraitChoices, offers: Iterable[DraftOffer]) -> list[DraftOffer]:
    return [offer for offer in offers if choices.allows(offer.value)]


class ConditionLines:
    def __init__(self, choices: TraitChoices, clause: Clause, edit: Edit) -> None:
        self._choices, self._clause, self._edit = choices, clause, edit
        self._conditions = choices.draft.conditions(clause)

    def draw(self, line: Sentence, if_none: str) -> None:
        for index, condition in enumerate(self._conditions):
            if index:
                kit.label(line.ui, line.new_line(), "and", theme.BODY.tinted(theme.MUTED))
            self._draw_condition(line, index, condition)
        line.words("" if self._conditions else if_none)
        self._edit(line.add("Condition", partial(self._facts, len(self._conditions), False)))

    def _draw_condition(self, line: Sentence, index: int, condition: Requirement) -> None:
        fact, is_flag = FACTS[condition.fact], FACTS[condition.fact].kind == "flag"
        if fact.of_figure:
            names = ("it", "the foe") if is_flag else ("its", "the foe's")
            parties = [(name, condition._replace(of_foe=bool(foes))) for foes, name in enumerate(names)]
            self._pick(line, "Whose", index, names[condition.of_foe], lambda: parties)
        else:
            line.words("the attack" if is_flag else "the")
        if is_flag:
            answers = [
                (name, condition._replace(checks=(Check("=", holds),)))
                for holds, name in ((1, "is"), (0, "is not"))
            ]
            self._pick(line, "Test", index, "is" if condition.checks[0].value else "is not", lambda: answers)
        self._edit(
            line.pick("Fact", fact_name(condition.fact), partial(self._facts, index, condition.of_foe))
        )
        for place in range(0 if is_flag else len(condition.checks)):
            line.words("or" * bool(place))
            self._draw_check(line, index, condition, place)
        if fact.kind in ("name", "gear") and condition.checks[0].comparison == "=":
            more = partial(self._values, condition, len(condition.checks), "=")
            self._edit(line.add("or", lambda: self._offers(index, more())))
        if line.remove("Remove the condition"):
            shorter = condition._replace(checks=condition.checks[:-1])
            self._edit(self._with(index, shorter if shorter.checks else None))

    def _draw_check(self, line: Sentence, index: int, condition: Requirement, place: int) -> None:
        comparison, value = condition.checks[place]
        tests = [
            (name, _checking(condition, place, Check(sign, value))) for sign, name in _COMPARISONS.items()
        ]
        if not place or comparison != condition.checks[0].comparison:
            self._pick(line, "Test", index, _COMPARISONS[comparison], lambda: tests)
        if isinstance(value, str):
            self._pick(
                line, "Value", index, spoken(value), partial(self._values, condition, place, comparison)
            )
        else:
            step, unit = 5 if condition.fact in ("health", "skill") else 1, UNITS.get(condition.fact, "")
            if (number := line.number("Value", value, 0, MAX_NUMBER, step, unit)) != value:
                self._edit(self._with(index, _checking(condition, place, Check(comparison, number))))

    def _values(
        self, condition: Requirement, place: int, comparison: Operator
    ) -> list[tuple[str, Requirement]]:
        others = [check.value for at, check in enumerate(condition.checks) if at != place]
        names = [name for name in self._choices.values_of(condition.fact) if name not in others]
        return [(spoken(name), _checking(condition, place, Check(comparison, name))) for name in names]

    def _pick(
        self,
        line: Sentence,
        label: str,
        index: int,
        shown: str,
        named: Callable[[], list[tuple[str, Requirement]]],
    ) -> None:
        self._edit(line.pick(label, shown, lambda: self._offers(index, named())))

    def _offers(self, index: int, named: list[tuple[str, Requirement]]) -> list[DraftOffer]:
        return sound(self._choices, (kit.Offer(name, self._with(index, each)) for name, each in named))

    def _with(self, index: int, condition: Requirement | None) -> TraitDraft:
        return self._choices.draft.with_condition(self._clause, index, condition)

    def _facts(self, index: int, of_foe: bool) -> list[DraftOffer]:
        offers, current = [], [each.fact for each in self._conditions[index : index + 1]]
        for name, fact in FACTS.items():
            draft = self._choices.asking(self._clause, index, name, of_foe and fact.of_figure)
            if draft := self._choices.draft if name in current else draft:
                offers.append(
                    kit.Offer(
                        fact_name(name), draft, _GROUPS[fact.kind] if fact.of_figure else _OF_THE_MOMENT
                    )
                )
        return offers


def _checking(condition: Requirement, place: int, check: Check) -> Requirement:
    return condition._replace(checks=(*condition.checks[:place], check, *condition.checks[place + 1 :]))
