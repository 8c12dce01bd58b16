"""<stamp>: the part of a face that many cards share, laid out once and stored once."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element as Xml

from pipeline.layout import limits, messages
from pipeline.layout.elements.attributes import FILE, TEXT
from pipeline.layout.elements.base import ANY_OTHER, Element, ElementBuilder
from pipeline.layout.elements.containers import placed
from pipeline.layout.elements.effects import EFFECTS
from pipeline.layout.elements.spec import PLACE, Spec, TextStyle
from pipeline.layout.error import LayoutError
from pipeline.layout.scene import Field, Group, Item, Matrix, Rect
from pipeline.layout.templating.values import as_meant
from pipeline.layout.text.messages import STAMP_KEEPS_FONT

DEFAULT_SIZE = 10
"""The type size, in points, that a face or a stamp starts from."""


class StampElement(Element):
    """Another template, which sees this element's other attributes as variables, but no `card`."""

    attributes = {**PLACE, **dict.fromkeys(EFFECTS, TEXT), "template": FILE, ANY_OTHER: TEXT}
    required = ("template",)

    def read(self, xml: Xml) -> None:
        super().read(xml)
        if self.spec.effects:
            # A template may well have a variable called `shadow`, which then stays one.
            variables = self.builder.templates.variables_of(self.spec.values["template"])
            names = [name for name in self.spec.effects if name not in variables]
            self.spec.effects = {
                name: self.builder.read_attribute(xml, name, xml.attrib[name], EFFECTS) for name in names
            }

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        key = (self.spec, area.width, area.height, self.builder.bleed)
        group = self.builder.stamps.get(key)
        if group is None:
            group = self.builder.stamps[key] = self._group(area)
        out.append(Group((group,), Matrix.shift(area.x, area.y)) if area.x or area.y else group)

    def _group(self, area: Rect) -> Group:
        values = self.spec.values
        names = [name for name in values if name in EFFECTS or name not in self.attributes]
        variables = {name.replace("-", "_"): values[name] for name in names}
        try:
            return stamped(self.builder, values["template"], variables, area, self.spec)
        except LayoutError as error:
            error.where = error.where or self.builder.templates.site(self.spec.site)
            raise


def stamped(builder: ElementBuilder, template: str, variables: Mapping[str, object], area: Rect, outer: Spec) -> Group:
    """A template drawn as one shared group, made once for each size and set of variables.

    It takes the font and the language of the element around it, but not its size, weight, colour or alignment.
    """
    around = outer.style
    style = TextStyle(around.font, features=around.features, language=around.language, hyphenate=around.hyphenate)
    room = Rect(0, 0, area.width, area.height)
    key = (template, room, builder.bleed, style, *variables.items())
    if key not in builder.stamps:
        depth = builder.stamp_depth
        try:
            builder.stamps[key] = _drawn(builder, template, variables, room, style)
        except LayoutError as error:
            # A stamp that was made to measure for the default font must still print on a face that has another.
            if not builder.tight or error.kind not in messages.DOES_NOT_FIT or style.font == TextStyle().font:
                raise
            builder.stamp_depth = depth
            builder.stamps[key] = _drawn(builder, template, variables, room, style._replace(font=TextStyle().font))
            builder.warn(LayoutError(STAMP_KEEPS_FONT, text=error.text, name=template, font=style.font), outer.site)
    return builder.stamps[key]


def _drawn(
    builder: ElementBuilder, template: str, variables: Mapping[str, object], room: Rect, style: TextStyle
) -> Group:
    builder.stamp_depth += 1
    if builder.stamp_depth > limits.STAMP_NESTING:
        raise LayoutError(messages.TOO_MUCH_WORK)
    filled = builder.templates.fill(template, {**as_meant(variables), "width": room.width, "height": room.height})
    root = builder.element(builder.templates.parse(filled, template), style)
    items: list[Item] = []
    root.draw(items, placed(root, room, DEFAULT_SIZE), DEFAULT_SIZE)
    if _has_field(items):
        raise LayoutError(messages.FIELD_IN_STAMP)
    builder.stamp_depth -= 1
    return Group(tuple(items), shared=True)


def _has_field(items: Sequence[Item]) -> bool:
    return any(
        isinstance(item, Field) or (isinstance(item, Group) and not item.shared and _has_field(item.items))
        for item in items
    )
