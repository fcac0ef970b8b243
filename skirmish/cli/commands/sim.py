"""`skirmish sim`."""

from time import perf_counter
from typing import TYPE_CHECKING, Annotated

import typer

from skirmish.cli import options
from skirmish.cli.output import bar, say, say_json, say_table
from skirmish.cli.running import BotsOption, JobsOption, progress_bar
from skirmish.content.toml.tables import Report
from skirmish.rules.limits import MAX_BATTLES

if TYPE_CHECKING:
    from skirmish.lab.stats.tally import Tally


def sim(
    scenario: options.ScenarioArgument,
    battles: Annotated[
        int,
        typer.Option(
            "--battles", "-n", metavar="N", parser=options.number(1, MAX_BATTLES), help="How many to fight."
        ),
    ] = 200,
    bots: BotsOption = None,
    swap: Annotated[bool, typer.Option("--swap-ends", help="Change ends after each battle.")] = False,
    jobs: JobsOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
    seed: options.SeedOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Have bots fight a scenario many times, and say how often each side wins."""
    from skirmish.lab.report.json_data import rules_facts, tally_facts
    from skirmish.lab.run.runner import simulate
    from skirmish.lab.run.series import USUAL_BOT, bot_name, seat_bots

    chosen, seed = options.chosen_scenario(scenario, rules, settings), options.chosen_seed(seed)
    with Report() as report:
        named = USUAL_BOT if bots is None else bots
        seated = report.option("--bots").attempt(seat_bots, named, len(chosen.sides)) or ()
    names = [bot_name(bot) for bot in seated]
    with progress_bar(battles) as progress:
        began = perf_counter()
        tally = simulate(chosen, battles, seated, seed, swap, jobs, progress)
        seconds = perf_counter() - began
    if as_json:
        setting = {"title": chosen.title, "seed": seed, "bots": names, "rules": rules_facts(chosen.rules)}
        say_json({**setting, "swap_ends": swap, **tally_facts(tally, chosen.sides), "seconds": seconds})
    else:
        say(
            f"{chosen.title}: {battles:,} battles in {seconds:.1f} s; {chosen.rules.name} rules, seed {seed}."
        )
        _tell(tally, chosen.sides, names)


def _tell(tally: "Tally", sides: tuple[str, ...], bots: list[str]) -> None:
    from skirmish.lab.report.estimate_text import rate_interval, rounds_text

    rows = []
    for index, (name, bot, side) in enumerate(zip(sides, bots, tally.sides, strict=True)):
        rate = tally.win_rate(index)
        damage = (f"{tally.per_battle(points):.1f}" for points in (side.dealt, side.stopped))
        rows.append((name, bot, f"{rate.value:.1%}", rate_interval(rate), *damage, bar(rate.value, 20)))
    rows.append(("Drawn", "", f"{tally.per_battle(tally.draws):.1%}", "", "", "", ""))
    say_table(rows, ("Side", "Bot", "Wins", "95% interval", "Dealt", "Stopped", ""), indent="  ")
    say(
        f"A battle lasts {rounds_text(tally.rounds)} rounds, with {tally.per_battle(tally.attacks):.0f} "
        f"attacks; {tally.per_battle(tally.at_limit):.1%} reach the round limit."
    )
    if tally.attacks > tally.harmless_attacks:
        say(f"Of the attacks that are meant to wound, {tally.wounding_share:.0%} do.")
    for what, counts in (
        ("Manoeuvres used", tally.manoeuvres),
        ("Triggers set off", tally.triggers),
        ("Movements", tally.movements),
    ):
        if counts:
            each = ", ".join(
                f"{name} {tally.per_battle(count):.2g}" for name, count in sorted(counts.items())
            )
            say(f"{what} in a battle: {each}.")
