"""Reading a file as text or as TOML, and saying how to mend one that is neither."""

import re
import tomllib
from pathlib import Path
from typing import Any

from skirmish.content.errors import ContentError

MAX_FILE_BYTES = 500_000
DEEPEST = 24
TOO_DEEP = f"is nested deeper than the limit of {DEEPEST}"
# tomllib's time grows with the square of the number of dots in a key.
_ENDLESS_KEY = re.compile(r"""(?:\. *[\w"'-]++ *){200}""")


def read_file(path: Path, most_bytes: int) -> str:
    try:
        if not path.is_file():
            raise ContentError.at(path, "", "is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > most_bytes:
            raise ContentError.at(path, "", f"is larger than the limit of {most_bytes:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ContentError.at(path, f"line {line}", "is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise ContentError.at(path, "", f"could not be read: {error.strerror}") from None


def read_toml(path: Path) -> tuple[dict[str, Any], str]:
    """Its data and its text."""
    if path.suffix.lower() == ".tmx":
        mend = f'write a scenario with map = "{path.name}", or open it from Custom battle in the menu'
        raise ContentError.at(path, "", f"is a map, with no figures; {mend}")
    text = read_file(path, MAX_FILE_BYTES)
    if _ENDLESS_KEY.search(text):
        raise ContentError.at(path, "", TOO_DEEP)
    try:
        return tomllib.loads(text), text
    except tomllib.TOMLDecodeError as error:
        reason, _, where = str(error).removesuffix(")").rpartition(" (at ")
        number = re.match(r"line (\d+)", where)
        line = text.split("\n")[int(number[1]) - 1] if number else ""
        raise ContentError.at(path, where, f"is not TOML ({reason}); {_mend(reason, line)}") from None
    except (RecursionError, ValueError):
        raise ContentError.at(path, "", "has a number too long, or lists nested too deep, to read") from None


def _mend(reason: str, line: str) -> str:
    if re.search("[“”‘’„«»]", line):
        return 'use straight quotes ("), not curly ones'
    if strange := re.search(r"[^\S \t\r\n]|[\u200b-\u200f\ufeff\x00]", line):
        return f"the line holds the invisible character U+{ord(strange[0]):04X}, so type it again"
    if line.lstrip().startswith("```"):
        return "take out the lines of ```"
    if re.match(r"\s*\w+ +\w[\w ]*=", line):
        return "join the words of a key with _, as in hit_points"
    if re.search("overwrite|twice|Duplicate", reason):
        return "give each key once, and double the brackets of a table that repeats, as in [[sides]]"
    if "\\" in line:
        return "write / for \\ in a path"
    if not line or "inline table" in reason or "array" in reason:
        return "close each quote and bracket, put commas between items, and keep { } on one line"
    return 'write key = value, with anything but a plain number in quotes, as in "1D8+1" or "60%"'
