"""The window itself, or a surface that stands in for it."""

import os

import pygame

from skirmish.content.errors import ContentError

_LEAST_SIZE = (960, 540)
_NO_DISPLAY = (
    "There is no display to open the window on. Run this on a desktop, "
    "or draw one frame with: skirmish play SCENARIO --screenshot FILE.png"
)


class Display:
    def __init__(self, size: tuple[int, int] | None, headless: bool) -> None:
        if headless and not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs it to scale
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
        try:
            pygame.display.init()
        except pygame.error as error:
            raise ContentError.at("", "", _NO_DISPLAY) from error
        # Left to choose, SDL falls back without a word to drawing where nobody can see.
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and not headless and driver != os.environ.get("SDL_VIDEODRIVER"):
            pygame.display.quit()
            raise ContentError.at("", "", _NO_DISPLAY)
        pygame.font.init()
        self.fullscreen = False
        self._window: pygame.Window | None = None
        if headless:
            pygame.display.set_mode((1, 1))  # gives `convert` its pixel format
            self.resize(size or (1600, 900))
        else:
            self._open(size)

    def _open(self, size: tuple[int, int] | None) -> None:
        across, down = pygame.display.get_desktop_sizes()[0]
        share = max(0.84, min(1, 1280 / across))
        size = size or (round(min(across, down * 16 / 9) * share), round(min(down, across * 9 / 16) * share))
        self._window = pygame.Window("Skirmish", size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = _LEAST_SIZE
        self._window.get_surface()
        pygame.key.set_repeat(350, 45)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface() if self._window else self._sheet

    @property
    def density(self) -> float:
        """Pixels to a unit of the window's size, in which the mouse is reported too."""
        return self.surface.width / max(1, self._window.size[0]) if self._window else 1.0

    @property
    def size(self) -> tuple[int, int]:
        """In the units of `density`."""
        return round(self.surface.width / self.density), round(self.surface.height / self.density)

    def place_input_method(self, caret: pygame.Rect) -> None:
        """Say where, in pixels, its list of candidates belongs."""
        if self._window:
            pygame.key.set_text_input_rect([round(length / self.density) for length in caret])

    def resize(self, size: tuple[int, int]) -> None:
        if self._window:
            self._window.size = size
        else:
            self._sheet = pygame.Surface(size).convert()

    def set_icon(self, icon: pygame.Surface) -> None:
        if self._window:
            self._window.set_icon(icon)

    def set_fullscreen(self, on: bool) -> None:
        if self._window and on != self.fullscreen:
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        self.fullscreen = on

    def show(self) -> None:
        if self._window:
            self._window.flip()

    def close(self) -> None:
        if self._window:
            self._window.destroy()
            self._window = None
