"""A scenario's sides: their figures, named and set out."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import profile_of
from skirmish.content.scenarios.forms import EntryForm, ScenarioForm
from skirmish.content.scenarios.ground import Ground
from skirmish.content.toml.tables import Place
from skirmish.rules.geometry.deployment import NoRoomError, Party, deploy
from skirmish.rules.geometry.grid import Square
from skirmish.rules.limits import MAX_FIGURES, MAX_NAME_LENGTH, MAX_SIDES
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Placement
from skirmish.rules.names import normalise


class Recruit(NamedTuple):
    """A figure that has no square yet."""

    profile: Profile
    side: int
    entry: EntryForm


def side_names(form: ScenarioForm) -> tuple[str, ...]:
    if not 2 <= len(form.sides) <= MAX_SIDES and not (form.at("sides").faulty and not form.sides):
        form.at("sides").complain(
            f"a battle needs from 2 sides to the limit of {MAX_SIDES}, and this has {len(form.sides)}; "
            f"{'add' if len(form.sides) < 2 else 'take out'} some [[sides]]"
        )
    names = tuple(side.name or f"Side {number}" for number, side in enumerate(form.sides, 1))
    seen = set()
    for side, name in zip(form.sides, names, strict=True):
        if normalise(name) in seen:
            side.at("name").complain(f'another side is called "{name}" too; rename one')
        seen.add(normalise(name))
        if not any(entry.count for entry in side.figures) and not side.at("figures").faulty:
            side.at().complain(f"{name} has no figures; add some under [[sides.figures]]")
    return names


def recruits_of(form: ScenarioForm, sides: tuple[str, ...], catalogue: Catalogue) -> list[Recruit]:
    total = sum(entry.count for side in form.sides for entry in side.figures)
    if total > MAX_FIGURES:
        form.at("sides").complain(f"{total} figures are over the limit of {MAX_FIGURES}; take some out")
        raise form.at().report.error()
    recruits = []
    for index, side in enumerate(form.sides):
        for entry in side.figures:
            recruit = Recruit(profile_of(entry, catalogue), index, entry)
            _check_start(recruit)
            recruits += [recruit] * entry.count
    return _numbered(recruits, sides)


def _check_start(recruit: Recruit) -> None:
    profile, _, entry = recruit
    if entry.square and entry.count > 1:
        entry.at("count").complain(f"{entry.count} figures cannot share a square; take out count or at")
    if entry.square and entry.zone:
        entry.at("zone").complain("a figure has a square or a zone, not both; take out zone or at")
    if entry.unloaded and not any(weapon.reload for weapon in profile.weapons) and not entry.at().faulty:
        entry.at("unloaded").complain(f"{profile.name} has no weapon that is reloaded; take this out")


def _numbered(recruits: list[Recruit], sides: tuple[str, ...]) -> list[Recruit]:
    """Namesakes are told apart by number, except one that the file itself names singly."""
    namesakes = Counter(recruit.profile.name for recruit in recruits)
    used, numbers = set(namesakes), Counter[str]()
    for index in sorted(range(len(recruits)), key=lambda index: sides[recruits[index].side]):
        profile, _, entry = recruits[index]
        if namesakes[profile.name] > 1 and (entry.count > 1 or not entry.name):
            name = profile.name
            while name in used:
                numbers[profile.name] += 1
                name = f"{profile.name[: MAX_NAME_LENGTH - 4].strip()} {numbers[profile.name]}"
            used.add(name)
            recruits[index] = recruits[index]._replace(profile=replace(profile, name=name))
    return recruits


def set_out(
    form: ScenarioForm, sides: tuple[str, ...], recruits: list[Recruit], ground: Ground
) -> tuple[Placement, ...] | None:
    """None if a mistake, which is reported, leaves some figure without a square."""
    squares = _stated_squares(recruits, ground)
    for side in form.sides:
        if side.zone:
            ground.zone(side.at("zone"), side.zone)
    members: dict[tuple[int, str], list[int]] = defaultdict(list)
    places: dict[tuple[int, str], Place] = {}
    for index, (_, number, entry) in enumerate(recruits):
        chooser = entry if entry.zone else form.sides[number]
        known = not chooser.zone or ground.zone(chooser.at("zone"), chooser.zone) is not None
        if known and not (entry.square or entry.at("at").faulty or chooser.at("zone").faulty):
            members[number, chooser.zone].append(index)
            places[number, chooser.zone] = chooser.at("zone")
    standing = {square: sides[recruits[index].side] for index, square in squares.items()}
    while members and len(sides) <= MAX_SIDES:
        parties = [
            Party(
                sides[number],
                [recruits[index].profile for index in indices],
                ground.zones[zone] if zone else None,
            )
            for (number, zone), indices in members.items()
        ]
        try:
            for indices, found in zip(members.values(), deploy(ground.board, parties, standing), strict=True):
                squares.update(zip(indices, found, strict=True))
            break
        except NoRoomError as error:
            key = list(members)[error.party]
            where = f'zone "{key[1]}"' if key[1] else "the board"
            places[key].complain(
                f"{where} is too small: {sides[key[0]]} needs {len(members.pop(key))} free squares "
                f"and it has {error.room}; enlarge it or take figures out"
            )
    if len(squares) < len(recruits):
        return None
    return tuple(
        Placement(profile, side, squares[index], entry.ambush, entry.prone, entry.unloaded)
        for index, (profile, side, entry) in enumerate(recruits)
    )


def _stated_squares(recruits: list[Recruit], ground: Ground) -> dict[int, Square]:
    holders: dict[Square, int] = {}
    for index, (profile, _, entry) in enumerate(recruits):
        square, place = entry.square, entry.at("at")
        if square is None or entry.count > 1 or not ground.has(place, square):
            continue
        if square not in ground.board.enterable:
            terrain = ground.board.terrain(square)
            place.complain(
                f"{profile.name} would stand in a {terrain} at {list(square)}; choose another square"
            )
        elif square in holders:
            other = recruits[holders[square]].profile.name
            place.complain(f"{profile.name} would stand on {other} at {list(square)}; choose another square")
        else:
            holders[square] = index
    return {index: square for square, index in holders.items()}
