"""The building blocks of a saved format: each codec turns one kind of value into JSON data and back.

pydantic-core checks what is read. Nothing here looks at a class's name or annotations.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from pydantic_core import SchemaValidator
from pydantic_core import core_schema as schemas

_TAG = "is"
READ_ERRORS = (LookupError, RecursionError, TypeError, ValueError)  # for data that is not of the format


class Codec:
    """With no `write`, the value is JSON data as it stands."""

    def __init__(
        self, schema: schemas.CoreSchema, write: Callable[[Any, "Writer"], Any] | None = None
    ) -> None:
        self.schema, self.write = schema, write

    @cached_property
    def validator(self) -> SchemaValidator:
        return SchemaValidator(self.schema)


class Writer:
    """Writes the values of one document. `shared` holds those that are stored once and named by number."""

    def __init__(self) -> None:
        self.shared: list[Any] = []
        self._numbers: dict[object, int] = {}
        self._by_identity: dict[int, tuple[int, object]] = {}  # shared values are slow to hash

    def write(self, codec: Codec, value: Any) -> Any:
        return codec.write(value, self) if codec.write else value

    def number_of(self, codec: Codec, value: object) -> int:
        if id(value) not in self._by_identity:
            if value not in self._numbers:
                self.shared.append(self.write(codec, value))
                self._numbers[value] = len(self.shared) - 1
            self._by_identity[id(value)] = self._numbers[value], value
        return self._by_identity[id(value)][0]


class Reader:
    """Reads the values of one document, and raises one of `READ_ERRORS` if it cannot."""

    def __init__(self, shared: list[Any]) -> None:
        self._shared = shared
        self._values: dict[tuple[Codec, int], object] = {}

    def read(self, codec: Codec, data: Any) -> Any:
        return codec.validator.validate_python(data, context=self)

    def numbered(self, codec: Codec, number: int) -> object:
        if (codec, number) not in self._values:
            self._values[codec, number] = self.read(codec, self._shared[number])
        return self._values[codec, number]


INT = Codec(schemas.int_schema(strict=True))
TEXT = Codec(schemas.str_schema(strict=True))
NUMBER = Codec(schemas.float_schema(allow_inf_nan=False))
FLAG = Codec(schemas.bool_schema(strict=True))


def one_of(*values: str | int) -> Codec:
    return Codec(schemas.literal_schema(list(values)))


def either(*codecs: Codec) -> Codec:
    """Of codecs whose values are JSON data as they stand."""
    return Codec(schemas.union_schema([codec.schema for codec in codecs]))


def optional(codec: Codec) -> Codec:
    write = codec.write
    return Codec(
        schemas.nullable_schema(codec.schema),
        write and (lambda value, writer: None if value is None else write(value, writer)),
    )


def converted(codec: Codec, to_saved: Callable[[Any], Any], from_saved: Callable[[Any], Any]) -> Codec:
    return Codec(
        schemas.no_info_after_validator_function(from_saved, codec.schema),
        lambda value, writer: writer.write(codec, to_saved(value)),
    )


def many(codec: Codec, container: Callable[[list[Any]], Any] = tuple) -> Codec:
    write = codec.write
    return Codec(
        schemas.no_info_after_validator_function(container, schemas.list_schema(codec.schema)),
        write and (lambda items, writer: [write(item, writer) for item in items]),
    )


def fixed(*codecs: Codec) -> Codec:
    """A tuple with one item for each codec."""

    def write(items: tuple[Any, ...], writer: Writer) -> list[Any]:
        return list(map(writer.write, codecs, items))

    plain = not any(codec.write for codec in codecs)
    return Codec(schemas.tuple_schema([codec.schema for codec in codecs]), None if plain else write)


def by_name(codec: Codec) -> Codec:
    return Codec(
        schemas.dict_schema(TEXT.schema, codec.schema),
        lambda items, writer: {name: writer.write(codec, item) for name, item in items.items()},
    )


class Renamed(NamedTuple):
    """A field whose attribute is no longer called what it is saved as."""

    attribute: str
    codec: Codec


class RecordCodec(Codec):
    """An object with the saved names of its fields. One that a document lacks takes the class's default."""

    def __init__(self, kind: Callable[..., object], /, **fields: Codec | Renamed) -> None:
        self.kind = kind
        self.fields = {
            key: field if isinstance(field, Renamed) else Renamed(key, field) for key, field in fields.items()
        }
        keys = {
            attribute: schemas.typed_dict_field(codec.schema, required=False, validation_alias=key)
            for key, (attribute, codec) in self.fields.items()
        }
        build = schemas.no_info_after_validator_function(
            lambda given: kind(**given), schemas.typed_dict_schema(keys)
        )
        super().__init__(build, self._write)

    def _write(self, value: object, writer: Writer) -> dict[str, Any]:
        return {
            key: codec.write(getattr(value, attribute), writer) if codec.write else getattr(value, attribute)
            for key, (attribute, codec) in self.fields.items()
        }


def tagged(records: Mapping[str, RecordCodec]) -> Codec:
    """Any of several classes, told apart by a saved name."""
    by_kind = {record.kind: (tag, record) for tag, record in records.items()}

    def write(value: object, writer: Writer) -> dict[str, Any]:
        tag, record = by_kind[type(value)]
        return {_TAG: tag, **writer.write(record, value)}

    return Codec(
        schemas.tagged_union_schema({tag: each.schema for tag, each in records.items()}, _TAG), write
    )


def shared(codec: Callable[[], Codec]) -> Codec:
    """A value that is large or met often. Its codec is fetched late, so that two can refer to each other."""

    def read(number: int, info: Any) -> object:
        reader: Reader = info.context
        return reader.numbered(codec(), number)

    return Codec(
        schemas.with_info_after_validator_function(read, INT.schema),
        lambda value, writer: writer.number_of(codec(), value),
    )
