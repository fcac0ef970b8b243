"""Figures, rulesets and scenarios written back as the ordinary files that they could have been typed as."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import tomli_w

from skirmish.content.figures.catalogue import KINDS, Catalogue
from skirmish.content.figures.loading import load_catalogue, shipped_catalogue
from skirmish.content.figures.profiles import seems_a_beast
from skirmish.content.rulesets import DEFAULT_RULES, load_ruleset
from skirmish.content.search_paths import RULESETS, TILED_MAPS
from skirmish.content.toml.key_lines import STRING
from skirmish.content.traits.writing import as_typed, trait_mapping
from skirmish.content.writing import write_whole
from skirmish.rules.effects.vocabulary import CHANGES
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import FLAT, Relief
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.gear import HIDE, NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Goal, Placement, Scenario, Task
from skirmish.rules.model.traits import Change, Trait
from skirmish.rules.odds.dice import NO_DICE

Data = dict[str, Any]

_LONGEST_LIST = 90
# Strings are matched too, so that nothing inside one is taken for a list.
_LISTS = re.compile(rf'{STRING}|\[\n((?: +(?:-?\d+|"[^"\n]*"),\n)+) *\]', re.DOTALL)


def write_figure(path: Path, profile: Profile) -> None:
    write_toml(path, figure_mapping(profile, load_catalogue(path.parent)))


def write_ruleset(path: Path, rules: Ruleset) -> None:
    write_toml(
        path,
        {"name": rules.name, **_options(rules, None), **_house_rules(rules, load_catalogue(path.parent))},
    )


def write_scenario(path: Path, scenario: Scenario) -> None:
    write_toml(path, scenario_mapping(scenario, path.parent))


def write_toml(path: Path, data: Mapping[str, Any]) -> None:
    write_whole(path, toml_text(data))


def toml_text(data: Mapping[str, Any]) -> str:
    """With each short list on one line, as a person would type it."""

    def joined(found: re.Match[str]) -> str:
        items = (found[1] or "").split(",\n")[:-1]
        line = f"[{', '.join(item.strip() for item in items)}]"
        return line if found[1] and len(line) <= _LONGEST_LIST else found[0]

    return _LISTS.sub(joined, tomli_w.dumps(data, multiline_strings=True))


def figure_mapping(profile: Profile, catalogue: Catalogue | None = None) -> Data:
    """The keys of a figure file. Gear that is not both shipped and in `catalogue` is spelt out."""
    worn, bonus = profile.armour, profile.own_bonus
    no_beast = ["none"] * seems_a_beast(profile.characteristics, profile.weapons)
    return _said(
        name=profile.name,
        **{key.lower(): value for key, value in profile.characteristics._asdict().items()},
        hit_points=profile.hit_points,
        weapons=[weapon.name for weapon in profile.weapons],
        armour=as_typed(worn.stops) if _is_hide(worn) else None if worn == NO_ARMOUR else worn.name,
        shield=profile.shield and profile.shield.name,
        spells=[spell.name for spell in profile.spells],
        paper_tiger=profile.paper_tiger,
        chaos=profile.chaos or None,
        law=profile.law or None,
        look=profile.look,
        notes=profile.notes,
        traits=[trait.name for trait in profile.traits] or no_beast,
        talents=[trait.name for trait in profile.talents],
        routine=list(profile.routine),
        damage_bonus=None if bonus is None else as_typed(bonus),
        other_skills=profile.other_skills,
        skills=dict(profile.skills),
        gear=_own_gear(profile, catalogue or load_catalogue()),
    )


def scenario_mapping(scenario: Scenario, folder: Path | None = None) -> Data:
    """The keys of a scenario file that will lie in `folder`, with every figure on its square."""
    catalogue, winner = load_catalogue(folder), scenario.winner_at_limit
    arrivals = [*((figure, 1) for figure in scenario.figures), *scenario.reinforcements]
    sides = [
        _said(
            name=name,
            briefing="".join(scenario.side_briefings[side : side + 1]),
            zone="".join(scenario.deploy_zones[side : side + 1]),
            deploy=any(scenario.deploy_zones[side : side + 1]),
            figures=[_entry(figure, due, catalogue) for figure, due in arrivals if figure.side == side],
            goals=[_goal(goal, scenario) for goal in scenario.goals if goal.side == side],
        )
        for side, name in enumerate(scenario.sides)
    ]
    skills = sorted({task.skill for task in scenario.tasks}.difference(shipped_catalogue().skills))
    return _said(
        title=scenario.title,
        briefing=scenario.briefing,
        **_ground(scenario, folder),
        **rules_keys(scenario.rules, catalogue),
        round_limit=scenario.round_limit,
        winner_at_limit=None if winner is None else scenario.sides[winner],
        law_zones=dict(scenario.law_zones),
        zone_traits={zone: [trait.name for trait in traits] for zone, traits in scenario.zone_traits.items()},
        gear=_said(skills=skills, traits=_own_traits(chain(*scenario.zone_traits.values()), catalogue)),
        tasks=[_task(task, scenario) for task in scenario.tasks],
        sides=sides,
    )


def rules_keys(rules: Ruleset, catalogue: Catalogue | None = None) -> Data:
    """The `rules` and `options` of a scenario that is played under these rules."""
    shipped = RULESETS.files_in(RULESETS.shipped).get(rules.name)
    if shipped and shipped == RULESETS.files()[rules.name]:
        base = load_ruleset(shipped)
        if (base.traits, base.gear) == (rules.traits, rules.gear):
            return _said(rules=rules.name, options=_options(rules, base))
    own = _house_rules(rules, catalogue or load_catalogue())
    return {"rules": {"name": rules.name, **_options(rules, DEFAULT_RULES), **own}}


def _house_rules(rules: Ruleset, catalogue: Catalogue) -> Data:
    own = [item for item in rules.gear if not isinstance(item, Trait)]
    traits = [
        *rules.traits,
        *(item for item in rules.gear if isinstance(item, Trait)),
        *chain(*map(_traits_of, own)),
    ]
    gear: Data = {"traits": _own_traits(traits, catalogue)}
    gear["traits"] |= {item.name: trait_mapping(item) for item in rules.gear if isinstance(item, Trait)}
    for item in own:
        keys = _item(item) | ({"like": item.name} if isinstance(item, Spell) and item.summons else {})
        gear.setdefault(KINDS[type(item)], {})[item.name] = keys
    gear["skills"] = _own_skills(traits, gear)
    return _said(traits=[trait.name for trait in rules.traits], gear=_said(**gear))


def _said(**keys: Any) -> Data:
    """Without the keys whose values are None, false or empty. A 0 is kept."""
    return {key: value for key, value in keys.items() if value or type(value) is int}


def _options(rules: Ruleset, base: Ruleset | None) -> Data:
    values = {option: getattr(rules, option) for option in OPTIONS}
    return {key: as_typed(value) for key, value in values.items() if not base or value != getattr(base, key)}


def _own_gear(profile: Profile, catalogue: Catalogue) -> Data:
    shipped = shipped_catalogue()
    carried: dict[str, Iterable[Weapon | Armour | Shield | Spell]] = {
        "weapons": profile.weapons,
        "armour": [] if _is_hide(profile.armour) else [profile.armour],
        "shields": filter(None, [profile.shield]),
        "spells": profile.spells,
    }
    gear: Data = {"figures": {}}
    for key, items in carried.items():
        gear[key] = {}
        for item in items:
            if not item == getattr(shipped, key).get(item.name) == getattr(catalogue, key).get(item.name):
                gear[key][item.name] = _item(item)
                if isinstance(item, Spell) and item.summons:
                    gear["figures"][item.name] = figure_mapping(item.summons, catalogue)
                    gear[key][item.name]["summons"] = item.name
    traits = [*traits_on(profile), *profile.talents]
    gear["traits"] = _own_traits(traits, catalogue)
    gear["skills"] = _own_skills(traits, gear, profile.skills)
    return _said(**gear)


def _is_hide(armour: Armour) -> bool:
    return armour == Armour(HIDE, armour.points, dice=armour.dice) and armour.stops != NO_DICE


def _traits_of(item: Weapon | Armour | Shield | Spell) -> tuple[Trait, ...]:
    return tuple(filter(None, [item.gives])) if isinstance(item, Spell) else item.traits


def _own_traits(traits: Iterable[Trait], catalogue: Catalogue) -> Data:
    """These and all that they give, where they are not both shipped and in the catalogue."""
    every = [
        each for trait in traits for each in (trait, *(trait.given(given.name) for given in trait.gives))
    ]

    def is_usual(trait: Trait) -> bool:
        found = (each.traits.get(trait.name) for each in (shipped_catalogue(), catalogue))
        return all(each and trait_mapping(each) == trait_mapping(trait) for each in found)

    return {trait.name: trait_mapping(trait) for trait in every if not is_usual(trait)}


def _own_skills(traits: Iterable[Trait], gear: Data, listed: Iterable[str] = ()) -> list[str]:
    effects = [effect for trait in traits for each in (trait, *trait.gives) for effect in each.effects]
    skills = {*listed, *(effect.what for effect in effects if isinstance(effect, Change))}
    return sorted(
        skills.difference(
            CHANGES, shipped_catalogue().skills, gear.get("weapons", ()), gear.get("spells", ())
        )
    )


def _item(item: Weapon | Armour | Shield | Spell) -> Data:
    keys = {
        field.name: as_typed(getattr(item, field.name))
        for field in fields(item)[1:]
        if field.default is MISSING or getattr(item, field.name) != field.default
    }
    if isinstance(item, Armour):
        keys["points"] = as_typed(item.stops)
    names = [trait.name for trait in _traits_of(item)]
    keys |= _said(gives=names[0]) if names and isinstance(item, Spell) else _said(traits=names)
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in keys.items()
        if key not in ("dice", "summons")
    }


def _entry(figure: Placement, due: int, catalogue: Catalogue) -> Data:
    start = _said(at=list(figure.square), ambush=figure.ambush, prone=figure.prone, unloaded=figure.unloaded)
    start |= _said(leader=figure.leader, arrives=due if due > 1 else None)
    return {"name": figure.profile.name} | start | figure_mapping(figure.profile, catalogue)


def _goal(goal: Goal, scenario: Scenario) -> Data:
    figure = None if goal.figure is None else scenario.figures[goal.figure].profile.name
    if goal.task is not None:
        return {"task": scenario.tasks[goal.task].name}
    if goal.kind == "hold":
        return {"hold": goal.zone, "rounds": goal.count}
    if goal.kind == "fell":
        return {"fell": figure}
    return _said(escape=goal.zone, figure=figure, count=goal.count)


def _task(task: Task, scenario: Scenario) -> Data:
    return _said(
        name=task.name,
        at=list(task.square),
        door=task.door and list(task.door),
        hit_points=task.hit_points,
        skill=task.skill,
        side=None if task.side is None else scenario.sides[task.side],
        changes=[{"at": list(square), "terrain": terrain} for square, terrain in task.changes],
    )


def _ground(scenario: Scenario, folder: Path | None) -> Data:
    """The map, if it is still there and still this board; or else the board itself."""
    zones = {name: _boxes(squares) for name, squares in scenario.zones.items()}
    path, board = Path(scenario.map_file), scenario.board
    if scenario.map_file and path.is_file():
        from skirmish.content.maps import load_map

        tiled = load_map(path)
        if tiled.terrain == board.rows and _adds_to(board.relief, tiled.relief):
            drawn = {
                name for name, squares in tiled.zones.items() if scenario.zones.get(name) == tuple(squares)
            }
            return {
                "map": map_reference(path, folder),
                **_relief(board, tiled.relief),
                "zones": {n: zones[n] for n in zones if n not in drawn},
            }
    return {"board": _lines(board.rows), **_relief(board, FLAT), "zones": zones}


def _lines(rows: Iterable[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


def _adds_to(relief: Relief, drawn: Relief) -> bool:
    """Typed keys can add to a map and open its walls, but take nothing away."""
    openings = {*relief.doors, *relief.windows}
    return (
        openings.issuperset((*drawn.doors, *drawn.windows))
        and openings.union(relief.walls).issuperset(drawn.walls)
        and set(relief.ladders).issuperset(drawn.ladders)
        and set(relief.ropes).issuperset(drawn.ropes)
    )


def _relief(board: Board, drawn: Relief) -> Data:
    """What must be typed, beyond what is drawn on the map."""
    relief, keys = board.relief, Data()
    if relief.heights != drawn.heights:
        keys["heights"] = _lines(relief.heights or ["0" * board.width] * board.height)
    for key in ("walls", "doors", "windows", "ladders", "ropes"):
        added = sorted(set(getattr(relief, key)).difference(getattr(drawn, key)))
        keys[key] = [[list(part) if isinstance(part, tuple) else part for part in each] for each in added]
    return keys


def map_reference(path: Path, folder: Path | None) -> str:
    """What a scenario in `folder` calls a map: a shipped one by name, any other by its path."""
    if path.parent == TILED_MAPS.shipped and TILED_MAPS.files().get(path.stem) == path:
        return path.stem
    if folder is None or folder.resolve().anchor != path.anchor:
        return path.as_posix()
    return Path(os.path.relpath(path, folder.resolve())).as_posix()


def _boxes(squares: Iterable[Square]) -> list[list[int]]:
    """The squares as few rectangles: runs down each column, joined to like runs on their left."""
    boxes: list[list[int]] = []
    ending: dict[tuple[int, int, int], list[int]] = {}
    for _, run in groupby(enumerate(sorted(squares)), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        (x, y), *rest = (square for _, square in run)
        box = ending.pop((x, y, len(rest)), None)
        if box is None:
            boxes.append(box := [x, y, 0, len(rest) + 1])
        box[2] += 1
        ending[x + 1, y, len(rest)] = box
    return boxes
