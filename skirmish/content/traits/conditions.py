"""Reading a `when` table."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from skirmish.content.toml import values
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place, TomlTable
from skirmish.rules.effects.facts import passes
from skirmish.rules.effects.vocabulary import FACTS
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.traits import FOE, Check, Operator, Requirement
from skirmish.rules.names import meant, nearest, unknown

Known = Mapping[str, Collection[str]]  # the names of each kind: weapon, armour, shield, trait, tag and skill

MAX_CHECKS = 30  # in one condition
_COMPARISONS: dict[str, Operator] = {
    ">=": ">=", "≥": ">=", "=>": ">=", "<=": "<=", "≤": "<=", "=<": "<=", "!=": "!=", "≠": "!=", "not ": "!=",
    "==": "=", "=": "=", ">": ">", "<": "<",
}  # fmt: skip
_ALIASES = {"hp": "hit_points", "size": "siz", "tags": "tag", "traits": "trait", "distance": "range"}
_MANY_VALUED = ("trait", "tag")


def read_fact(typed: object) -> str:
    """A fact's name, with "foe." before it if it is the foe's."""
    name = key_of(values.read_text(typed))
    whose = FOE if re.match("foe[._]", name) else ""
    fact = name[len(whose) :].strip("_")
    fact = _ALIASES.get(fact, fact)
    if fact not in FACTS:
        raise ValueError(unknown("fact", str(typed), [whose + each for each in FACTS]))
    if whose and not FACTS[fact].of_figure:
        raise ValueError(f'{fact} is the same for both figures; write just "{fact}"')
    return whose + fact


def read_conditions(place: Place, value: object, known: Known) -> list[tuple[Requirement, Place]]:
    if not isinstance(value, TomlTable):
        place.complain(f'{values.shown(value)} is not a table; write something like {{ str = ">= 16" }}')
        return []
    found = []
    for key, test, at in _entries(value):
        if name := at.attempt(read_fact, key):
            fact = name.removeprefix(FOE)
            for checks in at.attempt(_read_tests, fact, test) or ():
                checks = _with_known_names(at, fact, checks, known)
                found.append((Requirement(fact, checks, name != fact), at))
    return found


def _entries(table: TomlTable) -> Iterator[tuple[str, Any, Place]]:
    """`foe.siz` is a key if it is quoted, and otherwise a table in a table."""
    for key, value in table.items():
        if key == "foe" and isinstance(value, TomlTable):
            yield from ((FOE + inner, test, value.place.at(inner)) for inner, test in value.items())
        else:
            yield key, value, table.place.at(key)


def _read_tests(fact: str, test: object) -> list[tuple[Check, ...]]:
    """Any item of a list will do; all the parts of "… and …" must hold."""
    parts = re.split(r"\s+and\s+", test, flags=re.IGNORECASE) if isinstance(test, str) else []
    items = test if isinstance(test, list) else parts or [test]
    if not 1 <= len(items) <= MAX_CHECKS:
        raise ValueError(f"has {len(items)} tests; give from 1 to the limit of {MAX_CHECKS}")
    checks = [_read_check(fact, item) for item in items]
    if not isinstance(test, list):
        return [(check,) for check in checks]
    if fact not in _MANY_VALUED and len({check for check in checks if check.comparison == "!="}) > 1:
        both = " and ".join(f"not {check.value}" for check in checks if check.comparison == "!=")
        raise ValueError(f'always holds, as any one of a list will do; write "{both}"')
    return [tuple(checks)]


def _read_check(fact: str, test: object) -> Check:
    kind, comparison, rest = FACTS[fact].kind, _COMPARISONS["="], test
    if isinstance(test, str):
        text = unicodedata.normalize("NFKC", test).strip().lower()
        sign = next((sign for sign in _COMPARISONS if text.startswith(sign)), "")
        comparison, rest = _COMPARISONS[sign or "="], text[len(sign) :].strip()
    if kind == "number":
        return Check(comparison, values.read_number(rest, -MAX_NUMBER))
    if kind != "grade" and comparison not in ("=", "!="):
        raise ValueError(f'{fact} is not a number, so it cannot be compared with "{comparison}"')
    if kind == "flag":
        return Check("=", int(values.read_flag(rest) == (comparison == "=")))
    if fact in ("armour", "shield") and isinstance(rest, bool):
        return Check("!=" if rest else "=", "none")
    if kind == "gear":
        return Check(comparison, values.read_name(rest))
    return Check(comparison, values.read_choice(rest, fact.replace("_", " "), FACTS[fact].names))


def _with_known_names(place: Place, fact: str, checks: tuple[Check, ...], known: Known) -> tuple[Check, ...]:
    """A name that is unknown here may be defined beside some figure, so only a near miss is an error."""
    if FACTS[fact].kind != "gear":
        return checks
    names = ["none", *known[fact]]
    checks = tuple(
        each if each.value in names else each._replace(value=meant(str(each.value), names) or each.value)
        for each in checks
    )
    for name in (str(check.value) for check in checks if check.value not in names):
        if nearest(name, known[fact]):
            place.complain(unknown(fact, name, known[fact]))
        elif fact != "tag":
            place.caution(f'no {fact} here is called "{name}", so this holds only if a figure brings one')
    return checks


def contradiction(conditions: list[Requirement]) -> str:
    """A fact that no value would satisfy, if there is one."""
    for fact, of_foe in dict.fromkeys((each.fact, each.of_foe) for each in conditions):
        tests = [each.checks for each in conditions if (each.fact, each.of_foe) == (fact, of_foe)]
        if not any(all(passes(value, checks) for checks in tests) for value in _tried(fact, tests)):
            return fact
    return ""


def _tried(fact: str, tests: list[tuple[Check, ...]]) -> list[Any]:
    named = [check.value for checks in tests for check in checks]
    if fact in _MANY_VALUED:
        barred = [checks[0].value for checks in tests if len(checks) == 1 and checks[0].comparison == "!="]
        wanted = [check.value for checks in tests for check in checks if check.comparison == "="]
        return [tuple(name for name in wanted if name not in barred), ()]
    if FACTS[fact].kind == "number":
        near = [int(value) + step for value in named for step in (-1, 0, 1)]
        return [value for value in (0, *near) if value >= 0 or fact in ("hit_points", "health")]
    return [0, 1] if FACTS[fact].kind == "flag" else list(FACTS[fact].names) or [*named, ""]
