"""What traits add to a forecast: their changes to the blow, their triggers, and where a push would end."""

from collections.abc import Iterator

from skirmish.rules.effects.built_in import CORNERED
from skirmish.rules.effects.changes import Adjustment, Changes, adjustment_to, changes_in, forbidder
from skirmish.rules.effects.facts import Viewpoint
from skirmish.rules.effects.triggers import Primed, is_welcome
from skirmish.rules.effects.vocabulary import DEFENCES
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Do
from skirmish.rules.names import spoken
from skirmish.rules.odds.forecast import TriggerOdds
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.planning.pushes import push_odds
from skirmish.ui.battle.previews.ground import fall_words
from skirmish.ui.battle.previews.preview import Line, Note, PushMark
from skirmish.ui.kit import percent
from skirmish.words import terms
from skirmish.words.conditions import leaning
from skirmish.words.damage import adjustment_text
from skirmish.words.traits import DEEDS, explained, outcome_text

_AMOUNTS = ("damage", "armour", "wound")
DEED_ICONS: dict[Do, IconName] = {
    "damage": "bleeding", "heal": "heal", "give": "trait", "stun": "stunned", "disarm": "swap-weapon",
    "knock-down": "kneel", "attack": "attack", "push": "push", "step": "run", "reroll": "dice",
    "take": "trait", "press": "push",
}  # fmt: skip


def change_lines(view: Viewpoint) -> list[Line]:
    """From the attacker's viewpoint, a line for each trait that alters the blow or forbids a defence."""
    ours, theirs = changes_in(view), changes_in(view.reversed)
    traits = {held.trait.name: held.trait for held, _ in (*ours, *theirs) if held.trait.cause == "trait"}
    lines, harmless = [], forbidder(ours, "damage")
    for name, trait in sorted(traits.items()):
        # Where damage is forbidden, no other change to the blow matters.
        amounts = _AMOUNTS if not harmless else ("damage",) * (name == harmless)
        if effects := list(_effects(_made_by(name, ours), _made_by(name, theirs), amounts)):
            helps = {good for _, good in effects}
            colour = theme.CREAM if len(helps) > 1 else theme.GOOD if True in helps else theme.ATTACK
            lines.append(
                Line(terms.title(name), ", ".join(words for words, _ in effects), colour, explained(trait))
            )
    return lines


def _made_by(trait: str, changes: Changes) -> Changes:
    return tuple(each for each in changes if each[0].trait.name == trait)


def _effects(ours: Changes, theirs: Changes, amounts: tuple[str, ...]) -> Iterator[tuple[str, bool]]:
    """Each in a few words, and whether it helps the attacker."""
    yield from ((f"no {way}", True) for way in DEFENCES if forbidder(theirs, way))
    for amount in amounts:
        adjustment = adjustment_to(ours if amount == "damage" else theirs, amount)
        if words := amount_words(amount, adjustment):
            yield words, _lessens(adjustment) == (amount == "armour")


def amount_words(amount: str, adjustment: Adjustment) -> str:
    """Such as "damage +1D6"; empty if nothing changes."""
    if adjustment.leaves_nothing:
        return f"no {amount}"
    words = adjustment_text(adjustment._replace(traits=()))
    return words and f"{amount} {words}"


def _lessens(adjustment: Adjustment) -> bool:
    return adjustment.set is not None or adjustment.times < 1 or adjustment.add.mean < 0


def trigger_percent(chance: float) -> str:
    """A sure trigger's chance is a sum of floats, which may fall just short of 1."""
    return percent(round(chance, 12))


def trigger_colour(primed: Primed) -> theme.Colour:
    """By whether it helps the attacker."""
    trait, trigger = primed.held.trait, primed.trigger
    if trigger.do == "give" and leaning(trait.given(trigger.trait)) == "marked":
        return theme.CREAM
    return theme.GOOD if is_welcome(trait, trigger) == primed.by_attacker else theme.ATTACK


def brief_outcome(primed: Primed) -> str:
    """What the trigger does, in two or three words. It is done to the target unless they say otherwise."""
    trigger = primed.trigger
    if trigger.do == "attack" and trigger.to != "friend":
        return (
            "free attack" if primed.by_attacker else "strikes back" if primed.on_attacker else "strikes out"
        )
    words = {
        "damage": f"{trigger.amount} damage",
        "heal": f"heals {trigger.amount}",
        "give": spoken(trigger.trait),
        "take": f"{spoken(trigger.trait)} ends",
        "stun": "stunned",
        "disarm": "disarmed",
        "knock-down": "knocked down",
        "push": f'pushed {trigger.amount}"',
        "press": "driven back",
    }.get(trigger.do, DEEDS[trigger.do])
    if trigger.picks:
        return f"{words} ({'friend' if trigger.to == 'friend' else 'other foe'})"
    return f"{words} (you)" if primed.on_attacker else words


def trigger_note(primed: Primed, attacker: Figure, target: Figure, chance: str) -> Note:
    name, outcome = terms.title(primed.held.trait.name), outcome_text(primed, attacker.name, target.name)
    return Note(
        DEED_ICONS[primed.trigger.do],
        name,
        f"{outcome[0].upper()}{outcome[1:]}.",
        chance,
        trigger_colour(primed),
        folds=True,
        minor=primed.trigger.do == "press",
        short=f"{name}: {brief_outcome(primed)}",
    )


def push_mark(table: Table, attacker: Figure, target: Figure, odds: TriggerOdds) -> PushMark | None:
    """Where the trigger's longest push would end, as the two stand."""
    if (pushed := push_odds(table, attacker, target, odds)) is None:
        return None
    (figure, push, chance, balance), trigger = pushed, odds.primed.trigger
    rolled, moved, presses = (
        bool(trigger.amount.terms),
        distance(figure.square, push.square),
        trigger.do == "press",
    )
    words = f'{"Pressed" if presses else "Pushed"} {"up to " * rolled}{moved}"'
    mark = PushMark(figure.id, figure.square, push.square, words, chance, presses=presses)
    if push.end == "brink":
        fall = fall_words(push.fall, table.rules)
        return PushMark(*mark[:2], push.next_square, "To the edge", chance, pushed.falls, fall, balance)
    return mark._replace(words="Cornered") if push.end == "cornered" else mark


def push_words(mark: PushMark) -> str:
    if mark.falls:
        return f"Falls {mark.fall}: {percent(mark.falls)}"
    return f"{mark.words}: {trigger_percent(mark.chance)}"


def push_notes(mark: PushMark, figure: Figure) -> list[Note]:
    if mark.words == "Cornered":
        title = "Cornered by pressing" if mark.presses else "Cornered"
        return [
            Note("push", title, explained(CORNERED), trigger_percent(mark.chance), theme.GOOD, folds=True)
        ]
    detail = f"{figure.name} has {percent(mark.balance)} to keep its balance, prone at the edge."
    return [Note("fall", f"Falls {mark.fall}", detail, percent(mark.falls), theme.GOOD)] * bool(mark.falls)
