"""A map's XML files, read within the limits, with every value checked and every mistake placed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from skirmish.content.errors import ContentError, Problem
from skirmish.content.maps import limits
from skirmish.content.maps.images import Size, image_size
from skirmish.content.toml.values import read_number
from skirmish.rules.geometry.grid import SYMBOLS
from skirmish.rules.geometry.relief import TOP_LEVEL
from skirmish.rules.limits import MAX_NAME_LENGTH
from skirmish.rules.names import normalise, unknown

TERRAIN: dict[str, str] = dict(SYMBOLS.items())

_SUFFIXES = {"map": ".tmx", "tileset": ".tsx", "template": ".tx"}


class Reading:
    """The reading of one map: its problems so far, and how much of each limit it has used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: dict[Problem, None] = {}
        self.digests: dict[Path, bytes] = {}  # of the files read
        self.image_sizes: dict[Path, Size | None] = {}
        self.cautions: dict[Problem, None] = {}
        self._used: Counter[str] = Counter()

    def complain(self, file: Path, place: str, message: str) -> None:
        self.problems[Problem(str(file), place, message)] = None
        if len(self.problems) >= limits.MAX_PROBLEMS:
            raise self.refusal("mend these problems first; there may be more")

    def caution(self, place: str, message: str) -> None:
        self.cautions[Problem(str(self.path), place, message)] = None

    def image_size(self, file: Path) -> Size | None:
        if file not in self.image_sizes:
            self.image_sizes[file] = image_size(file)
            if self.image_sizes[file] is None:
                message = (
                    "this image is missing or unreadable, so stock terrain may stand in for the map's art"
                )
                self.cautions[Problem(str(file), "", message)] = None
        return self.image_sizes[file]

    @property
    def is_current(self) -> bool:
        """Whether reading the map again would give the same."""
        same_sizes = all(image_size(file) == size for file, size in self.image_sizes.items())
        return same_sizes and _unchanged(self.digests)

    def refusal(self, message: str) -> ContentError:
        """An error that ends the reading, and keeps what was found before it."""
        return ContentError([*self.problems, Problem(str(self.path), "", message)])

    def raise_problems(self) -> None:
        if self.problems:
            raise ContentError(self.problems)

    def use(self, amount: int, limit: int, what: str) -> None:
        self._used[what] += amount
        if self._used[what] > limit:
            raise self.refusal(f"the map is too large: the limit is {limit:,} {what}")

    def open(self, file: Path, kind: str) -> "Node | None":
        """The root of a map, tileset or template file, or None after a complaint."""
        try:
            root = _parse(self._bytes(file), kind)
        except OSError as error:
            self.complain(file, "", f"cannot read this {kind}: {error.strerror}")
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            message = f"this {kind} is damaged or is not XML ({cause}); save it again from Tiled"
            self.complain(file, f"line {error.lineno}", message)
        except (ValueError, LookupError) as error:
            self.complain(file, "", f"{error}; save it from Tiled as a {_SUFFIXES[kind]} file")
        else:
            return Node(root, self, file, "")
        return None

    def _bytes(self, file: Path) -> bytes:
        size = file.stat().st_size
        if not file.is_file():
            raise ValueError("this is not a file")
        self.use(1, limits.MAX_FILES, "files, with its tilesets and templates")
        self.use(size, limits.MAX_BYTES, "bytes, with its tilesets and templates")
        data = file.read_bytes()
        # Counted before parsing, since a parsed tag takes a hundred times the memory.
        self.use(data.count(b"<"), limits.MAX_XML_MARKS, "XML tags (the CSV layer format needs fewer)")
        self.use(data.count(b"="), limits.MAX_XML_MARKS, "XML attributes")
        self.digests[file.absolute()] = sha256(data).digest()
        return data


def _unchanged(digests: dict[Path, bytes]) -> bool:
    try:
        return all(
            file.stat().st_size <= limits.MAX_BYTES and sha256(file.read_bytes()).digest() == digest
            for file, digest in digests.items()
        )
    except OSError:
        return False


def _parse(data: bytes, kind: str) -> Element:
    if re.match(rb"(\xef\xbb\xbf)?\s*\{", data):
        raise ValueError(f"this {kind} is in JSON")
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.Parse(data, True)
    root = builder.close()
    if root.tag != kind:
        raise ValueError(f"this is not a {kind}: it holds <{root.tag[:MAX_NAME_LENGTH]}>")
    return root


def _refuse_definitions(_name: str, _system: str | None, _public: str | None, has_definitions: int) -> None:
    if has_definitions:
        raise ValueError("its DOCTYPE defines XML entities, which can expand without limit")


