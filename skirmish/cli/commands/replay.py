"""`skirmish replay`."""

from typing import Annotated

import typer

from skirmish.cli.options import JsonOption
from skirmish.cli.output import complain, say, say_json
from skirmish.content.errors import ContentError
from skirmish.content.saves.files import read_save
from skirmish.content.saves.folder import find_save
from skirmish.rules.battle import Record
from skirmish.rules.events import fold
from skirmish.words import goals
from skirmish.words.log import narrate


def replay(
    save: Annotated[str, typer.Argument(metavar="SAVE", help="A saved battle: its name or its file.")],
    text: Annotated[bool, typer.Option("--text", help="Print the combat log, and open no window.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Step through a saved battle, forwards and backwards."""
    record = read_save(find_save(save)).record
    if as_json:
        log = [entry._asdict() for entry in narrate(record.opening, record.events)]
        say_json({"title": record.opening.scenario.title, "sides": record.opening.scenario.sides, "log": log})
    elif text or not _shown_in_window(record):
        _print_log(record)


def _shown_in_window(record: Record) -> bool:
    from skirmish.ui.aftermath.replay import ReplayScreen
    from skirmish.ui.app import App

    try:
        app = App()
    except ContentError:
        complain("There is no display, so here is the battle as text.")
        return False
    app.push(ReplayScreen(app, record))
    app.run()
    return True


def _print_log(record: Record) -> None:
    say(record.opening.scenario.title)
    for entry in narrate(record.opening, record.events):
        say(f"\n{entry.headline}" if entry.kind == "round" else f"  {entry.line}")
    table = fold(record.opening, record.events)
    if table.outcome is None:
        say("\n" + ". ".join(goals.outcome(table)))
