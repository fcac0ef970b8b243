"""A map's objects, with what each takes from its template and its tile filled in."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from skirmish.content.maps import limits
from skirmish.content.maps.source import TERRAIN, Node, element
from skirmish.content.maps.tilesets import Numbering, Tilesets
from skirmish.rules.limits import MAX_NAME_LENGTH

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
EDGE_CLASSES = ("wall", "door", "window")
LINK_CLASSES = ("ladder", "rope")


@dataclass(frozen=True, slots=True)
class _Shape:
    tag: str
    points: tuple[str, ...] = ()
    lettering: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class _Traits:
    """What an object may take from a template. The defaults are Tiled's."""

    name: str = ""
    tiled_class: str = ""
    terrain: str = ""
    level: str = ""
    gid: int = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    opacity: float = 1
    visible: bool = True
    shape: _Shape = _Shape("rectangle")


class Objects:
    def __init__(self, tilesets: Tilesets, numbering: Numbering) -> None:
        self._tilesets = tilesets
        self._numbering = numbering
        self._templates: dict[Path, _Traits] = {}
        self._zones: set[str] = set()

    def plain(self, node: Node, layer_terrain: str, layer_level: str, layer_counts: bool) -> Element | None:
        """The object as terrain, a height, a zone, an edge, a link, a picture or a text; or else None."""
        traits = _traits(node, self._template(node), self._numbering)
        counts = layer_counts and bool(traits.visible or layer_terrain)
        if not (counts or layer_level):
            return None
        tile_class, tile_terrain, tile_level = self._tilesets.class_terrain_and_level(traits.gid)
        if traits.shape.tag == "text":
            layer_terrain = layer_level = ""
        zone = traits.name if (traits.tiled_class or tile_class) == "zone" else ""
        terrain = TERRAIN.get(traits.tiled_class) or traits.terrain or TERRAIN.get(tile_class) or tile_terrain
        terrain, level = terrain or layer_terrain, traits.level or tile_level or layer_level
        is_drawing = not traits.gid and traits.shape.tag != "text"
        relief = (
            traits.tiled_class if is_drawing and traits.tiled_class in EDGE_CLASSES + LINK_CLASSES else ""
        )
        if not counts:
            zone = terrain = relief = ""
        if traits.shape.tag == "polyline" and is_drawing:
            if relief:
                terrain = level = ""
            elif zone or (counts and traits.tiled_class in TERRAIN):
                node.complain("a line covers no squares; close it into a polygon, or draw a rectangle")
            elif terrain or level:
                idle = "terrain" if terrain else "height"
                node.caution(
                    f"a line covers no squares, so its {idle} counts for nothing; close it into a polygon"
                )
                return None
        if is_drawing and not (zone or terrain or level or relief):
            return None
        self._count_zone(zone, node)
        plain = element(
            "object",
            place=node.place,
            zone=zone,
            terrain=terrain,
            level=level,
            relief=relief,
            gid=traits.gid,
            x=node.number("x"),
            y=node.number("y"),
            width=traits.width,
            height=traits.height,
            rotation=traits.rotation,
            opacity=traits.opacity,
            drawn=traits.visible,
        )
        if not traits.gid:
            _add_shape(traits.shape, node, plain)
        return plain

    def _count_zone(self, zone: str, node: Node) -> None:
        if len(zone) > MAX_NAME_LENGTH:
            node.complain(f"the name is too long: the limit is {MAX_NAME_LENGTH} characters")
        if zone and zone not in self._zones:
            self._zones.add(zone)
            node.reading.use(1, limits.MAX_ZONES, "zones")

    def _template(self, node: Node) -> _Traits:
        if not node.text("template"):
            return _Traits()
        file = node.path("template")
        if file not in self._templates:
            self._templates[file] = _Traits()
            if template := node.linked("template", "template"):
                if model := template.child("object"):
                    self._templates[file] = _traits(model, _Traits(), self._tilesets.numbering(template))
                else:
                    template.complain("this template holds no object; save it again from Tiled")
        return self._templates[file]


def _traits(node: Node, inherited: _Traits, numbering: Numbering) -> _Traits:
    return _Traits(
        name=node.text("name", inherited.name),
        tiled_class=node.tiled_class() or inherited.tiled_class,
        terrain=node.terrain(strict=False) or inherited.terrain,
        level=node.level(strict=False) or inherited.level,
        gid=numbering.renumber(node.whole("gid", high=(1 << 32) - 1), node) or inherited.gid,
        width=node.number("width", inherited.width),
        height=node.number("height", inherited.height),
        rotation=node.number("rotation", inherited.rotation),
        opacity=node.number("opacity", inherited.opacity, 0, 1),
        visible=node.flag("visible", inherited.visible),
        shape=_shape(node) or inherited.shape,
    )


def _shape(node: Node) -> _Shape | None:
    if not (shape := node.child(*_SHAPES)):
        return None
    tag = shape.element.tag
    if tag in ("polygon", "polyline"):
        return _Shape(tag, points=tuple(shape.text("points").split(maxsplit=limits.MAX_POINTS)))
    if tag != "text":
        return _Shape(tag)
    lettering = element(
        "text",
        words=(shape.element.text or "").rstrip(),
        pixelsize=shape.whole("pixelsize", 16, 1, limits.MAX_SQUARE_SIDE),
        color=shape.colour("color") or "000000ff",
        bold=shape.flag("bold", False),
        wrap=shape.flag("wrap", False),
        halign=shape.shown("halign") or "left",
        valign=shape.shown("valign") or "top",
    )
    return _Shape(tag, lettering=tuple(lettering.items()))


def _add_shape(shape: _Shape, node: Node, plain: Element) -> None:
    plain.attrib.update(shape.lettering, shape=shape.tag)
    if shape.tag == "text":
        node.reading.use(len(plain.attrib["words"]), limits.MAX_LETTERS, "letters in all text objects")
    elif shape.tag in ("polygon", "polyline"):
        node.reading.use(len(shape.points), limits.MAX_POINTS, "points in all polygons and lines")
        if shape.points and all(map(_is_point, shape.points)):
            element(shape.tag, plain, points=" ".join(shape.points))
        else:
            node.complain(f"the {shape.tag}'s points are damaged; draw it again in Tiled")


def _is_point(pair: str) -> bool:
    try:
        x, y = map(float, pair.split(",", 1))
    except ValueError:
        return False
    return len(pair) < 100 and all(abs(part) <= limits.MAX_COORDINATE for part in (x, y))
