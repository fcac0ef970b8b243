"""Damage and armour as sums, with each trait that has a part in them."""

from skirmish.rules.combat.damage import Harm, Protection
from skirmish.rules.effects.changes import Adjustment
from skirmish.rules.names import spoken
from skirmish.rules.odds.dice import NO_DICE, Dice
from skirmish.words.traits import dice_text


def by_traits(names: tuple[str, ...]) -> str:
    return f" ({spoken(', '.join(names))})" if names else ""


def adjustment_text(adjustment: Adjustment) -> str:
    """Such as "×0.5 +2 (bones)"; empty if there is none."""
    parts = [] if adjustment.set is None else [f"→ {adjustment.set}"]
    parts += [] if adjustment.times == 1 else [f"×{adjustment.times:.3g}"]
    parts += [] if adjustment.add == NO_DICE else [dice_text(adjustment.add)]
    return " ".join(parts) + by_traits(adjustment.traits) if parts else ""


def dice_sum(dice: Dice, bonus: Dice, halved: bool, adjustment: Adjustment) -> str:
    text = str(dice)
    if bonus != NO_DICE:
        text += f" {'−' if bonus.highest < 0 else '+'} {'half of ' * halved}{str(bonus).lstrip('-')}"
    return f"{text} {adjustment_text(adjustment)}".strip()


def harm_text(harm: Harm) -> str:
    """What a normal blow rolls."""
    if harm.harmless:
        return f"none{by_traits(harm.adjustment.traits)}"
    return dice_sum(harm.dice.plus(harm.extra), harm.bonus, harm.half_bonus, harm.adjustment)


def armour_text(protection: Protection) -> str:
    """The points that it stops: a number, or dice and what becomes of them."""
    rolled = protection.rolled
    if rolled is None:
        return f"{protection.points}{by_traits(protection.traits)}"
    share = {100: "", 50: "half of "}.get(rolled.percent, f"{rolled.percent}% of ")
    wards = f" {dice_text(Dice(flat=rolled.wards))}" if rolled.wards else ""
    return f"{share}{rolled.dice}{wards} {adjustment_text(rolled.adjustment)}".strip()


def armour_points(protection: Protection) -> str:
    """What it stops, without the names of the traits that change it."""
    rolled = protection.rolled and protection.rolled._replace(
        adjustment=protection.rolled.adjustment._replace(traits=())
    )
    return armour_text(protection._replace(rolled=rolled, traits=()))
