"""`skirmish play`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skirmish.cli.options import RulesOption, SeedOption, SetOption, chosen_scenario
from skirmish.content.errors import ContentError
from skirmish.content.search_paths import SAVES, SCENARIOS, exists
from skirmish.rules.names import normalise, unknown

if TYPE_CHECKING:
    from skirmish.ui.battle.screen import BattleScreen
    from skirmish.ui.kit import Screen

_USUAL_BOT = "veteran"
_SCREENSHOT_SIZE = (1600, 900)
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tga")


def play(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO", help="A name from `skirmish list`, a path, or a save.", show_default=False
        ),
    ],
    hot_seat: Annotated[bool, typer.Option("--hot-seat", help="People play every side.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="The computer plays every side.")] = False,
    bot: Annotated[
        str | None,
        typer.Option("--bot", metavar="NAME", help="The opponent: quick, veteran (usual) or master."),
    ] = None,
    screenshot: Annotated[
        Path | None,
        typer.Option("--screenshot", metavar="F.png", help="Draw one frame to a file; needs no display."),
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    seed: SeedOption = None,
) -> None:
    """Fight a battle in the window: the first side is yours, unless you say otherwise."""
    if hot_seat and watch:
        raise ContentError.at("", "--watch", "cannot go with --hot-seat; give one of them")
    opponent = None if bot is None else _known_bot(bot)

    def seated(usual: list[str | None]) -> list[str | None]:
        if hot_seat:
            return [None] * len(usual)
        return [opponent or seat or _USUAL_BOT if seat or watch else None for seat in usual]

    if screenshot:
        _check_picture(screenshot)
    save = _save_meant(scenario)
    if save and (rules or settings or seed is not None):
        raise ContentError.at(save, "", "keeps its own rules and dice; leave out --rules, --set and --seed")
    fresh = None if save else chosen_scenario(scenario, rules, settings)

    from skirmish.ui.app import App
    from skirmish.ui.battle.screen import BattleScreen, new_battle
    from skirmish.ui.resume import resumed_screen

    app = App(_SCREENSHOT_SIZE, headless=True, inline=True) if screenshot else App()
    screen: Screen
    if fresh:
        screen = new_battle(app, fresh, seated([None, *[_USUAL_BOT] * (len(fresh.sides) - 1)]), seed)
    else:
        assert save
        screen = resumed_screen(app, save, seated)
    app.push(screen)
    if not screenshot:
        app.run()
        return
    if isinstance(screen, BattleScreen):
        _stop_at_first_question(screen)
    app.screenshot(screenshot)


def _known_bot(typed: str) -> str:
    from skirmish.bots import BOTS

    if normalise(typed) not in BOTS:
        raise ContentError.at("", "--bot", unknown("bot", typed, BOTS))
    return normalise(typed)


def _save_meant(reference: str) -> Path | None:
    """A name that is both a scenario's and a save's means the scenario; NAME.json is the save."""
    from skirmish.content.saves.folder import find_save

    name = normalise(reference)
    named = name in SAVES.files() and name not in SCENARIOS.files() | SCENARIOS.files_in(Path())
    return find_save(reference) if named or reference.lower().endswith(".json") else None


def _check_picture(path: Path) -> None:
    """The only file that a screenshot replaces is an earlier screenshot."""
    if path.suffix.lower() not in _PICTURES:
        raise ContentError.at(path, "--screenshot", "is not the name of a picture; end it in .png")
    if exists(path) and path.is_file() and path.stat().st_size:
        from PIL import Image

        with suppress(OSError, Image.DecompressionBombError), Image.open(path) as picture:
            if picture.size == _SCREENSHOT_SIZE:
                return
        raise ContentError.at(
            path, "--screenshot", "is there already, and is no screenshot; choose another name"
        )


def _stop_at_first_question(screen: "BattleScreen") -> None:
    """The first to a person, if there are any people. Nothing is saved."""
    flow, screen.coach.silent = screen.flow, True
    screen.opening_dialog = flow.autosave = None
    while flow.people and flow.battle.question and not flow.asked:
        flow.update(0)
        flow.view.catch_up()
    flow.halt()
    flow.view.reset(flow.battle.opening, flow.battle.events)
