"""What the first-time hints say."""

from typing import NamedTuple

from skirmish.rules.model.ruleset import Ruleset


class Lesson(NamedTuple):
    title: str
    words: str  # `{rules.wait}` and the like stand for the ruleset's numbers

    def under(self, rules: Ruleset, foe: str = "", key: str = "") -> "Lesson":
        """`foe` is the figure that it is about, and `key` picks the manoeuvre."""
        return Lesson(self.title, self.words.format(rules=rules, foe=foe, key=key))


READY = "That is the plan, and its odds are exact. Click {foe} again to strike."  # once a tactic is held

# Enough to play and win with. A first battle shows no others.
FIRST_LESSONS = {
    "move": Lesson("Your turn", "Click inside the blue line to walk. Z takes it back."),
    "target": Lesson("An enemy is in reach", "Click {foe} to plan an attack. You walk up first if need be."),
    "confirm": Lesson("Look before you strike", "The odds are exact. Click again to attack."),
    "end": Lesson("One action a turn", "You may finish the walk, or press Space to end the turn."),
    "nothing-in-reach": Lesson("Nobody in reach", "Space ends the turn. Ambush (3) strikes whoever comes."),
    "run": Lesson("Running", "Past the blue line is a run, which spends the action. Click again to run."),
    "reaction": Lesson("A reaction could hit", "At each warning mark an enemy may strike out of turn."),
    "reload": Lesson("An empty weapon", "Reload (4) takes the action. Another weapon (W) is free."),
    "prone": Lesson("Prone", "Your attacks are Hard. Stand (K) costs {rules.stand_percent}% of the walk."),
    "defence": Lesson(
        "Defences wear down", "{foe}'s next defence this round is {rules.repeat_defence} worse. Gang up."
    ),
    "flank": Lesson("Flank", "Click {foe}: you strike from opposite a friend, which weakens its defence."),
    "high-ground": Lesson("High ground", "Click {foe}: you strike from above, and hit more often."),
    "lunge": Lesson(
        "Lunge", "Click {foe}, then Lunge ({key}). It is harder to stop, but weakens your own defence."
    ),
    "trip": Lesson(
        "Trip for a friend", "Click {foe}, then Trip ({key}). Your friend can strike before it gets up."
    ),
    "find-the-gap": Lesson("Find the gap", "Click {foe}, then Find the gap ({key}) to get past the armour."),
    "glancing": Lesson("This would glance off", "The armour is too thick. Compare the cards, and click one."),
    "shove": Lesson("Over the edge", "{foe} is near an edge. Click {foe}, then Shove ({key})."),
    "morale": Lesson(
        "Morale", "With its leader or half its number down, a side's weak and wounded may flee."
    ),
    "roll-on-path": Lesson("This way takes a roll", "A failure ends the move. Click again to risk it."),
}  # fmt: skip

LESSONS = FIRST_LESSONS | {
    "crossing": Lesson("Climbs and leaps", "A dotted square takes a roll. Point at one to see the risk."),
    "other-way": Lesson("Another way", "J changes the route: round, or up, over or down."),
    "door": Lesson("Doors", "A path opens them. Click one to shut it, or to barge an enemy behind it."),
    "delay": Lesson("Delay", "L puts this turn off until a friend has closed in, or an enemy has come."),
    "engaged": Lesson("Engaged", "Stepping away draws a parting blow, unless you Disengage (6)."),
    "feint": Lesson("Feints", "You give up some chance to take as much off the defence. The best is set."),
    "cast": Lesson("Magic", "Cast (5) starts a spell. It lands later, and a wound may break it."),
    "challenge": Lesson("Challenges", "Challenge (8) may make a paper tiger or a badly hurt enemy yield."),
    "first-aid": Lesson("First aid", "First aid (7) can be tried once for each wound, away from the enemy."),
    "task": Lesson("A task", "Work (9) from its square or next to it, until its points are gone."),
    "roll": Lesson("Roll low", "Each attack is a d100 against its chance. A very low roll hits harder."),
    "tiger": Lesson("Paper tigers", "They fight well, but their HP are only {rules.tiger_hit_points}."),
    "sweep": Lesson("Sweeps", "Fell a paper tiger in melee and the blow may sweep on to another."),
    "manoeuvre": Lesson("Manoeuvres", "The cards are other ways to attack. Click one, or press its key."),
    "trait": Lesson("Traits", "A trait is a special rule. Right-click a figure to read its own."),
    "armour": Lesson("Armour", "It takes its points off each blow, but hinders its wearer."),
    "waylay": Lesson("Waylaid", "An ambusher may attack in the middle of a move. T shows where."),
    "spell": Lesson("A spell is coming", "The board marks where it lands. Wound the caster, or hide."),
    "inspect": Lesson("Know your enemy", "Right-click any figure (or press I) for its sheet and its threat."),
}  # fmt: skip
