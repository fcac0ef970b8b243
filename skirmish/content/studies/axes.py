"""What a study varies: its [vary] table."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import isfinite
from typing import Any, NamedTuple

from skirmish.content.rulesets import read_option
from skirmish.content.scenarios.matchups import MAX_DISTANCE
from skirmish.content.toml import values
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place, TomlTable
from skirmish.content.traits.loading import read_trait_names
from skirmish.rules.limits import MAX_AXIS_VALUES, MAX_FIGURES, MAX_ROUNDS
from skirmish.rules.model.instant_figures import RATED
from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.names import normalise, unknown

Value = int | float | str


def _read_level(value: object) -> Value:
    # A novice's level depends on the weapon, so it stays a word.
    level = values.read_skill(value, base=-1)
    return "novice" if level < 0 else level


def _read_reference(value: object) -> Value:
    text = values.read_text(value)
    return text if "." in text else normalise(text)


def _read_setting(option: str, value: object) -> Value:
    setting = read_option(option, value)
    text = option_text(setting)
    return int(text) if text.isdigit() else text


def _read_traits(value: object) -> Value:
    return ", ".join(name.lstrip("+") for name in read_trait_names(value)) or "none"


def _read_gear_value(value: object) -> Value:
    """It is checked when it is set."""
    if isinstance(value, float) and not isfinite(value):
        raise ValueError(f"{value} is not a number")
    return (
        value
        if type(value) in (int, float) and isinstance(value, int | float)
        else values.read_text(values.shown(value) if isinstance(value, bool) else value)
    )


_OF_FIGURES: dict[str, Callable[[object], Value]] = {
    "like": _read_reference,
    **dict.fromkeys(("armour", "weapon", "shield"), values.read_name),
    "skill": _read_level,
    "number": partial(values.read_number, high=MAX_FIGURES),
    **dict.fromkeys(("traits", "talents"), _read_traits),
    "arrives": partial(values.read_number, low=1, high=MAX_ROUNDS),
    **dict.fromkeys(("rating", *RATED, "mov", "hit_points"), values.read_number),
}
_OF_BATTLES: dict[str, Callable[[object], Value]] = {
    **{option: partial(_read_setting, option) for option in OPTIONS},
    **dict.fromkeys(("rules", "map"), _read_reference),
    "distance": partial(values.read_number, low=1, high=MAX_DISTANCE),
}
_SYNONYMS = {
    "count": "number",
    "weapons": "weapon",
    "hp": "hit_points",
    "trait": "traits",
    "talent": "talents",
}


class Axis(NamedTuple):
    """One thing that is varied, and the values that it takes."""

    thing: (
        str  # an option, "gear.…", "rules", "map", "distance", "skills", or a figure's "armour" or the like
    )
    values: tuple[Value, ...]
    who: str = ""  # the side or figure, if not every figure
    skill: str = ""  # which of the "skills"

    @property
    def key(self) -> str:
        return ".".join(filter(None, (self.who, self.thing, self.skill)))

    @property
    def is_an_option(self) -> bool:
        """`talents` is one, but `WHO.talents` is not."""
        return self.thing in OPTIONS and not self.who

    @property
    def lists_traits(self) -> bool:
        return self.thing in ("traits", "talents") and not self.is_an_option

    @property
    def is_of_rules(self) -> bool:
        """Whether its values change the ruleset, and leave the figures' sheets as they are."""
        return self.is_an_option or self.thing.startswith("gear.") or self.key == "traits"

    def setting(self, value: Value, held: Iterable[str]) -> object:
        """What to set it to. The traits on trial come and go, and any others that are `held` stay."""
        if not self.lists_traits:
            return value
        on_trial = {name for each in self.values for name in str(each).split(", ")}
        return [*(name for name in held if name not in on_trial), *str(value).split(", ")]


def read_axes(vary: TomlTable) -> list[tuple[Axis, Place]]:
    """The sound axes, in the file's order, each with its place."""
    axes = []
    for keys, place, listed in _leaves(vary, ()):
        axis = place.attempt(_axis_for, keys)
        if axis is not None and (taken := _values(axis, listed, place)):
            axes.append((axis._replace(values=taken), place))
    return axes


def _leaves(table: TomlTable, above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Place, list[Any]]]:
    for key, value in table.items():
        if isinstance(value, TomlTable):
            yield from _leaves(value, (*above, key))
        else:
            keys = (*above, *map(key_of, key.split(".")))
            yield keys, table.place.at(key), value if isinstance(value, list) else [value]


def _axis_for(keys: tuple[str, ...]) -> Axis:
    if keys[0] == "gear":
        return Axis(
            ".".join(normalise(key) if 1 < at < len(keys) - 1 else key for at, key in enumerate(keys)), ()
        )
    if keys[-2:-1] == ("skills",):
        return Axis("skills", (), ".".join(keys[:-2]), values.read_name(keys[-1]))
    who, thing = ".".join(keys[:-1]), _SYNONYMS.get(keys[-1], keys[-1])
    if who and thing in _OF_BATTLES and thing not in _OF_FIGURES:
        raise ValueError(f"{thing} is the same for every figure; write just {thing} = […]")
    known = _OF_FIGURES if who else _OF_FIGURES | _OF_BATTLES
    if thing not in known:
        raise ValueError(f"{unknown('thing to vary', thing, known)} (a named skill is skills.NAME)")
    return Axis(thing, (), who)


def _values(axis: Axis, listed: list[Any], place: Place) -> tuple[Value, ...]:
    if not 1 <= len(listed) <= MAX_AXIS_VALUES:
        place.complain(f"has {len(listed)} values; list from 1 to the limit of {MAX_AXIS_VALUES}")
        return ()
    readers = _OF_FIGURES if axis.who else _OF_FIGURES | _OF_BATTLES
    read = _read_level if axis.skill else readers.get(axis.thing, _read_gear_value)
    taken: list[Value] = []
    for index, typed in enumerate(listed):
        value = place.at(index).attempt(read, typed)
        if value in taken:
            place.at(index).complain(f"{values.shown(typed)} is in the list already; take it out")
        elif value is not None:
            taken.append(value)
    return tuple(taken)
