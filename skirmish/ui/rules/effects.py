"""One change or trigger, as a sentence of drop-downs."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from skirmish.builder.house_rules.trait_choices import STARTING, TraitChoices
from skirmish.builder.house_rules.trait_draft import Clause, ConditionKey
from skirmish.content.traits.effects import CHANGE_KEYS, MAX_TIMES, TRIGGER_KEYS, read_times
from skirmish.rules.effects.vocabulary import ACTIONS, CHANGES, CHARACTERISTICS, FACTS
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.traits import FOE, Do, Limit, On, To
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.panels.dice_field import DICE_WIDTH, dice_text_field
from skirmish.ui.panels.trait_offers import trait_offers
from skirmish.ui.rules.conditions import ConditionLines, DraftOffer, Edit, fact_name
from skirmish.ui.rules.sentence import Sentence
from skirmish.words.traits import DEEDS, MOMENTS, THINGS

Keys = Mapping[str, Any]

CORNER = 144  # at the top right, for the kind of effect
_WAYS = {
    "set": "setting it to", "times": "scaling it to", "ease": "making it", "add": "adding",
    "forbid": "forbidding it",
}  # fmt: skip
# What each other key is called where it can be added, and the words before and after its value.
_CLAUSES = {
    "per": ("for each …", "times", ""),
    "within": ("within … squares", "within", ""),
    "amount": ("an amount", "of", ""),
    "trait": ("a trait", "namely", ""),
    "rounds": ("for … rounds", "for", "rounds"),
    "until": ("until its next activation", "until its next activation", ""),
    "resist": ("unless it makes a roll", "unless it makes a", "roll"),
    "may": ("if it chooses", "if it chooses", ""),
    "limit": ("with a limit", "limited in each", ""),
    "uses": ("several uses", "to", "uses"),
}
_PARTIES = {"self": "itself", "foe": "the foe", "friend": "a friend", "another-foe": "another foe"}
_THINGS = {**THINGS, "doors": "use of doors", "ladders": "use of ladders and ropes"}
_DEEDS = {**DEEDS, "give": "give a trait", "take": "take a trait away"}
_NAMED_VALUES: dict[str, dict[str, str]] = {
    "ease": {"easy": "Easy", "hard": "Hard"},
    "resist": {name: name.upper() for name in CHARACTERISTICS},
    "limit": {name: name for name in get_args(Limit)},
}


def _thing_name(what: str) -> str:
    return _THINGS.get(what) or (f"{what} action" if what in ACTIONS else f"{spoken(what)} rolls")


def _moment_name(on: On) -> str:
    return MOMENTS[on].removeprefix("when ").removeprefix("as ")


def _multiplier_name(fact: str) -> str:
    name = fact.removeprefix(FOE)
    whose = "the foe's" if name != fact else "its" if FACTS[name].of_figure else "the"
    return f"{whose} {'being ' * (FACTS[name].kind == 'flag')}{fact_name(name)}"


class EffectLines:
    def __init__(self, choices: TraitChoices, index: int, edit: Edit) -> None:
        self._choices, self._index, self._edit = choices, index, edit
        self._keys = choices.draft.effects[index].keys

    def draw(self, ui: kit.Ui, area: kit.Box) -> None:
        (self._draw_change if "change" in self._keys else self._draw_trigger)(ui, area)

    def _draw_conditions(self, line: Sentence, if_none: str, key: ConditionKey = "when") -> None:
        ConditionLines(self._choices, Clause(self._index, key), self._edit).draw(line, if_none)

    def _draw_change(self, ui: kit.Ui, area: kit.Box) -> None:
        self._draw_conditions(Sentence(ui, area, "When", CORNER), "always")
        line = Sentence(ui, area, "Change")
        whose: dict[str, Keys] = {"its": {"of": None}, "the foe's": {"of": "foe"}}
        self._pick(line, "Party", "the foe's" if self._keys.get("of") else "its", whose)
        self._edit(line.pick("Thing", _thing_name(self._keys["change"]), self._things))
        line, ways = Sentence(ui, area, "By"), [key for key in _WAYS if key in self._keys]
        for way in ways:
            line.words("and" * (way != ways[0]))
            others = {name: {way: None, key: STARTING[key]} for key, name in _WAYS.items() if key not in ways}
            self._pick(line, "Way", _WAYS[way], {_WAYS[way]: {}} | others)
            self._draw_value(line, way)
            if ways[1:] and line.remove(f"Remove “{_WAYS[way]}”"):
                self._edit(self._choices.setting(self._index, **{way: None}))
            if way == "add":
                self._draw_clauses(line, CHANGE_KEYS)
        self._draw_more(line, CHANGE_KEYS)

    def _things(self) -> list[DraftOffer]:
        known, offers = self._choices.known, []
        for what in dict.fromkeys((*CHANGES, *sorted(known["skill"]))):
            if draft := self._choices.setting(self._index, change=what):
                group = "Weapon and spell skills" if what in known["weapon"] else "Other skills"
                if what in CHANGES:
                    group = (
                        "Actions, to forbid"
                        if what in ACTIONS
                        else "Chances"
                        if "ease" in CHANGES[what].by
                        else "Amounts"
                    )
                offers.append(kit.Offer(_thing_name(what) if what in CHANGES else spoken(what), draft, group))
        return offers

    def _draw_trigger(self, ui: kit.Ui, area: kit.Box) -> None:
        keys = self._keys
        self._pick(
            Sentence(ui, area, "When", CORNER),
            "Moment",
            _moment_name(keys["on"]),
            {_moment_name(on): {"on": on} for on in get_args(On)},
        )
        self._draw_conditions(Sentence(ui, area, "If"), "always")
        line = Sentence(ui, area, "Do")
        self._pick(line, "Deed", _DEEDS[keys["do"]], {_DEEDS[do]: {"do": do} for do in get_args(Do)})
        self._draw_clauses(line, ("amount", "trait"))
        line.words("to")
        self._pick(line, "To whom", _PARTIES[keys["to"]], {_PARTIES[to]: {"to": to} for to in get_args(To)})
        self._draw_clauses(line, [key for key in TRIGGER_KEYS if key not in ("amount", "trait")])
        self._draw_more(line, TRIGGER_KEYS)
        if self._choices.allows_keys(self._index, within=1):
            self._draw_conditions(Sentence(ui, area, "Whom"), "any of them", "whom")

    def _draw_clauses(self, line: Sentence, keys: Iterable[str]) -> None:
        for key in (key for key in keys if key in _CLAUSES and key in self._keys):
            name, before, after = _CLAUSES[key]
            line.words(before)
            self._draw_value(line, key)
            line.words(after)
            if key not in ("amount", "trait") and line.remove(f"Remove “{name}”"):
                self._edit(self._choices.setting(self._index, **{key: None}))

    def _draw_more(self, line: Sentence, keys: Iterable[str]) -> None:
        starting = STARTING | {"per": "engaged_by"}
        names = {key: f"also {name}" for key, name in _WAYS.items()} | {
            key: each[0] for key, each in _CLAUSES.items()
        }
        more = {
            names[key]: {key: starting[key]}
            for key in keys
            if key in starting
            and key not in self._keys
            and self._choices.allows_keys(self._index, **{key: starting[key]})
        }
        if more:
            self._edit(line.add("More", lambda: self._offers(more)))

    def _draw_value(self, line: Sentence, key: str) -> None:
        value = new = self._keys[key]
        if key in _NAMED_VALUES:
            names = _NAMED_VALUES[key]
            self._pick(
                line, key.capitalize(), names[value], {name: {key: each} for each, name in names.items()}
            )
        elif key == "per":
            facts = {_multiplier_name(fact): {key: fact} for fact in self._choices.multipliers()}
            self._pick(line, "For each", _multiplier_name(value), facts)
        elif key == "trait":
            self._edit(line.pick("Trait", kit.named(value), self._traits))
        elif key in ("add", "amount"):
            rolls = self._choices.allows_keys(self._index, **{key: "1D2"})
            step = 5 if "change" in self._keys and self._choices.is_of_a_chance(self._index) else 1
            box = line.room(DICE_WIDTH - 40 * (not rolls) - 20)
            typed = dice_text_field(line.ui, box, "Amount", str(value), step, rolls)
            new = value if typed == str(value) else typed
        elif key == "times":
            was = round(100 * read_times(value))
            percent = line.number("Times", was, 0, 100 * MAX_TIMES, 25, "%")
            new = value if percent == was else percent / 100
        elif type(value) is int:
            number = line.number(key.capitalize(), value, 0, MAX_NUMBER, unit='"' * (key == "within"))
            new = (
                number
                if number == value or self._choices.allows_keys(self._index, **{key: number})
                else value
            )
        if new != value:
            self._edit(self._choices.with_keys(self._index, **{key: new}))

    def _traits(self) -> list[DraftOffer]:
        return [
            kit.Offer(
                each.name, self._choices.with_keys(self._index, trait=each.value.name), each.group, each.tip
            )
            for each in trait_offers(self._choices.library)
        ]

    def _pick(self, line: Sentence, label: str, shown: str, settings: Mapping[str, Keys]) -> None:
        self._edit(line.pick(label, shown, lambda: self._offers(settings, shown)))

    def _offers(self, settings: Mapping[str, Keys], shown: str = "") -> list[DraftOffer]:
        drafts = {
            name: self._choices.draft if name == shown else self._choices.setting(self._index, **keys)
            for name, keys in settings.items()
        }
        return [kit.Offer(name, draft) for name, draft in drafts.items() if draft]
