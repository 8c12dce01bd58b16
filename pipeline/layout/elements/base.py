"""Makes elements from XML, and what every element does: take a rectangle, fit its text, and paint its frame."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple
from xml.etree.ElementTree import Element as Xml

from pipeline.layout import limits, messages
from pipeline.layout.elements.attributes import AUTO, FILE, TEXT, AttributeType, Length, RefusedValue
from pipeline.layout.elements.effects import composited, masked
from pipeline.layout.elements.spec import FRAME, Spec, TextStyle
from pipeline.layout.elements.suggestions import suggestion_for
from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.pictures import Picture
from pipeline.layout.pictures.shadows import shadow_of
from pipeline.layout.scene import IDENTITY, Face, Gradient, Group, Item, Matrix, Outline, Path, Rect
from pipeline.layout.scene.fonts import NO_LIGATURES
from pipeline.layout.scene.geometry import bounds_of, rectangle
from pipeline.layout.skin import Skin
from pipeline.layout.templating.sites import SITE
from pipeline.layout.templating.templates import Templates
from pipeline.layout.text.families import Cut, Families
from pipeline.layout.text.paragraph import Paragraph
from pipeline.layout.text.typeface import Typeface, typeface
from pipeline.problems import ProblemType

_STYLE_FIELDS = {field.replace("_", "-"): field for field in TextStyle._fields}
_ONLY_IN_A_BOX = ("x", "y", "right", "bottom", "bleed")
SLACK = 0.01
"""Millimetres by which content may exceed its room, for the rounding of floats."""
SIZE_STEP = 0.25
_FEW_STEPS = 4
_NOT_MEASURED = (-1, -1, 0)
LEAN = {"left": 0.0, "top": 0.0, "spread": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
LEAN |= {"start": 0.0, "justify": 0.0}
"""The share of the spare room that goes before the content."""
ANY_OTHER = "*"
"""Among an element's attributes: it takes any other as a text."""


FaceFinder = Callable[[str, str, str], Face]
"""Gives the face that a <card> asks for, by its piece, its id and its side."""


class PendingChoice(NamedTuple):
    """A <choose> that waits for the type size to be decided."""

    priority: int
    settle: Callable[[Callable[[], bool]], None]
    """Makes the choice, given a way to tell whether the content still fits."""
    around: "list[Element]"
    """The containers that hold it, up to the one with the `min-size`. Nothing else is measured anew after a try."""


