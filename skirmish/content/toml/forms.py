"""Forms: the keys that a typed table may have, checked by pydantic.

    with Report() as report:                      # raises one ContentError with every mistake
        form = SceneForm.read(report.read(path))  # mistakes of spelling and type
        form.at("skill").complain("...")          # mistakes of meaning

A key with a wrong value is reported and falls back to its default, so that the rest are found too.
"""

from functools import partial
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    PlainValidator,
    PrivateAttr,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from skirmish.content.toml import values
from skirmish.content.toml.tables import Place, TomlTable
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Edge, Link
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.odds.dice import Dice

Item = TypeVar("Item")


def between(low: int, high: int = MAX_NUMBER) -> PlainValidator:
    """For `Annotated[int, between(1, 6)]`."""
    return PlainValidator(lambda value: values.read_number(value, low, high))


def one_of(what: str, literal: object) -> PlainValidator:
    """For `Annotated[Length, one_of("length", Length)]`, where `Length` is a `Literal` of names."""
    return PlainValidator(partial(values.read_choice, what=what, choices=get_args(literal)))


def _as_table(value: object) -> TomlTable:
    if not isinstance(value, TomlTable):
        raise ValueError(f"{values.shown(value)} is not a table; write {{ key = value }} or a [heading]")
    return value


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _starts_with_a_number(value: object) -> bool:
    return isinstance(value, list) and bool(value) and type(value[0]) is int


def _as_edges(value: object) -> object:
    return [value] if _starts_with_a_number(value) else _as_list(value)


def _as_links(value: object) -> object:
    is_one = isinstance(value, list) and len(value) == 2 and _starts_with_a_number(value[0])
    return [value] if is_one else _as_list(value)


def _as_names(value: object) -> object:
    return [name for name in value.split(",") if name.strip()] if isinstance(value, str) else _as_list(value)


def one_or_none(value: object) -> str:
    names = value if isinstance(value, list) else [value]
    if len(names) > 1:
        raise ValueError(f"has {len(names)} names; keep only one")
    return "none" if names in ([], [""]) or values.says_none(names[0]) else values.read_name(names[0])


def _as_reference(value: object) -> str:
    if reference := values.read_prose(value):
        return reference
    raise ValueError("is empty; write a name or a path")


Number = Annotated[int, between(0)]
Positive = Annotated[int, between(1)]
Signed = Annotated[int, between(-MAX_NUMBER)]
Flag = Annotated[bool, PlainValidator(values.read_flag)]
Text = Annotated[str, PlainValidator(values.read_text)]
Prose = Annotated[str, PlainValidator(lambda value: values.read_prose(value))]
Name = Annotated[str, PlainValidator(values.read_name)]
Names = Annotated[list[Name], BeforeValidator(_as_names)]  # a list, or "one, another"
NameOrNone = Annotated[str, PlainValidator(one_or_none)]
Reference = Annotated[str, PlainValidator(_as_reference)]  # a name or a path, for a `SearchPath` to find
DiceText = Annotated[Dice, PlainValidator(values.read_dice)]
At = Annotated[Square, PlainValidator(values.read_square)]
AnEdge = Annotated[Edge, PlainValidator(values.read_edge)]
Edges = Annotated[list[AnEdge], BeforeValidator(_as_edges)]
Links = Annotated[list[Annotated[Link, PlainValidator(values.read_link)]], BeforeValidator(_as_links)]
AnyTable = Annotated[TomlTable, PlainValidator(_as_table)]  # left for the caller to read
Several = Annotated[list[Item], BeforeValidator(_as_list)]  # one item may stand without its brackets


class Form(BaseModel):
    model_config = ConfigDict(defer_build=True, frozen=True)

    hints: ClassVar[dict[str, str]] = {}  # what to say of a key that belongs somewhere else
    synonyms: ClassVar[dict[str, str]] = {}  # other names for keys
    _table: TomlTable = PrivateAttr()

    @classmethod
    def read(cls, table: TomlTable) -> Self:
        """Raises only if a key without a default is missing or wrong."""
        try:
            return cls.model_validate(table)
        except ValidationError:
            raise table.place.report.error() from None

    def at(self, *keys: str | int) -> Place:
        return self._table.place.at(*keys)

    def typed(self, key: str) -> object:
        """The value as it stands in the file."""
        return self._table.get(key)

    def gives(self, key: str) -> bool:
        return key in self.model_fields_set

    def require(self, *keys: str) -> None:
        for key in keys:
            if not self.gives(key):
                _report_missing(self.at(type(self).model_fields[key].alias or key))

    @model_validator(mode="wrap")
    @classmethod
    def _read_what_is_sound(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        table = _as_table(data).renamed(cls.synonyms)
        given = table.only((field.alias or name for name, field in cls.model_fields.items()), cls.hints)
        try:
            form = handler(given)
        except ValidationError as error:
            for mistake in error.errors():
                _report(table.place, mistake)
                given.pop(str(mistake["loc"][0]), None)
            form = handler(given)
        form._table = table
        return form


def _report_missing(place: Place) -> None:
    if not place.faulty:
        place.complain(f"is missing; add {place.keys[-1]} = …")


def _report(table: Place, mistake: ErrorDetails) -> None:
    place = table.at(*(key for key in mistake["loc"] if key != "[key]"))
    if mistake["type"] == "missing":
        _report_missing(place)
    elif mistake["type"] == "value_error":
        place.complain(str(mistake["ctx"]["error"]))
    elif mistake["type"] == "dict_type":
        place.attempt(_as_table, mistake["input"])
    else:
        place.complain(f"{values.shown(mistake['input'])} will not do: {mistake['msg'].lower()}")
