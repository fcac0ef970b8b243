"""What a click on the board means while a trait leaves its bearer a choice."""

from skirmish.rules import choices as do
from skirmish.rules.geometry.grid import Square, distance_squared
from skirmish.rules.geometry.movement import squares_within
from skirmish.rules.limits import MAX_STEPS
from skirmish.rules.model.table import Table
from skirmish.rules.questions import OfferTrait
from skirmish.words import terms


def square_of(table: Table, choice: do.Choice | None) -> Square | None:
    """The square of the step or of the figure that the answer names."""
    if not isinstance(choice, do.UseTrait):
        return None
    return choice.square if choice.target is None else table.figures[choice.target].square


def answers_by_square(table: Table, offer: OfferTrait) -> dict[Square, tuple[do.UseTrait, ...]]:
    """Where a friend is to be picked for a step, a free square answers both who and where: the nearest."""
    choices = [choice for choice in offer.choices(table) if isinstance(choice, do.UseTrait)]
    answers: dict[Square, tuple[do.UseTrait, ...]] = {}
    if picks_a_stepper(offer) and not offer.trigger.amount.terms:
        steps = min(MAX_STEPS, offer.trigger.amount.highest)
        friends = [table.figures[target] for target in offer.targets if not table.figures[target].prone]
        ways = [
            (distance_squared(friend.square, square), friend.id, square)
            for friend in friends
            for square in squares_within(table, friend, steps)
        ]
        for _, target, square in sorted(ways):
            answers.setdefault(square, (do.UseTrait(target), do.UseTrait(square=square)))
    return answers | {named: (choice,) for choice in choices if (named := square_of(table, choice))}


def picks_a_stepper(offer: OfferTrait) -> bool:
    return offer.trigger.do == "step" and not offer.squares


def declining(table: Table, offer: OfferTrait) -> tuple[do.Choice, ...]:
    """The answers that make nothing of the offer, if there are any."""
    if do.PASS in offer.choices(table):
        return (do.PASS,)
    return (do.UseTrait(offer.targets[0]), do.PASS) if picks_a_stepper(offer) else ()


def is_routine(table: Table, offer: OfferTrait) -> bool:
    """A free step in somebody else's turn, such as one after a dodge, which would come too often to ask."""
    others_turn = table.turn is not None and table.turn.figure != offer.figure
    return offer.trigger.do == "step" and offer.targets == (offer.figure,) and others_turn


def trait_instruction(table: Table, offer: OfferTrait) -> str:
    trait, first = terms.title(offer.trait.name), table.figures[offer.targets[0]].name
    if offer.follows:
        return f"{trait}: follow with {first}?"
    if offer.squares:
        return f"{trait}: click a square for {first} to step to, or press Space"
    if picks_a_stepper(offer):
        return f"{trait}: a friend may take a free step. Click where to, or press Space"
    return (
        f"{trait}: click one of the marked figures" if offer.targets[1:] else f"{trait}: use it on {first}?"
    )
