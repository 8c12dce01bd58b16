"""An element's attributes once read, with the text style that it inherits."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pipeline.layout.elements import attributes
from pipeline.layout.elements.attributes import AttributeType, Length
from pipeline.layout.elements.effects import EFFECTS
from pipeline.layout.elements.gradients import INK, PAINT
from pipeline.layout.scene import BLACK, Colour, Gradient, Paint, Stroke
from pipeline.layout.scene.fonts import WEIGHTS, Features
from pipeline.layout.text.runs import Outlining, RunStyle
from pipeline.layout.text.typeface import Typeface, read_features, read_language
from pipeline.layout.text.typography import is_french


class TextStyle(NamedTuple):
    """What passes from an element to those inside it."""

    font: str = "sans"
    weight: int = WEIGHTS["regular"]
    italic: bool = False
    color: Paint = BLACK
    align: str = "start"
    leading: float = 1.2
    tracking: float = 0
    uppercase: bool = False
    marker_color: Paint | None = None
    outline: Paint | None = None
    outline_width: float = 0.25
    features: Features = ()
    language: str = ""
    hyphenate: bool = False
    underline: bool = False
    strike: bool = False
    shift: str = ""


INLINE: Mapping[str, AttributeType] = {
    "font": attributes.TEXT,
    "weight": attributes.WEIGHT,
    "features": AttributeType(read_features, '"smcp onum -liga"'),
    "language": AttributeType(read_language, "fr | en | pt-BR"),
    "italic": attributes.FLAG,
    "color": INK,
    "tracking": attributes.between(-0.2, 2),
    "uppercase": attributes.FLAG,
    "size": attributes.TYPE_SIZE,
    "outline": PAINT,
    "outline-width": attributes.DISTANCE,
}
STYLE: Mapping[str, AttributeType] = {
    **INLINE,
    "align": attributes.choice("left", "center", "right", "justify"),
    "hyphenate": attributes.FLAG,
    "leading": attributes.between(0.7, 4),
    "marker-color": INK,
}
PLACE: Mapping[str, AttributeType] = {
    "x": attributes.OFFSET,
    "y": attributes.OFFSET,
    "right": attributes.OFFSET,
    "bottom": attributes.OFFSET,
    "width": attributes.WIDTH,
    "height": attributes.EXTENT,
    "grow": attributes.between(0, 1000),
    "rotate": attributes.between(-360, 360),
    "bleed": attributes.BLEED,
    "keep": attributes.choice("next"),
    "break": attributes.choice("column", "page"),
    **EFFECTS,
}
PAINTING: Mapping[str, AttributeType] = {
    "fill": PAINT,
    "stroke": PAINT,
    "stroke-width": attributes.DISTANCE,
    "dash": attributes.DASH,
    "cap": attributes.choice("butt", "round", "square"),
    "join": attributes.choice("miter", "round", "bevel"),
    "role": attributes.choice("art", "cut", "fold"),
}
FRAME: Mapping[str, AttributeType] = {
    **PLACE,
    **PAINTING,
    **STYLE,
    "radius": attributes.DISTANCE,
    "padding": attributes.SIDES,
    "clip": attributes.FLAG,
    "min-size": attributes.between(1, 1000),
    "valign": attributes.choice("top", "middle", "bottom", "spread"),
}
_ROLE_STROKES = {
    "cut": Stroke(Colour(60, 60, 60), 0.2),
    "fold": Stroke(Colour(120, 120, 120), 0.2, (1.5, 1.2)),
}


class Spec:
    """An element's attributes, read. Every element that a template line gives with the same attributes shares one.

    `site` stands for that line: see `Templates.site`.
    """

    def __init__(self, values: Mapping[str, Any], style: TextStyle, typeface: Typeface, site: str | None) -> None:
        self.values = values
        self.style = style
        self.typeface = typeface
        self.font = typeface.font
        self.raises_ordinals = is_french(style.language) and not style.shift and ("sups", 0) not in style.features
        self.site = site
        self.width: Length | None = values.get("width")
        self.height: Length | None = values.get("height")
        self.size: Length | None = values.get("size")
        self.min_size: float | None = values.get("min-size")
        self.padding: tuple[float, ...] = values.get("padding", (0, 0, 0, 0))
        self.padding_across: float = self.padding[1] + self.padding[3]
        self.padding_down: float = self.padding[0] + self.padding[2]
        self.gap: float = values.get("gap", 0)
        self.valign: str = values.get("valign", "top")
        self.fill: Paint | None = values.get("fill")
        self.stroke = _stroke(values)
        self.grow: float | None = values.get("grow")
        self.inner: dict[object, tuple[Any, Spec]] = {}
        """The class and spec of each element met inside one with this spec, by its tag and attributes."""
        self.inline: dict[object, Spec] = {}
        """Likewise, the spec of each tag met inside a text with this spec."""
        self.effects = {name: values[name] for name in EFFECTS if name in values}
        self.outline = Outlining(style.outline, style.outline_width) if style.outline and style.outline_width else None
        self.has_gradient = any(isinstance(ink, Gradient) for ink in (style.color, style.marker_color))
        """In its text."""
        self.frameless = not (self.fill or self.stroke or self.effects or values.keys() & {"rotate", "clip"})
        """It draws its content and nothing else."""
        self.fills_box = values.keys().isdisjoint(("x", "y", "right", "bottom", "width", "height", "bleed"))
        """In a box, it takes all the room."""
        self.marker: str = values.get("marker", "")
        self.run_style = RunStyle(
            self.font,
            style.color,
            tracking=style.tracking,
            fallbacks=typeface.fallbacks,
            underline=style.underline,
            strike=style.strike,
            shift=style.shift,
            outline=self.outline,
        )
        self.prints_as_typed = self.run_style.plain and not (style.uppercase or typeface.lacks)
        """Simple words need only be measured, with no change and no warning."""


def _stroke(values: Mapping[str, Any]) -> Stroke | None:
    usual = _ROLE_STROKES.get(values.get("role", ""))
    colour = values.get("stroke", usual.colour if usual else None)
    if colour is None:
        return None
    usual = usual or Stroke(colour, 0.3)
    width, dash = values.get("stroke-width", usual.width), values.get("dash", usual.dash)
    return Stroke(colour, width, dash, values.get("cap", "butt"), values.get("join", "miter"))
