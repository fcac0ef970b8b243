"""The names of things, as a player reads them."""

from skirmish.rules.choices import DefenceKind
from skirmish.rules.combat.defences import Blow, Defence
from skirmish.rules.geometry.grid import Terrain
from skirmish.rules.model.body import Location
from skirmish.rules.model.circumstances import Occasion
from skirmish.rules.model.figure import ActionKind, State
from skirmish.rules.names import signed, spoken
from skirmish.rules.odds.chance import EASY, Cause, Modifier
from skirmish.rules.odds.grading import LEVELS, Grade
from skirmish.words.referee import grade_name

__all__ = [
    "ACTIONS", "BLOWS", "CAUSES", "DEFENCES", "GRADES", "LOCATIONS", "OCCASIONS", "PURPOSES", "STATES",
    "TERRAINS", "defence", "modifier", "purpose", "signed", "title",
]  # fmt: skip

CAUSES: dict[Cause, str] = {
    "armour": "Armour penalty",
    "aim": "Aim",
    "allegiance": "Allegiance",
    "botched": "Botched earlier",
    "cover": "Target in cover",
    "earlier-defences": "Earlier defences",
    "enchanted": "Enchantment",
    "engaged": "Engaged",
    "exposed": "Showed itself to shoot",
    "feint": "Feint",
    "follow-up": "Follow-up",
    "friend-in-the-way": "Friend in the way",
    "gadget": "Gadget",
    "gunfire": "A friend shot down",
    "kneeling": "Kneeling behind shield",
    "knock-out": "Knock-out blow",
    "long-range": "Long range",
    "point-blank": "Point blank",
    "prone": "Prone",
    "reroll": "Reroll",
    "referee": "Referee's ruling",
    "rope": "On a rope",
    "shot": "Against a shot",
    "stunned": "Stunned",
    "stunt": "Stunt",
    "target-prone": "Target prone",
    "trait": "Trait",
}
DEFENCES: dict[DefenceKind, str] = {
    "dodge": "Dodge", "parry": "Parry", "shield-parry": "Shield parry", "block": "Block",
}  # fmt: skip
ACTIONS: dict[ActionKind, str] = {
    "attack": "Attack", "aim": "Aim", "ambush": "Ambush", "reload": "Reload", "cast": "Cast", "run": "Run",
    "disengage": "Disengage", "first-aid": "First aid", "recover": "Recover", "work": "Work",
    "challenge": "Challenge", "barge": "Barge",
}  # fmt: skip
OCCASIONS: dict[Occasion, str] = {
    "action": "Attack", "aimed-shot": "Aimed shot", "follow-up": "Follow-up", "sweep": "Sweep",
    "waylay": "Waylay", "return-fire": "Return fire", "parting-blow": "Parting blow",
    "other-shot": "Another shot", "free-attack": "Free attack",
}  # fmt: skip
BLOWS: dict[Blow, str] = {"normal": "Normal blow", "special": "Special blow", "critical": "Critical blow"}
GRADES: dict[Grade, str] = {
    grade: grade_name(grade).capitalize() for grades in LEVELS.values() for grade in grades
}
LOCATIONS: dict[Location, str] = {
    "right-leg": "Right leg", "left-leg": "Left leg", "abdomen": "Abdomen", "chest": "Chest",
    "weapon-arm": "Weapon arm", "shield-arm": "Shield arm", "head": "Head",
}  # fmt: skip
TERRAINS: dict[Terrain, str] = {
    "open": "Open ground", "rough": "Rough ground", "low": "Low cover", "woods": "Woods", "wall": "Wall",
    "gap": "Gap",
}  # fmt: skip
STATES: dict[State, str] = {
    "active": "Standing", "down": "Down", "stirring": "Stirring", "slain": "Slain", "yielded": "Yielded",
    "escaped": "Escaped", "removed": "Removed",
}  # fmt: skip
# Each completes "Roll 1D6 …".
PURPOSES = {
    "attack": "to attack",
    "dodge": "to dodge",
    "parry": "to parry",
    "shield-parry": "to parry with the shield",
    "block": "to block",
    "confirmation": "to confirm the grade",
    "damage": "for damage",
    "bonus": "for the damage bonus",
    "location": "for the hit location",
    "fumble": "for the fumble",
    "breakage": "for damage to the weapon or shield",
    "stun": "to resist the stun",
    "stun-length": "for the length of the stun",
    "bleeding": "to stop the bleeding",
    "concentration": "to keep the spell",
    "casting": "to cast the spell",
    "binding": "to overcome the target's POW",
    "first-aid": "for first aid",
    "healing": "for healing",
    "task": "to work at the task",
    "progress": "for progress at the task",
    "challenge": "to intimidate",
    "resistance": "to resist the challenge",
    "intimidation": "for the nerve that the target loses",
    "panic": "for the nerve lost to a fumble",
    "armour": "to see whether armour hinders",
    "initiative": "for initiative",
    "added": "for the damage that a trait adds",
    "armour-points": "for the points that armour stops",
    "amount": "for a trait's amount",
    "trait": "to resist a trait",
    "balance": "to stop at the edge",
    "climb": "to climb",
    "jump": "to jump",
    "fall": "for the damage of the fall",
    "barge": "to barge the door open",
    "morale": "to stand firm",
    "law": "for the strength of Law",
}


def title(name: str) -> str:
    """`full-plate` as Full plate."""
    words = spoken(name)
    return words[:1].upper() + words[1:]


def modifier(change: Modifier) -> tuple[str, str]:
    """Its cause and its effect: ("Point blank", "Easy") or ("Aim", "+8")."""
    if change.cause == "exposed":
        return CAUSES[change.cause], "No cover"
    if change.cause == "reroll":
        return title(change.trait), "reroll"
    cause = title(change.trait) if change.cause == "trait" else CAUSES[change.cause]
    if change.cause == "armour" and change.trait:
        cause += f" ({spoken(change.trait)})"
    return cause, ("Easy" if change.ease == EASY else "Hard") if change.ease else signed(change.points)


def defence(way: Defence) -> str:
    return DEFENCES[way.kind] + (", kneeling" if way.kneel else "")


def purpose(name: str) -> str:
    """What a roll is for. An old save may name a purpose that the rules no longer have."""
    return PURPOSES.get(name, f"for {spoken(name)}")
