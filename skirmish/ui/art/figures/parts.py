"""The SVG parts in assets/art, painted in a figure's own colours. The README there gives the format."""

from functools import cache
from xml.etree import ElementTree

from skirmish.content.folders import ASSETS
from skirmish.ui.art.paint import INK, VIOLET_SHADOW, Rgb, css, group, lit, rgb

ART = ASSETS / "art"

_PAINTS: dict[str, str | Rgb] = {
    "blade": "#dde7f2", "bone": "#e9dfc4", "boot": "#684028", "brass": "#e6b345", "gem": "#c77dff",
    "hide": "#96572d", "hose": "#6f6478", "ink": INK, "iron": "#565b6b", "linen": "#f4ecd9",
    "mail": "#97a3b4", "olive": "#6d7548", "paper": "#fff8e8", "rose": "#d9504c", "shade": VIOLET_SHADOW,
    "steel": "#b2c0d2", "tan": "#c8935a", "turf": "#66803a", "walnut": "#74391c", "white": "#ffffff",
    "wood": "#97612f", "coat": "#a9683a", "mane": "#3d2a2c", "flame": "#f4561e", "glow": "#ffc531",
    "flesh": "#e99a9a", "wing": "#8a3350", "glass": "#8fd0ee", "door": "#bd7a38",
}  # fmt: skip
_TONES = {"pale": 0.55, "light": 0.2, "": 0.0, "dark": -0.22, "deep": -0.48}
# How much light falls at each percentage of the way across a shape. Metal catches a reflection.
_SHADING = {
    "solid": ((0, 0.3), (40, 0.0), (62, -0.06), (100, -0.33)),
    "limb": ((0, 0.0), (22, 0.0), (100, -0.22)),
    "metal": ((0, 0.15), (22, 0.7), (48, 0.0), (78, -0.45), (100, -0.15)),
}
_OUTLINE = -0.8
_OUTLINE_WIDTH = 1.2

# A shape's classes, its stroke width, and its opening tag without either.
_Shape = tuple[list[str], float, str]


@cache
def _layers(part: str) -> dict[str, list[_Shape]]:
    root = ElementTree.parse(ART / f"{part}.svg").getroot()
    return {layer.attrib["id"]: [_shape(element) for element in layer] for layer in root}


@cache
def joint(part: str, layer: str) -> tuple[float, float]:
    """The point about which a layer turns."""
    found = ElementTree.parse(ART / f"{part}.svg").find(f"*[@id='{layer}']")
    x, y = ("0 0" if found is None else found.get("data-joint", "0 0")).split()
    return float(x), float(y)


def _shape(element: ElementTree.Element) -> _Shape:
    attributes = dict(element.attrib)
    classes = attributes.pop("class").split()
    width = float(attributes.pop("stroke-width", _OUTLINE_WIDTH))
    geometry = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return classes, width, f"<{element.tag.rpartition('}')[2]} {geometry}"


class Painter:
    """Paints one drawing's parts, and gathers their gradients. `printed` leaves out the shading."""

    def __init__(self, mirrored: bool = False, printed: bool = False, /, **paints: Rgb) -> None:
        self._mirrored, self._printed = mirrored, printed
        self._paints = _PAINTS | paints
        self._gradients: dict[str, str] = {}

    def layer(self, part: str, name: str) -> str:
        """One layer of a part as SVG, or nothing if the part lacks it."""
        return "".join(self._paint(*shape) for shape in _layers(part).get(name, ()))

    def drawing(self, shapes: str) -> str:
        """The painted shapes made whole, ready to rasterise."""
        turned = group(shapes, "scale(-1 1)") if self._mirrored else shapes
        gradients = "".join(self._gradients.values())
        return f'<defs>{gradients}</defs><g stroke-linejoin="round" stroke-linecap="round">{turned}</g>'

    def _paint(self, classes: list[str], width: float, tag: str) -> str:
        brush, paint, *tone = classes
        colour = lit(rgb(self._paints[paint]), _TONES["".join(tone)])

        def stroke(light: float, thickness: float, fill: str = "none") -> str:
            return f'{tag} fill="{fill}" stroke="{css(lit(colour, light))}" stroke-width="{thickness:.2f}"/>'

        if brush == "flat":
            return f'{tag} fill="{css(colour)}"/>'
        if brush == "line":
            return stroke(0, width)
        if brush == "rod" and self._printed:
            return stroke(_OUTLINE, width + 2) + stroke(0, width)
        if brush == "rod":
            shine = group(stroke(0.25, width * 0.45), f"translate({-width * 0.15:.2f} {-width * 0.15:.2f})")
            return stroke(_OUTLINE, width + 2) + stroke(-0.15, width) + shine
        return stroke(_OUTLINE, width, f"url(#{self._gradient(brush, colour)})")

    def _gradient(self, brush: str, colour: Rgb) -> str:
        name = brush + css(colour)[1:]
        if name not in self._gradients:
            # The light stays at the upper left whichever way the figure faces.
            start, end = (90, 5) if self._mirrored else (10, 95)
            stops = "".join(
                f'<stop offset="{offset}%" stop-color="{css(lit(colour, 0 if self._printed else light))}" '
                f'stop-opacity="{0 if brush == "limb" and not offset else 1}"/>'
                for offset, light in _SHADING[brush]
            )
            line = f'x1="{start}%" y1="20%" x2="{end}%" y2="80%"'
            if brush == "limb":  # fades in from the top, to leave no seam on the body
                line = 'x1="50%" y1="0%" x2="50%" y2="100%"'
            self._gradients[name] = f'<linearGradient id="{name}" {line}>{stops}</linearGradient>'
        return name
