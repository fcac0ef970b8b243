"""The words that dress a figure's miniature."""

import re

from skirmish.content.toml.values import read_name
from skirmish.rules.names import unknown

HEADGEAR = (
    "plumed-hat", "tricorn", "stetson", "hood", "headscarf", "cap", "kettle-helm", "nasal-helm",
    "horned-helm", "morion", "great-helm", "combat-helmet", "pointed-hat", "crown",
)  # fmt: skip
LOOKS = ("bare", *HEADGEAR, "beast", "demon", "skeleton")
GROOMINGS = ("long-hair", "plait", "curls", "shaven", "moustache", "long-beard", "beard")


def read_look(value: object) -> str:
    """One of the looks, a grooming, or one of each with a space between."""
    name = read_name(value.replace(",", " ") if isinstance(value, str) else value)
    rest, words = f"-{name}-", []
    for choices in (LOOKS, GROOMINGS):
        if word := next((word for word in choices if f"-{word}-" in rest), None):
            words.append(word)
            rest = rest.replace(f"-{word}-", "-", 1)
    if rest := rest.strip("-"):
        if re.search(rf"\b({'|'.join((*LOOKS, *GROOMINGS))})\b", rest):
            raise ValueError(f'"{value}" has too many words; keep one look and one word for hair or beard')
        raise ValueError(unknown("look", rest, (*LOOKS, *GROOMINGS)))
    return " ".join(words)
