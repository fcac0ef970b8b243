"""Dialogs. Each is a screen to push, and answers through a callback once it has closed."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from skirmish.content.errors import ContentError
from skirmish.ui.art import theme
from skirmish.ui.kit import text
from skirmish.ui.kit.buttons import Look, button, button_width
from skirmish.ui.kit.fields import text_field
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.lists import scroll
from skirmish.ui.kit.screen import Host, Screen
from skirmish.ui.kit.ui import Ui

_WIDTH = 600
_SIDE = 24
_FRAME = 74  # the height of a dialog's title and margins


class Dialog(Screen):
    floats = True

    def frame(self, ui: Ui, title: str, width: int, height: int) -> Box:
        """Draw the dialog around a body of this size, or as large as fits, and return the body."""
        box = ui.area.inset(theme.PAD).centred(width + 2 * _SIDE, height + _FRAME)
        ui.plate(box, theme.PANEL, theme.mix(theme.PANEL, theme.GOLD, 0.55), 12)
        body = box.inset(_SIDE, 20)
        text.heading(ui, body, title)
        return body

    def answer(
        self, ui: Ui, footer: Box, label: str, key: str = "", look: Look = "plain", why_not: str | None = None
    ) -> bool:
        """A button cut off the right of the footer, which closes the dialog when pressed."""
        box = footer.cut_right(max(110, button_width(label, key=key)), theme.GAP)
        pressed = button(ui, box, label, key=key, look=look, why_not=why_not)
        if pressed:
            self.close()
        return pressed


class Message(Dialog):
    def __init__(self, app: Host, title: str, words: str) -> None:
        super().__init__(app)
        self.title, self.words = title, words

    def draw(self, ui: Ui) -> None:
        body = self.frame(
            ui, self.title, _WIDTH, text.paragraph_height(self.words, _WIDTH) + theme.PAD + theme.BUTTON
        )
        footer = body.cut_bottom(theme.BUTTON, theme.PAD)
        with scroll(ui, body, "Message") as content:
            text.paragraph(ui, content, self.words)
        self.answers(ui, footer)

    def answers(self, ui: Ui, footer: Box) -> None:
        self.answer(ui, footer, "OK", "enter", "primary")


class Confirm(Message):
    def __init__(self, app: Host, title: str, words: str, yes: str, on_yes: Callable[[], object]) -> None:
        super().__init__(app, title, words)
        self._yes, self.on_yes = yes, on_yes

    def answers(self, ui: Ui, footer: Box) -> None:
        if self.answer(ui, footer, self._yes, "enter", "primary"):
            self.on_yes()
        self.answer(ui, footer, "Cancel", "escape")


def saved_or_ask(app: Host, save: Callable[[], object], what: str, abandon: Callable[[], object]) -> bool:
    """Whether `save` worked. If not, the player is told why, and may leave anyway by `abandon`."""
    try:
        save()
    except ContentError as error:
        app.push(Confirm(app, f"{what} could not be saved", str(error), "Leave anyway", abandon))
        return False
    return True


class AskText(Dialog):
    """Ask for a name. It has a default, so that the mouse alone can answer."""

    first_focus = "Name"

    def __init__(
        self, app: Host, title: str, default: str, yes: str, on_yes: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._title, self._value, self._yes, self._on_yes = title, default, yes, on_yes

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self._title, 480, theme.ROW + theme.PAD + theme.BUTTON)
        self._value = text_field(ui, body.cut_top(theme.ROW, theme.PAD), "Name", self._value)
        name = self._value.strip()
        if self.answer(ui, body, self._yes, "enter", "primary", None if name else "Type a name first."):
            self._on_yes(name)
        self.answer(ui, body, "Cancel", "escape")


class Problems(Dialog):
    """Every problem of a `ContentError`, each under its file and place."""

    _WIDTH = 760

    def __init__(self, app: Host, error: ContentError, title: str = "") -> None:
        super().__init__(app)
        count = len(error.problems)
        self._title = title or ("There is a problem" if count == 1 else f"There are {count} problems")
        self._error = error

    def draw(self, ui: Ui) -> None:
        height = sum(
            text.paragraph_height(words, self._WIDTH, style) + gap
            for words, style, gap in _parts(self._error)
        )
        body = self.frame(ui, self._title, self._WIDTH, min(height, 560) + theme.PAD + theme.BUTTON)
        footer = body.cut_bottom(theme.BUTTON, theme.PAD)
        list_problems(ui, body, self._error)
        self.answer(ui, footer, "OK", "enter", "primary")


def list_problems(ui: Ui, box: Box, error: ContentError) -> None:
    with scroll(ui, box, "Problems") as content:
        for words, style, gap in _parts(error):
            text.paragraph(ui, content, words, style, gap=gap)


def list_cautions(ui: Ui, area: Box, cautions: Iterable[str]) -> None:
    """Cuts its own height off the top of the area."""
    for caution in cautions:
        text.paragraph(ui, area, f"Caution: {caution}", theme.BODY.tinted(theme.WARNING), gap=theme.GAP)


def _parts(error: ContentError) -> Iterator[tuple[str, theme.Style, int]]:
    """The paragraphs of an error, each with its style and the gap after it."""
    for file, problems in groupby(error.problems, lambda problem: problem.file):
        if file:
            yield file, theme.NOTE, theme.GAP
        for problem in problems:
            if problem.place:
                yield problem.place, theme.STRONG.tinted(theme.ATTACK), 0
            yield problem.message, theme.BODY, theme.GAP
