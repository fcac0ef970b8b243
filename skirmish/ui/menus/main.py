"""The main menu."""

from skirmish.ui import kit


class MainMenu(kit.Screen):
    def draw(self, ui: kit.Ui) -> None:
        if kit.button(ui, ui.area.centred(240, 44), "Quit", icon="exit"):
            self.app.quit()

    def back(self) -> None:
        """There is nothing behind the main menu."""
