"""Run the main studies, and write their results into the docs: `python -m tools.findings [NAME ...]`."""

import sys
from itertools import product
from pathlib import Path
from textwrap import fill

from skirmish.content.studies.forms import MeasureName
from skirmish.lab.report.charts import chart
from skirmish.lab.report.findings import findings
from skirmish.lab.report.labels import axis_title, value_text
from skirmish.lab.report.writing import command_for
from skirmish.lab.run.studies import Results, run_study
from skirmish.lab.stats.measures import MEASURES, Measure
from tools.rules_tables import filled, table

DOCS = Path(__file__).parent.parent / "docs"
# Each study's measures to chart, and the values of its second axis to tabulate.
SHOWN: dict[str, tuple[tuple[MeasureName, ...], tuple[str, ...]]] = {
    "swashbuckling": (("wins", "rounds"), ("none", "ring-mail", "full-plate")),
    "rooftops": (("wins",), ("none", "ring-mail", "half-plate", "full-plate")),
    "firearms": (("attack", "shooting"), ("none", "ring-mail", "full-plate")),
}


def figures(results: Results, measure: Measure, columns: tuple[str, ...]) -> str:
    lines, across, *panels = results.study.axes
    levels = {cell.values: measure.level_text(measure.level([cell])) for cell in results.cells}
    headings = [*map(axis_title, (*panels, lines)), *(value_text(across, value) for value in columns)]
    rows: dict[tuple[tuple[object, ...], tuple[str, ...]], list[str]] = {}
    for panel in product(*(axis.values for axis in panels)):
        for line in lines.values:
            row = tuple(levels[line, column, *panel] for column in columns)
            rows.setdefault((panel, row), []).append(value_text(lines, line))
    return table(
        ", ".join(headings), ((*panel, ", ".join(names), *row) for (panel, row), names in rows.items())
    )


def section(name: str) -> str:
    results, (measures, columns) = run_study(name), SHOWN[name]
    parts = [f"```sh\n{command_for(results.plan)}\n```\n"]
    for measure in (MEASURES[each] for each in measures):
        picture, title = (
            f"charts/{name}-{measure.name}.svg",
            measure.title.format(side=results.study.sides[0]),
        )
        (DOCS / picture).write_text(chart(results, measure), encoding="utf-8")
        parts += [
            fill(findings(results)[measure.name].answer, 120) + "\n",
            f"![{title}]({picture})\n",
            figures(results, measure, columns),
        ]
    return "\n".join(parts)


if __name__ == "__main__":
    page = DOCS / "findings.md"
    for study in sys.argv[1:] or SHOWN:
        text = section(study)
        page.write_text(filled(page.read_text(encoding="utf-8"), study, text), encoding="utf-8")
