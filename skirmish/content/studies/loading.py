"""Loading a study: a scenario or match-up, and a grid of its variants."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from skirmish.content.errors import ContentError, collected_cautions, warn
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import catalogue_for, with_gear
from skirmish.content.rulesets import apply_options, load_ruleset, ruleset_at, with_options, with_settings
from skirmish.content.scenarios.forms import ScenarioForm
from skirmish.content.search_paths import RULESETS, SCENARIOS, STUDIES
from skirmish.content.studies.axes import Axis, Value, read_axes
from skirmish.content.studies.cautions import study_cautions
from skirmish.content.studies.forms import MeasureName, StudyForm
from skirmish.content.studies.variants import Keys, Subject, Variants
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place, Report, TomlTable, plain
from skirmish.rules.limits import MAX_AXES, MAX_BATTLES, MAX_CELLS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario

# What a study may say for itself, though its scenario is in another file.
_OWN_KEYS = ("title", "rules", "options", "round_limit", "gear")


class Cell(NamedTuple):
    values: tuple[Value, ...]  # one for each axis
    ends: tuple[Scenario, ...]  # the ways of setting the sides out, taken in turn


@dataclass(frozen=True)
class Study:
    path: Path
    title: str
    question: str
    axes: tuple[Axis, ...]
    cells: tuple[Cell, ...]  # every mix of values, with the first axis changing fastest
    rules: Ruleset  # but for what is varied
    measures: tuple[MeasureName, ...]
    battles: int  # in each cell
    bots: tuple[str, ...]  # empty for the usual one
    seed: int
    given_rules: str  # the name or path that stood in for its own ruleset, if any
    settings: tuple[str, ...]
    cautions: tuple[str, ...] = ()  # what in it is ignored or overridden

    @property
    def sides(self) -> tuple[str, ...]:
        return self.cells[0].ends[0].sides

    @property
    def swaps_ends(self) -> bool:
        return len(self.cells[0].ends) > 1


class _Varied(NamedTuple):
    axis: Axis
    subject: Subject
    place: Place


def read_study(
    reference: str | Path,
    check_bots: Callable[[Sequence[str], int], object],
    ruleset: str | Path | None = None,
    settings: Sequence[str] = (),
) -> Study:
    """`check_bots` raises `ValueError` for names that will not do for so many sides.

    `ruleset` stands in for the study's own, and `settings` ("option=value") come after its options.
    """
    with collected_cautions() as cautions:
        study = _read(STUDIES.find(reference), check_bots, ruleset, settings)
    cautions = [*cautions, *study_cautions(study.axes, {cell.values: cell.ends[0] for cell in study.cells})]
    warn(cautions)
    return replace(study, cautions=tuple(cautions))


def _read(
    path: Path,
    check_bots: Callable[[Sequence[str], int], object],
    ruleset: str | Path | None,
    settings: Sequence[str],
) -> Study:
    rules_file = None if ruleset is None else RULESETS.find(ruleset)
    rules = None if rules_file is None else load_ruleset(rules_file)
    with Report() as report:
        form = StudyForm.read(table := report.read(path))
        axes = _axes(form, rules, settings)
        variants = _variants(form, table, rules)
        bots = tuple(name for names in form.bots for name in names.split(","))
        if bots:
            form.at("bots").attempt(check_bots, bots, len(variants.base.sides))
        if report and Report().gather(variants.scenario, ()) is None:
            raise report.error()

        def known() -> Catalogue:
            return variants.catalogue

        def settled(own: Ruleset) -> Ruleset:
            # A study that is its own scenario has had its options applied already.
            return with_settings(
                apply_options(own, form.options if form.scenario else None, known), settings, known
            )

        rules = settled(variants.base.rules)
        varied = _tried(form, axes, variants, rules)
        if report:
            raise report.error()
        return Study(
            path=path,
            title=form.title or variants.base.title,
            question=form.question,
            axes=tuple(axis._replace(who=subject.name) for axis, subject, _ in varied),
            cells=_cells(form, varied, variants, settled),
            rules=rules,
            measures=tuple(dict.fromkeys(form.measures)) or ("wins",),
            battles=form.battles,
            bots=bots,
            seed=form.seed,
            given_rules=RULESETS.reference(rules_file) if rules_file else "",
            settings=tuple(settings),
        )


def check_size(cells: int, battles: int) -> None:
    if cells * battles > MAX_BATTLES:
        raise ValueError(
            f"{cells:,} cells of {battles:,} battles are over the limit of {MAX_BATTLES:,}; fight fewer"
        )


def _axes(form: StudyForm, rules: Ruleset | None, settings: Sequence[str]) -> list[tuple[Axis, Place]]:
    vary = form.at("vary")
    axes = read_axes(form.vary) if form.vary else []
    if not axes and not vary.faulty:
        vary.complain('says what to compare; add [vary] and a line such as feints = ["off", "masters"]')
    cells = prod(len(axis.values) for axis, _ in axes[:MAX_AXES])
    if len(axes) > MAX_AXES:
        vary.complain(f"varies {len(axes)} things, over the limit of {MAX_AXES}; take some out")
        return []
    if cells > MAX_CELLS:
        vary.complain(f"makes {cells:,} cells, over the limit of {MAX_CELLS:,}; take some values out")
        return []
    form.at("battles").attempt(check_size, cells, form.battles)
    fixed = {key_of(setting.partition("=")[0]): "--set" for setting in settings}
    fixed |= {} if rules is None else {"rules": "--rules"}
    for axis, place in axes:
        if not axis.who and key_of(axis.thing) in fixed and axis.thing != "traits":
            place.complain(f"is varied, so {fixed[key_of(axis.thing)]} cannot fix it; leave one of them out")
    return axes


def _is_matchup(form: StudyForm) -> bool:
    return not any(form.gives(key) or form.at(key).faulty for key in ("scenario", "map", "board"))


def _variants(form: StudyForm, table: TomlTable, rules: Ruleset | None) -> Variants:
    own = {key: value for key, value in table.items() if key in ScenarioForm.model_fields}
    if form.gives("distance") and not _is_matchup(form):
        _refuse_distance(form.at("distance"))
    if form.at("scenario").faulty:
        raise table.place.report.error()
    if form.scenario is None:
        distance = form.distance if _is_matchup(form) else None
        return Variants(TomlTable(own, table.place), distance, rules, table.place)
    for key in own.keys() - _OWN_KEYS:
        form.at(key).complain("is the scenario's to say; take it out, or copy the whole scenario in here")
    path = form.at("scenario").attempt(SCENARIOS.locate, form.scenario, table.place.folder)
    if path is None:
        raise table.place.report.error()
    if rules is None and form.rules is not None:
        rules = ruleset_at(form.at("rules"), form.rules)
    theirs = table.place.report.read(path)
    return Variants(TomlTable(_overlaid(theirs, form, table), theirs.place), None, rules, table.place)


def _overlaid(scenario: TomlTable, form: StudyForm, study: TomlTable) -> Keys:
    """Another file's scenario, with the study's round limit and gear."""
    keys: Keys = plain(scenario)
    if form.gives("round_limit"):
        keys["round_limit"] = form.round_limit
    if form.gear is not None and isinstance(gear := keys.setdefault("gear", {}), dict):
        with_gear(catalogue_for(study.place.report, study.place.folder), form.gear)
        if form.at("gear").faulty:
            raise study.place.report.error()
        for kind, items in plain(study["gear"]).items():
            theirs = gear.get(kind)
            gear[kind] = theirs | items if isinstance(theirs, dict) and isinstance(items, dict) else items
    return keys


def _refuse_distance(place: Place) -> None:
    place.complain("is only for a match-up on open ground; take it out, or list [[sides]] with no map")


def _tried(
    form: StudyForm, axes: list[tuple[Axis, Place]], variants: Variants, rules: Ruleset
) -> list[_Varied]:
    """Each value is tried on its own first, so that a mistake is told once, at its line."""
    varied: list[_Varied] = []
    for axis, place in axes:
        if axis.thing == "distance" and not _is_matchup(form):
            _refuse_distance(place)
        elif (subject := place.attempt(variants.subject, axis)) is not None:
            same = axis.thing, axis.skill, axis.is_of_rules, subject.entries
            if any(
                same == (other.thing, other.skill, other.is_of_rules, whom.entries)
                for other, whom, _ in varied
            ):
                place.complain("is varied twice; keep one of the lines")
            varied.append(_Varied(axis, subject, place))
            for value in axis.values:
                if axis.is_of_rules:
                    _varied_rules(variants, rules, [(axis, value)], place)
                else:
                    _attempt(variants, [(axis, subject, value)], place)
    return varied


def _varied_rules(
    variants: Variants, rules: Ruleset, changes: list[tuple[Axis, Value]], place: Place
) -> Ruleset:
    options = {
        axis.thing: axis.setting(value, [each.name for each in rules.traits]) for axis, value in changes
    }
    try:
        return with_options(rules, options, lambda: variants.catalogue)
    except ContentError as error:
        place.complain(error.problems[0].message)
        return rules


def _attempt(
    variants: Variants, changes: Sequence[tuple[Axis, Subject, Value]], place: Place
) -> Scenario | None:
    try:
        return variants.scenario(changes)
    except ContentError as error:
        setting = ", ".join(
            f"{axis.key} {value}" if changes[1:] else str(value) for axis, _, value in changes
        )
        place.complain(f"with {setting}: {error.problems[0].message}")
        return None


def _cells(
    form: StudyForm, varied: list[_Varied], variants: Variants, settled: Callable[[Ruleset], Ruleset]
) -> tuple[Cell, ...]:
    base = variants.base
    # A goal that lies on the map stays where it is, so its sides cannot change ends.
    rooted = bool(base.tasks) or any(goal.zone for goal in base.goals)
    swap = not rooted if form.swap_ends is None else form.swap_ends
    built: dict[object, tuple[Scenario, ...]] = {}
    cells = []
    for backwards in product(*(each.axis.values for each in reversed(varied))):
        setting = [
            (axis, whom, value) for (axis, whom, _), value in zip(varied, backwards[::-1], strict=True)
        ]
        changes = tuple(change for change in setting if not change[0].is_of_rules)
        if changes not in built:
            if (scenario := _attempt(variants, changes, form.at("vary"))) is None:
                raise form.at().report.error()
            built[changes] = variants.ends(scenario) if swap else (scenario,)
        options = [(axis, value) for axis, _, value in setting if axis.is_of_rules]
        rules = _varied_rules(variants, settled(built[changes][0].rules), options, form.at("vary"))
        cells.append(Cell(backwards[::-1], tuple(replace(end, rules=rules) for end in built[changes])))
    return tuple(cells)
