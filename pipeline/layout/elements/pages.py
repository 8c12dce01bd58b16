"""<face> and <pages>, with which a template starts."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element as Xml

from pipeline.layout import limits, messages
from pipeline.layout.elements import attributes
from pipeline.layout.elements.base import LEAN, SLACK, Element, ElementBuilder
from pipeline.layout.elements.containers import placed
from pipeline.layout.elements.gradients import PAINT
from pipeline.layout.elements.spec import STYLE, Spec, TextStyle
from pipeline.layout.elements.stamp import DEFAULT_SIZE, stamped
from pipeline.layout.elements.suggestions import suggestion_for
from pipeline.layout.scene import Face, Group, Item, Path, PlacedText, Rect, walk
from pipeline.layout.scene.geometry import rectangle
from pipeline.layout.templating.sites import SITE

BLEED = 3.0
_PAGE = {**STYLE, "fill": PAINT}
_ROOT = {**_PAGE, "width": attributes.FACE_SIDE, "height": attributes.FACE_SIDE, "bleed": attributes.between(0, 20)}
_FLOW = {
    **_PAGE,
    "margin": attributes.SIDES,
    "gap": attributes.DISTANCE,
    "columns": attributes.count(1, 6),
    "gutter": attributes.DISTANCE,
    "background": attributes.TEXT,
}


def faces_of(root: Xml, builder: ElementBuilder, language: str = "") -> tuple[Face, ...]:
    """The one face of a <face>, or the pages of a <pages>."""
    _expect(root, ("face", "pages"), builder)
    spec = builder.spec(root, TextStyle(language=language), _ROOT, ("width", "height"))
    builder.bleed = spec.values.get("bleed", BLEED)
    maker = _PageMaker(builder, spec)
    if root.tag == "face":
        return (maker.page(root, spec),)
    builder.refuse_text(root)
    pages: list[Face] = []
    for part in root:
        _expect(part, ("page", "flow"), builder)
        if part.tag == "page":
            pages.append(maker.page(part, builder.spec(part, spec.style, _PAGE)))
        else:
            pages += maker.flow(part, builder.spec(part, spec.style, _FLOW), first_number=len(pages) + 1)
        if len(pages) > limits.PAGES:
            raise builder.error(messages.TOO_MUCH_WORK, spec.site)
    return tuple(pages) or (maker.page(root, spec),)


def _expect(xml: Xml, tags: tuple[str, ...], builder: ElementBuilder) -> None:
    if xml.tag not in tags:
        raise builder.error(messages.UNKNOWN_ELEMENT, xml.get(SITE), name=xml.tag, offer=suggestion_for(xml.tag, tags))


class _PageMaker:
    """Makes a template's pages, which share a size and a ground."""

    def __init__(self, builder: ElementBuilder, root: Spec) -> None:
        self._builder = builder
        self._root = root
        self._trim = Rect(0, 0, root.values["width"], root.values["height"])

    def page(self, xml: Xml, spec: Spec) -> Face:
        items, size = self._ground(spec), self._size(spec)
        for child in self._builder.children(xml, spec):
            drawn = len(items)
            child.draw(items, placed(child, self._trim, size), size)
            self._check_text_on_face(items[drawn:], child)
        return self._face(items)

    def flow(self, xml: Xml, spec: Spec, first_number: int) -> Iterator[Face]:
        """Whole elements, poured into columns over as many pages as they need."""
        values, size = spec.values, self._size(spec)
        top, right, bottom, left = values.get("margin", (12, 12, 12, 12))
        across, gutter = values.get("columns", 1), values.get("gutter", 6)
        width = (self._trim.width - left - right + gutter) / across - gutter
        room = Rect(left, top, width, self._trim.height - top - bottom)
        columns = _columns(self._builder.children(xml, spec, in_order=True), room, spec.gap, size, across)
        for number, start in enumerate(range(0, len(columns), across), first_number):
            items = self._ground(spec)
            if "background" in values:
                variables, trim = {"page": number}, self._trim
                items.append(stamped(self._builder, values["background"], variables, trim, spec))
            for index, column in enumerate(columns[start : start + across]):
                for child, area in column:
                    x = area.x + index * (width + gutter) + (width - area.width) * LEAN[spec.style.align]
                    child.draw(items, area._replace(x=x), size)
            yield self._face(items)

    def _size(self, spec: Spec) -> float:
        size = self._root.size.of(DEFAULT_SIZE) if self._root.size else DEFAULT_SIZE
        return spec.size.of(size) if spec.size and spec is not self._root else size

    def _ground(self, spec: Spec) -> list[Item]:
        fill = spec.fill or self._root.fill
        return [Path(rectangle(self._trim.grown(self._builder.bleed)), fill.laid_over(self._trim))] if fill else []

    def _face(self, items: list[Item]) -> Face:
        self._check_codes_on_face(items)
        return Face(self._trim.width, self._trim.height, tuple(items), self._builder.bleed)

    def _check_codes_on_face(self, items: Sequence[Item]) -> None:
        codes = {id(item): (square, spec) for item, square, spec in self._builder.codes}
        if not codes:
            return
        for item, transform in walk(items):
            if id(item) in codes:
                square, spec = codes[id(item)]
                if not self._trim.holds(transform.bounds(square), SLACK):
                    raise self._builder.error(messages.QR_OFF_FACE, spec.site)

    def _check_text_on_face(self, items: Sequence[Item], child: Element) -> None:
        _, _, width, height = self._trim
        for item in items:
            if type(item) is PlacedText:
                if item.x < -SLACK or item.x + item.width > width + SLACK or not 0 < item.y <= height:
                    raise self._builder.error(messages.OFF_FACE, child.spec.site, item.text)
            elif type(item) is Group and item.compositing and not item.shared:
                self._check_text_on_face(item.items, child)
            elif type(item) is Group and not item.shared and any(type(inner) is PlacedText for inner in item.items):
                for inner, transform in walk([item]):
                    if type(inner) is PlacedText and not self._trim.holds(transform.bounds(inner.bounds), 0.5):
                        raise self._builder.error(messages.OFF_FACE, child.spec.site, inner.text)


def _columns(
    children: Sequence[Element], room: Rect, gap: float, size: float, across: int
) -> list[list[tuple[Element, Rect]]]:
    """The elements of each column, with their places. A page has `across` columns."""
    widths = [child.width(room.width, size) for child in children]
    heights = [child.height(width, size) for child, width in zip(children, widths, strict=True)]
    # How much must follow each element in its column: a heading keeps with what comes next.
    kept = heights.copy()
    for index in reversed(range(len(children) - 1)):
        if "keep" in children[index].spec.values and heights[index] + gap + kept[index + 1] <= room.height:
            kept[index] += gap + kept[index + 1]
    columns: list[list[tuple[Element, Rect]]] = [[]]
    y = room.y
    for child, width, height, needed in zip(children, widths, heights, kept, strict=True):
        if height > room.height + SLACK:
            raise child.overflow(size)
        forced = child.spec.values.get("break")
        if columns[-1] and (forced or y + needed > room.bottom + SLACK):
            while forced == "page" and len(columns) % across:
                columns.append([])
            columns.append([])
            y = room.y
        columns[-1].append((child, Rect(room.x, y, width, height)))
        y += height + gap
    return columns
