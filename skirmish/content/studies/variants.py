"""A study's scenario, and its variants: the same keys with some changed, read as any scenario is."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from skirmish.content.errors import collected_cautions
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import profile_of
from skirmish.content.rulesets import ruleset_at
from skirmish.content.scenarios.forms import EntryForm, ScenarioForm
from skirmish.content.scenarios.loading import scenario_catalogue, scenario_of
from skirmish.content.scenarios.matchups import mirrored, open_ground
from skirmish.content.search_paths import TILED_MAPS
from skirmish.content.studies.axes import Axis, Value
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place, Report, TomlTable, plain
from skirmish.rules.geometry.deployment import swap_ends
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.model.gear import FIST
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.names import normalise, unknown

Keys = dict[str, Any]


_ENDS = ("west", "east")
_OF_THE_GROUND = ("map", "heights", "walls", "doors", "windows", "ladders", "ropes")
# These depend on what the figure turns out to carry, so they come after all else, in this order.
_LAST = ("traits", "talents", "weapon", "skill", "skills")


class Subject(NamedTuple):
    """A side or figure that an axis can name."""

    name: str
    entries: tuple[tuple[int, int], ...]  # side, and place among its figures


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


class Variants:
    def __init__(self, table: TomlTable, distance: int | None, rules: Ruleset | None, study: Place) -> None:
        """With a `distance` the scenario has no ground of its own. Mistakes go to the table's report."""
        self._place, self._distance, self._rules, self._study = table.place, distance, rules, study
        self._form = form = ScenarioForm.read(table)
        self._keys: Keys = plain(table)
        self._keys["sides"] = [side for side in _listed(self._keys.get("sides")) if isinstance(side, dict)]
        for side in self._keys["sides"]:
            side["figures"] = _listed(side.get("figures"))
        if distance and len(form.sides) > len(_ENDS):
            form.at("sides").complain("a match-up on open ground has two sides; add a map or a board")
            distance = None
        if distance:
            table = TomlTable(_on_open_ground(deepcopy(self._keys), distance, form), table.place)
        self.base, self._table = scenario_of(table, rules), table
        # Reported already, and no reason not to look for mistakes in the variants.
        for key in ("title", "rules", "options", "round_limit"):
            if form.at(key).faulty:
                self._keys.pop(key, None)

    @cached_property
    def catalogue(self) -> Catalogue:
        return scenario_catalogue(self._table, self.base)

    def subject(self, axis: Axis) -> Subject:
        """Whom the axis means: a side, or figures by name or by what they are like. Raises `ValueError`."""
        found: dict[str, Subject] = {}
        entries = [
            (entry, (number, index))
            for number, side in enumerate(self._form.sides)
            for index, entry in enumerate(side.figures)
        ]
        kinds = (
            [(self.base.sides[where[0]], where) for _, where in entries],
            [
                (entry.name or self._profile(self._entry(self._keys, where)).name, where)
                for entry, where in entries
            ],
            [(entry.like, where) for entry, where in entries if entry.like],
        )
        for named in kinds:
            for name, _ in named:
                alike = tuple(where for other, where in named if normalise(other) == normalise(name))
                found.setdefault(normalise(name), Subject(name, alike))
        if not axis.who:
            return Subject("", tuple(where for _, where in entries))
        if (subject := found.get(normalise(axis.who))) is None:
            raise ValueError(unknown("side or figure", axis.who, found))
        if axis.thing == "number" and len({side for side, _ in subject.entries}) < len(subject.entries):
            raise ValueError(f"{subject.name} is more than one entry of figures; name just one of them")
        return subject

    def scenario(self, changes: Sequence[tuple[Axis, Subject, Value]]) -> Scenario:
        """Raises `ContentError`. Options are left for the caller to change."""
        keys, distance, rules = deepcopy(self._keys), self._distance, self._rules
        # The file's own cautions were given with the base, and an axis that does nothing gets its own.
        with collected_cautions(), Report() as report:
            for axis, subject, value in sorted(changes, key=_turn):
                if axis.thing == "distance":
                    distance = int(value)
                elif axis.thing == "map":
                    self._move_to(keys, str(value), report.table({}, self._study.source.path).place)
                elif axis.thing == "rules":
                    rules = ruleset_at(report.table({}, self._study.source.path).place, value)
                else:
                    for where in subject.entries:
                        self._change(self._entry(keys, where), axis, value)
            table = report.table(keys, self._place.source.path)
            if distance and "map" not in keys:
                table = TomlTable(_on_open_ground(keys, distance, ScenarioForm.read(table)), table.place)
            return scenario_of(table, rules)

    def ends(self, scenario: Scenario) -> tuple[Scenario, ...]:
        """The scenario with its sides at each end in turn."""
        if self._distance and not scenario.map_file:
            return scenario, mirrored(scenario)
        return tuple(swap_ends(scenario, turns) for turns in range(len(scenario.sides)))

    def _move_to(self, keys: Keys, reference: str, place: Place) -> None:
        """The map "none" is open ground of the same size, with the same zones."""
        if reference != "none":
            if path := place.attempt(TILED_MAPS.locate, reference, place.folder):
                keys["map"] = str(path.resolve())
            if self._distance:
                _set_at_ends(keys)
        elif not self._distance:
            for key in _OF_THE_GROUND:
                keys.pop(key, None)
            keys["board"] = ["." * self.base.board.width] * self.base.board.height
            keys["zones"] = {name: list(map(list, zone)) for name, zone in self.base.zones.items()}

    def _change(self, entry: Keys, axis: Axis, value: Value) -> None:
        if axis.thing not in _LAST:
            entry["count" if axis.thing == "number" else axis.thing] = value
            return
        profile, skills = self._profile(entry), entry.setdefault("skills", {})
        if axis.lists_traits:
            entry[axis.thing] = axis.setting(value, [trait.name for trait in getattr(profile, axis.thing)])
            return
        in_hand, *others = [weapon.name for weapon in profile.weapons] or [FIST.name]
        skill = axis.skill or in_hand
        if axis.thing == "weapon":
            entry["weapons"] = [value, *(name for name in others if name != value)]
            skill, value = str(value), profile.skills.get(str(value), profile.skill(in_hand))
        skills[key_of(skill)] = value

    @staticmethod
    def _entry(keys: Keys, where: tuple[int, int]) -> Keys:
        entry: Keys = keys["sides"][where[0]]["figures"][where[1]]
        return entry

    def _profile(self, entry: Keys) -> Profile:
        with collected_cautions(), Report() as report:
            table = report.table(entry, self._place.source.path)
            return profile_of(EntryForm.read(table), self.catalogue)


def _turn(change: tuple[Axis, Subject, Value]) -> tuple[int, int]:
    """An axis that names fewer figures is applied later, and so wins."""
    axis, subject, _ = change
    return _LAST.index(axis.thing) if axis.thing in _LAST else -1, -len(subject.entries)


def _set_at_ends(keys: Keys) -> None:
    for side, end in zip(keys["sides"], _ENDS, strict=False):
        side.setdefault("zone", end)


def _on_open_ground(keys: Keys, distance: int, form: ScenarioForm) -> Keys:
    largest_side = max((sum(entry.count for entry in side.figures) for side in form.sides), default=1)
    rows, boxes = open_ground(distance, min(largest_side, MAX_FIGURES))
    _set_at_ends(keys)
    return {**keys, "board": rows, "zones": dict(zip(_ENDS, boxes, strict=True))}
