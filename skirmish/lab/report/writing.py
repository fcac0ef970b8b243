"""Writing a study's report: one HTML page that needs no other file, with CSV and JSON beside it."""

import json
import os
import shlex
import subprocess
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import fontpkg_cinzel
from jinja2 import Environment, PackageLoader, StrictUndefined

from skirmish.bots import BOTS
from skirmish.content.folders import reports_folder
from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.content.search_paths import STUDIES
from skirmish.content.writing import write_whole
from skirmish.lab.report.charts import MOST_PANELS, chart
from skirmish.lab.report.exports import study_csv, study_facts
from skirmish.lab.report.findings import cautions, findings
from skirmish.lab.report.tables import (
    cells_sheet,
    comparisons_sheet,
    figures_sheet,
    starting_distances,
    traits_sheet,
)
from skirmish.lab.run.checkpoints import stamp_of
from skirmish.lab.run.studies import Results, StudyRun
from skirmish.lab.stats.comparisons import grouped
from skirmish.lab.stats.measures import MEASURES
from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.names import spoken

_HEADING_FONT = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"


def write_report(results: Results, folder: str | Path | None = None) -> list[Path]:
    """Write NAME.html, NAME.csv and NAME.json, and return their paths.

    If any of those is there already and says something else, they become NAME-2 and so on.
    """
    folder = reports_folder() if folder is None else Path(folder)
    texts = {
        "html": report_page(results),
        "csv": study_csv(results),
        "json": json.dumps(study_facts(results), indent=1) + "\n",
    }
    stem = results.study.path.stem
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    choices = ({folder / f"{name}.{suffix}": text for suffix, text in texts.items()} for name in names)
    files = next(files for files in choices if all(_is_free(path, text) for path, text in files.items()))
    for path, text in files.items():
        write_whole(path, text)
    return list(files)


def _is_free(path: Path, text: str) -> bool:
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():
            return path.read_bytes() == text.encode()
    return not os.path.lexists(path)


def _typed(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def command_for(plan: StudyRun) -> str | None:
    """The command that runs just this plan; None if it has a bot that the command line does not know."""
    study = plan.study
    if not all(bot in BOTS.values() for bot in plan.bots):
        return None
    words = ["skirmish", "lab", STUDIES.reference(study.path)]
    words += ["--rules", study.given_rules] if study.given_rules else []
    words += [word for setting in study.settings for word in ("--set", setting)]
    bots = plan.bot_names if len(set(plan.bot_names)) > 1 else plan.bot_names[:1]
    return _typed([*words, "--bots", ",".join(bots), "--seed", str(plan.seed), "-n", str(plan.battles)])


def _rules_rows(results: Results) -> list[tuple[str, str, bool]]:
    """Each option's title, its values, and whether those are unusual. Usual numbers are left out."""
    rows = []
    for name, option in OPTIONS.items():
        values = list(dict.fromkeys(getattr(cell.scenario.rules, name) for cell in results.cells))
        unusual = values != [getattr(DEFAULT_RULES, name)]
        if unusual or option.values:
            rows.append((option.title, ", ".join(map(option_text, values)), unusual))
    own = dict.fromkeys(item.name for cell in results.cells for item in cell.scenario.rules.gear)
    rows += [("Its own gear and traits", spoken(", ".join(own)), True)] * bool(own)
    return rows


def report_page(results: Results) -> str:
    plan, study, said = results.plan, results.study, findings(results)
    sections = [
        {
            "title": measure.title.format(side=study.sides[0]),
            "exact": measure.exact,
            "findings": said[measure.name],
            "chart": chart(results, measure),
            "sheets": [comparisons_sheet(results, measure, index) for index in range(len(study.axes))],
        }
        for measure in (MEASURES[name] for name in study.measures)
    ]
    pages = Environment(
        loader=PackageLoader("skirmish.lab.report", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template("report.html").render(
        study=study,
        plan=plan,
        seats=list(zip(study.sides, plan.bot_names, strict=True)),
        rulesets=list(dict.fromkeys(cell.scenario.rules.name for cell in results.cells)),
        sections=sections,
        panels_left_out=max(0, len(grouped(results.cells, range(2, len(study.axes)))) - MOST_PANELS),
        cautions=cautions(results),
        cells=cells_sheet(results),
        figures=figures_sheet(results),
        traits=traits_sheet(results),
        distance=starting_distances(results),
        first_wins=[[side.first_win for side in cell.tally.sides] for cell in results.cells],
        rules=_rules_rows(results),
        command=command_for(plan),
        stamp=stamp_of(plan),
        font=b64encode(_HEADING_FONT.read_bytes()).decode(),
    )
