"""All that is out of the ordinary about a figure, and what it means."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from skirmish.rules.combat.spells import landing_rank
from skirmish.rules.combat.targets import reloads_left
from skirmish.rules.effects.triggers import is_affliction
from skirmish.rules.model.figure import LIVING, Casting, Figure, State
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Gift, Trait
from skirmish.rules.names import counted, signed, spoken
from skirmish.words import goals, terms
from skirmish.words.held_traits import zone_traits_on
from skirmish.words.traits import explained

ConditionKind = Literal[
    "out", "ambush", "aiming", "casting", "stunned", "bleeding", "major-wound", "loses-action", "unloaded",
    "warded", "keen", "declared", "prone", "shaken", "defended", "reacted", "afflicted", "boon",
    "marked",
]  # fmt: skip

_OUT: dict[State, str] = {
    "down": "Out of the fight unless healed.",
    "stirring": "Comes round once its square is free.",
    "slain": "Past healing.",
    "yielded": "Lost its nerve and left the table.",
    "escaped": "Got away.",
    "removed": "Taken off the table.",
}


class Condition(NamedTuple):
    kind: ConditionKind
    name: str
    detail: str


def landing(table: Table, caster: Figure, casting: Casting) -> str:
    """When a spell lands: `on DEX 9`, `next round on DEX 14`."""
    rules, later = table.rules, "next round " if casting.round > table.round else ""
    if rules.magic_timing == "phase" and not casting.delay:
        return f"{later}before the countdown"
    if later and rules.initiative == "dex-d10":
        return "next round"  # on a rank that is yet to be rolled
    return f"{later}on DEX {landing_rank(caster.rank, casting)}"


def conditions(table: Table, figure: Figure) -> list[Condition]:
    """The most pressing first."""
    if figure.state == "removed" and figure.square not in table.board.enterable:
        return [Condition("out", "Over the edge", "Fell into a gap, and is out of the fight.")]
    if not figure.active:
        return [
            Condition("out", terms.STATES[figure.state], _OUT[figure.state]),
            *_hurts(table, figure),
            *(_gifts(table, figure) if figure.state in LIVING else ()),
        ]
    return [
        *_intents(table, figure),
        *_hurts(table, figure),
        *_enchantments(table, figure),
        *_gifts(table, figure),
        *_hindrances(table, figure),
    ]


def _intents(table: Table, figure: Figure) -> Iterator[Condition]:
    if figure.ambush:
        near = f'steps within {table.rules.waylay_reach}"'
        reach = near if figure.weapon.kind == "melee" else "moves in its sight or shoots at it"
        yield Condition("ambush", "In ambush", f"Attacks a foe who {reach}.")
    for turn in table.queue:
        if turn.kind == "aimed-shot" and turn.figure == figure.id and turn.target is not None:
            target = table.figures[turn.target].name
            yield Condition("aiming", "Aiming", f"Shoots at {target} on DEX {turn.rank}, unless wounded.")
    if (casting := figure.casting) and casting.held:
        detail = "May release it at any point of its next walk. Can only dodge."
        yield Condition("casting", f"Holding {spoken(casting.spell.name)}", detail)
    elif casting:
        when = landing(table, figure, casting)
        yield Condition("casting", f"Casting {spoken(casting.spell.name)}", f"Lands {when}. Can only dodge.")
    if figure.declared:
        name = f"Declared: {terms.ACTIONS[figure.declared].lower()}"
        yield Condition("declared", name, "May take that action or none.")


def _hurts(table: Table, figure: Figure) -> Iterator[Condition]:
    if figure.stunned:
        lost = counted(figure.stunned, "activation")
        yield Condition("stunned", "Stunned", f"Loses {lost}. Its defences are Hard.")
    if figure.bleeding:
        yield Condition(
            "bleeding",
            "Bleeding",
            f"Loses {counted(table.rules.bleeding, 'hit point')} at the end of each round.",
        )
    if figure.last_round is not None:
        yield Condition("major-wound", "Major wound", f"Goes down at the end of round {figure.last_round}.")


def _enchantments(table: Table, figure: Figure) -> Iterator[Condition]:
    for spell, last_round in figure.enchantments:
        gains = {"armour": spell.armour, "to hit": spell.melee_chance, "damage": spell.melee_damage}
        effects = ", ".join(f"{signed(points)} {name}" for name, points in gains.items() if points)
        detail = f"{effects or 'Lasts'} through round {last_round}."
        kind: ConditionKind = "warded" if spell.armour else "keen"
        if spell.gives:
            kind, detail = "afflicted" if spell.hostile else "boon", detail + given_by(table, spell)
        yield Condition(kind, terms.title(spell.name), detail)


def given_by(table: Table, spell: Spell) -> str:
    """The spell's trait, if it has one, to follow another sentence."""
    if spell.gives is None:
        return ""
    return f" {terms.title(spell.gives.name)}: {explained(table.rules.version_of(spell.gives))}"


def lasting(gift: Gift) -> str:
    if gift.last_round is not None:
        return f"Through round {gift.last_round}."
    return "Until its next activation." if gift.until_activation else "For the rest of the battle."


def leaning(trait: Trait) -> ConditionKind:
    """A trait with no effects of its own is neither good nor bad on the face of it."""
    return "afflicted" if is_affliction(trait) else "boon" if trait.effects else "marked"


def _gifts(table: Table, figure: Figure) -> Iterator[Condition]:
    held = [(gift.trait, lasting(gift)) for gift in figure.gifts]
    for zone, trait in zone_traits_on(table, figure.square):
        held.append((trait, f"While it stands in {goals.zone_name(zone)}."))
    for trait, lasts in held:
        trait = table.rules.version_of(trait)
        yield Condition(leaning(trait), terms.title(trait.name), f"{lasts} {explained(trait)}")


def _hindrances(table: Table, figure: Figure) -> Iterator[Condition]:
    if figure.loses_action:
        yield Condition("loses-action", "Off balance", "Loses its next action.")
    if not figure.loaded:
        needed = counted(reloads_left(table, figure, figure.hand), "action")
        yield Condition("unloaded", "Unloaded", f"The {spoken(figure.weapon.name)} needs {needed} to reload.")
    if figure.prone:
        name = "Lamed" if figure.lame else "Behind its shield" if figure.shielded else "Prone"
        yield Condition("prone", name, "Its attacks are Hard. Easy to hit from beside it, Hard from afar.")
    if figure.defences:
        made = counted(figure.defences, "defence")
        yield Condition("defended", "Has defended", f"Has made {made} this round, so the next is harder.")
    if figure.challenged:
        yield Condition("shaken", "Challenged", f"Has {figure.nerve} nerve left.")
    if not figure.reaction:
        yield Condition("reacted", "Reaction spent", "Regains it when its activation starts.")
