"""Colours as hex strings. Light is warm and shade is violet."""

from random import Random

from PIL.ImageColor import getrgb

LIGHT = "#fff4d0"
SHADE = "#1c1430"
SHADOW = "#151a2e"


def mix(colour: str, other: str, amount: float) -> str:
    channels = (round(a + (b - a) * amount) for a, b in zip(getrgb(colour), getrgb(other), strict=True))
    return "#" + bytes(channels).hex()


def lit(colour: str, amount: float) -> str:
    return mix(colour, LIGHT, amount)


def shaded(colour: str, amount: float) -> str:
    return mix(colour, SHADE, amount)


def weathered(colour: str, rng: Random, most: float = 0.18) -> str:
    """The tint of one stone, plank or roof tile among many."""
    return mix(colour, rng.choice(["#fff4d0", "#3c3848", "#a8875a"]), rng.uniform(0, most))
