"""The words that dress a figure's miniature."""

import re

from skirmish.content.toml.values import read_name
from skirmish.rules.names import unknown

HEADGEAR = (
    "plumed-hat", "tricorn", "stetson", "hood", "headscarf", "cap", "kettle-helm", "nasal-helm",
    "horned-helm", "morion", "great-helm", "combat-helmet", "pointed-hat", "crown",
    "cowl", "mask", "eyepatch",
)  # fmt: skip
MONSTERS = ("demon", "skeleton", "troll", "ogre", "ghoul")  # on two legs, with hands for weapons
ANIMALS = ("beast", "wolf", "bear", "boar", "rat", "spider", "snake", "bat", "dragon", "horse", "elemental")
LOOKS = ("bare", *HEADGEAR, *MONSTERS, *ANIMALS)
GROOMINGS = ("long-hair", "plait", "curls", "shaven", "moustache", "long-beard", "beard")
ADDITIONS = ("winged", "mounted")
SYNONYMS = {
    "dog": "wolf", "hound": "wolf", "warg": "wolf", "hellhound": "beast", "pig": "boar", "hog": "boar",
    "mouse": "rat", "tarantula": "spider", "serpent": "snake", "viper": "snake", "cobra": "snake",
    "python": "snake", "wyvern": "dragon", "drake": "dragon", "wyrm": "dragon", "pony": "horse",
    "steed": "horse", "warhorse": "horse", "devil": "demon", "imp": "demon", "giant": "ogre",
    "zombie": "ghoul",
}  # fmt: skip


def read_look(value: object) -> str:
    """At most one of the looks and one grooming, and any additions, with spaces between."""
    name = read_name(value.replace(",", " ") if isinstance(value, str) else value)
    rest, words = f"-{without_synonyms(name)}-", []
    for choices in (LOOKS, GROOMINGS, *((addition,) for addition in ADDITIONS)):
        if word := next((word for word in choices if f"-{word}-" in rest), None):
            words.append(word)
            rest = rest.replace(f"-{word}-", "-", 1)
    if rest := rest.strip("-"):
        known = (*LOOKS, *GROOMINGS, *ADDITIONS)
        if re.search(rf"\b({'|'.join(known)})\b", rest):
            raise ValueError(f'"{value}" has too many words; keep one look and one word for hair or beard')
        raise ValueError(unknown("look", rest, known))
    return " ".join(words)


def without_synonyms(name: str) -> str:
    """A normalised name with each synonym replaced by its look."""
    return "-".join(SYNONYMS.get(word, word) for word in name.split("-"))
