"""The Typer application for one command line."""

from collections.abc import Sequence
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Annotated

import typer

from skirmish.cli.output import say
from skirmish.cli.registry import COMMANDS, WINDOW


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """Only the command that is named is imported; help and mistakes need them all."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback(invoke_without_command=True)(_skirmish)
    named = [name for name in arguments[:1] if name in COMMANDS]
    for name in named or (COMMANDS if arguments else ()):
        app.command(name)(resolve_name(COMMANDS[name]))
    return app


def _skirmish(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A tabletop miniatures game on d100 rules. With no command, it opens the window."""
    if version:
        from importlib import metadata

        rules = find_spec("skirmish.rules.battle")
        compiled = bool(rules and isinstance(rules.loader, ExtensionFileLoader))
        say(f"skirmish {metadata.version('brp-skirmish')}{' compiled' * compiled}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        resolve_name(WINDOW)()
