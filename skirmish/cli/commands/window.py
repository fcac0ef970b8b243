"""`skirmish` with no command."""


def open_window() -> None:
    from skirmish.ui.app import App

    App().run()
