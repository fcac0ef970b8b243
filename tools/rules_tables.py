"""Write the tables of the manual from the game's own data: `python -m tools.rules_tables`."""

import re
from collections.abc import Iterable
from pathlib import Path

from skirmish.cli.commands import listing
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.rulesets import load_ruleset
from skirmish.content.search_paths import RULESETS
from skirmish.rules.model.options import NUMBERS, OPTIONS, option_text
from skirmish.rules.names import spoken
from skirmish.words.traits import explained

DOCS = Path(__file__).parent.parent / "docs"
PAGES = (DOCS / "rules.md", DOCS / "traits.md")


def table(headings: str, rows: Iterable[Iterable[object]]) -> str:
    columns = headings.split(", ")
    lines = (columns, ["---"] * len(columns), *rows)
    return "".join(
        f"| {' | '.join('–' if cell is None else str(cell) for cell in line)} |\n" for line in lines
    )


def spells() -> str:
    effects = listing.spells()
    return table(
        "spell, what it does", ((spoken(name), effects[name]) for name in shipped_catalogue().spells)
    )


def armoury() -> str:
    gear = shipped_catalogue()
    melee = (
        (spoken(w.name), w.base, w.damage, w.special, w.hands, w.length, w.attacks, w.hit_points)
        for w in gear.weapons.values()
        if w.kind == "melee" and w.name != "fist"
    )
    fist = gear.weapons["fist"]
    fists = ("fist", fist.base, fist.damage, fist.special, fist.hands, fist.length, fist.attacks, None)
    missiles = (
        (spoken(w.name), w.kind, w.base, w.damage, w.range, w.hands, w.shots, w.reload, w.misfire)
        for w in gear.weapons.values()
        if w.kind != "melee"
    )
    armour = ((spoken(a.name), a.points, a.firearm, a.penalty, a.physical) for a in gear.armour.values())
    shields = ((spoken(shield.name), shield.block, shield.hit_points) for shield in gear.shields.values())
    return "\n".join(
        [
            table("melee, base, damage, special, hands, length, attacks, hit points", [fists, *melee]),
            "A sling crushes, and other missiles impale. All have 10 hit points. A bow never runs out.\n",
            table("missile, kind, base, damage, range, hands, shots, reload, misfire", missiles),
            table("armour, points, against firearms, penalty, physical", armour),
            table("shield, block, hit points", shields),
        ]
    )


def options() -> str:
    rows = []
    for key, option in OPTIONS.items():
        for index, (value, meaning) in enumerate(option.values.items()):
            rows.append(("" if index else f"`{key}`", f"`{option_text(value)}`", meaning))

    rulesets = (
        (name, listing.about_rules(load_ruleset(name))) for name in RULESETS.files_in(RULESETS.shipped)
    )
    numbers = ((f"`{key}`", listing.option_values(key), option.about) for key, option in NUMBERS.items())
    tables = (
        ("option, value, meaning", rows),
        ("number, default, meaning", numbers),
        ("ruleset, changes", rulesets),
    )
    return "\n".join(table(*each) for each in tables)


def library() -> str:
    traits = shipped_catalogue().traits
    given = {each.name for trait in traits.values() for each in trait.gives}
    return table(
        "trait, what it does",
        ((f"`{name}`", explained(traits[name])) for name in sorted(traits.keys() - given)),
    )


def filled(page: str, name: str, text: str) -> str:
    """The page with this text between <!-- name --> and <!-- /name -->."""
    return re.sub(f"(?s)(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", lambda _: f"\n{text}\n", page)


def refreshed(page: str) -> str:
    for part in (spells, armoury, options, library):
        page = filled(page, part.__name__, part())
    return page


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(refreshed(path.read_text(encoding="utf-8")), encoding="utf-8")