@dataclass(frozen=True, slots=True)
class Node:
    """An element and where it is. A bad value is complained of and read as its default."""

    element: Element
    reading: Reading
    file: Path
    place: str

    def complain(self, message: str) -> None:
        self.reading.complain(self.file, self.place, message)

    def caution(self, message: str) -> None:
        self.reading.cautions[Problem(str(self.file), self.place, message)] = None

    def image_size(self) -> Size:
        """Of an image. Tiled goes by the file, and the size that a map states may be stale or missing."""
        stated = self.whole("width"), self.whole("height")
        return self.reading.image_size(self.path("source").absolute()) or stated

    def children(self, *tags: str) -> Iterator["Node"]:
        for element in self.element:
            if element.tag in tags:
                yield Node(element, self.reading, self.file, self.place)

    def child(self, *tags: str) -> "Node | None":
        return next(self.children(*tags), None)

    def called(self, what: str) -> "Node":
        """The same node, placed by the name or number that Tiled shows for it."""
        name, number = self.shown("name"), self.shown("id")
        if what == "object" or not name:
            what = f"{what} {number}".strip()
        label = f'{what} "{name}"' if name else what
        return replace(self, place=f"{self.place}, {label}" if self.place else label)

    def text(self, name: str, default: str = "") -> str:
        return self.element.get(name, "").strip() or default

    def shown(self, name: str) -> str:
        return self.text(name)[:MAX_NAME_LENGTH]

    def number(
        self,
        name: str,
        default: float = 0,
        low: float = -limits.MAX_COORDINATE,
        high: float = limits.MAX_COORDINATE,
    ) -> float:
        if not (text := self.text(name)):
            return default
        try:
            if low <= (value := float(text)) <= high:
                return value
        except ValueError:
            pass
        self.complain(f'{name} is "{self.shown(name)}"; it must be a number from {low:,} to {high:,}')
        return default

    def whole(self, name: str, default: int = 0, low: int = 0, high: int = limits.MAX_COORDINATE) -> int:
        value = self.number(name, default, low, high)
        if value != int(value):
            self.complain(f'{name} is "{self.shown(name)}"; it must be a whole number')
        return int(value)

    def size(self, name: str, high: int) -> int:
        """A whole number that must be given."""
        if not self.text(name):
            self.complain(f"{name} is missing; save the file again from Tiled")
        return self.whole(name, 1, 1, high)

    def flag(self, name: str, default: bool) -> bool:
        return bool(self.whole(name, default, 0, 1))

    def colour(self, name: str) -> str:
        """As RRGGBBAA, or empty. Tiled writes the alpha first, if at all."""
        digits = self.text(name).removeprefix("#")
        if re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            return digits[-6:] + (digits[:-6] or "ff")
        if digits:
            self.complain(f'{name} is "{self.shown(name)}"; it must be a colour such as #80c040')
        return ""

    def path(self, name: str) -> Path:
        if len(self.text(name)) > limits.MAX_PATH_LENGTH:
            self.complain(f"a file's path is too long: the limit is {limits.MAX_PATH_LENGTH:,} characters")
        return self.file.parent / self.text(name)[: limits.MAX_PATH_LENGTH].replace("\\", "/")

    def linked(self, name: str, kind: str) -> "Node | None":
        """The tileset or template that an attribute names."""
        try:
            self.path(name).stat()
        except OSError as error:
            link = self.text(name)[-300:]
            self.complain(f'cannot find the {kind} "{link}" ({error.strerror}); copy it along with the map')
            return None
        return self.reading.open(self.path(name), kind)

    def tiled_class(self) -> str:
        """Tiled 1.9 writes `class`; versions before and after it write `type`."""
        return normalise(self.shown("type") or self.shown("class"))

    def terrain(self, strict: bool = True) -> str:
        """The symbol of the `terrain` property, or empty. Unless `strict`, an unknown one is a caution."""
        values = self._property("terrain")
        for value in sorted(values):
            if normalise(value) not in TERRAIN:
                (self.complain if strict else self.caution)(unknown("terrain", value, TERRAIN))
        names = sorted({normalise(value) for value in values} & TERRAIN.keys())
        if len(names) > 1:
            self.complain(f"it has more than one terrain property ({', '.join(names)}); remove all but one")
        return TERRAIN[names[0]] if names else ""

    def level(self, strict: bool = True) -> str:
        """The digit of the `height` property, or empty. Unless `strict`, a wrong one is a caution."""
        levels = set()
        for value in sorted(self._property("height")):
            try:
                levels.add(str(read_number(value, 0, TOP_LEVEL)))
            except ValueError:
                (self.complain if strict else self.caution)(
                    f'the height property is "{value}"; make it a level from 0 to {TOP_LEVEL}, or rename it'
                )
        if len(levels) > 1:
            self.complain("it has more than one height property; remove all but one")
        return min(levels, default="")

    def _property(self, name: str) -> set[str]:
        return {
            (entry.get("value") or entry.text or "").strip()[:MAX_NAME_LENGTH]
            for properties in self.element.findall("properties")
            for entry in properties.findall("property")
            if entry.get("name", "").strip().casefold() == name
        } - {""}


def element(tag: str, parent: Element | None = None, **attributes: object) -> Element:
    """A new element. False is written as nothing, so that it reads back as false."""
    texts = {name: "" if value is False else str(value) for name, value in attributes.items()}
    made = Element(tag, texts)
    if parent is not None:
        parent.append(made)
    return made
