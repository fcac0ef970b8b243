"""What a click on the board means while a trait leaves its bearer a choice."""

from skirmish.rules import choices as do
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.table import Table
from skirmish.rules.questions import OfferTrait
from skirmish.words import terms


def square_of(table: Table, choice: do.Choice | None) -> Square | None:
    """The square of the step or of the figure that the answer names."""
    if not isinstance(choice, do.UseTrait):
        return None
    return choice.square if choice.target is None else table.figures[choice.target].square


def answers_by_square(table: Table, offer: OfferTrait) -> dict[Square, do.Choice]:
    return {square: choice for choice in offer.choices(table) if (square := square_of(table, choice))}


def trait_instruction(table: Table, offer: OfferTrait) -> str:
    trait, first = terms.title(offer.trait.name), table.figures[offer.targets[0]].name
    if offer.follows:
        return f"{trait}: follow with {first}?"
    if offer.squares:
        return f"{trait}: click a square for {first} to step to"
    return (
        f"{trait}: click one of the marked figures" if offer.targets[1:] else f"{trait}: use it on {first}?"
    )
