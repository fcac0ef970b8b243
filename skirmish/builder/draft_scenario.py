"""A draft with its figures placed: the scenario that it makes, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from skirmish.builder.draft import Draft, Side, Troop, load_ground
from skirmish.content.cautions import scenario_cautions
from skirmish.content.errors import ContentError
from skirmish.content.scenarios.ground import Ground
from skirmish.rules.geometry.board import shared_board
from skirmish.rules.geometry.deployment import NoRoomError, Party, deploy
from skirmish.rules.geometry.grid import Square
from skirmish.rules.limits import MAX_FIGURES, MAX_NAME_LENGTH
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Placement, Scenario
from skirmish.rules.names import normalise, spoken, unnumbered


class _Member(NamedTuple):
    side: int
    troop: int
    profile: Profile
    square: Square | None


class DraftScenario:
    """While there are `mistakes`, the scenario is only fit to look at: figures may be missing from it."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.mistakes = list(_mistakes_in(draft))
        members = self._deployed(_members(draft)[:MAX_FIGURES])
        self._members = [member for member in members if member.square]
        ground = draft.ground
        self.scenario = Scenario(
            draft.title.strip(),
            ground.board,
            tuple(side.name.strip() for side in draft.sides),
            tuple(Placement(each.profile, each.side, each.square) for each in members if each.square),
            draft.rules,
            draft.briefing,
            draft.round_limit,
            zones=ground.zones,
            map_file=ground.map_file,
        )
        self.warning = "" if self.mistakes else " ".join(scenario_cautions(self.scenario))

    def _deployed(self, members: list[_Member]) -> list[_Member]:
        sides, ground = self.draft.sides, self.draft.ground
        # Sides go by number here, so that typing a name does not move anybody.
        standing = {member.square: str(member.side) for member in members if member.square}
        waiting: dict[int, list[int]] = {}
        for index, member in enumerate(members):
            if not member.square:
                waiting.setdefault(member.side, []).append(index)
        while True:
            parties = [
                Party(str(side), [members[i].profile for i in indices], ground.zones.get(sides[side].zone))
                for side, indices in waiting.items()
            ]
            try:
                found = deploy(ground.board, parties, standing)
                break
            except NoRoomError as error:
                side = list(waiting)[error.party]
                self.mistakes.append(_crowded(sides[side], len(waiting[side]) - error.room))
                del waiting[side][error.room :]
                waiting = {side: indices for side, indices in waiting.items() if indices}
        for indices, squares in zip(waiting.values(), found, strict=True):
            for index, square in zip(indices, squares, strict=True):
                members[index] = members[index]._replace(square=square)
        return members

    def figure_at(self, square: Square | None) -> int | None:
        return next((i for i, figure in enumerate(self.scenario.figures) if figure.square == square), None)

    def refusal(self, figure: int, square: Square) -> str | None:
        board = self.scenario.board
        if square in board.enterable:
            return None
        return f"{self.scenario.figures[figure].profile.name} cannot stand in a {board.terrain(square)}."

    def moved(self, figure: int, square: Square) -> Draft:
        """With the figure on that square, changing places with anyone there. All the others stay put."""
        squares = [each.square for each in self.scenario.figures]
        if (other := self.figure_at(square)) is not None:
            squares[other] = squares[figure]
        squares[figure] = square
        draft, placed = self.draft, zip(self._members, squares, strict=True)
        for (number, index), group in groupby(placed, lambda pair: (pair[0].side, pair[0].troop)):
            side = draft.sides[number]
            troop = side.troops[index]._replace(squares=tuple(square for _, square in group))
            draft = draft.with_side(number, side.with_troop(index, troop))
        return draft


def _members(draft: Draft) -> list[_Member]:
    """Everybody, with namesakes told apart by number."""
    members = [
        _Member(number, index, troop.profile, troop.squares[nth] if nth < len(troop.squares) else None)
        for number, side in enumerate(draft.sides)
        for index, troop in enumerate(side.troops)
        for nth in range(troop.size)
    ]
    namesakes, numbers = Counter(member.profile.name for member in members), Counter[str]()
    for index, member in enumerate(members):
        name = member.profile.name
        if namesakes[name] > 1:
            stem = name[: MAX_NAME_LENGTH - 4].strip()
            while name in namesakes:
                numbers[stem] += 1
                name = f"{stem} {numbers[stem]}"
            members[index] = member._replace(profile=replace(member.profile, name=name))
    return members


def _mistakes_in(draft: Draft) -> Iterator[str]:
    if not draft.title.strip():
        yield "The battle has no title. Type one."
    names = [normalise(side.name) for side in draft.sides]
    for number, side in enumerate(draft.sides):
        if not names[number]:
            yield f"Side {number + 1} has no name. Type one."
        elif names[number] in names[:number]:
            yield f"Two sides are called {side.name}. Rename one."
        elif not side.troops:
            yield f"{side.name} has no figures. Recruit some."
    if draft.size > MAX_FIGURES:
        yield f"{draft.size} figures are over the limit of {MAX_FIGURES}. Take some out."


def _crowded(side: Side, extra: int) -> str:
    if side.zone:
        where, mend = f"in the {spoken(side.zone)} zone", "Start at an edge of the map"
    else:
        where, mend = "on the map", "Choose a larger map"
    return f"There is no room {where} for {extra} of {side.name}'s figures. {mend}, or take some out."


def draft_of(scenario: Scenario, seats: list[str | None]) -> Draft:
    """The ground, rules and figures of a scenario, each where it stands."""
    sides = []
    for number, name in enumerate(scenario.sides):
        troops: dict[Profile, Troop] = {}
        for figure in scenario.figures:
            if figure.side == number:
                profile = replace(figure.profile, name=unnumbered(figure.profile.name))
                squares = (*troops.get(profile, Troop(profile)).squares, figure.square)
                troops[profile] = Troop(profile, len(squares), squares)
        began = {square for troop in troops.values() for square in troop.squares}
        zone = next((zone for zone, squares in scenario.zones.items() if began <= set(squares)), "")
        sides.append(Side(name, tuple(troops.values()), zone, seats[number]))
    # With no task to open it, a locked door would stay shut for ever.
    board = shared_board(scenario.board.rows, scenario.board.relief._replace(locked=()))
    ground = Ground(board, scenario.zones, scenario.map_file)
    draft = Draft(
        scenario.title, ground, tuple(sides), scenario.rules, scenario.round_limit, scenario.briefing
    )
    with suppress(ContentError):
        if ground.map_file and load_ground(Path(ground.map_file)).board != board:
            return replace(draft, follows_map=False)
    return draft


def left_out(scenario: Scenario) -> list[str]:
    """What a scenario has that a draft cannot hold."""
    extras = {
        "goals": scenario.goals or scenario.winner_at_limit is not None,
        "tasks": scenario.tasks,
        "sides' own briefings": scenario.side_briefings,
        "zones of Law": scenario.law_zones,
        "zones' traits": scenario.zone_traits,
        "locks": scenario.board.relief.locked,
        "leaders' rank": any(figure.leader for figure in scenario.figures),
        "reinforcements": scenario.reinforcements,
        "deployment before the battle": scenario.deploy_zones,
        "ambushes and other opening stances": any(
            f.ambush or f.prone or f.unloaded for f in scenario.figures
        ),
    }
    return [name for name, present in extras.items() if present]
