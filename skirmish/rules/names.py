"""Names and numbers as people type and read them."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable

_SPELLINGS = {"armor": "armour", "defense": "defence", "saber": "sabre", "maneuver": "manoeuvre",
              "maneuvers": "manoeuvres", "math": "maths", "ax": "axe"}  # fmt: skip
_MOST_CHOICES = 100
_MOST_WEIGHED = 400
_SLIP = 0.75  # of the letters in common


def normalise(name: str) -> str:
    """`Full Plate`, `full_plate` and `full-plate` all become `full-plate`."""
    words = re.split(r"[\s_\-‐‑–]+", unicodedata.normalize("NFKC", name).casefold())
    return "-".join(_SPELLINGS.get(word, word) for word in words if word)


def spoken(name: str) -> str:
    """A normalised name as it reads in a sentence."""
    return name.replace("-", " ")


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def unnumbered(name: str) -> str:
    """Figures set out by the handful are numbered: `Bandit 2` is a Bandit."""
    return re.sub(r" \d+$", "", name)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and give the nearest one or else the choices."""
    return f'unknown {what} "{name}"{suggestion(name, known)}'


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a sentence about a wrong name; empty if there are no right ones."""
    choices = sorted(known)
    if nearest := _nearest(normalise(name), choices):
        return f'; did you mean "{nearest}"?'
    more = ", …" if len(choices) > _MOST_CHOICES else ""
    return f"; choose from {', '.join(choices[:_MOST_CHOICES])}{more}" if choices else ""


def _nearest(name: str, choices: list[str]) -> str | None:
    """A slip of the fingers; or a part, as sword is of broadsword and str of strength; or else a likeness."""
    from difflib import SequenceMatcher, get_close_matches

    # Among thousands, only its neighbours in the alphabet are weighed.
    start = max(0, bisect(choices, name) - _MOST_WEIGHED // 2) if len(choices) > _MOST_WEIGHED else 0
    choices = choices[start : start + _MOST_WEIGHED]
    alike = get_close_matches(name, choices, n=1)
    if alike and SequenceMatcher(None, alike[0], name).ratio() >= _SLIP:
        return alike[0]
    parts = (
        each for each in choices if min(len(name), len(each)) > 2 and (name in each or name.startswith(each))
    )
    return next(parts, alike[0] if alike else None)
