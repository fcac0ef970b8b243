"""What a study varies, in words."""

from collections.abc import Iterable

from skirmish.content.studies.axes import Axis, Value
from skirmish.rules.model.instant_figures import RATED
from skirmish.rules.model.ruleset import OPTIONS
from skirmish.rules.names import spoken

_SWITCHES: dict[Value, str] = {"true": "on", "false": "off"}
_GEAR = ("armour", "weapon", "shield")


def listed(parts: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _trait(axis: Axis) -> str:
    if axis.trait in OPTIONS:
        title = OPTIONS[axis.trait].title
        return title[0].lower() + title[1:]
    if axis.trait in (*RATED, "mov"):
        return axis.trait.upper()
    return {"skills": spoken(axis.skill), "like": "kind"}.get(axis.trait, axis.trait.replace("_", " "))


def axis_name(axis: Axis) -> str:
    """As it reads within a sentence."""
    whose = f"{axis.who}’ " if axis.who.endswith("s") else f"{axis.who}’s "
    return whose + _trait(axis) if axis.who else _trait(axis)


def axis_title(axis: Axis) -> str:
    name = axis_name(axis)
    return name if axis.who else capitalised(name)


def value_text(axis: Axis, value: Value) -> str:
    if axis.trait in OPTIONS and value in _SWITCHES:
        return _SWITCHES[value]
    return spoken(str(value)) if axis.trait in (*_GEAR, "like") else str(value)


def setting_text(axis: Axis, value: Value) -> str:
    """Words that can follow "with"."""
    text, who = value_text(axis, value), axis.who or "everybody"
    if axis.trait in _GEAR:
        item = f"no {axis.trait}" if value == "none" else text if axis.trait == "armour" else f"the {text}"
        return f"{who} {'in' if axis.trait == 'armour' else 'using'} {item}"
    if axis.trait == "like":
        return f"{who} as “{text}”"
    if axis.trait == "number":
        return f"{who} numbering {text}"
    if axis.trait == "distance":
        return f"a start {text}″ apart"
    return f"{axis_name(axis)} {text if isinstance(value, int) else f'“{text}”'}"


def settings_text(settings: Iterable[tuple[Axis, Value]]) -> str:
    return listed(setting_text(axis, value) for axis, value in settings)


def short_setting(axis: Axis, value: Value) -> str:
    """For the later items of a list whose first has said what is meant."""
    text = value_text(axis, value)
    if isinstance(value, int):
        return f"{text}″" if axis.trait == "distance" else text
    return f"the {text}" if axis.trait == "weapon" else f"“{text}”"
