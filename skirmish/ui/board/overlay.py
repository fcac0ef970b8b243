"""The marks that a screen asks to have on the board in this frame."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import Surface

from skirmish.rules.geometry.grid import Square
from skirmish.ui import kit
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.paint import css, group, rasterise
from skirmish.ui.art.theme import INK, WHITE, Colour
from skirmish.ui.board import colours
from skirmish.ui.board.drawing import outlines
from skirmish.ui.board.drawing.canvas import CHEST, Canvas, raised
from skirmish.ui.board.drawing.tags import Tag


class Overlay:
    """It only records, so it is cheap to fill in a pass that paints nothing."""

    def __init__(self) -> None:
        self.on_ground: list[Callable[[Canvas], object]] = []
        self.in_air: list[Callable[[Canvas], object]] = []
        self.tags: list[Tag] = []
        self.ghosts: list[tuple[int, Square]] = []
        self.highlighted: set[int] = set()
        self.clear_part: kit.Box | None = None  # of the board, if the screen covers the rest
        self.tells_of_zones = True  # in a tooltip; not while a panel does

    def area(self, squares: frozenset[Square], colour: Colour, dashed: bool = False) -> None:
        """An outline with an inner glow. Keep the set from frame to frame, and it is traced only once."""
        self.on_ground.append(partial(outlines.outline, squares=squares, colour=colour, dashed=dashed))

    def hatch(self, squares: frozenset[Square], colour: Colour) -> None:
        self.on_ground.append(partial(outlines.hatch, squares=squares, colour=colour))

    def path(self, squares: Sequence[Square], colour: Colour = colours.PLAIN) -> None:
        """From where the figure stands, with a dot on each step."""
        self.on_ground.append(partial(_draw_path, squares=squares, colour=colour))

    def cursor(self, square: Square) -> None:
        self.on_ground.append(lambda canvas: canvas.stamp(_cursor(canvas.sized(1, 8)), square))

    def warning(self, square: Square, source: Square | None = None) -> None:
        """Something could strike here, from there."""
        self.in_air.append(partial(_draw_warning, square=square, source=source))

    def brackets(self, square: Square, colour: Colour = colours.ATTACK) -> None:
        self.in_air.append(lambda canvas: canvas.stamp(_brackets(canvas.sized(1, 8), colour), square))

    def line(self, start: Square, end: Square, colour: Colour = colours.ATTACK) -> None:
        ends = raised(start, CHEST / 2), raised(end, CHEST / 2)
        self.in_air.append(lambda canvas: canvas.dashes(*ends, colour, arrow=True))

    def tag(
        self, square: Square, words: str, colour: Colour = colours.PLAIN, icon: IconName | None = None
    ) -> None:
        self.tags.append(Tag(square, words, colour, icon))

    def caption(self, square: Square, words: str, colour: Colour) -> None:
        """A tag that the player can do without, if there is no room."""
        self.tags.append(Tag(square, words, colour, shy=True))

    def ghost(self, figure: int, square: Square) -> None:
        self.ghosts.append((figure, square))

    def highlight(self, figure: int) -> None:
        self.highlighted.add(figure)


def _draw_path(canvas: Canvas, squares: Sequence[Square], colour: Colour) -> None:
    canvas.line(squares, colour)
    canvas.dots(squares[1:], colour, 0.085)


def _draw_warning(canvas: Canvas, square: Square, source: Square | None) -> None:
    if source:
        canvas.dashes(raised(source, CHEST / 2), square, colours.WARNING)
    canvas.tags.obstacles.append(canvas.stamp(_triangle(canvas.sized(0.9, 18)), square))


def _rimmed_path(path: str, colour: Colour, width: float, fill: str = "none") -> str:
    style = 'stroke-linecap="round" stroke-linejoin="round"'
    return "".join(
        f'<path d="{path}" fill="{fill}" stroke="{css(ink)}" stroke-width="{breadth}" {style}/>'
        for ink, breadth in ((INK, width + 5), (colour, width))
    )


@lru_cache(maxsize=8)
def _cursor(size: int) -> Surface:
    square = '<rect x="-46" y="-46" width="92" height="92" rx="12"'
    rim = (
        f'{square} fill="#fff" fill-opacity=".16" stroke="{css(INK)}" stroke-opacity=".6" stroke-width="8"/>'
    )
    return rasterise(
        f'{rim}{square} fill="none" stroke="{css(WHITE)}" stroke-width="4"/>',
        (-50, -50, 100, 100),
        size / 100,
    )


@lru_cache(maxsize=16)
def _brackets(size: int, colour: Colour) -> Surface:
    corner = _rimmed_path("M-54 -28V-54H-28", colour, 7)
    corners = "".join(group(corner, f"rotate({90 * turns})") for turns in range(4))
    return rasterise(corners, (-62, -62, 124, 124), size / 100)


@lru_cache(maxsize=8)
def _triangle(size: int) -> Surface:
    yellow = css(colours.WARNING)
    halo = f'<circle r="47" fill="{yellow}" fill-opacity=".25" stroke="{yellow}" stroke-width="3"/>'
    mark = f'<path d="M0 -13V5M0 16V16.5" stroke="{css(INK)}" stroke-width="8" stroke-linecap="round"/>'
    sign = _rimmed_path("M0 -32L31 23H-31Z", colours.WARNING, 5, yellow)
    return rasterise(halo + sign + mark, (-50, -50, 100, 100), size / 100)
