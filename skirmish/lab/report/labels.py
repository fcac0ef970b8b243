"""What a study varies, in words."""

from collections.abc import Iterable

from skirmish.content.studies.axes import Axis, Value
from skirmish.rules.model.instant_figures import RATED
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.names import spoken

_SWITCHES: dict[Value, str] = {"true": "on", "false": "off"}
_GEAR = ("armour", "weapon", "shield")


def listed(parts: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _thing(axis: Axis) -> str:
    if axis.is_an_option:
        title = OPTIONS[axis.thing].title
        return title[0].lower() + title[1:]
    if axis.thing.startswith("gear."):
        *name, key = axis.thing.split(".")[2:]
        return f"{_whose(spoken('.'.join(name)))} {'multiplier' if key == 'times' else key.replace('_', ' ')}"
    if axis.thing in (*RATED, "mov"):
        return axis.thing.upper()
    names = {"skills": spoken(axis.skill), "like": "kind", "arrives": "round of arrival"}
    return names.get(axis.thing, axis.thing.replace("_", " "))


def axis_name(axis: Axis) -> str:
    """As it reads within a sentence."""
    return f"{_whose(axis.who)} {_thing(axis)}" if axis.who else _thing(axis)


def _whose(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def axis_title(axis: Axis) -> str:
    name = axis_name(axis)
    return name if axis.who else capitalised(name)


def value_text(axis: Axis, value: Value) -> str:
    if axis.is_an_option and value in _SWITCHES:
        return _SWITCHES[value]
    if axis.thing == "map" and value == "none":
        return "open ground"
    return spoken(str(value)) if axis.thing in (*_GEAR, "like") or axis.lists_traits else str(value)


def setting_text(axis: Axis, value: Value) -> str:
    """Words that can follow "with"."""
    text, who = value_text(axis, value), axis.who or "everybody"
    if axis.thing in _GEAR:
        item = f"no {axis.thing}" if value == "none" else text if axis.thing == "armour" else f"the {text}"
        return f"{who} {'in' if axis.thing == 'armour' else 'using'} {item}"
    if axis.lists_traits:
        whose = f" for {axis.who}" if axis.who else ""
        return f"{f'no {axis.thing[:-1]}' if value == 'none' else f'“{text}”'}{whose}"
    if axis.thing == "like":
        return f"{who} as “{text}”"
    if axis.thing == "arrives":
        return f"{who} arriving in round {text}"
    if axis.thing == "number":
        return f"{who} numbering {text}"
    if axis.thing == "distance":
        return f"a start {text}″ apart"
    return f"{axis_name(axis)} {f'“{text}”' if isinstance(value, str) else text}"


def settings_text(settings: Iterable[tuple[Axis, Value]]) -> str:
    return listed(setting_text(axis, value) for axis, value in settings)


def short_setting(axis: Axis, value: Value) -> str:
    """For the later items of a list whose first has said what is meant."""
    text = value_text(axis, value)
    if not isinstance(value, str):
        return f"{text}″" if axis.thing == "distance" else text
    return f"the {text}" if axis.thing == "weapon" else f"“{text}”"
