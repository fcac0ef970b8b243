"""`skirmish lab`."""

from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skirmish.cli.options import JsonOption, RulesOption, SeedOption, SetOption, number
from skirmish.cli.output import complain, say, say_json, say_table
from skirmish.cli.running import BotsOption, JobsOption, progress_bar
from skirmish.content.errors import ContentError
from skirmish.content.folders import reports_folder
from skirmish.content.toml.tables import Report
from skirmish.content.writing import check_writable
from skirmish.rules.limits import MAX_BATTLES

if TYPE_CHECKING:
    from skirmish.lab.run.studies import Results, StudyRun

_INTERRUPTED = 130
_WIDTH = 110


def lab(
    study: Annotated[str, typer.Argument(metavar="STUDY", help="A name from `skirmish list`, or a path.")],
    battles: Annotated[
        int | None,
        typer.Option(
            "--battles", "-n", metavar="N", parser=number(1, MAX_BATTLES), help="How many in each cell."
        ),
    ] = None,
    bots: BotsOption = None,
    jobs: JobsOption = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Fight on a dask.distributed cluster.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FOLDER", help="Where the report goes, if not your own folder."),
    ] = None,
    cell: Annotated[int | None, typer.Option(metavar="N", help="With --battle: which cell.")] = None,
    battle: Annotated[
        int | None,
        typer.Option(metavar="N", parser=number(1, MAX_BATTLES), help="Open just that battle in the window."),
    ] = None,
    stamp: Annotated[
        str | None, typer.Option(help="From a report: refuse if the study or the game has changed since.")
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a study: fight each variant many times, compare them, and write a report."""
    from skirmish.lab.run.series import seat_bots
    from skirmish.lab.run.studies import StudyRun, load_study

    loaded = load_study(study, rules, settings or ())
    with Report() as report:
        seated = None if bots is None else report.option("--bots").attempt(seat_bots, bots, len(loaded.sides))
        plan = report.option("-n").attempt(StudyRun.of, loaded, battles, seated, seed)
    assert plan is not None
    if stamp is not None:
        _check_stamp(plan, stamp)
    if cell is None and battle is None:
        _run(plan, jobs, cluster, out, as_json)
    else:
        _open(plan, 1 if cell is None else cell, battle or 1, as_json)


def check_study(path: Path) -> dict[str, Any]:
    from skirmish.lab.run.studies import StudyRun, load_study

    plan = StudyRun.of(study := load_study(path))
    return {
        "title": study.title,
        "rules": study.rules.name,
        "sides": list(study.sides),
        "vary": [f"{axis.key}: {', '.join(map(str, axis.values))}" for axis in study.axes],
        "cells": len(study.cells),
        "battles": plan.battles,
        "bots": plan.bot_names,
        "seed": plan.seed,
    }


def _check_stamp(plan: "StudyRun", stamp: str) -> None:
    from skirmish.lab.run.checkpoints import stamp_of

    if stamp != stamp_of(plan):
        raise ContentError.at(
            "--stamp",
            "",
            "the study, something that it uses or the game has changed since that report, so its battles "
            "would differ; run the study again, or leave --stamp out",
        )


def _open(plan: "StudyRun", cell: int, battle_number: int, as_json: bool) -> None:
    with Report() as report:
        series = report.option("--cell").attempt(plan.series, cell)
        if battle_number > plan.battles:
            report.option("--battle").complain(f"a cell has {plan.battles}; choose one of those, or raise -n")
    assert series is not None
    battle = series.battle(battle_number)
    if as_json:
        winner = battle.outcome and battle.outcome.winner
        name = None if winner is None else plan.study.sides[winner]
        say_json({"cell": cell, "battle": battle_number, "winner": name, "rounds": battle.round})
        return
    from skirmish.ui.aftermath.replay import ReplayScreen
    from skirmish.ui.app import App

    app = App()
    app.push(ReplayScreen(app, battle))
    app.run()


def _run(plan: "StudyRun", jobs: int | None, cluster: str | None, out: Path | None, as_json: bool) -> None:
    from skirmish.lab.run.checkpoints import Checkpoints
    from skirmish.lab.run.studies import carry_out

    _check_folder(out or reports_folder())
    kept, cells = Checkpoints(plan, out), len(plan.study.cells)
    if finished := kept.read():
        complain(f"Going on from {len(finished)} finished cells of {cells}.")
    try:
        with progress_bar(cells * plan.battles, len(finished) * plan.battles) as progress:
            results = carry_out(plan, jobs, cluster, progress, finished, kept.keep)
        # Not imported sooner, as the charts take a second to load.
        from skirmish.lab.report.exports import study_facts
        from skirmish.lab.report.writing import write_report

        files = write_report(results, out)
    except KeyboardInterrupt:
        complain(f"Stopped, with {len(kept.read())} of {cells} cells kept. Run it again to go on from them.")
        raise typer.Exit(_INTERRUPTED) from None
    kept.discard()
    if as_json:
        say_json({**study_facts(results), "files": [str(file) for file in files]})
    else:
        _tell(results, files)


def _check_folder(folder: Path) -> None:
    """Before the battles, and not after."""
    try:
        check_writable(folder)
    except OSError as error:
        mend = "name a folder that you can write in"
        raise ContentError.at("--out", "", f"{folder} will not do ({error.strerror}); {mend}") from None


def _tell(results: "Results", files: list[Path]) -> None:
    from skirmish.lab.report.findings import cautions, findings
    from skirmish.lab.report.tables import cells_sheet, comparisons_sheet, figures_sheet, starting_distances
    from skirmish.lab.stats.measures import MEASURES

    plan, study = results.plan, results.study
    say(
        f"{study.title}: {plan.battles:,} battles in each of {len(study.cells)} cells; "
        f"{study.rules.name} rules, bots {', '.join(plan.bot_names)}, seed {plan.seed}."
    )
    say(f"They start {starting_distances(results)} apart.")
    figures = figures_sheet(results)
    say_table(figures.rows, figures.headings, indent="  ")
    measure = MEASURES[study.measures[0]]
    compared = comparisons_sheet(results, measure, 0)
    compared = compared._replace(title=f"{measure.title.format(side=study.sides[0])}. {compared.title}.")
    for sheet in filter(lambda sheet: sheet.rows, (cells_sheet(results), compared)):
        say(f"\n{sheet.title}")
        say_table(sheet.rows, sheet.headings, indent="  ")
    said = findings(results).values()
    say()
    for sentence in [*(detail for each in said for detail in each.details), *cautions(results)]:
        say(fill(sentence, _WIDTH, initial_indent="- ", subsequent_indent="  "))
    say(f"\n{study.question or 'In short:'}")
    for each in said:
        say(fill(each.answer, _WIDTH, initial_indent="  ", subsequent_indent="  "))
    say()
    say_table(zip(("Report", "CSV", "JSON"), files, strict=True))
