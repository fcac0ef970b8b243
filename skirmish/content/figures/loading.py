"""Loading figures, and the catalogue that they draw on: shipped, the player's, beside the file, inside it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from skirmish.content.errors import collected_cautions
from skirmish.content.figures.catalogue import KINDS, Catalogue, gear_of
from skirmish.content.figures.forms import FigureForm, GearForm
from skirmish.content.figures.items import spell_from
from skirmish.content.figures.profiles import Ancestor, inherited_profile
from skirmish.content.search_paths import BESIDE_GEAR, FIGURES, GEAR, TRAITS, is_shipped
from skirmish.content.toml.file_kinds import expect, kind_of
from skirmish.content.toml.tables import Place, Report, TomlTable
from skirmish.content.toml.values import name_from_file
from skirmish.rules.limits import MAX_LIKES
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import normalise, spoken, unknown


def load_figure(reference: str | Path, rules: Ruleset | None = None) -> Profile:
    """A figure by name or path. It may name the gear and traits that `rules` define."""
    with Report() as report:
        return inherited_profile(_named_lineage(report, reference, rules))


def figure_catalogue(references: Iterable[str | Path], rules: Ruleset | None = None) -> Catalogue:
    """All that these figures' files could name."""
    with collected_cautions(), Report() as report:
        catalogues = [each.catalogue for name in references for each in _named_lineage(report, name, rules)]
        items = [
            item
            for each in catalogues[::-1]
            for kind in KINDS.values()
            for item in getattr(each, kind).values()
        ]
        return catalogues[0].with_missing(items)


def _named_lineage(report: Report, reference: str | Path, rules: Ruleset | None) -> list[Ancestor]:
    named = not isinstance(reference, Path) and not FIGURES.is_path(reference)
    if named and normalise(str(reference)) in _names_in_gear(report):
        table, folder, name = report.table({"like": reference}), None, ""
    else:
        path = FIGURES.find(reference)
        # By name, a shipped figure takes the player's own gear, just as one that is `like` it does.
        folder = None if named and is_shipped(path.parent) else path.parent
        table, name = expect("figure", report.read(path)), path.stem
    catalogue = catalogue_for(report, folder).with_missing(rules.gear if rules else ())
    return _lineage(FigureForm.read(table), catalogue, name, summoning=False)


def build_figure(data: Mapping[str, Any], origin: Path | None = None) -> Profile:
    """A figure from the keys of a figure file, read as if it were the file `origin`."""
    with Report() as report:
        return profile_in(report.table(data, origin))


def load_catalogue(folder: Path | None = None) -> Catalogue:
    """All that is shipped or the player's own, with whatever lies in `folder`."""
    with Report() as report:
        return catalogue_for(report, folder)


def load_gear(path: Path) -> tuple[GearForm, Catalogue]:
    """Check a gear file, and say what it holds."""
    with Report() as report:
        gear = _gear_in(report, path)
        return gear, with_gear(catalogue_for(report, path.parent), gear)


def _gear_in(report: Report, path: Path) -> GearForm:
    """Its headings may begin with `gear.`, as they do in any other file."""
    table = report.read(path)
    inner = table.get("gear")
    if not isinstance(inner, TomlTable):
        return GearForm.read(table)
    for key in table.keys() - {"gear"}:
        table.place.at(key).complain(f"is outside [gear] and the rest is inside; write gear.{key}")
    return GearForm.read(inner)


def catalogue_for(report: Report, folder: Path | None) -> Catalogue:
    """What a file in this folder may name. Nothing that a player adds changes a shipped scenario."""
    catalogue = shipped_catalogue()
    if not (folder and is_shipped(folder)):
        catalogue = _with_folders(catalogue, report, FIGURES.own, GEAR.own, TRAITS.own)
    return _with_folder(catalogue, report, folder) if folder else catalogue


@cache
def shipped_catalogue() -> Catalogue:
    with Report() as report:
        return _with_folders(Catalogue(), report, FIGURES.shipped, GEAR.shipped, TRAITS.shipped)


def with_gear(catalogue: Catalogue, *forms: GearForm | None, summoning: bool = False) -> Catalogue:
    """The catalogue and more gear. While `summoning`, figures are read no further, so that reading ends."""
    gears = [gear for gear in forms if gear]
    catalogue = catalogue.with_gear(gears) if gears else catalogue
    if summoning:
        return catalogue
    spells = {
        name: spell_from(
            name,
            form,
            form.at("like").look_up("spell", form.like, catalogue.spells) if form.like else None,
            catalogue.traits,
            _summoned(form.at("summons"), form.summons, catalogue),
        )
        for gear in gears
        for name, form in gear.spells.items()
        if form.summons
    }
    catalogue = catalogue.with_spells(spells)
    for gear in gears:
        # A figure's mistakes are mistakes even if nobody uses it.
        if gear.at().first_visit():
            for figure in gear.figures.values():
                profile_of(figure, catalogue)
    return catalogue


def profile_of(form: FigureForm, catalogue: Catalogue, name: str = "") -> Profile:
    """The sheet for a form. Mistakes go to the form's report."""
    return inherited_profile(_lineage(form, catalogue, name, summoning=False))


def profile_in(table: TomlTable, name: str = "") -> Profile:
    return profile_of(FigureForm.read(table), catalogue_for(table.place.report, table.place.folder), name)


