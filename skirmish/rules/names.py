"""Names and numbers as people type and read them."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable

_SPELLINGS = {"armor": "armour", "defense": "defence", "saber": "sabre", "maneuver": "manoeuvre",
              "maneuvers": "manoeuvres", "math": "maths", "ax": "axe"}  # fmt: skip
_SYNONYMS = {"brawl": "fist", "brawling": "fist", "fists": "fist", "punch": "fist"}
_MOST_CHOICES = 100
_MOST_WEIGHED = 400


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


def meant(name: str, known: Iterable[str]) -> str | None:
    """The known name that this is another way to write: `long bow`, or `kite` for `kite-shield`."""
    letters = _SYNONYMS.get(name, name).replace("-", "")
    ways = (letters, f"{letters}shield", f"{letters}mail")
    return next((each for each in known if each.replace("-", "") in ways), None)


def unknown(what: str, name: str, known: Iterable[str], shown: Iterable[str] | None = None) -> str:
    """Say that a name is not known, and give a near one or else the choices (or those `shown`)."""
    return f'unknown {what} "{name}"{suggestion(name, known, shown)}'


def suggestion(name: str, known: Iterable[str], shown: Iterable[str] | None = None) -> str:
    """The end of a sentence about a wrong name; empty if there are no right ones."""
    choices = sorted(known)
    if near := nearest(name, choices):
        return f'; did you mean "{near}"?'
    choices = choices if shown is None else list(shown)
    more = ", …" if len(choices) > _MOST_CHOICES else ""
    return f"; choose from {', '.join(choices[:_MOST_CHOICES])}{more}" if choices else ""


def slip_for(name: str, known: Iterable[str]) -> str | None:
    """The name that this is a slip of the fingers for: one edit away, or two or three if it is long."""
    from difflib import get_close_matches

    name, choices = normalise(name), sorted(known)
    # Among thousands, only its neighbours in the alphabet are weighed.
    start = max(0, bisect(choices, name) - _MOST_WEIGHED // 2) if len(choices) > _MOST_WEIGHED else 0
    spellings = {normalise(each): each for each in choices[start : start + _MOST_WEIGHED]}
    for each in get_close_matches(name, spellings, n=5, cutoff=0.5):
        if _edits(name, each) <= min(3, max(1, (min(len(name), len(each)) + 1) // 4)):
            return spellings[each]
    return None


def nearest(name: str, known: Iterable[str]) -> str | None:
    """A slip; or else a part, as sword is of broadsword and str of strength."""
    name, choices = normalise(name), sorted(known)
    parts = [each for each in choices if len(each) > 2 < len(name) and _is_part(name, normalise(each))]
    return slip_for(name, choices) or min(parts, key=lambda each: abs(len(each) - len(name)), default=None)


def _is_part(name: str, known: str) -> bool:
    stem = name[:-1] if len(name) > 4 else name  # parry, parries
    ends = known.startswith(stem) or known.endswith(name) or name.startswith(known)
    return ends or f"-{name}-" in f"-{known}-" or f"-{known}-" in f"-{name}-"


def _edits(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed, or swapped with the next."""
    before, row = [0], list(range(len(other) + 1))
    for i, letter in enumerate(one, 1):
        new = [i]
        for j, theirs in enumerate(other, 1):
            least = min(row[j] + 1, new[-1] + 1, row[j - 1] + (letter != theirs))
            swapped = i > 1 and j > 1 and letter == other[j - 2] and one[i - 2] == theirs
            new.append(min(least, before[j - 2] + 1) if swapped else least)
        before, row = row, new
    return row[-1]
