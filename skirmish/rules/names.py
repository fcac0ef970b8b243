"""The one way of comparing names that people type."""

import re
import unicodedata
from collections.abc import Iterable

_SPELLINGS = {"armor": "armour", "defense": "defence", "saber": "sabre", "maneuver": "manoeuvre",
              "maneuvers": "manoeuvres", "math": "maths", "ax": "axe"}  # fmt: skip


def normalise(name: str) -> str:
    """`Full Plate`, `full_plate` and `full-plate` all become `full-plate`."""
    words = re.split(r"[\s_\-‐‑–]+", unicodedata.normalize("NFKC", name).casefold())
    return "-".join(_SPELLINGS.get(word, word) for word in words if word)


def spoken(name: str) -> str:
    """A normalised name as it reads in a sentence."""
    return name.replace("-", " ")


def unnumbered(name: str) -> str:
    """Figures set out by the handful are numbered: `Bandit 2` is a Bandit."""
    return re.sub(r" \d+$", "", name)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and give the nearest one or else the choices."""
    from difflib import get_close_matches

    choices = sorted(known)
    problem = f'unknown {what} "{name}"'
    if nearest := get_close_matches(normalise(name), choices, n=1):
        return f'{problem}; did you mean "{nearest[0]}"?'
    return f"{problem}; choose from {', '.join(choices)}" if choices else problem
