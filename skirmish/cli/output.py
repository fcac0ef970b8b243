"""Printing. Whatever a user's text holds, it reaches the terminal as plain text."""

import io
import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

# Control characters, and those that turn the direction of the text after them.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NUMBER = re.compile(r"[-+−]?[\d.,]+%?|[–-]?")


def harmless(text: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    print(harmless(text).encode(encoding, "backslashreplace").decode(encoding), file=stream)


def say(text: str = "") -> None:
    _write(sys.stdout, text)


def say_file(text: str) -> None:
    """What is meant to be redirected to a file is UTF-8, whatever the system's own encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    say(text)


def complain(text: str) -> None:
    """To stderr, which is also the place for progress and notes under `--json`."""
    _write(sys.stderr, text)


def say_json(facts: Mapping[str, object]) -> None:
    print(json.dumps(facts))


def say_table(rows: Iterable[Sequence[object]], headings: Sequence[str] = (), indent: str = "") -> None:
    """Columns, with those of numbers set to the right."""
    cells = [[harmless(str(cell)) for cell in row] for row in rows]
    numeric = [all(map(_NUMBER.fullmatch, column)) for column in zip(*cells, strict=True)]
    if headings and cells:
        cells.insert(0, [harmless(heading) for heading in headings])
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            " " * (width - _width(cell)) + cell if right else cell + " " * (width - _width(cell))
            for cell, width, right in zip(row, widths, numeric, strict=True)
        )
        say((indent + "  ".join(padded)).rstrip())


def bar(share: float, width: int = 30) -> str:
    """A bar for a share from 0 to 1."""
    whole, eighths = divmod(round(8 * share * width), 8)
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * whole
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )
