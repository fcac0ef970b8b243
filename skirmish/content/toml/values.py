"""Single values as people type them. Each reader raises `ValueError` saying what to write instead."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar, get_args

from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Edge, Link
from skirmish.rules.limits import MAX_NAME_LENGTH, MAX_NUMBER
from skirmish.rules.model.profile import GRADED_SKILLS, SkillGrade
from skirmish.rules.names import normalise, unknown
from skirmish.rules.odds.dice import Dice

Word = TypeVar("Word", bound=str)

MAX_PROSE_LENGTH = 4000
MAX_LINKS = 200  # ladders on a board, and again ropes
_FLAGS = {"true": True, "yes": True, "on": True, "1": True,
          "false": False, "no": False, "off": False, "0": False}  # fmt: skip
_NUMBER = re.compile(r"([+-]?(?:[0-9](?:_?[0-9]){0,29}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,9}))(?:\.0)?\s*%?")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def shown(value: object) -> str:
    """A wrong value, short enough for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        return f'"{value[:40]}…"' if len(value) > 40 else f'"{value}"'
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return str(value).lower()


def read_number(value: object, low: int = 0, high: int = MAX_NUMBER) -> int:
    """`60`, `60.0`, "60" and "60%" are all 60."""
    number = value
    if isinstance(value, str):
        typed = unicodedata.normalize("NFKC", value).replace("−", "-")
        if digits := _NUMBER.fullmatch(typed.strip()):
            number = int(digits[1].replace(",", ""))
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if isinstance(value, str) and re.fullmatch(r"\s*[1-9]?[dD][1-9]\d?(\s*[-+]\s*\d{1,2})?\s*", value):
        average = round(read_dice(value).mean)
        raise ValueError(f"{shown(value)} is dice, and this is one number; write its average, {average}")
    if type(number) is not int:
        raise ValueError(f"{shown(value)} is not a whole number; write one from {low} to {high}")
    if not low <= number <= high:
        limit = f"over the limit of {high}" if number > high else "too low"
        raise ValueError(f"{shown(value)} is {limit}; write a number from {low} to {high}")
    return number


def _flag(value: object) -> bool | None:
    return _FLAGS.get(shown(value.strip() if isinstance(value, str) else value).strip('"').lower())


def is_flag(value: object) -> bool:
    return _flag(value) is not None


def read_flag(value: object) -> bool:
    flag = _flag(value)
    if flag is None:
        raise ValueError(f"{shown(value)} is neither true nor false; write one of those")
    return flag


def says_none(value: object) -> bool:
    return value is False or (isinstance(value, str) and normalise(value) in ("none", "off", "no", "false"))


def read_dice(value: object) -> Dice:
    if isinstance(value, str):
        return Dice.parse(unicodedata.normalize("NFKC", value))
    if isinstance(value, int | float):
        return Dice(flat=read_number(value, -MAX_NUMBER))
    raise ValueError(f'{shown(value)} is not dice; write something like "1D8+1"')


def read_prose(value: object, longest: int = MAX_PROSE_LENGTH) -> str:
    """Text of any number of lines."""
    if not isinstance(value, str):
        raise ValueError(f"{shown(value)} is not text; write text in quotes")
    text = value.replace("\r\n", "\n").strip()
    if len(text) > longest:
        raise ValueError(f"{shown(value)} is longer than the limit of {longest} characters; shorten it")
    if control := _CONTROLS.search(text):
        raise ValueError(f"holds the control character U+{ord(control[0]):04X}; take it out")
    return text


def read_text(value: object) -> str:
    """One short line that is shown as it was typed, such as a figure's name."""
    text = read_prose(shown(value) if type(value) is int else value, MAX_NAME_LENGTH)
    if not text or "\n" in text or "\t" in text:
        raise ValueError("must be one line of text, with no tabs, and not empty")
    return text


def name_from_file(stem: str) -> str:
    """A file's name may hold anything, so it is cut down to what `read_text` accepts. It may be empty."""
    return " ".join(_CONTROLS.sub(" ", stem).split())[:MAX_NAME_LENGTH].strip()


def read_name(value: object) -> str:
    """A name that is looked up, in its normal spelling."""
    if name := normalise(read_text(value)):
        return name
    raise ValueError(f"{shown(value)} is not a name; use letters or digits")


def read_choice(value: object, what: str, choices: Iterable[Word]) -> Word:
    name, known = read_name(shown(value) if isinstance(value, bool) else value), list(choices)
    for choice in known:
        if choice == name:
            return choice
    raise ValueError(unknown(what, str(value).strip(), known))


def read_skill(value: object, base: int) -> int:
    """A number, or a grade that stands for one."""
    if isinstance(value, str) and value.strip()[:1].isalpha():
        grade: SkillGrade = read_choice(value, "grade of skill", get_args(SkillGrade))
        return GRADED_SKILLS.get(grade, base)
    return read_number(value)


def read_square(value: object) -> Square:
    """`[2, 4]` or "2, 4"."""
    parts = value.strip(" []()").split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise ValueError("is not a square; write [x, y], counting from [0, 0] at the top left")
    return read_number(parts[0]), read_number(parts[1])


def read_edge(value: object) -> Edge:
    """`[2, 4, "east"]` or "2, 4, east". A west or north side is given as the neighbour's east or south."""
    parts = value.strip(" []()").split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 3 or not isinstance(parts[2], str):
        raise ValueError('is not an edge; write [x, y, "east"], with a square and one of its four sides')
    x, y = read_square(parts[:2])
    side = read_choice(parts[2], "side of a square", ("east", "south", "west", "north"))
    if side in ("east", "west"):
        return x - (side == "west"), y, "east"
    return x, y - (side == "north"), "south"


def read_link(value: object) -> Link:
    """The two ends of a ladder or a rope, the lesser first."""
    if not isinstance(value, list | tuple) or len(value) != 2 or any(type(end) is int for end in value):
        raise ValueError("is not a pair of squares; write [[x, y], [x, y]]")
    one, other = sorted(map(read_square, value))
    if one == other:
        raise ValueError(f"has both ends at {list(one)}; join two different squares")
    return one, other
