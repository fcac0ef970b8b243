"""The one description of each option: what it is about, and the values that it may take."""

from typing import NamedTuple

from skirmish.rules.odds.dice import Dice

OptionValue = str | int | bool | Dice


class Option(NamedTuple):
    title: str
    about: str
    values: dict[OptionValue, str]  # what each named value means, default first
    numbers: range = range(0)  # the numbers that it takes; an option that takes dice has none
    topic: str = ""  # of a number


def _number(topic: str, title: str, about: str, low: int, high: int) -> Option:
    return Option(title, about, {}, range(low, high + 1), topic)


def _dice(topic: str, title: str, about: str) -> Option:
    return Option(title, about, {}, topic=topic)


_VARIANTS: dict[str, Option] = {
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
        "How much of its armour a figure keeps against a bullet: half, full or a percentage.",
        {"half": "Armour stops half its points.", "full": "Armour stops all its points."},
        range(201),
        "Damage",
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
            "masters": "Only masters of their weapon feint.",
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
    "allegiance": Option(
        "Allegiance",
        "Whether a figure's Chaos and Law points count.",
        {
            "off": "They count for nothing.",
            "chaos": "Chaos helps casting and Law hinders it; Chaos frightens people.",
            "law": "Law helps casting and Chaos hinders it; Chaos frightens people.",
        },
    ),
    "delay": Option(
        "Delay",
        "Whether a figure may put off its activation.",
        {
            False: "It acts on its rank.",
            True: "It may wait for a lower rank, which it then keeps for the next round.",
        },
    ),
    "talents": Option(
        "Talents",
        "Whether the traits that a figure lists as its talents count.",
        {False: "They count for nothing.", True: "They count, like its other traits."},
    ),
    "morale": Option(
        "Morale",
        "Whether a side that is losing may break.",
        {
            False: "Everybody fights to the end.",
            True: "Once half a side or its leader is lost, its paper tigers and badly hurt may flee.",
        },
    ),
}
NUMBERS: dict[str, Option] = {
    "hit_point_percent": _number(
        "Figures", "Hit points, %", "The share of its listed hit points that a figure has.", 10, 500
    ),
    "tiger_hit_points": _number(
        "Figures", "Paper tiger's hit points", "The hit points of every paper tiger.", 1, 100
    ),
    "down_at": _number(
        "Figures", "Down at", "The hit points at which a figure stops fighting; at 0 it is slain.", 0, 20
    ),
    "master_above": _number("Figures", "Master above", "The skill above which a figure is a master.", 0, 500),
    "dodge_per_dex": _number("Figures", "Dodge for each DEX", "An unlisted dodge is DEX times this.", 0, 10),
    "shield_base": _number("Figures", "Shield base", "The shield skill, if it is not listed.", 0, 100),
    "first_aid_base": _number(
        "Figures", "First aid base", "The first aid skill, if it is not listed.", 0, 100
    ),
    "climb_base": _number("Figures", "Climb base", "The climb skill, if it is not listed.", 0, 100),
    "jump_base": _number("Figures", "Jump base", "The jump skill, if it is not listed.", 0, 100),
    "other_base": _number("Figures", "Other skills' base", "Any other skill that is not listed.", 0, 100),
    "least_chance": _number("The roll", "Least chance", "A lower chance counts as this.", 1, 50),
    "critical_divisor": _number(
        "The roll",
        "Critical divisor",
        "Under standard grading, a critical is up to the chance over this.",
        1,
        100,
    ),
    "special_divisor": _number(
        "The roll",
        "Special divisor",
        "Under standard grading, a special is up to the chance over this.",
        1,
        100,
    ),
    "always_fails": _number(
        "The roll", "Always fails from", "This number and all above it fail, except on the ladder.", 51, 100
    ),
    "easy_percent": _number(
        "The roll", "Easy, %", "What Easy makes of the chance, where it scales.", 100, 500
    ),
    "hard_percent": _number("The roll", "Hard, %", "What Hard makes of the chance, where it scales.", 0, 100),
    "confirm_critical": _number(
        "The roll",
        "Confirm a critical up to",
        "Under confirm grading, the highest number that may be critical.",
        0,
        95,
    ),
    "confirm_special": _number(
        "The roll",
        "Confirm a special up to",
        "Under confirm grading, the highest number that may be special.",
        0,
        95,
    ),
    "characteristic_times": _number(
        "The roll", "Characteristic roll, ×", "A characteristic roll is the characteristic times this.", 1, 10
    ),
    "resistance_base": _number(
        "The roll", "Resistance base", "The chance in a resistance roll between equals.", 0, 100
    ),
    "resistance_step": _number(
        "The roll", "Resistance step", "What each point of difference adds to a resistance roll.", 0, 50
    ),
    "walk_base": _number("Moving", "Walk base", "The inches of a walk, before MOV is counted.", 0, 20),
    "mov_divisor": _number("Moving", "MOV divisor", "A walk gains MOV over this, in inches.", 1, 20),
    "run_times": _number("Moving", "Run, ×", "A run goes so many times as far as a walk.", 1, 5),
    "rough_cost": _number(
        "Moving", "Rough ground", "The inches to enter rough ground, low cover or woods.", 1, 6
    ),
    "crawl_cost": _number(
        "Moving", "Crawling, ×", "What each step of a prone figure is multiplied by.", 1, 6
    ),
    "stand_percent": _number(
        "Moving", "Getting up, %", "The share of its walk that getting up costs a figure.", 0, 100
    ),
    "climb_cost": _number("Moving", "Climbing", "The inches that each level of a climb costs.", 1, 6),
    "fall_damage": _dice("Moving", "A fall", "The damage for each full two levels of a fall."),
    "initiative_die": _number(
        "The round", "Initiative die", "The sides of the die that is added to DEX, where one is.", 2, 100
    ),
    "wait": _number(
        "The round",
        "Wait",
        "The ranks between follow-ups, in each wait of an aim, and in a band of spells.",
        1,
        20,
    ),
    "follow_up": _number(
        "The round", "Follow-up penalty", "What each further attack of a quick weapon loses.", 0, 100
    ),
    "follow_up_inches": _number(
        "The round", "Follow-up inches", "The most that a figure may move and still follow up.", 0, 50
    ),
    "repeat_defence": _number(
        "Attack and defence",
        "Repeated defence",
        "What each earlier defence in the round takes off the next.",
        0,
        200,
    ),
    "kneeling": _number(
        "Attack and defence", "Kneeling", "What kneeling behind a shield adds to its roll.", 0, 100
    ),
    "friend_in_the_way": _number(
        "Attack and defence",
        "Friend in the way",
        "What a shot loses if its target is engaged with a friend.",
        0,
        100,
    ),
    "point_blank_divisor": _number(
        "Attack and defence", "Point-blank divisor", "Point blank is within DEX over this, in squares.", 1, 50
    ),
    "long_range_times": _number(
        "Attack and defence", "Longest shot, ×", "A shot carries so many times the weapon's range.", 1, 5
    ),
    "aim_divisor": _number(
        "Attack and defence", "Aim divisor", "Each wait of an aim adds the skill over this.", 1, 100
    ),
    "waylay_reach": _number(
        "Attack and defence",
        "Waylay reach",
        "The squares within which a melee ambush strikes, stepping to close.",
        1,
        6,
    ),
    "breakage": _dice(
        "Attack and defence", "Breakage", "The hit points that a fumble may take off a weapon or shield."
    ),
    "crush_bonus": _dice(
        "Damage", "Crush bonus", "What a crushing special adds for a figure with no damage bonus."
    ),
    "stun_length": _dice("Damage", "Stun", "The activations that a crushing special stuns for."),
    "bleeding": _number("Damage", "Bleeding", "The hit points that a bleed takes each round.", 1, 20),
    "major_wound_percent": _number(
        "Damage",
        "Major wound, %",
        "The share of full hit points in one blow that makes a major wound.",
        1,
        100,
    ),
    "knock_out_percent": _number(
        "Damage",
        "Knock-out, %",
        "The share of full hit points in a knock-out blow that downs at once.",
        1,
        100,
    ),
    "first_aid": _dice("Damage", "First aid", "What a success at first aid heals."),
    "first_aid_special": _dice("Damage", "First aid, special", "What a special at first aid heals."),
    "first_aid_critical": _dice("Damage", "First aid, critical", "What a critical at first aid heals."),
    "law": _dice(
        "Magic",
        "Strength of Law",
        "What a caster's POW must overcome: a number, or dice rolled once a battle.",
    ),
    "min_pow": _number(
        "Magic", "Least POW", "The POW that a caster needs; 22 shuts humans out of magic.", 0, 1000
    ),
    "band_points": _number(
        "Magic", "Points to a band", "Under banded timing, the magic points that each wait pays for.", 1, 20
    ),
}
OPTIONS = _VARIANTS | NUMBERS


def option_text(value: OptionValue) -> str:
    """An option's value as a player types it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
