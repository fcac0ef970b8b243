"""The referee's table in sentences, for window and terminal alike."""

from skirmish.rules.names import counted, signed, spoken
from skirmish.rules.odds.chance import EASY, Chance
from skirmish.rules.odds.grading import Grade, Roll
from skirmish.rules.scenes import events
from skirmish.rules.scenes.scene import (
    CHARACTERISTICS,
    QUARRY,
    RANGES,
    SIDE_BY_SIDE,
    VERY_FAR,
    Manoeuvre,
    Scene,
)
from skirmish.rules.scenes.task import Attempt
from skirmish.words.entry import Entry


def face(number: int) -> str:
    """A d100 as the dice show it."""
    return f"{number % 100:02}"


def number_shown(typed: str, count: int, sides: int) -> int:
    """Percentile dice show 100 as 00, and a d10 shows 10 as 0."""
    return sides if (typed, count, sides) in {("00", 1, 100), ("0", 1, 10)} else int(typed)


def grade_name(grade: Grade) -> str:
    return f"{grade} failure" if grade in ("marginal", "significant") else grade


def skill_name(skill: str) -> str:
    return skill.upper() if skill in CHARACTERISTICS else spoken(skill).capitalize()


def range_name(distance: int) -> str:
    return spoken(RANGES[distance])


def chance_text(chance: Chance) -> str:
    """`13 (skill 65, Hard, −20)`"""
    flat = [each for each in chance.modifiers if each.points]
    causes = [f"{signed(e.points)} {spoken(e.trait if e.cause == 'trait' else e.cause)}" for e in flat]
    if chance.ease:
        causes.insert(0, "Easy" if chance.ease == EASY else "Hard")
    if not causes and chance.value == chance.skill:
        return str(chance.value)
    return f"{chance.value} ({', '.join([f'skill {chance.skill}', *causes])})"


def roll_text(roll: Roll) -> str:
    """`07 (not 70; confirming with 44), special`"""
    notes = [] if roll.other is None else [f"not {face(roll.other)}"]
    if roll.rerolled is not None:
        notes.insert(0, f"a reroll of {face(roll.rerolled)}")
    if roll.confirmation is not None:
        verdict = "not confirmed" if roll.grade == "success" else "confirmed"
        notes.append(f"{verdict} by {face(roll.confirmation)}")
    aside = f" ({'; '.join(notes)})" if notes else ""
    return f"{face(roll.number)}{aside}, {grade_name(roll.grade)}"


def attempt_text(attempt: Attempt) -> str:
    rolled = f"Needs {chance_text(attempt.chance)}: rolls {roll_text(attempt.roll)}."
    return f"{rolled} Takes off {attempt.progress}, leaving {attempt.left}." if attempt.progress else rolled


def range_limit(manoeuvre: Manoeuvre) -> str:
    closest, furthest = range_name(manoeuvre.closest), range_name(manoeuvre.furthest)
    if closest == furthest:
        return f"{closest} only"
    if manoeuvre.closest == SIDE_BY_SIDE:
        return "" if manoeuvre.furthest == VERY_FAR else f"{furthest} or closer"
    return f"{closest} or further" if manoeuvre.furthest == VERY_FAR else f"{closest} to {furthest}"


def terms_of(manoeuvre: Manoeuvre) -> list[str]:
    """What sets a manoeuvre apart, other than its skill and its uses."""
    terms = (f"+{manoeuvre.heavy} a die" * bool(manoeuvre.heavy), "one target" * manoeuvre.one_target)
    return [term for term in (*terms, range_limit(manoeuvre)) if term]


def names_of(scene: Scene, sides: tuple[int, ...]) -> str:
    *rest, last = (scene.sides[side].profile.name for side in sides)
    return f"{', '.join(rest)} and {last}" if rest else last


def verdict(scene: Scene, winners: tuple[int, ...]) -> Entry:
    if not winners:
        return Entry(None, None, "A draw", "Nobody has a point left.")
    if scene.kind == "contest":
        headline = f"{names_of(scene, winners)} wins"
    else:
        headline = f"{names_of(scene, (QUARRY,))} {'gets away' if QUARRY in winners else 'is caught'}"
    ending = next(filter(None, (scene.sides[side].victory for side in winners)), "")
    return Entry(winners[0], None, headline, ending)


def _declared(scene: Scene, event: events.SideDeclared) -> Entry:
    side, (number, stunt, gadget, named) = scene.sides[event.side], event.declaration
    manoeuvre = side.manoeuvres[number]
    parts = [skill_name(manoeuvre.skill)]
    if named and event.side == QUARRY and len(named) < len(scene.sides) - 1:
        parts[0] += f" against {names_of(scene, named)}"
    if stunt:
        parts.append(f"a stunt of {signed(-stunt)}")
    if gadget is not None:
        parts.append(f"{side.gadgets[gadget].name} ({signed(-side.gadgets[gadget].penalty)})")
    return Entry(event.side, None, f"{side.profile.name}: {manoeuvre.name}", f"{', '.join(parts)}.", "move")


def _range_set(scene: Scene, event: events.RangeSet) -> Entry:
    where = f"{names_of(scene, (event.pursuer,))} is {range_name(event.range)}."
    if event.by is None:
        return Entry(None, None, "The referee sets a range", where, "referee")
    closing, opening = ("drops back", "pulls away") if event.by == QUARRY else ("closes in", "hangs back")
    deed = "holds the range" if not event.step else closing if event.step < 0 else opening
    return Entry(event.by, None, f"{names_of(scene, (event.by,))} {deed}", where)


def describe(scene: Scene, event: events.SceneEvent) -> Entry:
    match event:
        case events.SideDeclared():
            return _declared(scene, event)
        case events.Rolled(side, chance, roll):
            headline = f"{names_of(scene, (side,))} rolls {roll_text(roll)}"
            return Entry(side, roll.number, headline, f"Needed {chance_text(chance)}.", "roll")
        case events.PointsLost(side, to, points, left):
            cause = "For the fumble" if to is None else f"To {names_of(scene, (to,))}"
            headline = f"{names_of(scene, (side,))} loses {counted(points, 'point')}"
            return Entry(side, None, headline, f"{cause}; {left} left.")
        case events.Stalemate():
            return Entry(None, None, "Nobody gives ground")
        case events.RangeSet():
            return _range_set(scene, event)
        case events.Out(side, crash, hit_points):
            harm = f"The crash costs {counted(crash or 0, 'hit point')}, leaving {max(0, hit_points)}."
            return Entry(
                side,
                None,
                f"{names_of(scene, (side,))} is out",
                harm if crash else "",
                "harm" if crash else "note",
            )
        case events.Ended(winners):
            return verdict(scene, winners)
