"""A map's objects, with what each takes from its template and its tile filled in."""

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from skirmish.content.tiled import limits
from skirmish.content.tiled.source import TERRAIN, Node, element
from skirmish.content.tiled.tilesets import Numbering, Tilesets
from skirmish.rules.limits import MAX_NAME_LENGTH

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


@dataclass(frozen=True, slots=True)
class _Traits:
    """What an object may take from a template. The defaults are Tiled's."""

    name: str = ""
    tiled_class: str = ""
    gid: int = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    opacity: float = 1
    visible: bool = True
    shape: Node | None = None


class Objects:
    def __init__(self, tilesets: Tilesets, numbering: Numbering) -> None:
        self._tilesets = tilesets
        self._numbering = numbering
        self._templates: dict[Path, _Traits] = {}
        self._zones: set[str] = set()

    def plain(self, node: Node, layer_has_terrain: bool) -> Element | None:
        """The object as terrain, a zone or a picture; None if it is none of these."""
        traits = _traits(node, self._template(node), self._numbering)
        if not (traits.visible or layer_has_terrain):
            return None
        kind = traits.tiled_class or (self._tilesets.tiled_class(traits.gid) if traits.gid else "")
        zone = traits.name if kind == "zone" else ""
        if not (zone or kind in TERRAIN or traits.gid):
            return None
        self._count_zone(zone, node)
        plain = element(
            "object",
            zone=zone,
            terrain=TERRAIN.get(kind, ""),
            gid=traits.gid,
            x=node.number("x"),
            y=node.number("y"),
            width=traits.width,
            height=traits.height,
            rotation=traits.rotation,
            opacity=traits.opacity,
            drawn=traits.visible,
            shape=traits.shape.element.tag if traits.shape else "",
        )
        if traits.shape and not traits.gid:
            _add_outline(replace(node, element=traits.shape.element), plain)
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
        gid=numbering.renumber(node.whole("gid", high=(1 << 32) - 1), node) or inherited.gid,
        width=node.number("width", inherited.width),
        height=node.number("height", inherited.height),
        rotation=node.number("rotation", inherited.rotation),
        opacity=node.number("opacity", inherited.opacity, 0, 1),
        visible=node.flag("visible", inherited.visible),
        shape=node.child(*_SHAPES) or inherited.shape,
    )


def _add_outline(shape: Node, plain: Element) -> None:
    if shape.element.tag == "polyline":
        shape.complain("a line covers no squares; close it into a polygon, or draw a rectangle")
    elif shape.element.tag == "polygon":
        pairs = shape.text("points").split(maxsplit=limits.MAX_POINTS)
        shape.reading.use(len(pairs), limits.MAX_POINTS, "points in all polygons")
        if pairs and all(map(_is_point, pairs)):
            element("polygon", plain, points=" ".join(pairs))
        else:
            shape.complain("the polygon's points are damaged; draw it again in Tiled")


def _is_point(pair: str) -> bool:
    try:
        x, y = map(float, pair.split(",", 1))
    except ValueError:
        return False
    return abs(x) <= limits.MAX_COORDINATE and abs(y) <= limits.MAX_COORDINATE
