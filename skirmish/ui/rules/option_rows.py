"""The rows for the variants and the numbers."""

from functools import partial

from skirmish.builder.house_rules.editing import RulesEditing
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.ruleset_edits import with_option
from skirmish.content.cautions import rules_cautions
from skirmish.content.rulesets import DEFAULT_RULES, read_option
from skirmish.rules.model.options import NUMBERS, OPTIONS, OptionValue
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import Dice
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.dice_field import DICE_WIDTH, DiceFields
from skirmish.ui.panels.rules_text import value_name
from skirmish.ui.rules.rows import RuleRow
from skirmish.words.rules import meaning

VARIANTS = "Variants"
TOPICS = tuple(dict.fromkeys(option.topic for option in NUMBERS.values()))


def option_rows(editing: RulesEditing, fields: DiceFields) -> list[RuleRow]:
    return [_row(editing, fields, name) for name in OPTIONS]


def _row(editing: RulesEditing, fields: DiceFields, name: str) -> RuleRow:
    rules, option, default = editing.rules, OPTIONS[name], getattr(DEFAULT_RULES, name)
    differs = getattr(rules, name) != default
    without = with_option(rules, name, default)
    idle = [caution for caution in rules_cautions(rules) if caution.startswith(f"{option.title} counts")]
    return RuleRow(
        (VARIANTS, option.topic) if option.values else (option.topic,),
        option.title,
        option.about,
        partial(_draw_controls, editing, fields, name),
        differs,
        partial(_experiment, name, without, rules) if differs else None,
        partial(editing.change, without) if differs else None,
        " ".join(filter(None, (meaning(name, rules), *idle))),
        problem=partial(fields.problem_with, option.title),
    )


def _experiment(name: str, without: Ruleset, rules: Ruleset) -> Experiment:
    option, (old, new) = OPTIONS[name], (value_name(getattr(each, name)) for each in (without, rules))
    return Experiment(
        option.title, f"{new} in place of {old}. {meaning(name, rules) or option.about}", without, rules
    )


def _draw_controls(editing: RulesEditing, fields: DiceFields, name: str, ui: kit.Ui, box: kit.Box) -> None:
    option, value = OPTIONS[name], getattr(editing.rules, name)
    if option.values:
        value = _variant(ui, box, name, editing.rules)
    else:
        field, default = box.cut_left(DICE_WIDTH, theme.PAD), getattr(DEFAULT_RULES, name)
        if isinstance(value, Dice):
            typed = fields.draw(ui, field, option.title, value, partial(read_option, name))
            value, takes = value if typed is None else typed, "A number or dice"
        else:
            low, high = option.numbers[0], option.numbers[-1]
            step = 5 if default >= 15 and not default % 5 else 1
            value, takes = kit.stepper(ui, field, option.title, value, low, high, step), f"{low} to {high}"
        upper, lower = box.rows(2, 0)
        kit.label(ui, upper, f"Default {default}", theme.NOTE)
        kit.label(ui, lower, takes, theme.NOTE.tinted(theme.FAINT))
    editing.change(with_option(editing.rules, name, value))


def _variant(ui: kit.Ui, box: kit.Box, name: str, rules: Ruleset) -> OptionValue:
    option, value = OPTIONS[name], getattr(rules, name)
    share = box.cut_right(DICE_WIDTH - 30, theme.GAP) if option.numbers else None
    values = [True, False] if isinstance(value, bool) else list(option.values)
    chosen: OptionValue = kit.segmented(ui, box, option.title, values, value, value_name)
    if share:
        low, high, was = option.numbers[0], option.numbers[-1], rules.firearm_percent
        percent = kit.stepper(ui, share, f"{option.title}, %", was, low, high, 5, "{}%".format)
        return chosen if percent == was else read_option(name, percent)
    return chosen
