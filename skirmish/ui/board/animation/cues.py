"""What every script has to hand: words, dice, bursts and sounds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from skirmish.rules.events import Event
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Roll
from skirmish.ui.art import effects, theme
from skirmish.ui.board.animation import banners
from skirmish.ui.board.animation.floating_words import FloatingWords
from skirmish.ui.board.animation.missiles import Picture
from skirmish.ui.board.animation.motion import Motion
from skirmish.ui.board.camera import Camera, Point
from skirmish.ui.board.drawing.canvas import Canvas, raised
from skirmish.ui.board.drawing.crowding import CROWDED
from skirmish.ui.sound import SoundName
from skirmish.words import terms

Script = Iterator[float]  # its pauses, in seconds; its event reaches the table at the first of them

_WORD_GAP = 0.25  # seconds between words that float from one square
_WORD_SECONDS = 1.0


@dataclass
class Cues:
    table: Table
    motion: Motion
    camera: Camera
    play: Callable[[SoundName], None]
    is_water: Callable[[Square], bool]
    upcoming: Callable[[], list[Event]]  # until the first pause: the few events after the one in hand

    def say(self, square: Square, words: str, colour: theme.Colour, size: int = 18, delay: float = 0) -> None:
        """Over the figure's head, or on its own square if somebody stands behind it."""
        motion, (x, y) = self.motion, square
        delay = max(delay, motion.speaking_until.get(square, 0) - motion.clock)
        motion.speaking_until[square] = motion.clock + delay + _WORD_GAP
        speaker = self.table.occupant.get(square)
        small = speaker is None or motion.scale_of(speaker.id) <= CROWDED
        height = 0 if (x, y - 1) in self.table.occupant else -0.75 if small else -1.2
        motion.add(FloatingWords(raised(square, height), words, colour, size), _WORD_SECONDS, "words", delay)

    def throw(
        self,
        figure: Figure,
        what: str,
        chance: Chance,
        roll: Roll,
        foe: Figure | None = None,
        *,
        second: bool = False,
        misfired: bool = False,
    ) -> None:
        verdict = "Misfire" if misfired else terms.GRADES[roll.grade if roll.succeeded else roll.result]
        good = roll.succeeded and not misfired
        throw = banners.Throw(figure.side, f"{what} · {figure.name}", chance.value, roll, verdict, good)
        # Both trays of an exchange go by the same square, so that they stand side by side.
        lowest = max(figure.square, (foe or figure).square, key=lambda square: square[1])
        tray = partial(banners.draw_throw, throw=throw, near=lowest, second=second)
        self.motion.add(tray, banners.DICE_SECONDS, "defence-dice" if second else "attack-dice")
        self.play("dice")

    def burst(
        self, picture: Picture, point: Point, squares: float, seconds: float, way: Vector2 | None = None
    ) -> None:
        frames = 24 if seconds > 1 else 12 if seconds > 0.4 else 6  # each costs time when it is first drawn

        def draw(canvas: Canvas, progress: float) -> None:
            if canvas.in_view.collidepoint(point):
                image = picture(canvas.sized(squares), round(progress * frames) / frames)
                canvas.stamp(effects.pointed(image, *way) if way else image, point)

        self.motion.add(draw, seconds)
