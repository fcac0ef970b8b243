"""Finding a duel and a shot in which a rule comes up. No rule is known here: each candidate is tried."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from skirmish.builder.duel import FURTHEST, Duel, Pair, opening_duel, shipped_figure, shot_at_plate, swordsman
from skirmish.builder.figure_edits import in_hand, with_shield, with_weapon
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.suiting import suited
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.scenarios.ground import Ground
from skirmish.lab.run.series import USUAL_BOT, Series, tally_each
from skirmish.lab.shooting import SetUp
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.gear import NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.ruleset import Ruleset

_SAMPLE, _ENOUGH = 6, 4  # duels fought for each candidate, and those in which the rule should come up
_MATCHES = (
    ("man-at-arms", "halberdier", 6, (1, 1)),
    ("duellist", "assassin", 1, (1, 1)),
    ("guard", "hero", 6, (3, 1)),
    ("guard", "henchman", 6, (1, 3)),
    ("spearman", "brawler", FURTHEST, (1, 1)),
    ("brawler", "man-at-arms", 1, (3, 1)),
    ("henchman", "halberdier", 1, (3, 1)),
    ("master-duellist", "knight", 1, (1, 1)),
    ("sorcerer", "guard", FURTHEST, (1, 1)),
    ("musketeer", "man-at-arms", FURTHEST, (1, 1)),
    ("archer", "shield-bearer", FURTHEST, (2, 1)),
    # These are one-sided, but bring up rules that the others do not.
    ("musketeer", "knight", FURTHEST, (1, 1)),
    ("healer", "guard", 1, (2, 1)),
    ("thug", "knight", 1, (3, 1)),
)


class Staging(NamedTuple):
    duel: Duel
    shot: SetUp
    shot_bearer: int | None
    is_about_shots: bool


def stage(experiment: Experiment, ground: Ground) -> Staging:
    duel, seen = _best_duel(experiment, ground)
    shot, bearer, differs = _first_shot(experiment)
    shooters = any(in_hand(figure).kind != "melee" for figure in duel.figures)
    return Staging(duel, shot, bearer, differs and (shooters or not seen))


def _best_duel(experiment: Experiment, ground: Ground) -> tuple[Duel, int]:
    """With the number of sample duels in which the rule came up."""
    tried: dict[Duel, int] = {}
    alone = replace(experiment, bearer=0)
    for duel in _duels():
        figures, apart = _suited(experiment, duel.figures, duel.apart, 0, FURTHEST)
        if (duel := duel._replace(figures=figures, apart=apart)) not in tried:
            series = [Series.of(each, USUAL_BOT, swap=True) for each in alone.duels(duel, ground)]
            tried[duel] = tally_each(series, range(1, _SAMPLE + 1)).differing
            if tried[duel] >= _ENOUGH:
                break
    return max(tried.items(), key=lambda pair: pair[1])


def _duels() -> Iterator[Duel]:
    """The plainest first, and melee before missiles. A close match is one that a rule can tip."""
    duellist, knight = opening_duel().figures
    yield Duel((duellist, knight))
    yield Duel((knight, duellist))
    yield Duel((duellist, swordsman("Swordsman", "none", "cap")))
    recruit = shipped_figure(name="Recruit", weapons=["mace"], look="cap", skills={"mace": 40})
    yield Duel((recruit, duellist), 1, (2, 1))
    for one, other, apart, counts in _MATCHES:
        yield Duel((shipped_figure(one), shipped_figure(other)), apart, counts)


def _first_shot(experiment: Experiment) -> tuple[SetUp, int | None, bool]:
    """With who has the trait, and whether the rule changes the odds."""
    candidates = list(_shots())
    for set_up in candidates:
        for bearer in (0, 1) if experiment.trait else (0,):
            pair = set_up.shooter, set_up.target
            (shooter, target), squares = _suited(
                experiment, pair, set_up.range, bearer, MAX_NUMBER, shooting=True
            )
            shot = replace(set_up, shooter=shooter, target=target, wanted_range=squares)
            without, under = replace(experiment, bearer=bearer).shots(shot)
            if not without.has_odds_of(under):
                return shot, None if experiment.bearer is None else bearer, True
    return candidates[0], experiment.bearer, False


def _shots() -> Iterator[SetUp]:
    for weapon, look in (("musket", "tricorn"), ("longbow", "cap")):
        set_up = shot_at_plate(weapon, look)
        unarmoured = replace(set_up.target, armour=NO_ARMOUR)
        yield set_up
        yield replace(set_up, target=unarmoured)
        yield replace(set_up, target=with_shield(unarmoured, shipped_catalogue().shields["kite-shield"]))
        yield replace(set_up, cover=True)
        for squares in (2, 3, 5, set_up.weapon.range + 1):
            yield replace(set_up, wanted_range=squares)


def _suited(
    experiment: Experiment, figures: Pair, apart: int, bearer: int, furthest: int, shooting: bool = False
) -> tuple[Pair, int]:
    if experiment.trait:
        return suited(experiment.trait, figures, apart, bearer, experiment.without, furthest, shooting)
    return _carrying(experiment.rules, experiment.without, figures, shooting), apart


def _carrying(rules: Ruleset, without: Ruleset, figures: Pair, shooting: bool) -> Pair:
    """With some of the gear that the two rulesets have different versions of, if they carry none."""
    changed = [
        each for each in (*rules.gear, *without.gear) if (each in rules.gear) != (each in without.gear)
    ]
    first, second = figures
    carried = {
        each.name for figure in figures for each in (in_hand(figure), figure.armour, figure.shield) if each
    }
    if any(item.name in carried for item in changed):
        return figures
    usual = shipped_catalogue()
    for item in changed:
        if isinstance(item, Weapon) and (item.kind != "melee" or not shooting):
            return with_weapon(first, usual.weapons.get(item.name, item)), second
        if isinstance(item, Armour):
            return first, replace(second, armour=usual.armour.get(item.name, item))
        if isinstance(item, Shield):
            return first, with_shield(second, usual.shields.get(item.name, item))
    return figures