class ElementBuilder:
    """What the elements of one piece share: templates, pictures, and what has been read or stamped already.

    A `tight` one sets no text wider than its letters' own widths: it is for the faces that do not fit otherwise.
    """

    def __init__(
        self,
        library: Library,
        vocabulary: "Mapping[str, type[Element]]",
        templates: Templates,
        find_face: FaceFinder | None = None,
        skin: Skin | None = None,
        *,
        tight: bool = False,
    ) -> None:
        self.library = library
        self.templates = templates
        self.find_face = find_face
        self.tight = tight
        self.warnings: dict[object, LayoutError] = {}
        """Those of all the faces so far, once each."""
        self._skin = skin or Skin()
        self._families = Families(library, self._skin.fonts)
        self.stamps: dict[object, Group] = {}
        """The stamps and cards drawn so far, each by what decides its look."""
        self.markers: dict[Spec, tuple[Paragraph, float]] = {}
        """The marker of each kind of text that has one, and the indent that it makes, in ems."""
        self.codes: list[tuple[Item, Rect, Spec]] = []
        """The QR codes of the face under way: an item of each, and its square."""
        self.choices: list[PendingChoice] = []
        """Those read so far that no container has taken charge of."""
        self.bleed = 0.0
        self.stamp_depth = 0
        self._vocabulary = vocabulary
        self._specs: dict[object, Spec] = {}
        self._depth = self._count = 0

    def start_face(self) -> None:
        self.templates.refill()
        self.codes.clear()
        self.choices.clear()
        self._depth = self._count = self.stamp_depth = 0

    def children(self, parent: Xml, outer: Spec, *, in_order: bool = False) -> "list[Element]":
        """The elements inside a parent. `in_order` says that the parent decides where they stand."""
        self._depth += 1
        self._count += len(parent)
        if self._depth > limits.NESTING or self._count > limits.ELEMENTS:
            raise self.error(messages.TOO_MUCH_WORK, outer.site)
        found = []
        known = outer.inner
        stray = parent.text and parent.text.strip()
        for xml in parent:
            try:
                key = (xml.tag, *xml.items())
                meaning = known.get(key)
                if meaning is None:
                    meaning = known[key] = self._class_and_spec(xml, outer, parent, in_order)
                kind, spec = meaning
                found.append(kind(spec, xml, self))
            except LayoutError as error:
                error.where = error.where or self.templates.site(xml.get(SITE))
                self._depth -= 1
                raise
            stray = stray or (xml.tail and xml.tail.strip())
        if stray:
            self.refuse_text(parent)
        self._depth -= 1
        return found

    def element(self, xml: Xml, style: TextStyle) -> "Element":
        """An element that is inside no other."""
        holder = Xml("box")
        holder.append(xml)
        return self.children(holder, self.spec(holder, style, {}))[0]

    def _class_and_spec(self, xml: Xml, outer: Spec, parent: Xml, in_order: bool) -> "tuple[type[Element], Spec]":
        kind = self._vocabulary.get(xml.tag)
        if kind is None:
            advice = suggestion_for(xml.tag, self._vocabulary)
            raise self.error(messages.UNKNOWN_ELEMENT, xml.get(SITE), name=xml.tag, offer=advice)
        spec = self.spec(xml, outer.style, kind.attributes, kind.required)
        if in_order:
            self._refuse_placing(spec, parent)
        if kind.paint and not spec.values.keys() & {"fill", "stroke", "role"}:
            raise self.error(messages.MISSING_ATTRIBUTE, spec.site, element=xml.tag, name=kind.paint)
        return kind, spec

    def _refuse_placing(self, spec: Spec, parent: Xml) -> None:
        for name in _ONLY_IN_A_BOX:
            # A macro may well say x="0" wherever it is used.
            harmless = name in ("x", "y") and spec.values.get(name) == Length()
            if name in spec.values and not harmless:
                raise self.error(messages.MISPLACED_ATTRIBUTE, spec.site, name=name, parent=parent.tag)

    def spec(
        self, xml: Xml, style: TextStyle, attributes: Mapping[str, AttributeType], required: tuple[str, ...] = ()
    ) -> Spec:
        key = (xml.tag, style, *xml.items())
        spec = self._specs.get(key)
        if spec is None:
            site = xml.get(SITE)
            values = {
                name: self.read_attribute(xml, name, text, attributes) for name, text in xml.items() if name != SITE
            }
            for name in required:
                if name not in values:
                    raise self.error(messages.MISSING_ATTRIBUTE, site, element=xml.tag, name=name)
            restyled = {
                field: values[name] for name, field in _STYLE_FIELDS.items() if name in values and name in attributes
            }
            style = style._replace(**restyled)
            try:
                spec = self._specs[key] = Spec(values, style, self.typeface(style), site)
            except LayoutError as error:
                error.where = error.where or self.templates.site(site)
                raise
        return spec

    def typeface(self, style: TextStyle) -> Typeface:
        chain = self._families.chain(style.font, Cut(style.weight, style.italic))
        # Letters that are spaced out would stand out as a clump in a ligature.
        features = NO_LIGATURES + style.features if style.tracking else style.features
        return typeface(chain, features, style.language, tight=self.tight)

    def warn(self, warning: LayoutError, site: str | None) -> None:
        key = (site, warning.kind.code, warning.text, repr(warning.values))
        if key not in self.warnings:
            self.warnings[key] = self.error(warning.kind, site, warning.text, **warning.values)

    def picture(self, name: str, spec: Spec) -> Picture:
        """With the tint that an element asks for."""
        picture = self.library.picture(name)
        for warning in picture.warnings:
            self.warn(warning, spec.site)
        if name in self._skin.pictures:
            picture = picture.recoloured(self._skin.colours)
        return picture.tinted(spec.values.get("tint"))

    def refuse_text(self, parent: Xml) -> None:
        for text in (parent.text, *[child.tail for child in parent]):
            if text and not text.isspace():
                raise LayoutError(messages.STRAY_TEXT, self.templates.site(parent.get(SITE)), text.strip())

    def error(self, kind: ProblemType, site: str | None, text: str = "", **values: object) -> LayoutError:
        return LayoutError(kind, self.templates.site(site), text, **values)

    def read_attribute(self, xml: Xml, name: str, text: str, attributes: Mapping[str, AttributeType]) -> Any:
        attribute = attributes.get(name, TEXT if ANY_OTHER in attributes else None)
        if attribute is None:
            advice = suggestion_for(name, attributes)
            raise self.error(messages.UNKNOWN_ATTRIBUTE, xml.get(SITE), element=xml.tag, name=name, offer=advice)
        try:
            return attribute.read(text.strip())
        except RefusedValue as refusal:
            told = {"name": name, "cause": refusal.cause, "example": attribute.example}
            raise self.error(messages.REFUSED_ATTRIBUTE, xml.get(SITE), text, **told) from None
        except ValueError:
            if attribute is FILE or not text.strip():
                raise self.error(messages.EMPTY_ATTRIBUTE, xml.get(SITE), name=name) from None
            raise self.error(
                messages.BAD_ATTRIBUTE, xml.get(SITE), text, name=name, example=attribute.example
            ) from None


