"""Loading contests and chases."""

from collections.abc import Sequence
from pathlib import Path

from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.loading import catalogue_for, caution_about_own_versions, profile_of, with_gear
from skirmish.content.rulesets import DEFAULT_RULES, apply_options, ruleset_at
from skirmish.content.scenes.forms import ContestantForm, GadgetForm, ManoeuvreForm, SceneForm
from skirmish.content.search_paths import SCENES
from skirmish.content.toml import values
from skirmish.content.toml.tables import Place, Report
from skirmish.rules.limits import MAX_GADGETS, MAX_MANOEUVRES, MAX_PURSUERS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import normalise
from skirmish.rules.scenes.scene import (
    CHARACTERISTICS,
    NEAR,
    QUARRY,
    Contestant,
    Gadget,
    Manoeuvre,
    Scene,
    plain_manoeuvre,
    usual_manner,
)

_CONTACT = {"ram", "rams", "ramming", "tackle", "tackles", "tackling"}


def load_scene(reference: str | Path, rules: Ruleset | None = None) -> Scene:
    """A scene by name or path. `rules` stand in for its own, under its `[options]`."""
    path = SCENES.find(reference)
    with Report() as report:
        form = SceneForm.read(report.read(path))
        form.require("kind")
        own_rules = DEFAULT_RULES if form.rules is None else ruleset_at(form.at("rules"), form.rules)
        catalogue = with_gear(catalogue_for(report, path.parent), form.gear)
        _skill(form.at("skill"), form.skill, catalogue)
        sides = tuple(_contestant(form, side, catalogue) for side in range(_count_sides(form)))
        _check_names([each.at("name") for each in form.sides], [side.profile.name for side in sides])
        caution_about_own_versions(form.at(), (s.profile for s in sides), (s.like for s in form.sides))
        return Scene(
            title=form.title or values.name_from_file(path.stem),
            kind=form.kind or "contest",
            sides=sides,
            rules=apply_options(rules or own_rules, form.options),
            die=form.die,
            stunts=form.stunts,
            briefing=form.briefing,
            backdrop=form.backdrop or ("road" if form.kind == "chase" else "tavern"),
        )


def _count_sides(form: SceneForm) -> int:
    place, count = form.at("sides"), len(form.sides)
    if count < 2 and not place.faulty:
        place.complain(f"has {count}, and a scene needs two; add [[sides]]")
    elif count > 2 and form.kind == "contest":
        place.complain(f'has {count}, and a contest has two; take some out, or write kind = "chase"')
    elif count > 1 + MAX_PURSUERS:
        place.complain(f"has {count - 1} pursuers, over the limit of {MAX_PURSUERS}; take some out")
    return min(count, 1 + MAX_PURSUERS)


def _check_names(places: Sequence[Place], names: Sequence[str]) -> None:
    seen = set()
    for place, name in zip(places, names, strict=False):
        if name and normalise(name) in seen:
            place.complain(f'"{name}" is there twice; give each a name of its own')
        seen.add(normalise(name))


def _skill(place: Place, name: str, catalogue: Catalogue) -> str:
    if name:
        place.attempt(
            values.read_choice, name, "skill or characteristic", [*CHARACTERISTICS, *catalogue.skills]
        )
    return name


def _contestant(scene: SceneForm, side: int, catalogue: Catalogue) -> Contestant:
    form = scene.sides[side]
    known = with_gear(catalogue, form.gear)
    skill = _skill(form.at("skill"), form.skill, known) or scene.skill
    if not (skill or form.at("skill").faulty or scene.at("skill").faulty):
        form.at("skill").complain("is missing; add skill = … here or at the top")
    if form.range is not None and (side == QUARRY or scene.kind == "contest"):
        form.at("range").complain("belongs only to a pursuer in a chase; take it out")
    return Contestant(
        profile=profile_of(form, catalogue, "" if form.like else f"side-{side + 1}"),
        skill=skill,
        manoeuvres=_manoeuvres(scene, form, skill, known),
        gadgets=_gadgets(form),
        points_from=form.points or scene.points,
        range=form.range,
        crash=form.crash or scene.crash,
        victory=" ".join(form.victory.split()),
        mount=form.mount,
    )


def _named(place: Place, forms: Sequence[ManoeuvreForm | GadgetForm], limit: int) -> None:
    if len(forms) > limit:
        place.complain(f"comes to {len(forms)}, over the limit of {limit}; take some out")
    for form in forms[:limit]:
        form.require("name")
    _check_names([form.at("name") for form in forms], [form.name for form in forms[:limit]])


def _gadgets(side: ContestantForm) -> tuple[Gadget, ...]:
    _named(side.at("gadgets"), side.gadgets, MAX_GADGETS)
    return tuple(Gadget(form.name, form.penalty, form.uses) for form in side.gadgets)


def _manoeuvres(
    scene: SceneForm, side: ContestantForm, skill: str, catalogue: Catalogue
) -> tuple[Manoeuvre, ...]:
    forms = [*scene.manoeuvres, *side.manoeuvres]
    _named(side.at("manoeuvres"), forms, MAX_MANOEUVRES)
    manoeuvres = [_manoeuvre(scene, form, skill, catalogue) for form in forms[:MAX_MANOEUVRES]]
    staple = next((each for each in manoeuvres if each.always_open), plain_manoeuvre(skill))
    return (staple, *(each for each in manoeuvres if each is not staple))


def _manoeuvre(scene: SceneForm, form: ManoeuvreForm, usual_skill: str, catalogue: Catalogue) -> Manoeuvre:
    skill = _skill(form.at("skill"), form.skill, catalogue) or usual_skill
    furthest = form.furthest
    if scene.kind == "contest":
        for key in filter(form.gives, ("closest", "furthest")):
            form.at(key).complain('means nothing in a contest; take it out, or write kind = "chase"')
    elif _CONTACT.intersection(normalise(form.name).strip("!.").split("-")):
        furthest = min(furthest, NEAR)
        if form.gives("furthest") and form.furthest > NEAR:
            form.at("furthest").complain('is too far to ram or tackle; write "near" or "side by side"')
    if form.closest > furthest:
        form.at("closest").complain("is further than the manoeuvre reaches; write a closer range")
    return Manoeuvre(
        name=form.name,
        skill=skill,
        about=" ".join(form.about.split()),
        closest=form.closest,
        furthest=furthest,
        heavy=form.heavy,
        uses=form.uses,
        one_target=form.one_target,
        manner=form.manner or usual_manner(skill),
    )
