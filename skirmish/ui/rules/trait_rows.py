"""The rows for traits: the player's own, and then the library's."""

from functools import partial

from skirmish.builder.house_rules.editing import RulesEditing
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.ruleset_edits import (
    defining,
    givers,
    giving,
    is_everybodys,
    own_traits,
    without_trait,
)
from skirmish.rules.limits import MAX_TRAITS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.trait_offers import grouped_traits
from skirmish.ui.rules.rows import RuleRow
from skirmish.words.traits import explained

TRAITS = "Traits"


def trait_rows(editing: RulesEditing) -> list[RuleRow]:
    return [
        RuleRow(
            (TRAITS,),
            kit.named(trait.name),
            explained(trait),
            partial(_draw_controls, editing, trait),
            is_everybodys(editing.rules, trait.name) or trait.name in own_traits(editing.rules),
            partial(Experiment.of_trait, editing.rules, trait),
            delete=partial(_ask_to_delete, editing, trait) if _is_own(editing, trait) else None,
            width=266,
            group=group,
        )
        for group, traits in grouped_traits(editing.library).items()
        for trait in traits
    ]


def edit_trait(app: kit.Host, editing: RulesEditing, trait: Trait | None = None) -> None:
    """A new trait; or one of the player's own; or a copy of the library's, which takes its place."""
    own = trait is not None and _is_own(editing, trait)
    everybody = trait is None or is_everybodys(editing.rules, trait.name)

    def take(new: Trait, everybody: bool) -> None:
        rules = editing.rules
        if trait:
            rules = without_trait(rules, trait) if own else giving(rules, trait, to_everybody=False)
        editing.change(_given(app, defining(rules, new), new, everybody))

    rules = giving(editing.rules, trait, to_everybody=False) if trait else editing.rules
    app.go_to("trait-editor", rules, editing.library, trait, own, everybody, take)


def _is_own(editing: RulesEditing, trait: Trait) -> bool:
    return trait.name in own_traits(editing.rules) or trait.name not in editing.catalogue.traits


def _given(app: kit.Host, rules: Ruleset, trait: Trait, everybody: bool) -> Ruleset:
    given = giving(rules, trait, everybody)
    if len(given.traits) > MAX_TRAITS:
        app.toast(f"Everybody has {MAX_TRAITS} traits already, which is the limit.")
        return rules
    return given


def _draw_controls(editing: RulesEditing, trait: Trait, ui: kit.Ui, box: kit.Box) -> None:
    had, own = is_everybodys(editing.rules, trait.name), _is_own(editing, trait)
    tip = "Every figure has it under these rules. To give it to one figure, edit that figure."
    if kit.toggle(ui, box.cut_left(148, theme.GAP), "Everybody", had, tip=tip) != had:
        editing.change(_given(ui.app, editing.rules, trait, not had))
    tip = "" if own else "Make your own version of it."
    if (trait.effects or own) and kit.button(ui, box, "Edit" if own else "Adapt", icon="settings", tip=tip):
        edit_trait(ui.app, editing, trait)


def _ask_to_delete(editing: RulesEditing, trait: Trait, app: kit.Host) -> None:
    def delete() -> None:
        editing.file.keep_traits((), without=trait.name)
        editing.change(without_trait(editing.rules, trait))
        editing.refresh()

    if trait.name not in editing.catalogue.traits and (needing := givers(editing.library, trait.name)):
        app.toast(f"It is needed by {spoken(', '.join(needing))}. Change that first.")
    else:
        words = "Saved rulesets, figures and battles keep their own copies of it."
        app.push(kit.Confirm(app, f"Delete {spoken(trait.name)}?", words, "Delete", delete))