class Element:
    """A tag of a template, which can be measured and drawn.

    In `width`, `height` and `draw`, `size` is the parent's type size in points. In the methods about content, it is the
    element's own.
    """

    attributes: ClassVar[Mapping[str, AttributeType]] = FRAME
    required: ClassVar[tuple[str, ...]] = ()
    paint: ClassVar[str] = ""
    """The attribute to ask for, in an element that is nothing without paint."""
    proportion: float | None = None
    """Its height over its width, if it has a shape of its own."""
    children: "Sequence[Element]" = ()
    _choices: Sequence[PendingChoice] = ()
    _measured: tuple[float, float, float] = _NOT_MEASURED
    """The width and type size at which the content was last measured, and its height there."""

    def __init__(self, spec: Spec, xml: Xml, builder: ElementBuilder) -> None:
        self.spec = spec
        self.builder = builder
        self.read(xml)

    def read(self, xml: Xml) -> None:
        """Takes in what stands between the tags."""
        if xml.text:
            self.builder.refuse_text(xml)
        if len(xml):
            site, tag = xml[0].get(SITE), xml[0].tag
            raise self.builder.error(messages.UNKNOWN_ELEMENT, site, name=tag, offer=messages.NO_CHILDREN)

    def content_width(self, size: float) -> float:
        """The width that `width="auto"` gives, without padding."""
        return max([child.width(0, size, AUTO) for child in self.children], default=0)

    def content_height(self, width: float, size: float) -> float:
        """The least height of the content at this width, or infinity if it cannot be made that narrow."""
        return 0

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        """Adds the items of the content, inside the padding."""

    def outline(self, area: Rect) -> Outline:
        return rectangle(area, self.spec.values.get("radius", 0))

    def width(self, room: float, size: float, default: object = None) -> float:
        """The width that it asks for out of `room`."""
        spec = self.spec
        width = spec.width or default
        if width is AUTO:
            return self.content_width(spec.size.of(size) if spec.size else size) + spec.padding_across + SLACK
        return spec.width.of(room) if spec.width else room

    def height(self, width: float, size: float) -> float:
        """The height that it asks for when its parent has none to offer."""
        spec = self.spec
        if spec.height:
            return spec.height.amount
        width -= spec.padding_across
        if spec.size:
            size = spec.size.of(size)
        measured_width, measured_size, height = self._measured
        if size != measured_size or width != measured_width:
            height = self.content_height(width, size) if width >= 0 else math.inf
            self._measured = (width, size, height)
        return height + spec.padding_down

    def least_height(self, width: float, size: float) -> float:
        """The height that it can make do with, by shrinking to its `min-size`."""
        spec = self.spec
        if spec.height or not spec.min_size or width < spec.padding_across:
            return self.height(width, size)
        smallest = min(spec.min_size, spec.size.of(size) if spec.size else size)
        return self._needed_height(width - spec.padding_across, smallest) + spec.padding_down

    def inside(self, area: Rect) -> Rect:
        """What its padding leaves of its rectangle."""
        x, y, width, height = area
        top, _, _, left = self.spec.padding
        return Rect(x + left, y + top, width - self.spec.padding_across, height - self.spec.padding_down)

    def content_fits(self, inside: Rect, size: float) -> bool:
        return self._needed_height(inside.width, size) <= inside.height + SLACK

    def squeeze(self, area: Rect, size: float) -> bool:
        """For content that asks for more height than there is: whether what can shrink in it makes it fit."""
        return False

    def draw(self, out: list[Item], area: Rect, size: float) -> None:
        """Fits the content, and adds the items of the whole element."""
        spec = self.spec
        inside = self.inside(area) if spec.padding_across or spec.padding_down else area
        if spec.size:
            size = spec.size.of(size)
        if spec.min_size:
            size = self._fitted_size(inside, spec.min_size, size)
            if self._choices:
                self._settle_choices(inside, size)
        elif self._needed_height(inside.width, size) > inside.height + SLACK and not self.squeeze(inside, size):
            raise self.overflow(size)
        if spec.frameless:
            self.draw_content(out, inside, size)
        else:
            content: list[Item] = []
            self.draw_content(content, inside, size)
            out += self._framed(content, area)

    def _framed(self, items: list[Item], area: Rect) -> list[Item]:
        """The content clipped, on its frame, turned, and with its effects."""
        spec, outline = self.spec, self.outline(area)
        if spec.values.get("clip"):
            items = [Group(tuple(items), IDENTITY, outline)]
        if spec.fill or spec.stroke:
            items.insert(0, self._frame(outline))
        return self._with_effects(items, area) if spec.effects else self._turned(items, area)

    def _frame(self, outline: Outline) -> Path:
        fill, stroke = self.spec.fill, self.spec.stroke
        if isinstance(fill, Gradient):
            fill = fill.laid_over(bounds_of(outline))
        if stroke and isinstance(stroke.colour, Gradient):
            stroke = stroke._replace(colour=stroke.colour.laid_over(bounds_of(outline).grown(stroke.width / 2)))
        return Path(outline, fill, stroke, role=self.spec.values.get("role", "art"))

    def _turned(self, items: list[Item], area: Rect) -> list[Item]:
        if angle := self.spec.values.get("rotate"):
            return [Group(tuple(items), Matrix.turn(angle, area.x + area.width / 2, area.y + area.height / 2))]
        return items

    def _with_effects(self, items: list[Item], area: Rect) -> list[Item]:
        """A shadow falls the same way however its element is turned, and fades and blends with it."""
        spec, effects = self.spec, self.spec.effects

        def shaped(drawn: list[Item]) -> list[Item]:
            mask = effects.get("mask")
            return self._turned(masked(drawn, mask, area, self.builder.library) if mask else drawn, area)

        try:
            whole = shaped(items)
            if shadow := effects.get("shadow"):
                # The shadow of a filled frame is the same whatever it holds, so a whole deck shares it.
                whole = shadow_of(shaped(items[:1]) if spec.fill and spec.fill.opaque else whole, shadow) + whole
        except LayoutError as error:
            error.where = self.builder.templates.site(spec.site)
            raise
        return composited(whole, effects.get("opacity", 1), effects.get("blend", "normal"))

    def texts(self) -> Iterator[tuple[str, str]]:
        """Each text that decides how much room it needs, with its word that was last found too wide, if any."""
        for child in self.children:
            if not child.spec.height or child.spec.width is AUTO:
                yield from child.texts()

    def overflow(self, size: float) -> LayoutError:
        """The error for content that does not fit, which names the word or text most to blame."""
        texts = list(self.texts())
        for _, word in texts:
            if word:
                return self.builder.error(messages.WORD_TOO_WIDE, self.spec.site, word, size=size)
        if longest := max((text for text, _ in texts), key=len, default=""):
            return self.builder.error(messages.TOO_LONG, self.spec.site, longest, size=size)
        return self.builder.error(messages.NO_ROOM, self.spec.site)

    def _settle_choices(self, area: Rect, size: float) -> None:
        """Shares out the room that is left at the final type size."""

        def forget_heights(choice: PendingChoice) -> None:
            for container in (*choice.around, self):
                container._measured = _NOT_MEASURED

        def fits(choice: PendingChoice) -> bool:
            forget_heights(choice)
            return self.content_fits(area, size)

        for choice in sorted(self._choices, key=lambda choice: choice.priority):
            choice.settle(partial(fits, choice))
            # The last thing measured may be one that was turned down.
            forget_heights(choice)

    def _needed_height(self, width: float, size: float) -> float:
        """The content's height. An element is nearly always drawn just as it was last measured."""
        measured_width, measured_size, height = self._measured
        if width != measured_width or size != measured_size:
            height = self.content_height(width, size) if width >= 0 else math.inf
            self._measured = (width, size, height)
        return height

    def _fitted_size(self, area: Rect, smallest: float, largest: float) -> float:
        """The largest size, in steps from the smallest, at which the content fits."""
        smallest = min(smallest, largest)
        steps = math.ceil((largest - smallest) / SIZE_STEP)
        fits, too_large = -1, steps + 1
        # A text alone, or what may shrink only a little, mostly fits as it is.
        step = steps // 2 if self.children and steps > _FEW_STEPS else steps
        while too_large - fits > 1:
            size = min(smallest + step * SIZE_STEP, largest)
            needed = self._needed_height(area.width, size)
            if needed <= area.height + SLACK:
                fits = step
            else:
                too_large = step
            # Height grows about as size does, which tells where to try next. A try just above that is best, for the
            # last one is then the one that fits, and is drawn without being measured again.
            likely = size * area.height / needed if needed else largest
            guess = math.ceil((likely - smallest) / SIZE_STEP) if needed < math.inf else (fits + too_large) // 2
            step = max(fits + 1, min(guess, too_large - 1))
        if fits < 0:
            raise self.overflow(smallest)
        return min(smallest + fits * SIZE_STEP, largest)


class Container(Element):
    """An element that holds others."""

    in_order: ClassVar[bool] = True

    def read(self, xml: Xml) -> None:
        choices = self.builder.choices
        outside = len(choices)
        self.children = self.builder.children(xml, self.spec, in_order=self.in_order)
        if self.spec.min_size:
            self._choices = choices[outside:]
            del choices[outside:]
        for choice in choices[outside:]:
            choice.around.append(self)


class Proportioned(Element):
    """An element whose width gives its height, and the other way round."""

    def content_width(self, size: float) -> float:
        return self.spec.height.amount / self.proportion if self.spec.height and self.proportion else 0

    def height(self, width: float, size: float) -> float:
        if self.proportion and self.spec.width and not self.spec.height:
            return width * self.proportion
        return super().height(width, size)


class Pictured(Element):
    """A picture or a card. It is as high as its `ratio` asks for, and shrinks to the height of a row."""

    ratio: float
    """Its own height over its width, however it is then fitted or cropped."""

    def content_width(self, size: float) -> float:
        return self.spec.height.amount / self.ratio if self.spec.height else 0

    def height(self, width: float, size: float) -> float:
        if self.spec.height or "grow" in self.spec.values:
            return super().height(width, size)
        return width * self.ratio
