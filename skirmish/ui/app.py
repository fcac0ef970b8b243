"""The application: a stack of screens in a window, with the settings and services that they share."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name

import pygame

from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.settings import SettingsFile
from skirmish.content.writing import write_whole
from skirmish.ui.art import theme
from skirmish.ui.art.icons import icon
from skirmish.ui.destinations import MAKERS, Destination
from skirmish.ui.display import Display
from skirmish.ui.kit import Confirm, Message, Problems, Screen, Ui
from skirmish.ui.kit.inputs import Devices, Input
from skirmish.ui.kit.layout import scale_for
from skirmish.ui.overlays import Overlays
from skirmish.ui.rescue import rescue
from skirmish.ui.sound import SoundName, Sounds
from skirmish.ui.workers import Workers

_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1  # after a stall, animation goes on from where it was
_NOWHERE = (-1, -1)


@dataclass(slots=True)
class _OpenScreen:
    screen: Screen
    ui: Ui
    behind: pygame.Surface | None = None  # for a floating screen, a picture of those beneath


class App:
    """Raises `ContentError` with no display, unless `headless`. `strict` lets unexpected errors out."""

    def __init__(
        self, size: tuple[int, int] | None = None, *, headless: bool = False, strict: bool = False,
        inline: bool = False,
    ) -> None:  # fmt: skip
        self.display = Display(size, headless)
        self.display.set_icon(icon("attack", 64, theme.GOLD))
        self.workers = Workers(inline=inline)
        self.overlays = Overlays()
        self.time = 0.0
        self.running = True
        self._headless, self._strict = headless, strict
        self._devices = Devices()
        self._layers: list[_OpenScreen] = []
        self._laid_out = False  # whether the top screen's last pass still says where its widgets are
        self._shortcut = False  # whether the last input was a character's key, outside any text field
        self._failed: Screen | None = None
        self._settings_file = SettingsFile()
        self._settings_told = False
        self._cautions_told: set[str] = set()
        self.settings = self._settings_file.settings
        self.scale = 0.0
        self._fit_window()

    @property
    def top(self) -> Screen:
        return self._layers[-1].screen

    @property
    def ui(self) -> Ui:
        return self._layers[-1].ui

    @property
    def screens(self) -> list[Screen]:
        return [layer.screen for layer in self._layers]

    @property
    def composing(self) -> str:
        """What an input method has so far, for the text field with the focus to show."""
        return self._devices.composing

    def screen_for(self, destination: Destination, *arguments: object) -> Screen:
        screen: Screen = resolve_name(MAKERS[destination])(self, *arguments)
        return screen

    def go_to(self, destination: Destination, *arguments: object) -> None:
        self.push(self.screen_for(destination, *arguments))

    def push(self, screen: Screen) -> None:
        if self._layers:
            self.ui.let_go()
        self._layers.append(_OpenScreen(screen, Ui(self, screen.first_focus)))
        self._laid_out = False

    def pop(self, screen: Screen) -> None:
        """Close the screen and any above it. Beneath the last screen is the main menu."""
        if screen in self.screens:
            self._remove(screen)
            if self._layers:
                self.top.resume()
            else:
                self.home()

    def replace(self, screen: Screen, new: Screen) -> None:
        self._remove(screen)
        self.push(new)

    def home(self) -> None:
        """Close every screen and show the main menu."""
        if self._layers:
            self._remove(self.screens[0])
        self.go_to("main-menu")

    def _remove(self, screen: Screen) -> None:
        while screen in self.screens:
            self.top.leave()
            self._layers.pop()
            self._laid_out = False

    def toast(self, words: str) -> None:
        self.overlays.toast(words, self.time)

    def clear_toasts(self) -> None:
        self.overlays.toasts.clear()

    def play(self, sound: SoundName) -> None:
        if self.settings.volume and not self._headless:
            self._sounds.volume = self.settings.volume / 100
            self._sounds.play(sound)

    @cached_property
    def _sounds(self) -> Sounds:
        return Sounds()

    def quit(self) -> None:
        """Close the window once every screen has saved what it must."""
        try:
            for screen in reversed(self.screens):
                screen.leave()
        except ContentError as error:
            self.push(Confirm(self, "Your game could not be saved", str(error), "Quit anyway", self._stop))
        else:
            self._stop()

    def _stop(self) -> None:
        self.running = False

    def run(self) -> None:
        """Show the screens that were pushed, or else the main menu, until the player quits."""
        clock = pygame.Clock()
        try:
            if not self._layers:
                self.home()
            while self.running:  # SDL turns a request to terminate into a quit event
                try:
                    self.frame(pygame.event.get(), min(_LONGEST_STEP, clock.tick(_FRAMES_A_SECOND) / 1000))
                except KeyboardInterrupt:
                    pygame.event.post(pygame.Event(pygame.QUIT))
        finally:
            self.close()

    def close(self) -> None:
        self.workers.close()
        self.display.close()

    def screenshot(self, path: Path) -> None:
        for _ in range(2):  # scrolling areas learn their length in the first frame
            self.frame((), 0)
        picture = io.BytesIO()
        pygame.image.save(self.surface, picture, path.name)
        write_whole(path, picture.getvalue())

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """Answer each event in turn, let the time pass, and paint."""
        self.time += seconds
        self._shortcut = False
        for event in events:
            with self._guarded(once=True):
                self._answer(event)
        with self._guarded(once=False):
            self._keep_settings()
            if self.running:
                self.top.update(seconds)
                self._paint()

    def _answer(self, event: pygame.Event) -> None:
        if not self.running:
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if not self._closing():
                self.quit()
        elif (action := self._devices.read(event)) in (Input("key", "f11"), Input("key", "alt+enter")):
            self.settings.fullscreen = not self.settings.fullscreen
        elif action:
            self._lay_out()
            screen, ui = self.top, self.ui
            # A letter that opens a dialog comes again as text, which must not be typed into the dialog.
            echo, self._shortcut = self._shortcut, action.types and not ui.typing
            if action.kind == "text" and (echo or not ui.typing):
                return
            if action.kind == "key" and self.composing and ui.typing:  # the key is the input method's
                return
            self._pass(action, painting=False)
            if ui.event == Input("key", "escape") and screen is self.top:
                screen.back()

    def _closing(self) -> bool:
        return isinstance(self.top, Confirm) and self.top.on_yes == self._stop

    def _lay_out(self) -> None:
        self._fit_window()
        while not self._laid_out:
            self._pass(None, painting=False)

    def _pass(self, action: Input | None, *, painting: bool) -> None:
        screen, ui = self.top, self.ui
        self._laid_out = action is None
        ui.begin(action, self._devices.pointer, painting)
        screen.draw(ui)
        ui.end()

    def _paint(self) -> None:
        self._lay_out()
        ui = self.ui
        self._paint_background(len(self._layers) - 1)
        self._pass(None, painting=True)
        self.overlays.draw(ui)
        self.display.show()

    def _paint_background(self, index: int) -> None:
        layer = self._layers[index]
        self.surface.set_clip(None)
        if not (layer.screen.floats and index):
            if layer.screen.background:
                self.surface.fill(layer.screen.background)
        elif layer.behind:
            self.surface.blit(layer.behind)
        else:
            self._paint_background(index - 1)
            beneath = self._layers[index - 1]
            # The dialog may be the very one that reports this screen's failure.
            with suppress(ContentError if self._strict else Exception):
                beneath.ui.begin(None, _NOWHERE, painting=True)
                beneath.screen.draw(beneath.ui)
            self.surface.set_clip(None)
            if layer.screen.dims:
                self.surface.fill((100, 96, 110), special_flags=pygame.BLEND_RGB_MULT)
            layer.behind = self.surface.copy()

    def _fit_window(self) -> None:
        self.display.set_fullscreen(self.settings.fullscreen)
        self.surface = self.display.surface
        self._devices.density = density = self.display.density
        scale = density * scale_for(self.display.size, self.settings.ui_scale)
        if not self.scale or (scale, self.surface.size) != (self.scale, self._size):
            self.scale, self._laid_out = scale, False
            self._size: tuple[int, int] = self.surface.size
            for layer in self._layers:
                layer.behind = None

    def _keep_settings(self) -> None:
        if not self._devices.held:  # not at every step of a slider
            self._settings_file.keep()
        if self._settings_file.error and not self._settings_told:
            self._settings_told = True
            self.push(Problems(self, self._settings_file.error, "Settings will not be kept"))

    @contextmanager
    def _guarded(self, *, once: bool) -> Iterator[None]:
        """Show an error instead of stopping. One that no input caused may come again in every frame."""
        screen = self.top
        try:
            with collected_cautions() as cautions:
                yield
            self._tell(cautions)
        except ContentError as error:
            if not once and screen is self._failed and screen is self.top:
                self._abandon(error)
            else:
                self._failed = self._failed if once else screen
                self.push(Problems(self, error))
        except Exception as error:
            self._abandon(error)
        else:
            if not once and screen is self._failed:
                self._failed = None

    def _tell(self, cautions: list[str]) -> None:
        """Those about a file that no screen has shown in a place of its own. Each is told once."""
        if new := [caution for caution in cautions if caution not in self._cautions_told]:
            self._cautions_told.update(new)
            self.push(Message(self, "Caution", "\n\n".join(new)))

    def _abandon(self, error: Exception) -> None:
        if self._strict:
            raise error
        words = rescue(self.screens, error)
        self._layers.clear()  # without `leave`, which might put a broken battle over the last good autosave
        self.home()
        self.push(Message(self, "Something went wrong", words))
