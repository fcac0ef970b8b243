"""What the first-time hints say."""

from typing import NamedTuple

from skirmish.rules.model.ruleset import Ruleset


class Lesson(NamedTuple):
    title: str
    words: str  # `{rules.wait}` and the like stand for the ruleset's numbers

    def under(self, rules: Ruleset) -> "Lesson":
        return Lesson(self.title, self.words.format(rules=rules))


LESSONS = {
    "move": Lesson(
        "Your turn",
        "The ringed figure is yours. Click a square inside the blue line to walk there, or use the arrows "
        "and Enter. Z takes a walk back.",
    ),
    "target": Lesson(
        "An enemy is in reach",
        "Point at an enemy to see your odds, and click it (or press E) to plan the attack. Your figure "
        "walks up first if it has to.",
    ),
    "confirm": Lesson(
        "Look before you strike",
        "The forecast shows the exact odds. Click the enemy again, or press Enter, to attack. Esc thinks "
        "better of it.",
    ),
    "run": Lesson(
        "Running", "Past the blue line a move is a run, which spends the action. Click again to run."
    ),
    "reaction": Lesson(
        "A reaction could hit",
        "Each warning mark is a step at which an enemy may attack out of turn. T shows every covered square.",
    ),
    "end": Lesson(
        "One action a turn",
        "A figure may finish its walk after acting. Space ends its turn, and the next on the ribbon goes: "
        "highest DEX first, whichever side.",
    ),
    "nothing-in-reach": Lesson(
        "Nobody in reach",
        "Ambush (3) holds an attack for an enemy who comes at you. Or press Space to end the turn. H asks "
        "what a veteran would do.",
    ),
    "engaged": Lesson(
        "Engaged",
        "Stepping away from an enemy draws a parting blow, unless you spend the action to Disengage (6). "
        "Shots are Hard here.",
    ),
    "reload": Lesson(
        "An empty weapon",
        "Reload (4) takes actions, and not while engaged. Changing to another weapon (W) is free once a "
        "turn.",
    ),
    "prone": Lesson(
        "Prone", "A prone figure's attacks are Hard. Stand (K) costs {rules.stand_percent}% of its walk."
    ),
    "feint": Lesson(
        "Feints",
        "This figure can give up some of its chance to take as much off the defence. The best feint is "
        "filled in, and you may change it.",
    ),
    "cast": Lesson(
        "Magic",
        "Cast (5) starts a spell. It lands later, and everyone can see where. A wound before then may "
        "break it.",
    ),
    "challenge": Lesson("Challenges", "Challenge (8) may make a paper tiger or a badly hurt enemy yield."),
    "first-aid": Lesson("First aid", "First aid (7) can be tried once for each wound, away from the enemy."),
    "task": Lesson("A task", "Work (9) from its square or next to it, until its points are gone."),
    "roll": Lesson(
        "Roll low",
        "Each attack is a d100 against its chance. The log shows every roll, and a very low one is a "
        "special or critical blow.",
    ),
    "defence": Lesson(
        "Defences",
        "A figure that is hit dodges, parries or blocks by itself. Each defence in a round is "
        "{rules.repeat_defence} worse than the last, so gang up.",
    ),
    "tiger": Lesson(
        "Paper tigers",
        "They fight as well as anyone, but their hit points are only {rules.tiger_hit_points}.",
    ),
    "sweep": Lesson("Sweeps", "Fell a paper tiger in melee and the blow may sweep on to another."),
    "manoeuvre": Lesson(
        "Manoeuvres",
        "The cards are other ways to make this attack. Click one, or press its key, and then confirm.",
    ),
    "trait": Lesson(
        "Traits",
        "A trait is a special rule. The forecast and the log name each one, and a figure's sheet "
        "(right-click, or I) explains them all.",
    ),
    "armour": Lesson(
        "Armour",
        "Armour takes its points off each blow. Check the forecast: it may hinder its wearer's skills, "
        "and stop less of a bullet.",
    ),
    "waylay": Lesson(
        "Waylaid",
        "An ambusher may attack an enemy in the middle of a move. The mover then goes on, if it can.",
    ),
    "spell": Lesson(
        "A spell is coming",
        "The board marks where it lands and the ribbon shows when. Wound the caster, or hide and make "
        "it look for another target.",
    ),
    "inspect": Lesson(
        "Know your enemy",
        "Right-click any figure (or press I) for its sheet and its threat. F1 opens the rules.",
    ),
}
