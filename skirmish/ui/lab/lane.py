"""One lane of the firing range as time passes: shots waiting, in the air and counted."""

from dataclasses import dataclass

from skirmish.lab.shooting import SetUp, Shot, ShotTally
from skirmish.rules.odds.dice import derive_seed
from skirmish.ui import kit
from skirmish.ui.sound import SoundName

FLIGHT = 0.5  # seconds at the normal pace, like all the times here
_LINGERING = 0.7  # for smoke and numbers, after a shot has arrived
_SHOT_APART, _LONGEST_VOLLEY = 0.22, 4.2
_CLOSEST_DRAWN = 0.18  # of shots that leave closer together than this, only the first is drawn
_MOST_IN_A_FRAME, _MOST_UNSEEN = 4, 12  # so that a volley never holds up the window, animated or not
_SOUNDS: dict[str, SoundName] = {"avoided": "dodge", "stopped": "parry", "wounded": "hit"}


@dataclass(slots=True)
class Flight:
    shot: Shot
    drawn: bool
    age: float = 0.0

    @property
    def since_arrival(self) -> float:
        """From 0 to 1 while what it did is on show; below 0 until then."""
        return (self.age - FLIGHT) / _LINGERING


class Lane:
    def __init__(self, app: kit.Host, set_up: SetUp, seed: int) -> None:
        self._app, self._seed = app, seed
        self._fired = 0
        self.set_up = set_up
        self.clear()

    def clear(self) -> None:
        self.tally = ShotTally()
        self.flights: list[Flight] = []
        self.last: Shot | None = None  # the latest to arrive
        self._waiting = 0
        self._due = self._rate = 0.0

    def change(self, set_up: SetUp) -> None:
        """The tally is only ever of shots at the odds on show."""
        if set_up != self.set_up:
            self.set_up = set_up
            self.clear()

    def fire(self, shots: int) -> None:
        if self.set_up.refusal:
            return
        self._waiting += shots
        self._due = max(self._due, 1)
        self._rate = max(1 / _SHOT_APART, self._waiting / _LONGEST_VOLLEY)

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self.flights)

    def update(self, seconds: float) -> None:
        pace = self._app.settings.pace
        seconds = seconds / pace if pace else _LONGEST_VOLLEY
        self._due += seconds * self._rate if self._waiting else 0
        for _ in range(min(int(self._due), self._waiting, _MOST_IN_A_FRAME if pace else _MOST_UNSEEN)):
            self._launch()
        for flight in self.flights:
            if flight.age < FLIGHT <= flight.age + seconds:
                self._arrive(flight)
            flight.age += seconds
        self.flights = [flight for flight in self.flights if flight.since_arrival < flight.drawn]
        if not self._waiting:
            self._due = 0

    def _launch(self) -> None:
        shot = self.set_up.fire(derive_seed(self._seed, self._fired))
        drawn = not any(flight.drawn and flight.age < _CLOSEST_DRAWN for flight in self.flights)
        self.flights.append(Flight(shot, drawn))
        self._fired, self._waiting, self._due = self._fired + 1, self._waiting - 1, self._due - 1
        if drawn:
            bang = self.set_up.weapon.kind == "firearm"
            self._app.play("misfire" if shot.attacked.misfired else "gunshot" if bang else "bow")

    def _arrive(self, flight: Flight) -> None:
        self.tally.add(flight.shot)
        if flight.drawn or not self._waiting:
            self.last = flight.shot
        if flight.drawn and flight.shot.ending in _SOUNDS:
            self._app.play(_SOUNDS[flight.shot.ending])
