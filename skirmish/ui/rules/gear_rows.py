"""The rows for a ruleset's own versions of armour, weapons and other gear."""

from collections.abc import Callable
from functools import partial

from skirmish.builder.house_rules.editing import RulesEditing
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.ruleset_edits import with_gear_value, without_gear
from skirmish.content.figures.catalogue import KINDS
from skirmish.content.rulesets import load_ruleset
from skirmish.content.search_paths import RULESETS
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.gear import FIST, NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.ruleset import HouseGear, Ruleset
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.dice_field import DICE_WIDTH, DiceFields
from skirmish.ui.panels.rules_text import gear_numbers
from skirmish.ui.rules.rows import RuleRow

ARMOUR, WEAPONS = "Armour", "Weapons"
_CONTROLS = 384
_ROLLED = "rolled-armour"


def gear_rows(editing: RulesEditing, fields: DiceFields, rolled: Ruleset) -> list[RuleRow]:
    library, rules = editing.library, editing.rules
    items: list[HouseGear] = [*library.armour.values(), *library.shields.values(), *library.weapons.values()]
    items += [spell for spell in library.spells.values() if rules.version_of(spell) in rules.gear]
    rows = [_row(editing, fields, item) for item in items if item not in (NO_ARMOUR, FIST)]
    return [_rolled_armour_row(editing, rolled), *rows]


def shipped_rolled_armour() -> Ruleset:
    return load_ruleset(RULESETS.shipped / f"{_ROLLED}{RULESETS.suffix}")


def _rolled_armour_row(editing: RulesEditing, rolled: Ruleset) -> RuleRow:
    """All of the shipped ruleset's armour at one stroke."""
    rules = fixed = editing.rules
    for armour in rolled.gear:
        fixed = without_gear(fixed, armour)
    on = all(
        isinstance(own := rules.version_of(each), Armour) and own.dice.terms and own in rules.gear
        for each in rolled.gear
    )

    def draw(ui: kit.Ui, box: kit.Box) -> None:
        if (
            kit.segmented(
                ui, box, "Rolled armour", (False, True), on, lambda each: "Rolled" if each else "Fixed"
            )
            != on
        ):
            editing.change(fixed if on else rules.with_gear(*rolled.gear))

    about = "Whether the armour below stops a fixed number of points, or rolls for each blow."
    experiment = partial(
        Experiment,
        "Rolled armour",
        "Armour is rolled for each blow, in place of its fixed points.",
        fixed,
        rules,
    )
    return RuleRow((ARMOUR,), "Rolled armour", about, draw, on, experiment if on else None, width=_CONTROLS)


def _row(editing: RulesEditing, fields: DiceFields, usual: HouseGear) -> RuleRow:
    rules, title = editing.rules, kit.named(usual.name)
    item, without = rules.version_of(usual), without_gear(rules, usual)
    differs, is_new = item in rules.gear, usual.name not in getattr(editing.catalogue, KINDS[type(usual)])
    about = "New in this ruleset." if is_new else f"By default it {gear_numbers(usual)}."
    words = f"The {spoken(item.name)} {gear_numbers(item)}. {about}"
    return RuleRow(
        (ARMOUR if isinstance(item, Armour | Shield) else WEAPONS,),
        title,
        about,
        partial(_draw_controls, editing, fields, usual),
        differs,
        partial(Experiment, title, words, without, rules) if differs and not is_new else None,
        partial(editing.change, without) if differs else None,
        width=_CONTROLS,
        problem=partial(fields.problem_with, title),
    )


def _draw_controls(
    editing: RulesEditing, fields: DiceFields, usual: HouseGear, ui: kit.Ui, box: kit.Box
) -> None:
    item, title, field = (
        editing.rules.version_of(usual),
        kit.named(usual.name),
        box.cut_left(DICE_WIDTH, theme.GAP),
    )

    def setting(key: str) -> Callable[[object], Ruleset]:
        return lambda typed: with_gear_value(editing.rules, usual, key, typed, editing.catalogue)

    def number(key: str, value: int, name: str) -> None:
        new = kit.stepper(ui, box, f"{title} {key}", value, 0, MAX_NUMBER, 5, name.format)
        if new != value:
            editing.change(setting(key)(new))

    if isinstance(item, Armour):
        editing.change(fields.draw(ui, field, title, item.stops, setting("points")) or editing.rules)
        number("penalty", item.penalty, "Penalty {}")
    elif isinstance(item, Weapon):
        editing.change(fields.draw(ui, field, title, item.damage, setting("damage")) or editing.rules)
    elif isinstance(item, Shield):
        box = field
        number("block", item.block, "Blocks on {}")
