"""A study's results as JSON and CSV."""

import csv
import io
from collections.abc import Iterator

from skirmish.lab.report.findings import cautions, findings
from skirmish.lab.report.json_data import Facts, estimate_facts, rules_facts, tally_facts
from skirmish.lab.report.tables import figures_sheet, starting_distances
from skirmish.lab.run.studies import FoughtCell, Results
from skirmish.lab.stats.comparisons import compare
from skirmish.lab.stats.measures import MEASURES, opening_attack
from skirmish.rules.names import normalise

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _keys(results: Results) -> list[str]:
    return [axis._replace(who=normalise(axis.who)).key for axis in results.study.axes]


def study_facts(results: Results) -> Facts:
    plan, study, keys = results.plan, results.study, _keys(results)
    figures = figures_sheet(results)
    comparisons = [
        {"measure": name, "varying": key, "cell": cell.number, "against": baseline.number}
        | {"difference": estimate_facts(gap), "verdict": verdict}
        for name in study.measures
        for index, key in enumerate(keys)
        for cell, baseline, gap, verdict in compare(results, MEASURES[name], index)
    ]
    return {
        "title": study.title,
        "question": study.question,
        "seed": plan.seed,
        "bots": dict(zip(study.sides, plan.bot_names, strict=True)),
        "rules": rules_facts(study.rules),
        "battles": plan.battles,
        "swap_ends": study.swaps_ends,
        "distance": starting_distances(results),
        "figures": [dict(zip(map(str.lower, figures.headings), row, strict=True)) for row in figures.rows],
        "vary": {key: list(axis.values) for key, axis in zip(keys, study.axes, strict=True)},
        "findings": {name: said._asdict() for name, said in findings(results).items()},
        "cautions": cautions(results),
        "cells": [_cell_facts(results, cell, keys) for cell in results.cells],
        "comparisons": comparisons,
    }


def _cell_facts(results: Results, cell: FoughtCell, keys: list[str]) -> Facts:
    facts = {"cell": cell.number, "setting": dict(zip(keys, cell.values, strict=True))}
    facts |= tally_facts(cell.tally, results.study.sides)
    if "attack" in results.study.measures and (attack := opening_attack(cell.scenario)):
        facts["attack"] = {"mean": attack.mean, "fell": attack.fell}
    return facts


def study_csv(results: Results) -> str:
    """A row for each cell: its figures as in the JSON, then its differences along the first axis."""
    keys = _keys(results)
    rows = {cell.number: dict(_flattened(_cell_facts(results, cell, keys))) for cell in results.cells}
    for name in results.study.measures:
        for cell, baseline, gap, verdict in compare(results, MEASURES[name]):
            difference = {f"{name}_difference": estimate_facts(gap), f"{name}_verdict": verdict}
            rows[cell.number].update(_flattened({"against": baseline.number, **difference}))
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    text = io.StringIO()
    text.write("\ufeff")  # without it, Excel does not read UTF-8
    writer = csv.writer(text)
    writer.writerow(_field(column.removeprefix("setting.")) for column in columns)
    writer.writerows([_field(row.get(column)) for column in columns] for row in rows.values())
    return text.getvalue()


def _flattened(facts: Facts, above: str = "") -> Iterator[tuple[str, object]]:
    for key, fact in facts.items():
        if isinstance(fact, dict):
            yield from _flattened(fact, f"{above}{key}.")
        else:
            yield above + key, fact


def _field(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, so that gets an apostrophe."""
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value
