"""`skirmish play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skirmish.cli.options import RulesOption, SeedOption, SetOption, chosen_scenario
from skirmish.content.errors import ContentError
from skirmish.rules.names import normalise, unknown

if TYPE_CHECKING:
    from skirmish.ui.app import App
    from skirmish.ui.battle import BattleScreen

_USUAL_BOT = "veteran"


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

    save = _save_meant(scenario)
    if save and (rules or settings or seed is not None):
        raise ContentError.at(save, "", "keeps its own rules and dice; leave out --rules, --set and --seed")
    fresh = None if save else chosen_scenario(scenario, rules, settings)

    from skirmish.ui.app import App
    from skirmish.ui.battle import new_battle, saved_battle

    app = App((1600, 900), headless=True, inline=True) if screenshot else App()
    if fresh:
        screen = new_battle(app, fresh, seated([None, *[_USUAL_BOT] * (len(fresh.sides) - 1)]), seed)
    else:
        assert save
        screen = saved_battle(app, save, seated)
    app.push(screen)
    if screenshot:
        _draw_one_frame(app, screen, screenshot)
    else:
        app.run()


def _known_bot(typed: str) -> str:
    from skirmish.bots import BOTS

    if normalise(typed) not in BOTS:
        raise ContentError.at("", "--bot", unknown("bot", typed, BOTS))
    return normalise(typed)


def _save_meant(reference: str) -> Path | None:
    from skirmish.content.save_folder import find_save, list_saves

    named = any(each.path.stem == reference for each in list_saves())
    return find_save(reference) if named or reference.lower().endswith(".json") else None


def _draw_one_frame(app: "App", screen: "BattleScreen", path: Path) -> None:
    """At the first question to a person, if there are any people. It saves nothing."""
    flow, screen.coach.silent = screen.flow, True
    screen.opening_dialog = flow.autosave = None
    while flow.people and flow.battle.question and not flow.asked:
        flow.update(0)
        flow.view.catch_up()
    flow.halt()
    flow.view.reset(flow.battle.opening, flow.battle.events)
    app.screenshot(path)
