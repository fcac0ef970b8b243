"""Choosing who plays each side. A seat is a bot's name, or None for a person."""

from collections.abc import Sequence

from skirmish.bots import ABOUT
from skirmish.ui import kit

Seat = str | None

_SEATS: dict[Seat, str] = {
    None: "Somebody at this screen plays the side.",
    **{bot: f"The computer. {ABOUT[bot]}" for bot in ("quick", "veteran", "master")},
}


def usual_seats(sides: int) -> list[Seat]:
    """A person against veterans."""
    return [None, *["veteran"] * (sides - 1)]


def seat_chooser(ui: kit.Ui, box: kit.Box, label: str, seat: Seat) -> Seat:
    """Needs a box at least 290 wide."""
    seat = kit.segmented(ui, box, label, list(_SEATS), seat, lambda each: kit.named(each or "person"))
    for part in ui.widgets[-len(_SEATS) :]:
        kit.tooltip(ui, part.box, _SEATS[None if part.label == "Person" else part.label.lower()])
    return seat


def way_of_playing(seats: Sequence[Seat]) -> str:
    people = seats.count(None)
    return "Watch" if not people else "Play solo" if people == 1 else "Play hot-seat"
