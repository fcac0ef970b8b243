"""A scenario's sides: their figures, named and set out."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import profile_of
from skirmish.content.scenarios.forms import EntryForm, ScenarioForm
from skirmish.content.scenarios.ground import Ground
from skirmish.content.toml.tables import Place
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.deployment import NoRoomError, Party, deploy
from skirmish.rules.geometry.grid import Square
from skirmish.rules.limits import MAX_FIGURES, MAX_NAME_LENGTH, MAX_SIDES
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Placement, Reinforcement
from skirmish.rules.names import normalise


class Recruit(NamedTuple):
    """A figure that has no square yet."""

    profile: Profile
    side: int
    entry: EntryForm

    @property
    def is_late(self) -> bool:
        return self.entry.arrives > 1

    def on(self, square: Square) -> Placement:
        entry = self.entry
        return Placement(
            self.profile, self.side, square, entry.ambush, entry.prone, entry.unloaded, entry.leader
        )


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
        elif not any(entry.count and entry.arrives == 1 for entry in side.figures) and not side.at().faulty:
            side.at().complain(f"{name} has nobody at the start; take arrives out of one of its figures")
    return names


def deploy_zones(form: ScenarioForm) -> tuple[str, ...]:
    for side in form.sides:
        if side.deploy and not side.zone and not side.at("zone").faulty:
            side.at("deploy").complain('needs a zone to set the side out in; add zone = "NAME" to the side')
    zones = tuple(side.zone if side.deploy else "" for side in form.sides)
    return zones if any(zones) else ()


def recruits_of(form: ScenarioForm, sides: tuple[str, ...], catalogue: Catalogue) -> list[Recruit]:
    """Those who start on the board come first, so that their places in the list are their ids."""
    total = sum(entry.count for side in form.sides for entry in side.figures)
    if total > MAX_FIGURES:
        form.at("sides").complain(f"{total} figures are over the limit of {MAX_FIGURES}; take some out")
        raise form.at().report.error()
    recruits = []
    for index, side in enumerate(form.sides):
        for entry in side.figures:
            recruit = Recruit(profile_of(entry, catalogue), index, entry)
            _check_start(recruit)
            if entry.arrives > form.round_limit and not form.at("round_limit").faulty:
                entry.at("arrives").caution(f"is after the round_limit of {form.round_limit}; lower it")
            recruits += [recruit] * entry.count
    return _numbered(sorted(recruits, key=lambda recruit: recruit.is_late), sides)


def _check_start(recruit: Recruit) -> None:
    profile, _, entry = recruit
    if entry.square and entry.count > 1 and not recruit.is_late:
        entry.at("count").complain(f"{entry.count} figures cannot share a square; take out count or at")
    if entry.square and entry.zone:
        entry.at("zone").complain("a figure has a square or a zone, not both; take out zone or at")
    if entry.unloaded and not any(weapon.reload for weapon in profile.weapons) and not entry.at().faulty:
        entry.at("unloaded").complain(f"{profile.name} has no weapon that is reloaded; take this out")


def _numbered(recruits: list[Recruit], sides: tuple[str, ...]) -> list[Recruit]:
    """Namesakes are told apart by number, except one that the file itself names singly."""
    namesakes = Counter(recruit.profile.name for recruit in recruits)
    used, numbers = set(namesakes), Counter[str]()
    for index in sorted(range(len(recruits)), key=lambda i: (recruits[i].is_late, sides[recruits[i].side])):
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
    return tuple(recruit.on(squares[index]) for index, recruit in enumerate(recruits))


def reinforcements_of(
    form: ScenarioForm,
    sides: tuple[str, ...],
    late: list[Recruit],
    figures: tuple[Placement, ...],
    ground: Ground,
) -> tuple[Reinforcement, ...]:
    """Their squares need not be free: one that is taken on arrival gives way to the nearest."""
    squares: dict[int, Square] = {}
    waves: dict[tuple[int, str, int], list[int]] = defaultdict(list)
    for index, (profile, side, entry) in enumerate(late):
        chooser = entry if entry.zone else form.sides[side]
        if entry.square:
            if _can_stand(profile, entry.at("at"), entry.square, ground):
                squares[index] = entry.square
        elif not chooser.zone:
            waves[side, "", entry.arrives].append(index)
        elif (zone := ground.zone(chooser.at("zone"), chooser.zone)) is not None:
            if ground.board.enterable.isdisjoint(zone):
                chooser.at("zone").complain(f'zone "{chooser.zone}" has no square to stand on; move it')
            else:
                waves[side, chooser.zone, entry.arrives].append(index)
    standing = {figure.square: sides[figure.side] for figure in figures}
    for (side, name, _), indices in waves.items():
        party = Party(sides[side], [late[i].profile for i in indices], ground.zones[name] if name else None)
        squares.update(zip(indices, _arrival_squares(ground.board, party, standing), strict=False))
    return tuple(Reinforcement(late[i].on(squares[i]), late[i].entry.arrives) for i in sorted(squares))


def _arrival_squares(board: Board, party: Party, standing: dict[Square, str]) -> list[Square]:
    """Formed up in the zone, as many times over as it takes. With no zone, at the side's own edge."""
    if party.zone is None:
        with suppress(NoRoomError):
            return deploy(board, [party], standing)[0]
    own = [square for square, side in standing.items() if side == party.side]
    zone = {square for square in party.zone or own if square in board.enterable}
    others = {square: side for square, side in standing.items() if square not in zone}
    squares: list[Square] = []
    while zone and (waiting := party.profiles[len(squares) :]):
        squares += deploy(board, [Party(party.side, waiting[: len(zone)], zone)], others)[0]
    return squares


def _can_stand(profile: Profile, place: Place, square: Square, ground: Ground) -> bool:
    if ground.has(place, square) and square not in ground.board.enterable:
        terrain = ground.board.terrain(square)
        place.complain(f"{profile.name} would stand in a {terrain} at {list(square)}; choose another square")
    return square in ground.board.enterable


def _stated_squares(recruits: list[Recruit], ground: Ground) -> dict[int, Square]:
    holders: dict[Square, int] = {}
    for index, (profile, _, entry) in enumerate(recruits):
        square, place = entry.square, entry.at("at")
        if square is None or entry.count > 1 or not _can_stand(profile, place, square, ground):
            continue
        if square in holders:
            other = recruits[holders[square]].profile.name
            place.complain(f"{profile.name} would stand on {other} at {list(square)}; choose another square")
        else:
            holders[square] = index
    return {index: square for square, index in holders.items()}
