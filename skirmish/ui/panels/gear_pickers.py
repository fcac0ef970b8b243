"""Widgets that choose a figure's kit. Each takes the figure and returns it, changed or not."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from skirmish.builder.figure_edits import in_hand, with_shield, with_skill, with_weapon
from skirmish.content.errors import ContentError, Problem
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import load_catalogue, load_figure, shipped_catalogue
from skirmish.content.search_paths import FIGURES
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.gear import HIDE, Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import NO_DICE
from skirmish.ui import kit

Item = TypeVar("Item", Weapon, Armour, Shield)
_PLAIN_HIDE = Armour(HIDE, 2)


class Armoury:
    """The gear and figures on offer. Any of the player's own files that have mistakes are left out."""

    def __init__(self) -> None:
        self._problems: list[Problem] = []
        self.catalogue: Catalogue = shipped_catalogue()
        try:
            self.catalogue = load_catalogue()
        except ContentError as error:
            self._problems += error.problems

    def tell_problems(self, screen: kit.Screen) -> None:
        """Call this in `update`: a dialog must not open before the screen beneath it."""
        if self._problems:
            error, self._problems = ContentError(dict.fromkeys(self._problems)), []
            screen.app.push(kit.Problems(screen.app, error, "Some of your own files are left out"))

    def figures(self) -> dict[str, Profile]:
        """By their names in the catalogue, the player's own first."""
        figures, shipped = {}, shipped_catalogue().figures
        for name in sorted(self.catalogue.figures, key=lambda name: (name in shipped, name)):
            try:
                figures[name] = load_figure(name)
            except ContentError as error:
                self._problems += error.problems
                if name in shipped:
                    figures[name] = load_figure(FIGURES.shipped / f"{name}{FIGURES.suffix}")
        return figures

    def gear_under(self, rules: Ruleset) -> Catalogue:
        """With any that only the rules have."""
        return self.catalogue.with_missing(rules.gear)

    def weapon(
        self,
        ui: kit.Ui,
        box: kit.Box,
        label: str,
        profile: Profile,
        rules: Ruleset,
        slot: int = 0,
        missiles: bool = False,
    ) -> Profile:
        """Here and below, an item is shown with the numbers that the rules give it."""
        held = profile.weapons[slot] if profile.weapons else in_hand(profile)
        known = _with_own(self.gear_under(rules).weapons, profile.weapons)
        offered = [weapon for weapon in known if weapon.kind != "melee" or not missiles]
        return with_weapon(
            profile,
            kit.dropdown(ui, box, label, offered, held, lambda each: weapon_name(rules.version_of(each))),
            slot,
        )

    def armour(self, ui: kit.Ui, box: kit.Box, label: str, profile: Profile, rules: Ruleset) -> Profile:
        offered = _with_own(self.gear_under(rules).armour, [profile.armour])
        offered += [_PLAIN_HIDE] * (profile.armour.name != HIDE)
        worn = kit.dropdown(
            ui, box, label, offered, profile.armour, lambda each: _armour_name(rules.version_of(each))
        )
        return replace(profile, armour=worn)

    def shield(self, ui: kit.Ui, box: kit.Box, label: str, profile: Profile, rules: Ruleset) -> Profile:
        offered = [None, *_with_own(self.gear_under(rules).shields, filter(None, [profile.shield]))]
        return with_shield(profile, kit.dropdown(ui, box, label, offered, profile.shield, _shield_name))


def skill_stepper(ui: kit.Ui, box: kit.Box, label: str, profile: Profile, skill: str) -> Profile:
    return with_skill(profile, skill, kit.stepper(ui, box, label, profile.skill(skill), 0, MAX_NUMBER, 5))


def _with_own(known: Mapping[str, Item], own: Iterable[Item]) -> list[Item]:
    offered = list(known.values())
    return offered + [item for item in dict.fromkeys(own) if item not in offered]


def weapon_name(weapon: Weapon) -> str:
    return f"{kit.named(weapon.name)} · {weapon.damage}{' · natural' * weapon.natural}"


def _armour_name(armour: Armour) -> str:
    return f"{kit.named(armour.name)} · {armour.stops}" if armour.stops != NO_DICE else kit.named(armour.name)


def _shield_name(shield: Shield | None) -> str:
    return kit.named(shield.name) if shield else "None"
