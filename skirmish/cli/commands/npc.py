"""`skirmish npc`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from skirmish.cli.options import JsonOption
from skirmish.cli.output import say, say_file, say_json
from skirmish.content.errors import ContentError
from skirmish.content.export import figure_mapping, toml_text
from skirmish.content.figures.loading import profile_in
from skirmish.content.toml.tables import Report
from skirmish.content.toml.values import read_number
from skirmish.content.traits.writing import as_typed
from skirmish.content.writing import is_reserved, write_new
from skirmish.rules.model.profile import Profile

_SEVERAL = "separated by commas"


def npc(
    rating: Annotated[str, typer.Argument(metavar="RATING", help="10 is ordinary, 15 formidable.")],
    best: Annotated[
        list[str] | None, typer.Option(help=f"Its best characteristics and skills, {_SEVERAL}.")
    ] = None,
    weak: Annotated[str | None, typer.Option(help="Its weak characteristic.")] = None,
    name: Annotated[str, typer.Option(help="What it is called.")] = "Stranger",
    weapons: Annotated[
        list[str] | None, typer.Option("--weapons", "--weapon", help=f"Its weapons, {_SEVERAL}.")
    ] = None,
    armour: Annotated[str | None, typer.Option("--armour", "--armor", help="What it wears.")] = None,
    shield: Annotated[str | None, typer.Option(help="Its shield.")] = None,
    paper_tiger: Annotated[bool, typer.Option("--paper-tiger", help="Any wound fells it.")] = False,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="F.toml", help="Write it to a new file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make an instant figure from one rating, and print it as a figure file."""
    recipe = {"rating": rating, "best": _split(best), "weak": weak}
    kit = {"weapons": _split(weapons), "armour": armour, "shield": shield, "paper_tiger": paper_tiger}
    with Report() as report:
        table = report.table({"name": name, **recipe, **kit}, label="npc")
        profile = profile_in(table)
    # The rating stays in, so that a weapon added by hand gets its skill too.
    kept = {"name": profile.name, "rating": read_number(rating)}
    kept |= {key: table[key] for key in ("best", "weak") if table.get(key)}
    text = toml_text(kept | figure_mapping(profile))
    if out:
        _write(out, text)
    if as_json:
        say_json(figure_facts(profile))
    elif out:
        say(f"{profile.name} is in {out}.")
    else:
        say_file(text.rstrip())


def _write(path: Path, text: str) -> None:
    if path.suffix.lower() != ".toml":
        raise ContentError.at(path, "--out", "is not the name of a figure file; end it in .toml")
    if is_reserved(path.name):
        raise ContentError.at(path, "--out", "is a name that Windows keeps for a device; choose another")
    write_new([path], lambda _: text)


def _split(lists: list[str] | None) -> list[str]:
    return [name.strip() for names in lists or () for name in names.split(",") if name.strip()]


def figure_facts(profile: Profile) -> dict[str, Any]:
    skills = [weapon.name for weapon in profile.weapons] + ["shield"] * bool(profile.shield) + ["dodge"]
    return {
        "name": profile.name,
        "characteristics": {key.lower(): value for key, value in profile.characteristics._asdict().items()},
        "hit_points": profile.hit_points,
        "magic_points": profile.characteristics.POW,
        "damage_bonus": str(profile.damage_bonus),
        "weapons": [weapon.name for weapon in profile.weapons],
        "armour": profile.armour.name,
        "shield": profile.shield.name if profile.shield else "none",
        "spells": [spell.name for spell in profile.spells],
        "skills": {name: profile.skill(name) for name in sorted({*skills, *profile.skills})},
        "other_skills": "at base" if profile.other_skills is None else profile.other_skills,
        "paper_tiger": profile.paper_tiger,
        "armour_points": as_typed(profile.armour.stops),
        "traits": [trait.name for trait in profile.traits],
        "talents": [trait.name for trait in profile.talents],
        "routine": list(profile.routine),
        "notes": profile.notes,
    }