def caution_about_own_versions(
    place: Place, profiles: Iterable[Profile], likes: Iterable[str | None]
) -> None:
    """A shipped scenario or scene uses the shipped figures and gear, even where the player has their own."""
    if not (place.folder and is_shipped(place.folder)):
        return
    own, shipped = Report().gather(catalogue_for, Report(), None), shipped_catalogue()
    if own is None:
        return
    carried = {item.name for item in gear_of(profiles)}
    hidden = [
        name
        for name in map(normalise, filter(None, likes))
        if own.figures.get(name) != shipped.figures.get(name)
    ]
    for key in KINDS.values():
        hidden += [
            name
            for name, item in getattr(shipped, key).items()
            if name in carried and getattr(own, key)[name] != item
        ]
    if hidden:
        names = ", ".join(dict.fromkeys(hidden))
        place.caution(
            f"is shipped, so it uses the shipped {names} and not your own; play a copy of it to use yours"
        )


def _names_in_gear(report: Report) -> list[str]:
    figures = catalogue_for(report, None).figures
    return [name for name, (nearest, *_) in figures.items() if isinstance(nearest, FigureForm)]


def _with_folders(catalogue: Catalogue, report: Report, figures: Path, *gear: Path) -> Catalogue:
    catalogue = replace(catalogue, folders=catalogue.folders | {figures.resolve()})
    forms = [_gear_in(report, path) for folder in gear for path in GEAR.paths_in(folder)]
    files = FIGURES.files_in(figures)
    if beside := files.pop(BESIDE_GEAR, None):
        forms.append(_gear_in(report, beside))
    _caution_about_namesakes(forms, files)
    return with_gear(catalogue.with_figures(files), *forms)


def _caution_about_namesakes(gears: list[GearForm], figure_files: dict[str, Path]) -> None:
    """Among files that rank alike, the last to define a name wins."""
    for key in (*KINDS.values(), "figures"):
        files = {name: str(path) for name, path in figure_files.items()} if key == "figures" else {}
        for gear in gears:
            for name in getattr(gear, key):
                if name in files:
                    gear.at(key, name).caution(
                        f"is also defined in {files[name]}, which is ignored; keep one"
                    )
                files[name] = gear.at().source.label


def _with_folder(catalogue: Catalogue, report: Report, folder: Path, summoning: bool = False) -> Catalogue:
    folder = folder.resolve()
    if folder in catalogue.folders:
        return catalogue
    files = FIGURES.files_in(folder)
    gear = files.pop(BESIDE_GEAR, None)
    catalogue = replace(catalogue.with_figures(files), folders=catalogue.folders | {folder})
    forms = [_gear_in(report, gear)] if gear else []
    _caution_about_namesakes(forms, files)
    return with_gear(catalogue, *forms, summoning=summoning)


def _summoned(place: Place, reference: str, catalogue: Catalogue) -> Profile | None:
    found = _find(place, reference, catalogue, [], summoning=True)
    if found is None:
        return None
    profile = inherited_profile(_lineage(*found, summoning=True))
    if not profile.paper_tiger:
        place.complain(f'"{reference}" is not a paper tiger; give it paper_tiger = true')
    if any(spell.summons for spell in profile.spells):
        place.complain(f'"{reference}" would summon others in its turn; take that spell away from it')
    return profile


def _lineage(form: FigureForm, catalogue: Catalogue, name: str, summoning: bool) -> list[Ancestor]:
    lineage: list[Ancestor] = []
    found: Ancestor | None = Ancestor(form, catalogue, name)
    while found:
        form, catalogue, name = found
        if form.gear:
            extended = partial(with_gear, catalogue, form.gear, summoning=summoning)
            catalogue = form.at().report.once((catalogue, form.at("gear"), summoning), extended)
        lineage.append(Ancestor(form, catalogue, name_from_file(spoken(name)).capitalize()))
        found = _find(form.at("like"), form.like, catalogue, lineage, summoning) if form.like else None
    return lineage


def _find(
    place: Place, reference: str, catalogue: Catalogue, lineage: list[Ancestor], summoning: bool
) -> Ancestor | None:
    """The figure that a name or path means, passing over those that are already in the lineage."""
    if len(lineage) > MAX_LIKES:
        place.complain(f"like goes through more than the limit of {MAX_LIKES} figures; shorten the chain")
        return None
    report, name, circle = place.report, normalise(reference), False
    candidates = catalogue.figures.get(name, ())
    if FIGURES.is_path(reference):
        path = place.attempt(FIGURES.locate, reference, place.folder)
        if path is None:
            return None
        candidates, name = (path,), path.stem
    for candidate in candidates:
        if isinstance(candidate, Path) and not FIGURES.is_path(reference) and _is_other(report, candidate):
            continue
        form = _form_in(report.read(candidate)) if isinstance(candidate, Path) else candidate
        if any(layer.form.at() == form.at() for layer in lineage):
            circle = True
        elif isinstance(candidate, Path):
            if not FIGURES.is_path(reference):
                place.attempt(FIGURES.sole, candidate)
            extended = partial(_with_folder, catalogue, report, candidate.parent, summoning)
            return Ancestor(form, report.once((catalogue, candidate.parent, summoning), extended), name)
        else:
            return Ancestor(form, catalogue, name)
    if circle:
        names = " → ".join(layer.form.like or "" for layer in lineage)
        place.complain(f"like goes round in a circle ({names}); take one out")
    else:
        place.complain(unknown("figure", reference, catalogue.figures.keys() - {name}))
    return None


def _form_in(table: TomlTable) -> FigureForm:
    return table.place.report.once((FigureForm, table.place), partial(FigureForm.read, table))


def _is_other(report: Report, path: Path) -> bool:
    """Whether a file that happens to have a figure's name is, say, a scenario."""
    return kind_of(report.read(path)) not in ("figure", None)
