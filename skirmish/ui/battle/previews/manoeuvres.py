"""The plain attack and each manoeuvre in brief, to be compared side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.rules import choices as do
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import spoken
from skirmish.rules.odds.forecast import TriggerOdds
from skirmish.ui.art import theme
from skirmish.ui.battle.planning.manoeuvres import as_manoeuvre, known_manoeuvres
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.previews.attacks import headline
from skirmish.ui.battle.previews.preview import PushMark
from skirmish.ui.battle.previews.traits import brief_outcome, push_mark, trigger_colour, trigger_percent
from skirmish.ui.kit import percent
from skirmish.words import terms
from skirmish.words.traits import explained

PLAIN_KEY = "1"
MANOEUVRE_KEYS = tuple(f"f{number}" for number in range(2, 10))


class AttackCard(NamedTuple):
    plan: Plan
    name: str
    key: str
    chance: str
    purpose: str  # such as "to wound"
    sequels: list[tuple[str, theme.Colour]]  # what would follow, the most telling first
    tip: str
    share: float  # the chance, for its bar
    push: PushMark | None = None


def attack_cards(planner: Planner, plan: Plan) -> list[AttackCard]:
    """Empty unless there is a choice. A manoeuvre keeps its key whichever others may be picked."""
    if not isinstance(plan.action, do.Attack) or not (known := known_manoeuvres(planner, plan)):
        return []
    keys = dict(zip(known, MANOEUVRE_KEYS, strict=False))
    cards = [
        _card(planner, way, trait, keys.get(trait, "") if trait else PLAIN_KEY)
        for trait in (None, *known)
        if isinstance(way := as_manoeuvre(planner, plan, trait.name if trait else ""), Plan)
    ]
    return cards if cards[1:] else []


def _card(planner: Planner, plan: Plan, trait: Trait | None, key: str) -> AttackCard:
    assert isinstance(plan.action, do.Attack)
    battle, odds = planner.battle, planner.odds(plan)
    verb, chance = headline(odds)
    sequels, push = [(f"{odds.mean:.1f} damage", theme.CREAM)] * (verb == "wound"), None
    for each in odds.triggers:
        if each.primed.by_attacker and each.primed.held.trait.name == plan.manoeuvre:
            with planner.in_position(plan):
                mark = push_mark(battle, planner.figure, battle.figures[plan.action.target], each)
            push, colour = push or mark, trigger_colour(each.primed)
            for words, share in _outcomes(each, mark):
                implied = trigger_percent(share) in (percent(chance), percent(1))
                sequels.append((words if implied else f"{words} {trigger_percent(share)}", colour))
    if plan.slot != planner.figure.hand:
        sequels.append((f"With the {spoken(planner.figure.weapon_in(plan.slot).name)}", theme.MUTED))
    sequels.append((f"Fells {percent(odds.fell)}" if verb == "wound" else "No damage", theme.MUTED))
    name, tip = (terms.title(trait.name), explained(trait)) if trait else ("Attack", "The plain attack.")
    return AttackCard(plan, name, key, percent(chance), f"to {verb}", sequels, tip, chance, push)


def _outcomes(odds: TriggerOdds, push: PushMark | None) -> Iterator[tuple[str, float]]:
    if push is None:
        words = brief_outcome(odds.primed).removesuffix(" (you)")
        yield words[0].upper() + words[1:], odds.chance
        return
    yield push.words, push.chance
    if push.falls:
        yield "Over it", push.falls
