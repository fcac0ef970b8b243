"""The house rules in force, as data, and the one description of each."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from skirmish.rules.odds.chance import Difficulty
from skirmish.rules.odds.dice import Dice

Grading = Literal["standard", "confirm", "ladder"]
OptionValue = str | int | bool | Dice

_USUAL_LAW = Dice(flat=15)


@dataclass(frozen=True, slots=True)
class Ruleset:
    name: str = "tabletop"
    grading: Grading = "standard"
    difficulty: Difficulty = "scale"
    ties: Literal["high-roll", "skill-grade"] = "high-roll"
    initiative: Literal["dex", "dex-d10"] = "dex"
    declarations: Literal["none", "fastest-first", "slowest-first"] = "none"
    armour_penalty: Literal["all", "physical", "chance", "none"] = "all"
    firearm_armour: Literal["half", "full"] = "half"
    missile_dodge: Literal["routine", "hard", "none"] = "routine"
    feints: Literal["masters", "anyone", "off"] = "masters"
    wounds: Literal["total", "major", "locations"] = "total"
    down_at: Literal[2, 0] = 2
    brawl: bool = False
    sweep: bool = True
    parting_blows: bool = True
    magic_timing: Literal["next-round", "ranks", "banded", "phase"] = "next-round"
    engaged_casting: bool = True
    casting: Literal["automatic", "skill", "law"] = "automatic"
    law: Dice = _USUAL_LAW
    allegiance: Literal["off", "chaos", "law"] = "off"
    min_pow: int = 16


class Option(NamedTuple):
    """What an option is about and what each value means, default first.

    `law` and `min_pow` take any number, so they list no values.
    """

    title: str
    about: str
    values: dict[OptionValue, str]


OPTIONS: dict[str, Option] = {
    "grading": Option(
        "Grading",
        "How a d100 roll is graded.",
        {
            "standard": "Critical up to a twentieth of the chance, special up to a fifth.",
            "confirm": "No arithmetic: a second success makes 01–05 critical and 06–20 special.",
            "ladder": "Seven grades, from impale down to fumble.",
        },
    ),
    "difficulty": Option(
        "Easy and Hard",
        "What an Easy or a Hard roll means.",
        {
            "scale": "Easy doubles the chance and Hard halves it.",
            "two-rolls": "Roll twice; keep the better if Easy, the worse if Hard.",
            "flip": "Read one roll both ways (37 or 73); keep the better if Easy, the worse if Hard.",
        },
    ),
    "ties": Option(
        "Ties",
        "Who wins an opposed roll between equal grades.",
        {
            "high-roll": "The higher number wins.",
            "skill-grade": "The higher grade of skill wins, then the lower number.",
        },
    ),
    "initiative": Option(
        "Initiative",
        "What sets a figure's rank in the round.",
        {"dex": "Its DEX.", "dex-d10": "Its DEX plus 1D10, rolled each round."},
    ),
    "declarations": Option(
        "Declarations",
        "Whether figures name their kind of action before the countdown.",
        {
            "none": "Each figure decides when its rank comes.",
            "fastest-first": "All name their action first, in rank order.",
            "slowest-first": "All name their action first, and the quick hear the slow.",
        },
    ),
    "armour_penalty": Option(
        "Armour penalty",
        "Which skills heavy armour hinders.",
        {
            "all": "Every skill, weapons and dodge included.",
            "physical": "Only dodge, climb, jump, swim, ride and stealth.",
            "chance": "Not combat; any other skill roll may turn out Hard.",
            "none": "Armour hinders nothing.",
        },
    ),
    "firearm_armour": Option(
        "Armour against firearms",
        "How much of its armour a figure keeps against a bullet.",
        {"half": "Armour stops half its points.", "full": "Armour stops all its points."},
    ),
    "missile_dodge": Option(
        "Dodging shots",
        "Whether arrows, bolts and bullets can be dodged.",
        {
            "routine": "Shots are dodged like blows.",
            "hard": "Dodging a shot is Hard.",
            "none": "Shots cannot be dodged.",
        },
    ),
    "feints": Option(
        "Feints",
        "Who may give up melee chance to take as much off the defence.",
        {
            "masters": "Only figures with a weapon skill above 100 feint.",
            "anyone": "Anyone may feint.",
            "off": "Nobody feints.",
        },
    ),
    "wounds": Option(
        "Wounds",
        "How harm is tracked.",
        {
            "total": "One pool of hit points.",
            "major": "After a blow of half its hit points, a figure has only a few rounds left.",
            "locations": "Each blow lands on a leg, an arm, the body or the head.",
        },
    ),
    "down_at": Option(
        "Down at",
        "The hit points at which a figure stops fighting.",
        {2: "Down at 2 hit points, slain at 0.", 0: "A figure fights on until it is slain at 0."},
    ),
    "brawl": Option(
        "Brawl",
        "Whether melee attacks are meant to kill.",
        {
            False: "Blows kill; a knock-out blow is Hard.",
            True: "Every melee attack is a knock-out blow, unless it is meant to kill.",
        },
    ),
    "sweep": Option(
        "Sweep",
        "Whether heroes cut through paper tigers.",
        {
            True: "Felling a paper tiger in melee earns a blow at one more.",
            False: "One attack fells one paper tiger.",
        },
    ),
    "parting_blows": Option(
        "Parting blows",
        "Whether leaving a melee is dangerous.",
        {True: "Stepping away without disengaging invites a free blow.", False: "Figures step away freely."},
    ),
    "magic_timing": Option(
        "Spell timing",
        "How long a spell takes to land.",
        {
            "next-round": "On the caster's rank in the next round.",
            "ranks": "One rank later for each magic point.",
            "banded": "Five ranks later for each two magic points.",
            "phase": "In a phase of its own, before the next round's countdown.",
        },
    ),
    "engaged_casting": Option(
        "Casting in melee",
        "Whether an engaged figure may start a spell.",
        {True: "It may, and the spell lands 5 ranks later.", False: "It must get clear first."},
    ),
    "casting": Option(
        "Casting roll",
        "What is rolled when a spell lands.",
        {
            "automatic": "Nothing: spells always work.",
            "skill": "Each spell is a skill.",
            "law": "The caster's POW must overcome the strength of Law.",
        },
    ),
    "law": Option(
        "Strength of Law",
        "What a caster's POW must overcome: a number, or dice such as 2D8+6 rolled once a battle.",
        {},
    ),
    "allegiance": Option(
        "Allegiance",
        "Whether a figure's Chaos and Law points count.",
        {
            "off": "They count for nothing.",
            "chaos": "Chaos helps casting and Law hinders it; Chaos frightens people.",
            "law": "Law helps casting and Chaos hinders it; Chaos frightens people.",
        },
    ),
    "min_pow": Option("Least POW", "The POW that a caster needs; 22 shuts humans out of magic.", {}),
}


def option_text(value: OptionValue) -> str:
    """An option's value as a player types it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
